format: 1
title:
  fr: Programme un joueur
  en: Program a player
about:
  fr: Écris un robot qui joue à l’Awalé, puis rends-le plus fort.
  en: Write a robot that plays Awalé, then make it stronger.
variant: awale
age: 12
minutes: 45
next: ba-awa-1-quatre

steps:
  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: >-
        Tu vas fabriquer un robot qui joue à l’Awalé. Un robot, c’est une recette : il regarde la partie
        et choisit un coup. Nous l’écrirons dans un langage qui s’appelle Rhai. Recopie bien chaque signe.
        Si tu te trompes, rien ne casse : retape la ligne.
      en: >-
        You are going to build a robot that plays Awalé. A robot is a recipe: it looks at the game and
        picks a move. We will write it in a language called Rhai. Copy every sign with care. If you slip,
        nothing breaks: type the line again.

  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: |-
        Pour l’ordinateur, la partie s’appelle `g`. Lance ces lignes, dans l’ordre :
          explorer
          g.moves
          retour
        Que montre `g.moves` ?
      en: |-
        To the computer, the game is called `g`. Run these lines, in order:
          explore
          g.moves
          back
        What does `g.moves` show?
    ask: choice
    options:
      - fr: Les coups déjà joués
        en: The moves already played
      - fr: Les coups permis
        en: The legal moves
      - fr: Les cases vides
        en: The empty pits
    answer: 2
    hints:
      - fr: Retrouve sur le plateau les trois lettres affichées.
        en: Find the three letters shown on the board.
    wrong:
      3:
        fr: >-
          Regarde A, C et E : elles contiennent des graines.
        en: >-
          Look at A, C and E: they hold seeds.
    then:
      fr: Entre les crochets, c’est une liste. Le robot va choisir dedans.
      en: What is between the square brackets is a list. The robot will choose from it.

  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: |-
        Un numéro entre crochets prend un seul coup dans la liste. Devine, puis essaie :
          explorer
          g.moves[1]
          retour
        Quel coup obtiens-tu ?
      en: |-
        A number in square brackets takes one move from the list. Guess, then try:
          explore
          g.moves[1]
          back
        Which move do you get?
    ask: choice
    options:
      - fr: A
        en: A
      - fr: C
        en: C
      - fr: E
        en: E
    answer: 2
    hints:
      - fr: Essaie aussi `g.moves[0]`.
        en: Try `g.moves[0]` too.
    wrong:
      1:
        fr: >-
          Surprise : l’ordinateur ne commence pas à compter à 1.
        en: >-
          Surprise: the computer does not start counting at 1.
    then:
      fr: L’ordinateur compte à partir de 0. Le premier coup est donc `g.moves[0]`.
      en: The computer counts from 0. So the first move is `g.moves[0]`.

  - position: start
    say:
      fr: |-
        Voici ton premier robot, Pressé. Il joue toujours le premier coup de la liste.
        `fn` crée une recette, qu’on appelle une fonction.
        `duel` lui fait jouer 200 parties contre le hasard.
          explorer
          fn presse(g) { g.moves[0] }
          duel("awale", Fn("presse"), "random", 200).wins
          retour
        Le premier nombre compte ses victoires, le second ses défaites.
        Comment s’en sort-il ?
      en: |-
        Here is your first robot, Hasty. It always plays the first move in the list.
        `fn` makes a recipe, which is called a function.
        `duel` has it play 200 games against chance.
          explore
          fn hasty(g) { g.moves[0] }
          duel("awale", Fn("hasty"), "random", 200).wins
          back
        The first number counts its wins, the second its losses. How does it do?
    ask: choice
    options:
      - fr: Il gagne presque toujours
        en: It nearly always wins
      - fr: Il gagne à peu près une fois sur deux
        en: It wins about half the time
      - fr: Il perd presque toujours
        en: It nearly always loses
    answer: 2
    hints:
      - fr: Compare les deux nombres. Ils changent un peu à chaque duel.
        en: Compare the two numbers. They change a little with each duel.
    wrong:
      1:
        fr: >-
          Regarde aussi le second nombre : ce sont ses défaites.
        en: >-
          Look at the second number too: those are its losses.
      3:
        fr: Le hasard joue mal, lui aussi. Compare les deux nombres.
        en: Chance plays badly too. Compare the two numbers.
    then:
      fr: >-
        Pas mieux que le hasard ! C’est normal : il ne regarde même pas les graines.
      en: >-
        No better than chance! No wonder: it does not even look at the seeds.

  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: |-
        Un bon robot imagine avant de jouer.
        `g.after("C")` est la partie après le coup C.
        Sud a déjà 12 graines. Regarde son nouveau score, et fais la différence :
          explorer
          g.after("C").score_of("south")
          retour
      en: |-
        A good robot imagines before it plays. `g.after("C")` is the game after move C.
        South has 12 seeds already. Look at the new score, and take the difference:
          explore
          g.after("C").score_of("south")
          back
    ask: harvest
    move: C
    answer: 3
    hints:
      - fr: Enlève 12 au nombre affiché.
        en: Take 12 away from the number shown.
    wrong:
      15:
        fr: 15, c’est le nouveau score. Sud avait déjà 12 graines.
        en: 15 is the new score. South had 12 seeds already.

  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: |-
        `for` répète la même chose pour chaque coup de la liste.
        Sers-t’en pour tout essayer en une ligne :
          explorer
          for c in g.moves { print([c, g.after(c).score_of("south")]) }
          retour
      en: |-
        `for` does the same thing for each move in the list.
        Use it to try them all in one line:
          explore
          for m in g.moves { print([m, g.after(m).score_of("south")]) }
          back
    ask: move
    goal: most_captured
    answer: E
    hints:
      - fr: Cherche la ligne qui a le plus grand nombre.
        en: Look for the line with the biggest number.
    wrong:
      A:
        fr: Ça, c’est le choix de Pressé !
        en: That is Hasty's choice!
    then:
      fr: >-
        Essayer chaque coup et garder le meilleur : tu viens d’inventer ton deuxième robot.
      en: >-
        Try each move and keep the best: you have just invented your second robot.

  - position: start
    say:
      fr: |-
        Voici Gourmand. `note` donne une note à un coup : le score qu’il apporte.
        `let` garde un choix en mémoire.
        `if` le remplace si un autre coup a une meilleure note.
          explorer
          fn note(g, c) { g.after(c).score_of(g.turn) }
          fn gourmand(g) {
            let choix = g.moves[0];
            for c in g.moves {
              if note(g, c) > note(g, choix) { choix = c; }
            }
            choix
          }
          duel("awale", Fn("gourmand"), "random", 200).wins
          retour
        Comment s’en sort-il contre le hasard ?
      en: |-
        Here is Greedy. `mark` gives a move a mark: the score that it brings.
        `let` keeps a choice in memory.
        `if` replaces it when another move has a better mark.
          explore
          fn mark(g, m) { g.after(m).score_of(g.turn) }
          fn greedy(g) {
            let choice = g.moves[0];
            for m in g.moves {
              if mark(g, m) > mark(g, choice) { choice = m; }
            }
            choice
          }
          duel("awale", Fn("greedy"), "random", 200).wins
          back
        How does it do against chance?
    ask: choice
    options:
      - fr: Il gagne presque toujours
        en: It nearly always wins
      - fr: Il gagne à peu près une fois sur deux
        en: It wins about half the time
      - fr: Il perd presque toujours
        en: It nearly always loses
    answer: 1
    hints:
      - fr: Une erreur s’affiche ? Vérifie les points-virgules, et ferme chaque accolade.
        en: An error is shown? Check the semicolons, and close every curly bracket.
    wrong:
      2:
        fr: Ça, c’était Pressé. Vérifie la ligne qui commence par `if`.
        en: That was Hasty. Check the line that starts with `if`.
      3:
        fr: As-tu bien tapé le signe > ? Avec <, ton robot garde le pire coup !
        en: Did you type the sign >? With <, your robot keeps the worst move!
    then:
      fr: Quel progrès, en quelques lignes !
      en: What progress, in just a few lines!

  - position: 1,0,9,0,14,0/0,1,0,3,0,2 12-6 S
    say:
      fr: >-
        Gourmand a un défaut : il ne pense jamais à la réponse. Ici, il jouerait E sans hésiter. Fais
        mieux que lui.
      en: >-
        Greedy has a flaw: it never thinks of the reply. Here it would play E without a thought. Do
        better.
    ask: move
    goal: safest
    answer: C
    hints:
      - fr: Après chaque coup, cherche ce que Nord peut récolter.
        en: After each move, see what North can capture.
      - fr: Dans `explorer`, joue un coup, puis tape `coups`. `annuler` le reprend.
        en: In `explore`, play a move, then type `moves`. `undo` takes it back.
    wrong:
      E:
        fr: Tu récoltes 5 graines, mais Nord aussi.
        en: You capture 5 seeds, but so does North.

  - position: start
    say:
      fr: |-
        Apprenons-lui la prudence.
        `risque` cherche le meilleur score que l’adversaire peut atteindre.
        La nouvelle note, c’est ton score moins ce risque. Voici Prudent :
          explorer
          fn risque(g) {
            let pire = 0;
            for c in g.moves { pire = max(pire, g.after(c).score_of(g.turn)); }
            pire
          }
          fn note(g, c) { g.after(c).score_of(g.turn) - risque(g.after(c)) }
          retour
      en: |-
        Let's teach it caution. `risk` finds the best score that the opponent can reach.
        The new mark is your score minus that risk.
          explore
          fn risk(g) {
            let worst = 0;
            for m in g.moves { worst = max(worst, g.after(m).score_of(g.turn)); }
            worst
          }
          fn mark(g, m) { g.after(m).score_of(g.turn) - risk(g.after(m)) }
          back

  - position: start
    say:
      fr: |-
        Voici Prudent. Il choisit comme Gourmand, mais avec la nouvelle note :
          explorer
          fn prudent(g) {
            let choix = g.moves[0];
            for c in g.moves {
              if note(g, c) > note(g, choix) { choix = c; }
            }
            choix
          }
          duel("awale", Fn("prudent"), "beginner", 100).wins
          duel("awale", Fn("prudent"), "club", 100).wins
          retour
        Il affronte le niveau débutant, puis le niveau club.
        Lequel sait-il battre presque toujours ?
      en: |-
        Here is Careful. It chooses as Greedy does, but with the new mark:
          explore
          fn careful(g) {
            let choice = g.moves[0];
            for m in g.moves {
              if mark(g, m) > mark(g, choice) { choice = m; }
            }
            choice
          }
          duel("awale", Fn("careful"), "beginner", 100).wins
          duel("awale", Fn("careful"), "club", 100).wins
          back
        It faces the beginner level, then the club level.
        Which can it nearly always beat?
    ask: choice
    options:
      - fr: Aucun des deux
        en: Neither
      - fr: Le débutant seulement
        en: Only the beginner
      - fr: Les deux
        en: Both
    answer: 2
    hints:
      - fr: Dans chaque duel, le premier nombre est celui de ton robot.
        en: In each duel, the first number is your robot's.
    wrong:
      1:
        fr: Vérifie le signe moins dans `note`, puis relis le premier duel.
        en: Check the minus sign in `mark`, then read the first duel again.
      3:
        fr: >-
          Relis le second duel : le grand nombre est-il en premier ?
        en: >-
          Read the second duel again: does the big number come first?
    then:
      fr: Le niveau club regarde encore plus de coups à l’avance. C’est la même idée, poussée plus loin.
      en: The club level looks even more moves ahead. It is the same idea, taken further.

  - position: start
    say:
      fr: |-
        Tes robots s’effacent à la fin de la leçon.
        Pour les garder, écris-les dans un fichier.
        Ces lignes en créent un, tout prêt :
          explorer
          nouveau script robot
          lancer robot.rhai
          retour
        Ouvre ensuite robot.rhai dans un éditeur de texte, et mets-y tes idées.
      en: |-
        Your robots are wiped out when the lesson ends.
        To keep them, write them in a file.
        These lines make one, ready to run:
          explore
          new script robot
          run robot.rhai
          back
        Then open robot.rhai in a text editor, and put your own ideas in it.

  - variant: awale-mini
    say:
      fr: Pour finir, le robot, c’est toi ! Sur ce petit Awalé, suis la recette de Prudent à chaque coup.
      en: To finish, you are the robot! On this small Awalé, follow Careful's recipe at every move.
    ask: game
    level: beginner
    hints:
      - fr: >-
          Pour chaque coup : ce que tu récoltes, moins ce que Nord peut récolter ensuite.
        en: >-
          For each move: what you capture, minus what North can capture next.
    then:
      fr: As-tu eu envie de désobéir à la recette ? Alors tu tiens l’idée de ton prochain robot.
      en: Did you feel like disobeying the recipe? Then you have the idea for your next robot.
