format: 1
title:
  fr: >-
    Pallanguzhi : la case suivante
  en: >-
    Pallanguzhi: the next pit
about:
  fr: Repartir de la case suivante, et récolter par-dessus une case vide.
  en: Go on from the next pit, and capture beyond an empty one.
variant: pallanguzhi
age: 9
minutes: 25
steps:
  - position: start
    say:
      fr: >-
        Voici le pallanguzhi, un jeu du Tamil Nadu, dans le sud de l’Inde. Chacun a 7 cases de 6 graines.
        On ne sème pas dans les réserves.
      en: >-
        This is Pallanguzhi, a game from Tamil Nadu, in the south of India. Each player has 7 pits of 6
        seeds. You do not sow in the stores.

  - position: 2,0,0,2,0,0,0/0,1,0,2,0,0,1 38-38 S
    say:
      fr: >-
        Quand ta main est vide, regarde la case suivante. Elle a des graines ? Prends-les, et continue à
        semer. Dans ce jeu, le relais part de la case d’à côté !
      en: >-
        When your hand is empty, look at the next pit. Does it have seeds? Pick them up, and keep sowing.
        In this game, the relay starts next door!
    play: A
    show: slow

  - position: 0,2,0,1,0,5,0/1,0,0,2,0,0,1 36-36 S
    say:
      fr: Ton semis ne s’arrête que si la case suivante est vide. Va jusqu’au bout, même chez Nord.
      en: Your sowing stops only when the next pit is empty. Go to the very end, even in North's row.
    ask: landing
    move: D
    answer: d
    hints:
      - fr: >-
          Ta graine tombe en E. La case suivante, F, a 5 graines : sème-les.
        en: >-
          Your seed falls in E. The next pit, F, has 5 seeds: sow them.
    wrong:
      E:
        fr: >-
          Regarde la case suivante : elle n’est pas vide.
        en: >-
          Look at the next pit: it is not empty.

  - position: 0,2,0,1,0,5,0/1,0,0,2,0,0,1 36-36 S
    say:
      fr: >-
        La case suivante est vide ? Saute par-dessus, et récolte celle d’après ! Ici, tu vas finir en D.
        La case E est vide, et F a 5 graines.
      en: >-
        Is the next pit empty? Jump over it, and capture the one beyond! Here, you will end in D. Pit E
        is empty, and F has 5 seeds.
    mark: [E, F]

  - play: B

  - position: 0,0,1,0,2,1,0/0,6,0,1,0,2,0 35-36 S
    say:
      fr: Tu peux récolter dans les deux rangées.
      en: You can capture in either row.
    ask: harvest
    move: E
    answer: 6
    hints:
      - fr: Tu finis en G. La case suivante, a, est vide. Et celle d’après ?
        en: You end in G. The next pit, a, is empty. And the one beyond?
    wrong:
      "7":
        fr: Ta dernière graine reste dans sa case.
        en: Your last seed stays in its pit.

  - position: 1,0,0,0,2,0,1/0,0,5,0,1,0,2 36-36 S
    say:
      fr: >-
        Attention : on ne saute qu’une seule case vide.
      en: >-
        Careful: you jump over one empty pit only.
    ask: harvest
    move: E
    answer: 0
    hints:
      - fr: Tu finis en G, et tu sautes a. Que contient b ?
        en: You end in G, and jump over a. What does b hold?
    wrong:
      "5":
        fr: La case c est trop loin. Après a, il y a b, qui est vide aussi.
        en: Pit c is too far. After a comes b, which is empty too.

  - position: 0,1,0,0,2,0,0/1,0,0,5,0,2,0 36-37 S
    say:
      fr: Un relais peut t’emmener jusqu’à un trésor.
      en: A relay can take you to a treasure.
    ask: move
    goal: most_captured
    answer: E
    hints:
      - fr: Pour récolter d, il faut finir en b, juste avant la case vide.
        en: To capture d, you must end in b, just before the empty pit.
    wrong:
      B:
        fr: Tu récoltes 2 graines. Il y a mieux chez Nord !
        en: You capture 2 seeds. There is better in North's row!

  - position: 2,3,0,0,0,1,0/1,0,2,0,0,5,0 34-36 S
    say:
      fr: Une case arrive à 4 graines au passage ? Son propriétaire la récolte aussitôt. Regarde B.
      en: Does a pit reach 4 seeds in passing? Its owner captures it at once. Watch B.
    play: A
    show: slow

  - position: 0,1,0,0,0,0,2/3,0,0,2,0,1,5 35-35 S
    say:
      fr: Tu vas jouer G. Qui y gagnera le plus de graines ?
      en: You are about to play G. Who will gain more seeds from it?
    ask: choice
    options:
      - fr: Moi.
        en: I will.
      - fr: Nord.
        en: North will.
      - fr: Autant l’un que l’autre.
        en: Both the same.
    answer: 2
    hints:
      - fr: Que devient la case a ? Et que récoltes-tu, par-dessus c ?
        en: What becomes of pit a? And what do you capture, beyond c?
    wrong:
      "1":
        fr: Tu récoltes d. Mais le quatre fait en a n’est pas pour toi.
        en: You capture d. But the four made in a is not yours.
      "3":
        fr: Compare a, avec ta graine, et d.
        en: Compare a, with your seed, and d.
    then:
      fr: Deux graines pour toi, mais quatre pour Nord !
      en: Two seeds for you, but four for North!

  - position: 0,0,1,0,0,0,0/0,0,0,0,0,0,0 50-33 S
    say:
      fr: >-
        Un joueur n’a rien à semer à son tour ? La manche est finie : chacun ramasse sa rangée, puis
        remplit ses cases, 6 graines dans chacune. Celles qui restent vides sont fermées.
      en: >-
        Does a player have nothing to sow on their turn? The round is over: each picks up their own row,
        then refills their pits, with 6 seeds in each. Those that stay empty are closed.
    play: C

  - position: 2,0,1,0,3,0,1/0,2,0,5,1,0,2 33-34 S round=4
    say:
      fr: >-
        On joue quatre manches au plus. Voici la fin de la dernière : la plus grosse réserve gagnera. À
        toi !
      en: >-
        We play four rounds at most. Here is the end of the last one: the bigger store will win. Over to
        you!
    ask: game
    level: beginner
    hints:
      - fr: >-
          Cherche une case bien pleine, juste après une case vide. Peux-tu finir juste avant ces
          deux-là ?
        en: Look for a full pit, just after an empty one. Can you end just before those two?
