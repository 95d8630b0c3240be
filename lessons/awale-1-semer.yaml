format: 1
title:
  fr: >-
    Awalé 1 : semer
  en: >-
    Awalé 1: sowing
about:
  fr: Prendre les graines d’une case, les semer une par une, et deviner où tombe la dernière.
  en: Pick up the seeds of a pit, sow them one by one, and tell where the last one falls.
variant: awale
# No move here would capture. Without the rule, the narration keeps that word for the next lesson.
rules:
  capture: none
  grand_slam: allowed
age: 6
minutes: 15
next: awale-2-recolter
steps:
  - position: start
    say:
      fr: >-
        Voici l’awalé, un jeu venu d’Afrique. Chaque creux s’appelle une case. Au début, il y a 4
        graines dans chaque case. La rangée du bas est à Sud : c’est la tienne ! Celle du haut est à
        Nord.
      en: >-
        This is Awalé, a game from Africa. Each hollow is called a pit. At the start, there are 4 seeds
        in every pit. The bottom row is South's: it is yours! The top row is North's.
    mark: [A, B, C, D, E, F]

  - say:
      fr: >-
        Pour jouer, prends toutes les graines d’une de tes cases. Pose-les une par une dans les cases
        suivantes, vers la droite. Cela s’appelle semer. Regarde bien.
      en: >-
        To play, pick up all the seeds of one of your pits. Drop them one by one in the next pits, going
        right. This is called sowing. Watch closely.
    play: A
    show: slow

  - position: start
    say:
      fr: >-
        On remet tout en place. À toi de compter ! Chaque case a une lettre : c’est son nom.
      en: >-
        We put everything back. Your turn to count! Each pit has a letter: that is its name.
    ask: landing
    move: B
    answer: F
    hints:
      - fr: Pose ton doigt sur B. Avance d’une case pour chaque graine.
        en: Put your finger on B. Move on one pit for each seed.
      - fr: La première graine tombe en C, la deuxième en D. Continue.
        en: The first seed falls in C, the second in D. Keep going.
    wrong:
      E:
        fr: >-
          Ne compte pas la case de départ : la première graine va dans la case d’à côté.
        en: >-
          Do not count the starting pit: the first seed goes in the pit next to it.

  - position: start
    say:
      fr: >-
        Au bout de ta rangée, tu montes chez Nord et tu repars vers la gauche. Les graines font une
        ronde ! Les deux grands creux sont les réserves : on n’y sème jamais.
      en: >-
        At the end of your row, you go up to North's row and come back to the left. The seeds go round
        in a ring! The two big hollows are the stores: you never sow in them.
    play: E
    show: slow

  - position: 6,0,5,0,6,6/5,0,2,6,6,6 0-0 S
    say:
      fr: >-
        Tes cases ont des lettres majuscules. Celles de Nord ont des minuscules. Cette fois, tes graines
        vont aller chez lui.
      en: >-
        Your pits have capital letters. North's have small letters. This time, your seeds will reach
        North's row.
    ask: landing
    move: C
    answer: b
    hints:
      - fr: Une case vide reçoit une graine, comme les autres.
        en: An empty pit gets a seed, like any other.
      - fr: Compte D, E, F, puis monte en a.
        en: Count D, E, F, then go up to a.
    wrong:
      a:
        fr: On ne sème pas dans la réserve. Après F, va tout de suite en a.
        en: You do not sow in the store. After F, go straight to a.
      c:
        fr: >-
          Ne saute pas les cases vides : elles ont droit à leur graine.
        en: >-
          Do not skip the empty pits: they get their seed too.
      e:
        fr: >-
          Après F, on monte dans la case juste au-dessus : c’est a.
        en: >-
          After F, you go up to the pit just above: that is a.

  - position: 6,1,0,6,6,0/6,1,7,6,2,7 0-0 N
    say:
      fr: >-
        On joue chacun son tour. Nord tourne dans le même sens que toi : a, b, c, d, e, f, puis il
        descend chez toi.
      en: >-
        You take turns. North goes round the same way as you: a, b, c, d, e, f, then down to your row.
    ask: landing
    move: e
    answer: A
    hints:
      - fr: La première graine tombe en f. Quelle case est juste en dessous ?
        en: The first seed falls in f. Which pit is just below it?
    wrong:
      c:
        fr: Tu as tourné à l’envers. En haut, les graines vont vers la gauche.
        en: You went the wrong way. Along the top, the seeds go left.
      F:
        fr: Après f, on descend dans la case juste en dessous.
        en: After f, you go down to the pit just below.

  - position: 6,0,5,0,6,6/5,0,2,6,6,6 0-0 S
    say:
      fr: >-
        Choisir une case et la semer, c’est jouer un coup. Il faut une case de ta rangée, avec au moins
        une graine dedans.
      en: >-
        Choosing a pit and sowing it is called a move. It must be a pit of your row, with at least one
        seed in it.
    ask: legal
    answer: A C E F
    hints:
      - fr: Nomme toutes les cases du bas qui ne sont pas vides.
        en: Name all the bottom pits that are not empty.
    wrong:
      A B C D E F:
        fr: Oui, ces six cases sont à toi. Mais regarde dedans !
        en: Yes, all six pits are yours. But look inside them!

  - position: 1,1,0,0,3,1/0,0,0,0,1,1 17-23 S
    say:
      fr: >-
        Voici une partie presque finie : beaucoup de graines sont déjà dans les réserves. Imagine le
        plateau après le coup. Si tu as un vrai plateau, essaie dessus !
      en: >-
        Here is a game near its end: many seeds are already in the stores. Picture the board after the
        move. If you have a real board, try it there!
    ask: board
    move: E
    answer: 1,1,0,0,0,2/1,1,0,0,1,1
    hints:
      - fr: La case E devient vide. Trois cases gagnent une graine.
        en: Pit E becomes empty. Three pits gain a seed.
      - fr: Ajoute une graine en F, une en a et une en b. Le reste ne bouge pas.
        en: Add one seed to F, one to a and one to b. The rest stays as it is.
    wrong:
      "1 1 0 0 1 1 / 1 1 0 0 3 2":
        fr: >-
          Tu as pris toutes les graines de E : il n’en reste aucune.
        en: >-
          You picked up all the seeds of E: none is left there.

  - position: 1,1,0,0,0,2/1,1,0,0,1,1 17-23 N
    say:
      fr: >-
        Deux de tes graines viennent d’arriver chez Nord, en a et en b. Maintenant, elles sont à lui :
        chacun sème les cases de sa rangée.
      en: >-
        Two of your seeds have just reached North's row, in a and b. They are North's to sow now: each
        player sows the pits of their own row.
    ask: legal
    answer: a b e f
    hints:
      - fr: Nomme toutes les cases du haut qui ne sont pas vides.
        en: Name all the top pits that are not empty.
    wrong:
      e f:
        fr: Les graines n’ont pas de couleur. Regarde dans quelle rangée elles sont.
        en: Seeds have no colour. Look at which row they are in.
    then:
      fr: Les graines voyagent d’un joueur à l’autre pendant toute la partie.
      en: The seeds travel from one player to the other all game long.

  - position: 6,0,5,0,6,6/5,0,2,6,6,6 0-0 S
    say:
      fr: À toi de viser ! Fais tomber ta dernière graine dans la case e, chez Nord.
      en: Your turn to aim! Make your last seed fall in pit e, in North's row.
    mark: [e]
    ask: move
    goal:
      script: |-
        before.events(move).filter(|e| e.kind == "drop").pop().pit == "e"
    answer: E
    hints:
      - fr: Essaie tes cases une par une, en comptant avec le doigt.
        en: Try your pits one by one, counting with your finger.
      - fr: La case e est loin. Essaie une case bien pleine, près du bout de ta rangée.
        en: Pit e is far away. Try a well-filled pit near the end of your row.
    wrong:
      F:
        fr: Presque ! Tu vas une case trop loin.
        en: Nearly! That goes one pit too far.

  - position: 6,6,6,0,0,0/7,7,6,1,2,7 0-0 N
    say:
      fr: >-
        Dernier défi : prends la place de Nord. Fais tomber sa dernière graine dans la case B.
      en: >-
        One last challenge: take North's seat. Make North's last seed fall in pit B.
    mark: [B]
    ask: move
    goal:
      script: |-
        before.events(move).filter(|e| e.kind == "drop").pop().pit == "B"
    answer: a
    hints:
      - fr: >-
          Pars de B et recule : A est à 1 pas, f à 2 pas, e à 3 pas…
        en: >-
          Start at B and go backwards: A is 1 step away, f is 2 steps, e is 3 steps…
      - fr: Cherche une case qui a autant de graines que de pas à faire.
        en: Look for a pit with as many seeds as there are steps to go.
    wrong:
      e:
        fr: Il manque une graine à e pour aller jusqu’en B.
        en: Pit e is one seed short of reaching B.
      b:
        fr: La case b a une graine de trop.
        en: Pit b has one seed too many.
    then:
      fr: >-
        Tu sais semer, et même viser ! Dans la prochaine leçon, ta dernière graine va remplir ta
        réserve.
      en: You can sow, and even aim! In the next lesson, your last seed will fill your store.
