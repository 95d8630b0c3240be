format: 1
title:
  fr: Invente une règle
  en: Invent a rule
about:
  fr: Change une règle, puis mesure ce qu’elle fait au jeu.
  en: Change a rule, then measure what it does to the game.
variant: kalah-mini
age: 11
minutes: 35
next: atelier-2-programmer

steps:
  - position: start
    say:
      fr: >-
        Aujourd’hui, c’est toi qui inventes. La méthode tient en trois mots : change, devine, vérifie.
        Notre cobaye est un petit Kalah. Souviens-toi : si ta dernière graine tombe dans ta réserve, tu
        rejoues. Si elle tombe dans une de tes cases vides, tu la récoltes avec les graines d’en face.
      en: >-
        Today you are the inventor. The method takes three words: change, guess, check. Our guinea pig is
        a small Kalah. Remember: if your last seed falls in your store, you play again. If it falls in an
        empty pit of yours, you capture it with the seeds opposite.

  - position: start
    say:
      fr: D’abord, un échauffement. Sud commence, et il a un coup très fort.
      en: First, a warm-up. South starts, and has a very strong move.
    ask: move
    goal: extra_turn
    answer: B
    hints:
      - fr: Ta dernière graine doit tomber dans ta réserve.
        en: Your last seed must fall in your store.
    wrong:
      D:
        fr: Tu passes par ta réserve, mais tu ne t’y arrêtes pas.
        en: You go through your store, but do not stop there.

  - position: start
    say:
      fr: |-
        Ce jeu est-il équitable ? L’ordinateur peut calculer la partie parfaite.
        Lance ces lignes, dans l’ordre.
        `explorer` ouvre ton laboratoire, et `retour` te ramène ici.
          explorer
          résoudre
          retour
        Qui gagne, si personne ne se trompe ?
      en: |-
        Is this game fair? The computer can work out the perfect game.
        Run these lines, in order.
        `explore` opens your laboratory, and `back` brings you here again.
          explore
          solve
          back
        Who wins, if nobody makes a mistake?
    ask: choice
    options:
      - fr: Sud, de 6 graines
        en: South, by 6 seeds
      - fr: Nord, de 6 graines
        en: North, by 6 seeds
      - fr: >-
          Personne : match nul
        en: >-
          Nobody: it is a draw
    answer: 1
    hints:
      - fr: Lis la phrase qui s’affiche après `résoudre`.
        en: Read the sentence shown after `solve`.
    wrong:
      3:
        fr: Les deux rangées sont pareilles, mais Sud joue le premier.
        en: The two rows are alike, but South plays first.
    then:
      fr: Commencer est un gros avantage. Essayons de réparer cela.
      en: Going first is a big advantage. Let's try to mend that.

  - variant: kalah-mini
    rules:
      extra_turn: false
    say:
      fr: >-
        Une idée : et si on ne rejouait plus ? Cette règle s’appelle `extra_turn`. Enlevons-la, et
        regardons le même coup.
      en: >-
        An idea: what if nobody played again? That rule is called `extra_turn`. Let's take it away and
        watch the same move.
    play: B

  - variant: kalah-mini
    say:
      fr: |-
        Repartons du jeu normal. Devine d’abord, puis enlève la règle toi-même :
          explorer
          régler extra_turn non
          résoudre
          retour
        Qui gagne, maintenant ?
      en: |-
        Back to the normal game. Guess first, then take the rule away yourself:
          explore
          set extra_turn false
          solve
          back
        Who wins now?
    ask: choice
    options:
      - fr: Toujours Sud
        en: Still South
      - fr: Nord
        en: North
      - fr: >-
          Personne : match nul
        en: >-
          Nobody: it is a draw
    answer: 3
    hints:
      - fr: Change la règle avant de lancer `résoudre`.
        en: Change the rule before you run `solve`.
    wrong:
      1:
        fr: Ça, c’est le jeu normal. Lance `régler` et `résoudre` sans `retour` entre les deux.
        en: That is the normal game. Run `set` and `solve` with no `back` between them.
    then:
      fr: Une seule règle a suffi ! Après `retour`, le jeu redevient normal.
      en: One rule was enough! After `back`, the game returns to normal.

  - variant: kalah-mini
    say:
      fr: |-
        Autre idée : on rejoue aussi après une récolte.
        Cela va-t-il aider Nord ?
        Devine, puis vérifie :
          explorer
          régler extra_turn_on_capture oui
          résoudre
          retour
      en: |-
        Another idea: you also play again after a capture.
        Will that help North?
        Guess, then check:
          explore
          set extra_turn_on_capture true
          solve
          back
    ask: choice
    options:
      - fr: >-
          Oui : Nord gagne
        en: >-
          Yes: North wins
      - fr: >-
          Non : Sud gagne encore plus
        en: >-
          No: South wins by even more
      - fr: Cela ne change rien
        en: It changes nothing
    answer: 2
    hints:
      - fr: Avant, Sud gagnait de 6. Compare avec le nouveau résultat.
        en: Before, South won by 6. Compare that with the new result.
    wrong:
      3:
        fr: La règle est la même pour les deux, mais l’un des deux en profite davantage.
        en: The rule is the same for both, but one of them gains more from it.
    then:
      fr: Sud gagne de 10. Une idée qui rate t’apprend aussi quelque chose.
      en: South wins by 10. An idea that fails teaches you something too.

  - variant: kalah-mini
    say:
      fr: |-
        Les vrais joueurs se trompent.
        Faisons jouer 2000 parties à l’ordinateur, avec les règles normales :
          explorer
          stats --games 2000
          retour
        Lis la colonne « deux bons joueurs ».
        Combien de parties Sud gagne-t-il ?
      en: |-
        Real players make mistakes.
        Let's have the computer play 2000 games, with the normal rules:
          explore
          stats --games 2000
          back
        Read the column “two club players”: they are good ones.
        How many games does South win?
    ask: choice
    options:
      - fr: Environ 5 sur 10
        en: About 5 in 10
      - fr: Environ 7 sur 10
        en: About 7 in 10
      - fr: Toutes
        en: All of them
    answer: 2
    hints:
      - fr: Cherche la ligne « Sud gagne ». 50 %, c’est 5 parties sur 10.
        en: Find the line “South wins”. 50% is 5 games in 10.
    wrong:
      1:
        fr: Ça, c’est la colonne où l’on joue au hasard.
        en: That is the column for random play.
      3:
        fr: Même un bon joueur ne joue pas parfaitement.
        en: Even a good player is not perfect.
    then:
      fr: Au hasard, le jeu semblait presque équitable. Teste toujours avec de bons joueurs.
      en: With random play the game looked almost fair. Always test with good players.

  - say:
      fr: >-
        Une amie change trois règles d’un coup. Son jeu devient ennuyeux. Comment trouver la règle
        coupable ?
      en: A friend changes three rules at once. Her game turns dull. How can she find the guilty rule?
    ask: choice
    options:
      - fr: Ajouter une quatrième règle
        en: Add a fourth rule
      - fr: Essayer chaque règle toute seule
        en: Try each rule on its own
      - fr: Rejouer une partie avec les trois
        en: Play another game with all three
    answer: 2
    hints:
      - fr: Combien de règles as-tu changées à chaque expérience ?
        en: How many rules did you change in each experiment?
    wrong:
      1:
        fr: Cela ferait quatre suspects !
        en: That would make four suspects!
      3:
        fr: Elle verrait encore le problème, mais pas d’où il vient.
        en: She would see the problem again, but not where it comes from.

  - variant: kalah-mini
    say:
      fr: |-
        À toi d’inventer !
        `régler`, tout seul, montre les règles et leurs numéros.
        Voici un exemple :
          explorer
          régler
          régler seeds 4
          résoudre
          comparer kalah-mini --games 500
          enregistrer variante mon-kalah
          retour
        `comparer` met les deux jeux côte à côte.
        `enregistrer` garde le tien dans un fichier.
        Essaie tes propres idées.
        Mais d’abord, que donne cet exemple, avec 4 graines par case ?
      en: |-
        Your turn to invent!
        `set`, on its own, shows the rules and their numbers.
        Here is an example:
          explore
          set
          set seeds 4
          solve
          compare kalah-mini --games 500
          save variant my-kalah
          back
        `compare` puts the two games side by side. `save` keeps yours in a file.
        Try your own ideas.
        But first, what does this example give, with 4 seeds in each pit?
    ask: choice
    options:
      - fr: Sud gagne de 8
        en: South wins by 8
      - fr: Sud gagne de 2
        en: South wins by 2
      - fr: Nord gagne de 4
        en: North wins by 4
    answer: 2
    hints:
      - fr: La réponse s’affiche juste après `résoudre`.
        en: The answer is shown right after `solve`.
    wrong:
      1:
        fr: Plus de graines ne veut pas dire plus d’avance. Vérifie !
        en: More seeds need not mean a bigger lead. Check!

  - variant: kalah-mini
    rules:
      extra_turn: false
    say:
      fr: >-
        Reste une question que l’ordinateur ne sait pas calculer : est-ce amusant ? Essaie notre Kalah
        équitable, où l’on ne rejoue jamais.
      en: >-
        One question is left that the computer cannot work out: is it fun? Try our fair Kalah, where
        nobody ever plays again.
    ask: game
    level: beginner
    hints:
      - fr: >-
          Il te reste les récoltes : vise une case vide de ta rangée, en face d’une case bien pleine.
        en: >-
          You still have captures: aim for an empty pit in your row, facing a full one.
    then:
      fr: Lequel préfères-tu ? Fais essayer ta propre règle à quelqu’un, sur un vrai plateau.
      en: Which do you like better? Have someone try your own rule, on a real board.
