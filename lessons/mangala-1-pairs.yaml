format: 1
title:
  fr: >-
    Mangala : les nombres pairs
  en: >-
    Mangala: even numbers
about:
  fr: Laisser une graine derrière soi, récolter les cases paires, et vider sa rangée le premier.
  en: Leave one seed behind, capture even pits, and be the first to empty your row.
variant: mangala
age: 8
minutes: 25
next: toguz-kumalak-1-tuzdik
steps:
  - position: start
    say:
      fr: >-
        Voici le mangala, un jeu de Turquie. Comme au kalah, tu sèmes dans ta réserve, et tu rejoues si
        tu y finis. Mais trois règles changent.
      en: >-
        This is Mangala, a game from Turkey. As in Kalah, you sow in your store, and play again if you
        end there. But three rules are different.
    mark: [store]

  - say:
      fr: >-
        Première règle : laisse une graine dans la case que tu joues, et sème les autres.
      en: >-
        The first rule: leave one seed in the pit that you play, and sow the others.
    play: A
    show: slow

  - position: start
    say:
      fr: On recommence. Avec une graine de moins en main, tu vas moins loin.
      en: Let us start again. With one seed fewer in hand, you do not go as far.
    ask: move
    goal: extra_turn
    answer: D
    hints:
      - fr: Tu sèmes 3 graines. Quelle case est à 3 pas de ta réserve ?
        en: You sow 3 seeds. Which pit is 3 steps from your store?
    wrong:
      C:
        fr: C’est le bon coup au kalah. Ici, une graine reste en C.
        en: That is the right move in Kalah. Here, one seed stays in C.

  - position: 0,3,0,2,0,1/2,0,4,1,0,3 17-15 S
    say:
      fr: >-
        Et si ta case n’a qu’une graine ? Celle-là ne reste pas : elle avance d’un pas.
      en: >-
        What if your pit has just one seed? That one does not stay: it moves on one step.
    ask: landing
    move: F
    answer: store
    hints:
      - fr: Qu’y a-t-il juste après F ?
        en: What comes just after F?
    wrong:
      F:
        fr: Une graine seule quitte sa case.
        en: A single seed leaves its pit.

  - position: 1,0,2,0,0,4/2,3,1,0,4,1 14-16 S
    say:
      fr: >-
        Deuxième règle : ta dernière graine fait un nombre pair dans une case de Nord ? Récolte cette
        case ! Les nombres pairs, c’est 2, 4, 6, 8…
      en: >-
        The second rule: does your last seed make an even number in one of North's pits? Capture that
        pit! The even numbers are 2, 4, 6, 8…
    play: F
    show: slow

  - position: 2,0,1,0,5,1/1,5,2,0,3,1 13-14 S
    say:
      fr: Seule la case de ta dernière graine compte.
      en: Only the pit of your last seed counts.
    ask: harvest
    move: E
    answer: 6
    hints:
      - fr: >-
          Tu sèmes 4 graines : en F, dans ta réserve, en a et en b.
        en: >-
          You sow 4 seeds: in F, in your store, in a and in b.
    wrong:
      "8":
        fr: La case a est paire aussi, mais tu ne fais qu’y passer.
        en: Pit a is even too, but you only pass through it.
      "5":
        fr: Ta dernière graine se récolte aussi.
        en: Your last seed is captured too.
      "7":
        fr: La graine semée dans ta réserve ne fait pas partie de la récolte.
        en: The seed sown in your store is not part of the capture.

  - position: 0,3,0,3,0,4/2,2,0,1,3,0 16-14 S
    say:
      fr: Pair ou impair ? Compte avec ta dernière graine.
      en: Even or odd? Count your last seed in.
    ask: harvest
    move: F
    answer: 0
    hints:
      - fr: Ta dernière graine tombe en b. Combien y en a-t-il alors ?
        en: Your last seed falls in b. How many are there then?
    wrong:
      "2":
        fr: Avec ta graine, b en a 3.
        en: With your seed, b has 3.
      "3":
        fr: >-
          Trois est impair : ces graines restent chez Nord.
        en: >-
          Three is odd: those seeds stay with North.
    then:
      fr: >-
        Vise les cases impaires de Nord : ta graine les rendra paires.
      en: >-
        Aim for North's odd pits: your seed will make them even.

  - position: 3,0,0,1,0,4/1,3,2,5,0,3 12-14 S
    say:
      fr: >-
        Le piège du kalah marche toujours : finis dans une de tes cases vides, et récolte ta graine avec
        celles d’en face, s’il y en a.
      en: >-
        The Kalah trap still works: end in one of your empty pits, and capture your seed with those
        straight across, if there are any.
    ask: move
    goal: most_captured
    answer: A
    hints:
      - fr: >-
          Deux coups récoltent : l’un avec un nombre pair, l’autre avec le piège. Compare-les.
        en: >-
          Two moves capture: one with an even number, the other with the trap. Compare them.
    wrong:
      F:
        fr: Bien vu, cela fait 4 en b. Mais regarde en face de C !
        en: Well spotted, that makes 4 in b. But look across from C!

  - position: 0,0,0,0,0,1/1,2,0,2,1,0 19-22 S
    say:
      fr: >-
        Troisième règle : dès qu’une rangée est vide, son joueur ramasse toutes les graines de l’autre
        rangée. Tu vas jouer F : qui va gagner ?
      en: >-
        The third rule: as soon as a row is empty, its player picks up all the seeds in the other row.
        You are about to play F: who will win?
    ask: choice
    options:
      - fr: Nord, 22 à 20.
        en: North, 22 to 20.
      - fr: Nord, 28 à 20.
        en: North, 28 to 20.
      - fr: Sud, 26 à 22.
        en: South, 26 to 22.
    answer: 3
    hints:
      - fr: Ta rangée sera vide. Combien de graines y a-t-il dans celle de Nord ?
        en: Your row will be empty. How many seeds are there in North's?
    wrong:
      "1":
        fr: Il reste 6 graines chez Nord. Pour qui sont-elles ?
        en: There are 6 seeds left in North's row. Who gets them?
      "2":
        fr: Au kalah, oui. Ici, c’est le contraire !
        en: In Kalah, yes. Here it is the other way round!

  - position: 0,0,0,0,0,1/1,2,0,2,1,0 19-22 S
    say:
      fr: Vérifions. Au mangala, vider sa rangée peut rapporter gros !
      en: Let us check. In Mangala, emptying your row can pay well!
    play: F

  - position: 0,0,1,0,3,0/0,0,2,0,0,0 20-22 S
    say:
      fr: Ici, un coup te fait gagner, et l’autre te fait perdre. Pense à la troisième règle !
      en: Here, one move wins for you, and the other loses. Think of the third rule!
    ask: move
    goal: best
    answer: E
    hints:
      - fr: Si tu prends les dernières graines de Nord, quelle rangée sera vide ?
        en: If you take North's last seeds, whose row will be empty?
    wrong:
      C:
        fr: >-
          Tu vides la rangée de Nord : il ramasse toutes tes graines !
        en: >-
          You empty North's row: North picks up all your seeds!

  - position: start
    say:
      fr: Tu connais les trois règles. Place à une vraie partie !
      en: You know the three rules. Time for a real game!
    ask: game
    level: beginner
    hints:
      - fr: >-
          Peux-tu rejouer ? Peux-tu finir dans une case impaire de Nord ? N’oublie pas la graine qui
          reste.
        en: >-
          Can you play again? Can you end in one of North's odd pits? Do not forget the seed that stays.
