format: 1
title:
  fr: >-
    Songo 2 : les protections
  en: >-
    Songo 2: the protections
about:
  fr: Reconnaître les deux récoltes qui sont annulées, et celle qui gagne la partie d’un coup.
  en: Spot the two captures that are cancelled, and the one that wins the game outright.
variant: songo
age: 9
minutes: 25
next: songo-3-derniere-case
steps:
  - position: 1,0,2,2,2,2,6/2,0,7,5,2,1,1 18-19 S
    say:
      fr: >-
        La case a est la première que tu rencontres chez Nord. Elle est protégée : on ne peut pas la
        récolter toute seule.
      en: >-
        Pit a is the first that you meet in North's row. It is protected: it cannot be captured on its
        own.
    mark: [a]

  - play: F
    mark: [a]

  - position: 1,1,1,1,1,2,3/1,1,2,0,2,0,3 23-28 S
    say:
      fr: Regarde bien dans quelle case tu arrives.
      en: Look closely at which pit you land in.
    ask: harvest
    move: F
    answer: 0
    hints:
      - fr: Ta dernière graine tombe en a. Une autre case serait-elle récoltée avec elle ?
        en: Your last seed falls in a. Would another pit be captured with it?
    wrong:
      "2":
        fr: Le compte est bon, mais c’est la case protégée.
        en: The number is right, but that is the protected pit.

  - position: 4,3,3,5,6,4,7/1,1,1,1,2,1,0 17-14 S
    say:
      fr: Toute seule, non. Mais au bout d’une chaîne, la case a se récolte comme les autres !
      en: On its own, no. But at the end of a chain, pit a is captured like any other!
    ask: harvest
    move: D
    answer: 4
    hints:
      - fr: Ta dernière graine tombe en b. Recule ensuite d’une case.
        en: Your last seed falls in b. Then step back one pit.
    wrong:
      "2":
        fr: >-
          Ici, a n’est pas seule : elle part avec b.
        en: >-
          Here, a is not alone: it goes with b.

  - position: 1,0,2,2,2,2,6/2,2,6,4,2,1,1 18-19 N
    say:
      fr: Les règles sont les mêmes pour les deux joueurs.
      en: The rules are the same for both players.
    ask: harvest
    move: d
    answer: 0
    hints:
      - fr: Quelle est la première case que Nord rencontre chez toi ?
        en: Which is the first pit that North meets in your row?
    wrong:
      "2":
        fr: Ta case A est protégée, elle aussi.
        en: Your pit A is protected too.

  - position: 1,2,0,0,2,0,0/0,0,6,1,2,2,1 19-34 S
    say:
      fr: >-
        Sers-toi de ta case protégée ! Avant de jouer, cherche toujours ce que Nord pourra récolter
        ensuite.
      en: >-
        Make use of your protected pit! Before you play, always look for what North will be able to
        capture next.
    ask: move
    goal: safest
    answer: B
    hints:
      - fr: La case f de Nord vise A, et sa case c vise B. Laquelle est vraiment en danger ?
        en: North's pit f is aimed at A, and pit c at B. Which is really in danger?
      - fr: Si B est vide, aucune chaîne ne peut emporter A.
        en: If B is empty, no chain can carry off A.
    wrong:
      A:
        fr: Toute seule, A ne risquait rien. C’est B qu’il faut sauver.
        en: On its own, A was safe. It is B that needs saving.

  - position: 2,4,0,3,8,0,7/1,1,1,1,1,0,1 22-18 S
    say:
      fr: Et la case g, à l’autre bout de la rangée de Nord ?
      en: And what about pit g, at the other end of North's row?
    ask: harvest
    move: G
    answer: 2
    hints:
      - fr: Une seule case de Nord est protégée. Laquelle ?
        en: Only one of North's pits is protected. Which?
    wrong:
      "0":
        fr: Seule la case a est protégée, pas la case g.
        en: Only pit a is protected, not pit g.
    then:
      fr: >-
        Il existe aussi une variante où l’on protège g à la place de a. Avant une partie, mettez-vous
        d’accord !
      en: There is also a variant that protects g instead of a. Agree on it before a game!

  - position: 3,3,1,2,1,5,20/1,1,1,1,1,1,0 7-22 S
    say:
      fr: >-
        Seconde protection : on ne récolte jamais les 7 cases de Nord d’un seul coup. C’est rare ! Il
        faut une case énorme, qui sème deux fois chez lui. Tu apprendras bientôt à la jouer.
      en: >-
        Second protection: you never capture all 7 of North's pits at once. It is rare! It takes a huge
        pit, which sows North's row twice. You will soon learn to play one.
    mark: [G]

  - play: G

  - position: 3,6,2,3,5,3,6/1,1,1,1,1,1,0 12-24 S
    say:
      fr: Ici, Nord n’a de graines que dans 6 cases. Compte bien les cases de la chaîne.
      en: Here, North has seeds in only 6 pits. Count the pits in the chain carefully.
    ask: harvest
    move: G
    answer: 12
    hints:
      - fr: Ta dernière graine tombe en f. La chaîne prend-elle 7 cases ?
        en: Your last seed falls in f. Does the chain take 7 pits?
    wrong:
      "0":
        fr: >-
          À l’awalé, tu ne prendrais rien. Au songo, une chaîne de 6 cases est permise, même si elle
          prend tout.
        en: >-
          In Awalé, you would take nothing. In Songo, a chain of 6 pits is allowed, even if it takes
          everything.
    then:
      fr: >-
        Retiens bien cela : au songo, prendre toutes les graines de l’autre fait gagner !
      en: >-
        Remember this: in Songo, taking all the other player's seeds wins the game!

  - position: 1,1,1,2,1,7,3/1,1,1,1,1,2,0 10-37 S
    say:
      fr: Nord mène 37 à 10. Tout semble perdu… et pourtant !
      en: North leads 37 to 10. All seems lost… and yet!
    ask: move
    goal: {win_in: 1}
    answer: F
    hints:
      - fr: Tu n’arriveras pas à 40. Mais peux-tu vider la rangée de Nord ?
        en: You will not reach 40. But can you empty North's row?
      - fr: Fais tomber ta dernière graine en f.
        en: Make your last seed fall in f.
    wrong:
      G:
        fr: Jolie récolte, mais il reste des graines à Nord.
        en: A nice capture, but North still has seeds.

  - say:
      fr: Faisons le point. Laquelle de ces récoltes est permise ?
      en: Let us sum up. Which of these captures is allowed?
    ask: choice
    options:
      - fr: La case a toute seule.
        en: Pit a on its own.
      - fr: Les 7 cases de Nord d’un coup.
        en: All 7 of North's pits at once.
      - fr: Les cases a et b, même si Nord n’a plus rien ensuite.
        en: Pits a and b, even if North has nothing left afterwards.
    answer: 3
    hints:
      - fr: >-
          Il n’y a que deux protections : la première case, et les 7 cases ensemble.
        en: >-
          There are only two protections: the first pit, and all 7 pits together.
    wrong:
      "1":
        fr: Elle ne se récolte qu’au bout d’une chaîne.
        en: It is only captured at the end of a chain.
      "2":
        fr: Cette récolte-là est annulée.
        en: That capture is cancelled.

  - position: 7,0,0,3,0,2,7/2,1,1,0,2,0,2 36-7 S
    say:
      fr: Termine cette partie. Ne te laisse pas tenter par la case a toute seule !
      en: Finish this game. Do not be tempted by pit a on its own!
    ask: game
    level: beginner
    hints:
      - fr: Pour prendre a, vise b ou une case plus loin.
        en: To take a, aim for b or a pit further on.
