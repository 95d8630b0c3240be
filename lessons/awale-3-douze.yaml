format: 1
title:
  fr: >-
    Awalé 3 : la case de douze
  en: >-
    Awalé 3: the pit of twelve
about:
  fr: >-
    Semer une grosse case : faire tout le tour, sauter la case de départ, et récolter au second passage.
  en: >-
    Sow a big pit: go all the way round, skip the starting pit, and capture on the second lap.
variant: awale
age: 8
minutes: 20
next: awale-4-nourrir
steps:
  - position: 2,3,11,1,2,2/0,0,1,1,1,1 18-5 S
    say:
      fr: Une case que personne ne joue grossit, grossit… Celle-ci a 11 graines. Quel voyage !
      en: A pit that nobody plays grows and grows… This one has 11 seeds. What a journey!
    ask: landing
    move: C
    answer: B
    hints:
      - fr: Trois graines vont en D, E et F. Six vont chez Nord. Combien en reste-t-il ?
        en: Three seeds go to D, E and F. Six go to North. How many are left?
    wrong:
      A:
        fr: >-
          Ne compte pas la case de départ : la première graine va en D.
        en: >-
          Do not count the starting pit: the first seed goes in D.
    then:
      fr: Avec 11 graines, tu en mets une dans chaque autre case. C’est un tour complet.
      en: With 11 seeds, you put one in every other pit. That is a full lap.

  - position: 1,0,2,0,12,3/0,9,0,1,4,1 4-11 S
    say:
      fr: >-
        Et avec 12 graines ? La douzième arrive devant sa case de départ. Elle saute par-dessus ! La
        case de départ reste toujours vide.
      en: >-
        And with 12 seeds? The twelfth comes back to its starting pit. It jumps over it! The starting
        pit always stays empty.
    mark: [E]

  - play: E
    mark: [E]

  - position: 0,12,0,0,0,0/4,0,0,0,2,0 13-17 S
    say:
      fr: À toi de faire le grand tour.
      en: Your turn to go all the way round.
    ask: landing
    move: B
    answer: C
    hints:
      - fr: La onzième graine tombe en A. Que fait la douzième ?
        en: The eleventh seed falls in A. What does the twelfth do?
    wrong:
      B:
        fr: >-
          C’est la case de départ : saute-la !
        en: >-
          That is the starting pit: jump over it!

  - position: 0,12,0,0,0,0/4,0,0,0,2,0 13-17 S
    say:
      fr: Même coup. Cette fois, pense à toutes les cases.
      en: The same move. This time, think about every pit.
    ask: board
    move: B
    answer: 1,0,2,1,1,1/5,1,1,1,3,1
    hints:
      - fr: Chaque case gagne une graine, sauf B.
        en: Every pit gains a seed, except B.
      - fr: >-
          Une seule case en gagne deux : celle qui suit B.
        en: >-
          Just one pit gains two: the one after B.
    wrong:
      "1 3 1 1 1 5 / 1 1 1 1 1 1":
        fr: Tu as remis une graine en B. La case de départ doit rester vide.
        en: You put a seed back in B. The starting pit must stay empty.

  - position: 0,4,0,0,2,5/2,1,2,3,14,1 9-5 N
    say:
      fr: >-
        Voici une astuce pour compter vite. Enlève 11 graines pour le tour complet. Puis compte
        seulement celles qui restent.
      en: >-
        Here is a trick for counting fast. Take away 11 seeds for the full lap. Then count only those
        that are left.
    ask: landing
    move: e
    answer: B
    hints:
      - fr: 14 moins 11, cela fait 3.
        en: 14 take away 11 makes 3.
      - fr: Compte trois cases après e.
        en: Count three pits after e.
    wrong:
      A:
        fr: As-tu pensé à sauter la case e ?
        en: Did you remember to skip pit e?

  - position: 0,2,0,1,0,13/0,1,1,0,0,0 10-20 S
    say:
      fr: >-
        Une grosse case passe deux fois au même endroit. Même une case vide peut alors arriver à 2
        graines. Surveille a et b !
      en: >-
        A big pit passes the same place twice. Even an empty pit can then reach 2 seeds. Keep an eye on
        a and b!
    mark: [F]

  - play: F

  - position: 0,0,0,0,0,13/0,0,2,0,4,0 16-13 S
    say:
      fr: Les cases a et b sont vides. Nord se croit tranquille…
      en: Pits a and b are empty. North feels safe…
    ask: harvest
    move: F
    answer: 4
    hints:
      - fr: Après le tour complet, il te reste 2 graines.
        en: After the full lap, you have 2 seeds left.
      - fr: Les cases a et b reçoivent deux graines chacune.
        en: Pits a and b get two seeds each.
    wrong:
      "0":
        fr: Tu passes deux fois en a et en b. Elles ne restent pas à 1 graine.
        en: You pass a and b twice. They do not stay at 1 seed.
      "2":
        fr: >-
          N’oublie pas la chaîne : recule d’une case.
        en: >-
          Do not forget the chain: step back one pit.

  - position: 0,1,0,0,1,3/0,0,0,0,14,1 12-16 N
    say:
      fr: Aïe ! Nord aussi a laissé grossir une case.
      en: Ouch! North has let a pit grow too.
    ask: harvest
    move: e
    answer: 5
    hints:
      - fr: >-
          Enlève 11 : il reste 3 graines, pour f, A et B.
        en: >-
          Take away 11: 3 seeds are left, for f, A and B.
      - fr: Ajoute deux graines à A et deux graines à B.
        en: Add two seeds to A and two seeds to B.
    wrong:
      "2":
        fr: Les cases A et B reçoivent chacune deux graines, pas une.
        en: Pits A and B each get two seeds, not one.
      "8":
        fr: >-
          La case f est à Nord : il ne la récolte pas.
        en: >-
          Pit f is North's: North does not capture it.

  - position: 0,0,17,2,3,3/1,1,0,3,0,16 0-2 S
    say:
      fr: Tu as gardé une grosse case très longtemps. Faut-il la semer, ou en jouer une autre ?
      en: You have saved a big pit for a very long time. Should you sow it, or play another?
    ask: move
    goal: most_captured
    answer: C
    hints:
      - fr: 17 moins 11, cela fait 6. Compte six cases après C.
        en: 17 take away 11 makes 6. Count six pits after C.
      - fr: Avec C, les cases a, b et c gagnent deux graines chacune.
        en: With C, pits a, b and c gain two seeds each.
    wrong:
      E:
        fr: Pas mal ! Mais as-tu compté ce que donne le grand tour ?
        en: Not bad! But have you counted what the full lap gives?

  - position: 1,0,0,4,0,13/0,1,0,1,1,0 17-10 S
    say:
      fr: Tu as une grosse case. Choisis le bon moment pour la semer, et va jusqu’à 25.
      en: You have a big pit. Choose the right moment to sow it, and get to 25.
    ask: game
    level: beginner
    hints:
      - fr: Avant chaque coup, cherche où finirait ta grosse case. Enlève 11 pour aller plus vite.
        en: Before each move, find where your big pit would end. Take away 11 to go faster.
