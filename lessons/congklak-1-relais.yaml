format: 1
title:
  fr: >-
    Congklak 1 : le relais
  en: >-
    Congklak 1: the relay
about:
  fr: Reprendre la case où l’on arrive, et semer encore jusqu’à une case vide.
  en: Pick up the pit where you land, and sow on until you reach an empty pit.
variant: congklak
age: 8
minutes: 25
next: congklak-2-long-tour
steps:
  - position: start
    say:
      fr: >-
        Voici le congklak, un jeu d’Indonésie. Chacun a 7 cases de 7 graines. Attention, on tourne dans
        l’autre sens : tu sèmes vers la gauche, et ta réserve est à gauche.
      en: >-
        This is Congklak, a game from Indonesia. Each player has 7 pits of 7 seeds. Careful, it goes the
        other way round: you sow to the left, and your store is on the left.
    mark: [store]

  - position: 0,2,0,1,0,2,3/1,0,1,0,6,0,0 44-38 S
    say:
      fr: >-
        Pour apprendre, prenons des fins de partie. Comme au kalah, tu sèmes dans ta réserve, mais pas
        dans celle de Nord. Ici, ta dernière graine tombe dans une case vide : ton tour est fini.
      en: >-
        To learn, let us look at games near their end. As in Kalah, you sow in your store, but not in
        North's. Here, your last seed falls in an empty pit: your turn is over.
    mark: [G]

  - play: G

  - position: 0,1,0,2,0,2,0/0,0,1,1,1,3,0 46-41 S
    say:
      fr: >-
        Ta dernière graine tombe dans une case qui a déjà des graines ? Alors prends-les toutes, avec la
        tienne, et continue à semer. C’est un relais, comme à la course !
      en: >-
        Does your last seed fall in a pit that already has seeds? Then pick them all up, with yours, and
        keep sowing. That is a relay, as in a race!
    play: D
    show: slow

  - position: 0,1,5,0,2,0,1/0,2,1,1,3,0,3 36-43 S
    say:
      fr: Suis les graines jusqu’au bout, relais compris.
      en: Follow the seeds to the very end, relay and all.
    ask: landing
    move: E
    answer: a
    hints:
      - fr: Tu arrives d’abord en G, qui n’est pas vide.
        en: You first reach G, which is not empty.
      - fr: >-
          Tu repars de G avec 2 graines : celle qui y était, et la tienne.
        en: >-
          You set off from G with 2 seeds: the one that was there, and yours.
    wrong:
      G:
        fr: >-
          La case G n’était pas vide : ne t’arrête pas là !
        en: >-
          Pit G was not empty: do not stop there!
      store:
        fr: Tu reprends aussi la graine que tu viens de poser en G.
        en: You also pick up the seed that you have just dropped in G.

  - position: 2,1,1,0,0,2,3/1,1,3,0,6,0,0 40-38 S
    say:
      fr: >-
        Le relais marche aussi chez Nord. Tu as le droit d’y reprendre des graines ! Va jusqu’au bout du
        voyage.
      en: >-
        The relay works in North's row too. You may pick up seeds there! Go to the very end of the
        journey.
    ask: landing
    move: G
    answer: d
    hints:
      - fr: Compte ta réserve, puis a, puis b. La case b était-elle vide ?
        en: Count your store, then a, then b. Was pit b empty?
    wrong:
      b:
        fr: >-
          La case b avait déjà une graine : tu repars.
        en: >-
          Pit b already had a seed: off you go again.
      c:
        fr: En b, tu reprends 2 graines, pas une.
        en: In b, you pick up 2 seeds, not one.

  - position: 2,1,1,0,0,2,3/1,1,3,0,6,0,0 40-38 S
    say:
      fr: Même coup. Un relais laisse une case vide derrière lui.
      en: The same move. A relay leaves an empty pit behind it.
    ask: board
    move: G
    answer: 2,1,1,0,0,2,0/2,0,4,1,6,0,0
    hints:
      - fr: Les cases G et b sont vidées. Les cases a, c et d gagnent une graine.
        en: Pits G and b are emptied. Pits a, c and d gain a seed.
    wrong:
      "2 2 3 0 6 0 0 / 0 2 0 0 1 1 2":
        fr: Tu as oublié le relais en b.
        en: You forgot the relay in b.

  - position: 0,0,0,1,6,1,2/1,3,1,0,4,2,2 39-36 N
    say:
      fr: Un relais peut en amener un autre. Nord ne joue qu’une petite graine, et pourtant…
      en: One relay can lead to another. North plays just one little seed, and yet…
    ask: landing
    move: a
    answer: A
    hints:
      - fr: Premier relais en b, avec 4 graines. Où mènent-elles ?
        en: The first relay is in b, with 4 seeds. Where do they lead?
      - fr: Second relais en f, avec 3 graines. N’oublie pas la réserve de Nord.
        en: The second relay is in f, with 3 seeds. Do not forget North's store.
    wrong:
      f:
        fr: La case f n’était pas vide non plus. Continue !
        en: Pit f was not empty either. Keep going!
      B:
        fr: Après g, Nord sème une graine dans sa réserve.
        en: After g, North sows a seed in North's store.

  - position: 0,2,0,1,0,0,4/1,3,0,0,3,0,2 46-36 S
    say:
      fr: >-
        Tu t’arrêtes dans une case vide de ta rangée ? Comme au kalah, tu récoltes ta graine et celles
        d’en face, s’il y en a.
      en: >-
        Do you stop in an empty pit of your own row? As in Kalah, you capture your seed and those
        straight across, if there are any.
    ask: harvest
    move: B
    answer: 4
    hints:
      - fr: Tu fais un relais en D, avec 2 graines.
        en: You relay in D, with 2 seeds.
      - fr: Tu t’arrêtes en F. Regarde juste en face.
        en: You stop in F. Look straight across.
    wrong:
      "3":
        fr: Ta dernière graine se récolte aussi.
        en: Your last seed is captured too.
      "0":
        fr: >-
          Ne t’arrête pas en D : cette case avait déjà une graine.
        en: >-
          Do not stop in D: that pit already had a seed.

  - position: 1,1,1,0,0,1,0/1,1,3,2,0,0,1 44-42 S
    say:
      fr: Tous tes coups récoltent. Mais un relais peut t’emmener un peu plus loin.
      en: All your moves capture. But a relay can take you a little further.
    ask: move
    goal: most_captured
    answer: B
    hints:
      - fr: La case la plus pleine de Nord est en face de E. Comment t’arrêter en E ?
        en: North's fullest pit faces E. How can you stop in E?
      - fr: Avec 2 graines en main, tu irais de C jusqu’en E.
        en: With 2 seeds in hand, you would get from C to E.
    wrong:
      C:
        fr: Avec une seule graine, tu t’arrêtes en D. Et s’il y en avait deux ?
        en: With just one seed, you stop in D. What if there were two?

  - position: 1,5,1,4,0,2,1/0,1,0,1,2,1,0 41-38 S
    say:
      fr: >-
        Termine cette partie. Si tu finis dans ta réserve, tu rejoues. On joue jusqu’à la dernière
        graine, et la plus grosse réserve gagne.
      en: >-
        Finish this game. If you end in your store, you play again. You play down to the last seed, and
        the bigger store wins.
    ask: game
    level: beginner
    hints:
      - fr: Suis chaque coup du doigt, jusqu’à une case vide ou jusqu’à ta réserve.
        en: Follow each move with your finger, until an empty pit or your store.
