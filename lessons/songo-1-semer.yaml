format: 1
title:
  fr: >-
    Songo 1 : semer et récolter
  en: >-
    Songo 1: sowing and capturing
about:
  fr: Semer sur sept cases, récolter les cases de 2, 3 ou 4 graines, et arriver à 40.
  en: Sow along seven pits, capture pits of 2, 3 or 4 seeds, and reach 40.
variant: songo
age: 8
minutes: 25
next: songo-2-protections
steps:
  - position: start
    say:
      fr: >-
        Voici le songo, un jeu du Cameroun et du Gabon. Chacun a 7 cases de 5 graines : 70 graines en
        tout. Ta rangée est en bas. Ta première case, A, est à droite.
      en: >-
        This is Songo, a game from Cameroon and Gabon. Each player has 7 pits of 5 seeds: 70 seeds in
        all. Your row is at the bottom. Your first pit, A, is on the right.
    mark: [A]

  - say:
      fr: >-
        Choisis une de tes cases qui n’est pas vide. Sème toutes ses graines, une par une, vers la
        gauche. Puis continue chez Nord, vers la droite. On ne sème pas dans les réserves.
      en: >-
        Choose one of your pits that is not empty. Sow all its seeds, one by one, to the left. Then
        carry on in North's row, to the right. You do not sow in the stores.
    play: D
    show: slow

  - position: start
    say:
      fr: On remet tout en place. Un bon joueur compte avant de toucher aux graines.
      en: We put everything back. A good player counts before touching the seeds.
    ask: landing
    move: F
    answer: d
    hints:
      - fr: >-
          Suis les lettres : G, puis a, puis b…
        en: >-
          Follow the letters: G, then a, then b…
    wrong:
      A:
        fr: Tu as tourné à l’envers. Au songo, tu sèmes vers la gauche.
        en: You went the wrong way. In Songo, you sow to the left.
      c:
        fr: >-
          Pas de graine dans la réserve : après G, va en a.
        en: >-
          No seed in the store: after G, go to a.

  - position: 7,6,0,6,0,8,7/7,0,1,7,7,7,7 0-0 N
    say:
      fr: Nord tourne dans le même sens que toi. Après g, il descend dans ta rangée.
      en: North goes round the same way as you. After g, North comes down to your row.
    ask: landing
    move: a
    answer: A
    hints:
      - fr: Six graines vont de b à g. Où va la septième ?
        en: Six seeds go from b to g. Where does the seventh go?
    wrong:
      g:
        fr: Ne compte pas la case de départ.
        en: Do not count the starting pit.

  - position: 1,1,0,2,0,5,0/0,4,0,3,0,6,2 21-25 S
    say:
      fr: >-
        Ta dernière graine tombe chez Nord, et la case a maintenant 2, 3 ou 4 graines ? Récolte-les :
        elles vont dans ta réserve. À l’awalé, 4 était trop. Au songo, c’est bon.
      en: >-
        Does your last seed fall in North's row, in a pit that now has 2, 3 or 4 seeds? Capture them:
        they go in your store. In Awalé, 4 was too many. In Songo, it is fine.
    mark: [F]

  - play: F

  - position: 2,3,3,0,7,3,2/2,4,2,2,0,3,0 17-20 S
    say:
      fr: Compte bien, avec ta propre graine.
      en: Count carefully, with your own seed.
    ask: harvest
    move: F
    answer: 0
    hints:
      - fr: Ta dernière graine tombe en b. Combien de graines cela fait-il ?
        en: Your last seed falls in b. How many seeds does that make?
    wrong:
      "4":
        fr: La case b a 4 graines avant ton coup. Avec la tienne, elle en a 5.
        en: Pit b has 4 seeds before your move. With yours, it has 5.
      "3":
        fr: La case a arrive à 3, mais la récolte commence toujours par la dernière graine.
        en: Pit a reaches 3, but a capture always starts from the last seed.

  - position: 0,2,0,7,0,0,3/0,3,2,1,1,1,5 29-16 S
    say:
      fr: >-
        Après une récolte, recule case par case dans la rangée de Nord. Tant que tu trouves 2, 3 ou 4
        graines, tu récoltes. C’est une chaîne.
      en: >-
        After a capture, step back pit by pit along North's row. As long as you find 2, 3 or 4 seeds,
        you capture. That is a chain.
    ask: harvest
    move: D
    answer: 9
    hints:
      - fr: Ta dernière graine tombe en d. Recule ensuite vers a.
        en: Your last seed falls in d. Then step back towards a.
      - fr: Après le semis, d a 2 graines, c en a 3, b en a 4, et a n’en a qu’une.
        en: After the sowing, d has 2 seeds, c has 3, b has 4, and a has just one.
    wrong:
      "5":
        fr: Au songo, une case de 4 graines se récolte aussi.
        en: In Songo, a pit of 4 seeds is captured too.
      "2":
        fr: >-
          Continue : regarde les cases d’avant.
        en: >-
          Keep going: look at the pits before.

  - position: 1,0,1,2,0,2,1/3,3,0,1,6,1,7 18-24 N
    say:
      fr: Au tour de Nord. Une seule case suffit pour casser une chaîne.
      en: North's turn. A single pit is enough to break a chain.
    ask: harvest
    move: e
    answer: 5
    hints:
      - fr: >-
          Sa dernière graine tombe en D. Recule : C, puis B.
        en: >-
          North's last seed falls in D. Step back: C, then B.
    wrong:
      "7":
        fr: La case B n’a qu’une graine. Nord ne peut pas sauter par-dessus pour prendre A.
        en: Pit B has only one seed. North cannot jump over it to take A.

  - position: 2,2,3,2,2,4,6/1,1,3,1,6,1,0 15-21 S
    say:
      fr: Regarde toute la chaîne, pas seulement la case d’arrivée.
      en: Look at the whole chain, not just the pit where you land.
    ask: move
    goal: most_captured
    answer: F
    hints:
      - fr: On ne récolte jamais chez soi. Quels coups arrivent chez Nord ?
        en: You never capture in your own row. Which moves reach North's?
      - fr: Compare F et G.
        en: Compare F and G.
    wrong:
      G:
        fr: Tu vas plus loin, mais la grosse case e casse la chaîne.
        en: You go further, but the big pit e breaks the chain.

  - position: 1,0,2,9,6,2,0/1,1,1,0,1,0,5 20-21 S
    say:
      fr: >-
        Ici, tu ne peux rien récolter. Alors prépare ton prochain tour ! Trouve le semis qui remplit les
        petites cases de Nord, pour être sûr de récolter ensuite, quoi qu’il joue.
      en: >-
        Here, you cannot capture anything. So get ready for your next turn! Find the sowing that fills
        North's small pits, so that you are sure to capture next, whatever North plays.
    ask: move
    goal:
      script: |-
        let replies = after.moves;
        replies.all(|reply| {
          let next = after.after(reply);
          let moves = next.moves;
          moves.some(|m| next.after(m).score_of(side) > next.score_of(side))
        })
    answer: D
    hints:
      - fr: Une case de 1, 2 ou 3 graines se récolte avec une graine de plus. Une case vide, non.
        en: A pit of 1, 2 or 3 seeds is captured with one more seed. An empty pit is not.
      - fr: Les cases d et f sont vides. Quel coup dépose une graine dans les deux ?
        en: Pits d and f are empty. Which move drops a seed in both?
    wrong:
      A:
        fr: Cette graine reste chez toi, et Nord a le temps de se mettre à l’abri.
        en: That seed stays in your row, and North has time to get to safety.
    then:
      fr: >-
        Six cases de Nord sont prêtes, et tu as deux coups pour récolter : E et F. Il ne peut pas
        tout sauver ! Un coup qui ne récolte rien peut donc être très fort.
      en: >-
        Six of North's pits are ready, and you have two moves to capture with: E and F. North cannot
        save them all! So a move that captures nothing can be very strong.

  - position: 7,1,7,0,2,0,4/0,6,2,2,0,0,0 35-4 S
    say:
      fr: Au songo, la moitié ne suffit pas. Le premier qui a 40 graines gagne aussitôt. Tu en as 35.
      en: In Songo, half is not enough. The first to have 40 seeds wins at once. You have 35.
    ask: move
    goal: {win_in: 1}
    answer: G
    hints:
      - fr: Il te faut 5 graines. Peux-tu récolter c et d ensemble ?
        en: You need 5 seeds. Can you capture c and d together?
    wrong:
      C:
        fr: 35 et 3 font 38. Ce n’est pas encore 40 !
        en: 35 and 3 make 38. That is not 40 yet!

  - position: 2,2,2,1,7,0,0/1,1,1,0,2,1,1 35-14 S
    say:
      fr: >-
        Termine cette partie. Les cases du bout, a et G, te feront peut-être une surprise : elles ont
        chacune leur leçon.
      en: >-
        Finish this game. The end pits, a and G, may surprise you: each has a lesson of its own.
    ask: game
    level: beginner
    hints:
      - fr: Cherche chez Nord les cases de 1, 2 ou 3 graines qui se suivent.
        en: Look for pits of 1, 2 or 3 seeds side by side in North's row.
