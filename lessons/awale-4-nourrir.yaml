format: 1
title:
  fr: >-
    Awalé 4 : nourrir
  en: >-
    Awalé 4: feeding
about:
  fr: Laisser toujours de quoi jouer à l’autre, et savoir comment la partie se termine.
  en: Always leave the other player something to play, and know how the game ends.
variant: awale
age: 8
minutes: 20
next: awale-5-attaquer
steps:
  - position: 1,1,1,1,1,2/0,0,0,0,0,0 18-23 S
    say:
      fr: >-
        La rangée de Nord est vide : il ne pourra pas jouer. À l’awalé, on ne laisse pas l’autre avoir
        faim ! Tu dois semer au moins une graine chez lui. Cela s’appelle nourrir.
      en: >-
        North's row is empty: North will have nothing to play. In Awalé, you never let the other player
        go hungry! You must sow at least one seed over there. This is called feeding.
    mark: [a, b, c, d, e, f]

  - say:
      fr: Ici, seule la case F va jusque chez Nord. Les autres coups sont interdits.
      en: Here, only pit F reaches North's row. The other moves are not allowed.
    play: F

  - position: 1,2,0,0,1,1/0,0,0,0,0,0 24-19 S
    say:
      fr: Nord a encore faim.
      en: North is hungry again.
    ask: move
    goal: legal
    answer: F
    hints:
      - fr: Quelle case envoie une graine jusqu’en a ?
        en: Which pit sends a seed as far as a?
    wrong:
      B:
        fr: C’est ta case la plus pleine, mais elle est trop loin de Nord.
        en: That is your fullest pit, but it is too far from North.
      E:
        fr: >-
          Il manque un pas : cette graine s’arrête en F.
        en: >-
          One step short: that seed stops in F.

  - position: 0,0,0,0,0,0/1,3,3,1,3,1 13-23 N
    say:
      fr: >-
        Cette fois, c’est toi qui as faim. Si plusieurs coups te nourrissent, Nord choisit celui qu’il
        veut.
      en: This time, you are the hungry one. If several moves feed you, North may choose any of them.
    ask: legal
    answer: e f
    hints:
      - fr: Il faut 1 graine en f pour arriver chez toi, 2 en e, 3 en d, 4 en c.
        en: It takes 1 seed in f to reach your row, 2 in e, 3 in d, 4 in c.
    wrong:
      e:
        fr: Une seule graine suffit pour nourrir.
        en: A single seed is enough to feed.
      c e f:
        fr: >-
          Recompte pour c : sa dernière graine s’arrête juste avant ta rangée.
        en: >-
          Count c again: its last seed stops just before your row.

  - position: 0,0,0,0,0,1/0,2,0,2,0,0 22-21 S
    say:
      fr: >-
        Parfois, aucun coup ne peut nourrir. Alors la partie s’arrête, et chacun ramasse les graines de
        sa rangée. On dit qu’on fait le compte. Regarde : tu sèmes ta toute dernière graine.
      en: >-
        Sometimes no move can feed. Then the game stops, and each player picks up the seeds in their own
        row. This is called the count. Watch: you sow your very last seed.
    mark: [F]

  - play: F

  - position: 0,0,0,0,0,1/1,0,0,1,1,0 21-23 S
    say:
      fr: Tu vas jouer F et récolter 2 graines. Ta rangée sera vide. Que se passera-t-il ensuite ?
      en: You are about to play F and capture 2 seeds. Your row will be empty. What will happen next?
    ask: choice
    options:
      - fr: Nord me nourrit, et on continue.
        en: North feeds me, and we play on.
      - fr: >-
          On fait le compte : Nord ramasse d et e, et il gagne.
        en: >-
          We count: North picks up d and e, and wins.
      - fr: >-
          On fait le compte : 23 partout, match nul.
        en: >-
          We count: 23 all, a draw.
    answer: 2
    hints:
      - fr: La graine de d peut-elle arriver chez toi en un coup ? Et celle de e ?
        en: Can the seed in d reach your row in one move? And the one in e?
    wrong:
      "1":
        fr: La graine de d s’arrête en e, et celle de e s’arrête en f. Aucune n’arrive chez toi.
        en: The seed in d stops in e, and the one in e stops in f. Neither reaches your row.
      "3":
        fr: >-
          N’oublie pas les graines qui restent chez Nord : elles sont pour lui.
        en: >-
          Do not forget the seeds left in North's row: they go to North.

  - position: 0,0,0,0,0,1/1,0,0,1,1,0 21-23 S
    say:
      fr: Vérifions.
      en: Let us check.
    play: F

  - position: 0,0,2,2,1,2/1,1,0,0,0,0 23-16 S
    say:
      fr: >-
        Tu n’as pas non plus le droit de tout prendre à Nord. Une récolte qui viderait sa rangée
        s’appelle un grand chelem. Tu peux semer, mais tu ne récoltes rien du tout.
      en: >-
        You may not take everything from North either. A capture that would empty North's row is called
        a grand slam. You may sow, but you capture nothing at all.
    mark: [F]

  - play: F

  - position: 1,1,3,6,5,1/1,2,2,1,0,0 5-20 S
    say:
      fr: Quelle belle chaîne en vue ! Mais regarde ce qui resterait à Nord.
      en: What a lovely chain ahead! But look at what North would have left.
    ask: harvest
    move: E
    answer: 0
    hints:
      - fr: La chaîne prendrait d, c, b et a. Y a-t-il des graines en e ou en f ?
        en: The chain would take d, c, b and a. Are there any seeds in e or f?
    wrong:
      "10":
        fr: Tu as bien compté, mais Nord n’aurait plus rien.
        en: You counted well, but North would have nothing left.
      "8":
        fr: >-
          On ne peut pas prendre un bout de la chaîne : c’est tout ou rien.
        en: >-
          You cannot take part of the chain: it is all or nothing.

  - position: 1,4,2,2,3,1/1,1,0,0,0,0 17-16 S
    say:
      fr: Qui veut tout n’a rien !
      en: Grab it all, and you get nothing!
    ask: move
    goal: most_captured
    answer: F
    hints:
      - fr: Laisse au moins une graine à Nord.
        en: Leave North at least one seed.
      - fr: Cherche un coup qui récolte seulement a.
        en: Look for a move that captures only a.
    wrong:
      E:
        fr: >-
          Prendre a et b, c’est tout prendre : un grand chelem.
        en: >-
          Taking a and b is taking everything: a grand slam.

  - position: 2,1,6,2,4,6/0,0,0,0,0,0 20-7 S
    say:
      fr: >-
        Nourris Nord, puis termine la partie. Si vous tournez en rond et que la même position revient 3
        fois, on fait le compte.
      en: >-
        Feed North, then finish the game. If you go round in circles and the same position comes up 3
        times, you count.
    ask: game
    level: beginner
    hints:
      - fr: Donne à Nord des graines que tu pourras récolter ensuite. Mais ne prends pas tout !
        en: Give North seeds that you can capture later. But do not take them all!
