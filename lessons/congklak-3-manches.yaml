format: 1
title:
  fr: >-
    Congklak 3 : les manches
  en: >-
    Congklak 3: rounds
about:
  fr: Remplir ses cases avec ce qu’on a gagné, et jouer avec des cases fermées.
  en: Refill your pits with what you have won, and play with closed pits.
variant: congklak-rounds
age: 9
minutes: 25
next: songo-1-semer
steps:
  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 58-39 S
    say:
      fr: >-
        Une partie de congklak peut se jouer en plusieurs manches. La première se termine : il ne reste
        qu’une graine. Tu vas en avoir 59, et Nord 39.
      en: >-
        A game of Congklak can be played in several rounds. The first is ending: just one seed is left.
        You are about to have 59, and North 39.
    mark: [G]

  - say:
      fr: >-
        Pour la manche suivante, chacun remplit ses cases avec sa réserve : 7 graines par case, en
        partant de la plus proche de sa réserve. Le reste attend dans la réserve.
      en: >-
        For the next round, each player refills their pits from their store: 7 seeds in each, starting
        with the pit nearest the store. The rest wait in the store.
    play: G

  - say:
      fr: >-
        Nord n’a pu remplir que 5 cases. Les deux autres sont fermées pour toute la manche. On dit aussi
        qu’elles sont brûlées.
      en: >-
        North could fill only 5 pits. The other two are closed for the whole round. They are also said to
        be burnt.
    mark: [a, b]

  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 29-68 S
    say:
      fr: >-
        Cette fois, c’est toi qui perds la manche. Tu vas finir avec 30 graines. Lesquelles de tes cases
        seront fermées ?
      en: >-
        This time, you are the one who loses the round. You will end with 30 seeds. Which of your pits
        will be closed?
    ask: choice
    options:
      - fr: A et B.
        en: A and B.
      - fr: A, B et C.
        en: A, B and C.
      - fr: E, F et G.
        en: E, F and G.
    answer: 2
    hints:
      - fr: Mets 7 graines en G, puis 7 en F… Jusqu’où peux-tu aller ?
        en: Put 7 seeds in G, then 7 in F… How far can you go?
    wrong:
      "1":
        fr: Pour remplir 5 cases, il faudrait 35 graines.
        en: To fill 5 pits, you would need 35 seeds.
      "3":
        fr: Tu remplis d’abord les cases proches de ta réserve.
        en: You fill the pits near your store first.

  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 29-68 S
    say:
      fr: Vérifions. Quatre cases prennent 28 graines, et il t’en reste 2.
      en: Let us check. Four pits take 28 seeds, and you have 2 left.
    play: G

  - position: 0,2,0,1,0,0,3/0,0,1,0,2,0,1 50-38 S round=2 closed=ab
    say:
      fr: On ne sème jamais dans une case fermée. Saute-la, sans la compter.
      en: Nobody ever sows in a closed pit. Jump over it, without counting it.
    ask: landing
    move: G
    answer: d
    hints:
      - fr: Une graine dans ta réserve, puis va tout droit en c.
        en: One seed in your store, then go straight to c.
    wrong:
      b:
        fr: >-
          Les cases a et b sont fermées : elles ne reçoivent rien.
        en: >-
          Pits a and b are closed: they get nothing.

  - position: 0,0,0,0,2,0,1/1,0,2,0,0,1,3 31-57 N round=2 closed=ABC
    say:
      fr: Nord aussi saute tes cases fermées, même pendant un relais.
      en: North jumps over your closed pits too, even during a relay.
    ask: landing
    move: f
    answer: F
    hints:
      - fr: Nord fait un relais en g, avec 4 graines.
        en: North relays in g, with 4 seeds.
      - fr: Une graine dans sa réserve, et la suivante en D.
        en: One seed in North's store, and the next in D.
    wrong:
      g:
        fr: >-
          La case g n’était pas vide : Nord repart.
        en: >-
          Pit g was not empty: off North goes again.
      C:
        fr: Les cases A, B et C sont fermées.
        en: Pits A, B and C are closed.

  - position: 0,1,0,2,0,0,1/0,0,5,0,2,0,1 48-38 S round=2 closed=ab
    say:
      fr: Une case fermée est toujours vide. Il n’y a rien à y prendre !
      en: A closed pit is always empty. There is nothing in it to take!
    ask: move
    goal: most_captured
    answer: B
    hints:
      - fr: Finir en F ou en G ne récolte rien. Vise une autre de tes cases vides.
        en: Ending in F or G captures nothing. Aim for another of your empty pits.
    wrong:
      D:
        fr: Tu finis en F, juste en face d’une case fermée.
        en: You end in F, straight across from a closed pit.

  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 48-49 S round=2 closed=ab
    say:
      fr: >-
        Nord a bien joué, malgré ses deux cases fermées. Il finit la manche avec 49 graines. Que
        deviennent a et b ?
      en: >-
        North has played well, in spite of two closed pits, and ends the round with 49 seeds. What
        becomes of a and b?
    ask: choice
    options:
      - fr: Elles restent fermées.
        en: They stay closed.
      - fr: Seule b rouvre.
        en: Only b opens again.
      - fr: Elles rouvrent toutes les deux.
        en: They both open again.
    answer: 3
    hints:
      - fr: Combien de cases de 7 graines peut-on remplir avec 49 graines ?
        en: How many pits of 7 seeds can you fill with 49 seeds?
    wrong:
      "1":
        fr: Une case n’est fermée que pour une manche. Ensuite, on remplit tout ce qu’on peut.
        en: A pit is closed for one round only. After that, you fill all that you can.
      "2":
        fr: Six cases prennent 42 graines. Combien en reste-t-il ?
        en: Six pits take 42 seeds. How many are left?
    then:
      fr: Une manche perdue peut se rattraper !
      en: You can make up for a lost round!

  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 91-6 S round=3 closed=abcde
    say:
      fr: Ici, Nord finit la troisième manche avec 6 graines seulement. Que va-t-il se passer ?
      en: Here, North ends the third round with only 6 seeds. What will happen?
    ask: choice
    options:
      - fr: Nord les met en g, et on continue.
        en: North puts them in g, and play goes on.
      - fr: La partie est finie, et je gagne.
        en: The game is over, and I win.
    answer: 2
    hints:
      - fr: Combien faut-il de graines pour ouvrir une case ?
        en: How many seeds does it take to open a pit?
    wrong:
      "1":
        fr: Il faut 7 graines pour remplir une case. Nord n’en aurait aucune d’ouverte !
        en: It takes 7 seeds to fill a pit. North would have none open!
    then:
      fr: >-
        Quand un joueur ne peut plus remplir une seule case, il a perdu. Sinon, on s’arrête après quatre
        manches, et la plus grosse réserve gagne.
      en: >-
        A player who cannot fill a single pit has lost. Otherwise we stop after four rounds, and the
        bigger store wins.

  - rules: {pits: 4, seeds: 3, rounds: 2}
    position: start
    say:
      fr: >-
        Joue deux manches sur ce petit plateau. Ici, 3 graines remplissent une case. Tu commences la
        première manche, et Nord la seconde.
      en: >-
        Play two rounds on this small board. Here, 3 seeds fill a pit. You begin the first round, and
        North the second.
    ask: game
    level: beginner
    hints:
      - fr: >-
          Avec 12 graines à la fin de la première manche, tu gardes toutes tes cases. Avec 13, tu en
          fermes une à Nord.
        en: >-
          With 12 seeds at the end of the first round, you keep all your pits. With 13, you close one of
          North's.
