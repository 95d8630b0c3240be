format: 1
title:
  fr: >-
    Toguz Kumalak : le tuzdik
  en: >-
    Toguz Kumalak: the tuzdik
about:
  fr: Récolter les cases paires, et conquérir une case qui récolte pour toi.
  en: Capture even pits, and claim a pit that gathers seeds for you.
variant: toguz-kumalak
age: 10
minutes: 30
next: pallanguzhi-1-suivante
steps:
  - position: start
    say:
      fr: >-
        Voici le toguz kumalak, un jeu du Kazakhstan et du Kirghizistan. Chacun a 9 cases de 9 graines.
        Le premier qui en a 82 dans sa réserve gagne.
      en: >-
        This is Toguz Kumalak, a game from Kazakhstan and Kyrgyzstan. Each player has 9 pits of 9 seeds.
        The first with 82 in their store wins.

  - position: 1,0,2,0,0,4,0,1,3/2,1,0,5,1,0,3,0,1 70-68 S
    say:
      fr: >-
        Comme au mangala, laisse une graine dans ta case, sauf si elle est seule. Mais ici, on ne sème
        pas dans les réserves.
      en: >-
        As in Mangala, leave one seed in your pit, unless it is the only one. But here you do not sow in
        the stores.
    ask: landing
    move: F
    answer: I
    hints:
      - fr: Une graine reste en F. Tu en sèmes 3.
        en: One seed stays in F. You sow 3.
    wrong:
      a:
        fr: Tu as oublié de laisser une graine en F.
        en: You forgot to leave a seed in F.

  - position: start
    say:
      fr: >-
        Ta dernière graine fait un nombre pair dans une case de Nord ? Tu récoltes cette case. Cela
        marche dès le premier coup !
      en: >-
        Does your last seed make an even number in one of North's pits? You capture that pit. It works
        from the very first move!
    ask: harvest
    move: B
    answer: 10
    hints:
      - fr: >-
          Tu sèmes 8 graines : sept chez toi, et la dernière en a.
        en: >-
          You sow 8 seeds: seven in your row, and the last in a.
    wrong:
      "9":
        fr: Ta dernière graine se récolte aussi.
        en: Your last seed is captured too.
      "0":
        fr: Avec ta graine, 9 devient un nombre pair.
        en: With your seed, 9 becomes an even number.

  - position: 2,0,1,0,0,0,4,0,5/3,1,4,5,0,1,0,2,1 66-67 S
    say:
      fr: >-
        Vise les cases impaires de Nord : ta graine les rendra paires.
      en: >-
        Aim for North's odd pits: your seed will make them even.
    ask: move
    goal: most_captured
    answer: I
    hints:
      - fr: Deux coups arrivent chez Nord. Où finit chacun ?
        en: Two moves reach North's row. Where does each one end?
    wrong:
      G:
        fr: Cela fait 4 en a. Une autre case est plus pleine.
        en: That makes 4 in a. Another pit is fuller.

  - position: 1,0,2,0,0,1,0,0,4/1,0,2,0,4,1,0,3,1 70-72 S
    say:
      fr: >-
        Ta dernière graine fait 3 tout juste dans une case de Nord ? Tu prends ces 3 graines, et la case
        avec ! Cette case conquise s’appelle un tuzdik.
      en: >-
        Does your last seed make exactly 3 in one of North's pits? You take those 3 seeds, and the pit
        too! This claimed pit is called a tuzdik.
    mark: [c]

  - play: I

  - position: 1,0,2,0,0,1,0,0,1/2,4,0,0,0,1,0,3,1 74-72 N claimed=c
    say:
      fr: Toute graine qui tombe dans ton tuzdik va dans ta réserve. Même quand c’est Nord qui sème !
      en: Every seed that falls in your tuzdik goes to your store. Even when North is sowing!
    play: b
    show: slow

  - position: 0,2,0,0,1,0,4,5,2/1,4,2,0,3,0,1,0,2 68-67 S
    say:
      fr: Nouvelle partie. Trouve le coup qui te donne un tuzdik.
      en: A new game. Find the move that gives you a tuzdik.
    ask: move
    goal:
      script: after.position.contains("claimed")
    answer: H
    hints:
      - fr: Il faut finir dans une case de Nord qui a 2 graines.
        en: You must end in one of North's pits that has 2 seeds.
    wrong:
      G:
        fr: >-
          Cela fait 2 en a : une récolte, mais pas de tuzdik.
        en: >-
          That makes 2 in a: a capture, but no tuzdik.
      I:
        fr: >-
          Cela fait 2 en a : une récolte, mais pas de tuzdik.
        en: >-
          That makes 2 in a: a capture, but no tuzdik.

  - position: 1,0,0,2,0,0,4,0,4/1,0,2,1,0,3,0,0,1 72-71 S claimed=e
    say:
      fr: Tu n’as droit qu’à un tuzdik par partie. Ici, tu as déjà conquis e.
      en: You may have only one tuzdik in a game. Here, you have already claimed e.
    ask: harvest
    move: I
    answer: 0
    hints:
      - fr: Ta dernière graine fait 3 en c. Sans conquête, il faut un nombre pair.
        en: Your last seed makes 3 in c. With no claim, you need an even number.
    wrong:
      "3":
        fr: Pas de second tuzdik, et 3 est impair.
        en: No second tuzdik, and 3 is odd.

  - position: 1,0,0,2,0,0,0,1,10/1,0,3,0,0,1,0,0,2 70-71 S
    say:
      fr: La dernière case d’une rangée ne devient jamais un tuzdik. Regarde i.
      en: The last pit of a row never becomes a tuzdik. Watch i.
    play: I

  - position: 1,0,0,0,2,0,5,8,10/1,2,0,0,0,2,0,1,2 63-65 S claimed=B
    say:
      fr: >-
        Les deux tuzdiks n’ont jamais la même lettre. Nord a conquis B : tu ne peux donc pas conquérir b.
        Trouve le coup qui te donne ton tuzdik.
      en: >-
        The two tuzdiks never have the same letter. North has claimed B, so you cannot claim b. Find the
        move that gives you your tuzdik.
    ask: move
    goal:
      script: after.position.contains("claimed=Bf")
    answer: H
    hints:
      - fr: Trois cases de Nord ont 2 graines. Laquelle as-tu le droit de conquérir ?
        en: Three of North's pits have 2 seeds. Which one may you claim?
    wrong:
      G:
        fr: Tu fais 3 en b, mais Nord a déjà conquis B.
        en: You make 3 in b, but North has already claimed B.
      I:
        fr: Tu fais 3 en i, mais c’est la dernière case de Nord.
        en: You make 3 in i, but that is North's last pit.

  - position: 1,0,0,0,2,0,4,0,4/0,0,4,1,0,2,0,1,1 81-61 S claimed=b
    say:
      fr: Il ne te manque qu’une graine, et b est ton tuzdik.
      en: You need just one more seed, and b is your tuzdik.
    ask: move
    goal: {win_in: 1}
    answer: I
    hints:
      - fr: >-
          Pas besoin d’y finir : il suffit d’y semer une graine au passage.
        en: >-
          You need not end there: a seed sown there in passing is enough.
    wrong:
      G:
        fr: Tu t’arrêtes en a, juste avant ton tuzdik.
        en: You stop in a, just before your tuzdik.

  - position: 2,1,3,0,4,1,5,2,4/1,4,2,3,0,2,1,3,2 62-60 S
    say:
      fr: >-
        Termine cette partie. Si un joueur n’a plus rien à semer à son tour, l’autre ramasse les graines
        de sa propre rangée. Vise 82 !
      en: >-
        Finish this game. If a player has nothing to sow on their turn, the other picks up the seeds left
        in their own row. Aim for 82!
    ask: game
    level: beginner
    hints:
      - fr: >-
          Cherche d’abord un tuzdik. Et surveille tes cases de 2 graines : Nord en veut un aussi !
        en: >-
          Look for a tuzdik first. And watch your pits of 2 seeds: North wants one too!
