format: 1
title:
  fr: >-
    Awalé 2 : récolter
  en: >-
    Awalé 2: capturing
about:
  fr: Récolter les cases de 2 ou 3 graines, seules ou à la chaîne, et gagner avec 25 graines.
  en: Capture pits of 2 or 3 seeds, alone or in a chain, and win with 25 seeds.
variant: awale
age: 7
minutes: 20
next: awale-3-douze
steps:
  - position: 0,0,2,1,3,0/0,1,0,3,0,0 15-23 S
    say:
      fr: >-
        Comment gagner des graines ? Tout dépend de la dernière que tu sèmes. Regarde la case b, chez
        Nord : elle a une seule graine.
      en: >-
        How do you win seeds? It all depends on the last one that you sow. Look at pit b, in North's
        row: it has just one seed.
    mark: [b]

  - say:
      fr: >-
        Ta dernière graine tombe chez Nord, et la case a maintenant 2 ou 3 graines ? Alors mets-les dans
        ta réserve. Cela s’appelle récolter.
      en: >-
        Does your last seed fall in North's row, in a pit that now has 2 or 3 seeds? Then put them in
        your store. This is called capturing.
    play: E
    show: slow

  - position: 2,2,4,2,4,4/3,2,5,2,0,3 8-7 S
    say:
      fr: À toi. Cherche d’abord où tombe la dernière graine.
      en: Your turn. First find where the last seed falls.
    ask: harvest
    move: F
    answer: 3
    hints:
      - fr: La dernière graine tombe en d.
        en: The last seed falls in d.
      - fr: Compte les graines de d, avec celle que tu ajoutes.
        en: Count the seeds in d, with the one that you add.
    wrong:
      "2":
        fr: >-
          N’oublie pas ta propre graine : tu la récoltes aussi.
        en: >-
          Do not forget your own seed: you capture it too.
      "6":
        fr: La case b arrive à 3, mais ta dernière graine ne tombe pas là.
        en: Pit b reaches 3, but your last seed does not fall there.

  - position: 2,1,1,1,3,1/1,3,0,4,0,0 19-12 S
    say:
      fr: Attention, il y a peut-être un piège.
      en: Careful, there may be a trap.
    ask: harvest
    move: E
    answer: 0
    hints:
      - fr: Combien de graines y a-t-il en b, une fois ta graine posée ?
        en: How many seeds are in b once your seed is in?
    wrong:
      "4":
        fr: Quatre graines, c’est une de trop.
        en: Four seeds is one too many.
      "3":
        fr: On compte après avoir posé la graine, pas avant.
        en: You count after dropping the seed, not before.
      "2":
        fr: La case a arrive à 2, mais la récolte commence toujours par la dernière graine.
        en: Pit a reaches 2, but a capture always starts from the last seed.

  - position: 2,2,0,2,0,0/0,6,0,5,4,6 6-15 S
    say:
      fr: Regarde bien dans quelle rangée tu arrives.
      en: Look closely at which row you end up in.
    ask: harvest
    move: B
    answer: 0
    hints:
      - fr: La dernière graine tombe en D. À qui est cette case ?
        en: The last seed falls in D. Whose pit is that?
    wrong:
      "3":
        fr: Il y a bien 3 graines en D, mais c’est chez toi.
        en: There are 3 seeds in D, but that is your own row.

  - position: 1,0,2,0,1,3/0,2,1,0,6,0 19-13 S
    say:
      fr: >-
        Voici le plus beau. Après une récolte, regarde la case d’avant. Elle a 2 ou 3 graines, elle
        aussi ? Récolte-la, et recule encore. C’est une chaîne !
      en: >-
        Now for the best part. After a capture, look at the pit before. Does it have 2 or 3 seeds too?
        Capture it, and step back again. That is a chain!
    play: F
    show: slow

  - position: 1,2,2,1,1,4/1,3,1,1,1,0 16-14 S
    say:
      fr: La chaîne s’arrête à la première case qui n’a pas 2 ou 3 graines.
      en: The chain stops at the first pit that does not have 2 or 3 seeds.
    ask: harvest
    move: F
    answer: 4
    hints:
      - fr: Sème d’abord. Puis pars de d, et recule case par case.
        en: Sow first. Then start at d, and step back pit by pit.
      - fr: Après le semis, b a 4 graines. La chaîne s’arrête là.
        en: After the sowing, b has 4 seeds. The chain stops there.
    wrong:
      "6":
        fr: La case b casse la chaîne. Tu ne peux pas sauter par-dessus pour prendre a.
        en: Pit b breaks the chain. You cannot jump over it to take a.
      "2":
        fr: Bon début ! Regarde aussi la case d’avant.
        en: A good start! Look at the pit before as well.

  - position: 1,1,1,1,0,2/1,2,1,2,4,1 22-9 N
    say:
      fr: Nord aussi sait récolter, et il le fait chez toi !
      en: North can capture too, and does it in your row!
    ask: harvest
    move: e
    answer: 6
    hints:
      - fr: Sa dernière graine tombe en C. Recule ensuite vers A.
        en: North's last seed falls in C. Then step back towards A.
      - fr: Nord ne récolte jamais dans sa propre rangée.
        en: North never captures in North's own row.
    wrong:
      "8":
        fr: La case f a 2 graines, mais elle est à Nord. La chaîne s’arrête au bout de ta rangée.
        en: Pit f has 2 seeds, but it is North's. The chain stops at the end of your row.
      "3":
        fr: Chaque case de la chaîne vient de recevoir une graine de plus.
        en: Each pit of the chain has just been given one more seed.

  - position: 0,6,2,0,7,3/1,2,0,2,1,1 11-12 S
    say:
      fr: Ici, deux coups récoltent. Prends ton temps pour les comparer.
      en: Here, two moves capture. Take your time to compare them.
    ask: move
    goal: most_captured
    answer: E
    hints:
      - fr: Pour chaque case, cherche où tombe la dernière graine.
        en: For each pit, find where the last seed falls.
      - fr: Compare B et E. Quelle chaîne est la plus longue ?
        en: Compare B and E. Which chain is longer?
    wrong:
      B:
        fr: C’est déjà une belle récolte. Mais il y a une chaîne plus longue !
        en: That is a fine capture already. But there is a longer chain!

  - position: 1,1,0,3,3,0/2,1,0,0,1,0 21-15 S
    say:
      fr: >-
        Il y a 48 graines en tout. Avec 25, tu en as plus de la moitié : tu gagnes aussitôt. Tu en as
        déjà 21…
      en: >-
        There are 48 seeds in all. With 25, you have more than half: you win at once. You already have
        21…
    ask: move
    goal: {win_in: 1}
    answer: E
    hints:
      - fr: Il te faut au moins 4 graines. Cherche une chaîne.
        en: You need at least 4 seeds. Look for a chain.
    wrong:
      D:
        fr: >-
          21 et 3 font 24. C’est juste la moitié : il en manque une !
        en: >-
          21 and 3 make 24. That is just half: you are one short!

  - say:
      fr: Dans une autre partie, Sud et Nord finissent avec 24 graines chacun. Qui gagne ?
      en: In another game, South and North end with 24 seeds each. Who wins?
    ask: choice
    options:
      - fr: Celui qui a commencé.
        en: The one who started.
      - fr: Celui qui a récolté en dernier.
        en: The one who captured last.
      - fr: >-
          Personne : c’est un match nul.
        en: >-
          Nobody: it is a draw.
    answer: 3
    hints:
      - fr: L’un des deux a-t-il plus de graines que l’autre ?
        en: Does either have more seeds than the other?
    wrong:
      "2":
        fr: Seul le nombre de graines compte.
        en: Only the number of seeds matters.

  - position: 0,2,1,2,1,4/1,1,0,2,1,0 20-13 S
    say:
      fr: Termine cette partie. Plus que quelques graines, et tu arrives à 25 !
      en: Finish this game. Just a few more seeds, and you reach 25!
    ask: game
    level: beginner
    hints:
      - fr: Cherche chez Nord les cases de 1 ou 2 graines. Peux-tu y faire tomber ta dernière graine ?
        en: Look for pits of 1 or 2 seeds in North's row. Can you drop your last seed there?
