format: 1
title:
  fr: >-
    Kalah 1 : la réserve
  en: >-
    Kalah 1: the store
about:
  fr: Semer dans sa réserve, et y finir pour rejouer.
  en: Sow into your store, and end there to play again.
variant: kalah
# Capturing is left for the next lesson, in the closing game too.
rules:
  capture: none
age: 6
minutes: 20
next: kalah-2-recolter
steps:
  - position: start
    say:
      fr: >-
        Voici le kalah. Chacun a 6 cases de 4 graines. Tu joues Sud, en bas. Ta réserve est le grand
        creux à ta droite. Pour gagner, il faut y mettre plus de graines que Nord dans la sienne.
      en: >-
        This is Kalah. Each player has 6 pits of 4 seeds. You play South, at the bottom. Your store is
        the big hollow on your right. To win, you must get more seeds into it than North gets into the
        other one.
    mark: [store]

  - say:
      fr: >-
        Prends toutes les graines d’une de tes cases, et sème-les une par une vers la droite. Quand tu
        passes devant ta réserve, elle reçoit une graine, elle aussi !
      en: >-
        Pick up all the seeds of one of your pits, and sow them one by one to the right. When you pass
        your store, it gets a seed too!
    play: D
    show: slow

  - position: start
    say:
      fr: On remet tout en place. À toi de compter.
      en: We put everything back. Your turn to count.
    ask: landing
    move: E
    answer: b
    hints:
      - fr: Ta réserve compte comme une case, entre F et a.
        en: Your store counts as a pit, between F and a.
    wrong:
      c:
        fr: Tu as oublié ta réserve ! Au kalah, elle reçoit une graine.
        en: You forgot your store! In Kalah, it gets a seed.

  - position: 4,0,0,0,1,8/1,0,1,0,0,14 7-12 S
    say:
      fr: >-
        Pas de cadeau : tu ne sèmes jamais dans la réserve de Nord. Tu passes par-dessus.
      en: >-
        No presents: you never sow in North's store. You jump over it.
    ask: landing
    move: F
    answer: A
    hints:
      - fr: Une graine pour ta réserve, six pour les cases de Nord. Et la huitième ?
        en: One seed for your store, six for North's pits. And the eighth?
    wrong:
      B:
        fr: N’oublie pas ta propre réserve, juste après F.
        en: Do not forget your own store, just after F.

  - position: start
    say:
      fr: Et si ta dernière graine tombe pile dans ta réserve ? Tu rejoues tout de suite !
      en: And if your last seed falls right in your store? You play again at once!
    play: C

  - position: 2,1,3,1,2,2/2,1,2,0,3,5 13-11 S
    say:
      fr: >-
        Vise bien : ni trop court, ni trop loin.
      en: >-
        Aim well: not too short, not too far.
    mark: [store]
    ask: move
    goal: extra_turn
    answer: E
    hints:
      - fr: Il faut 1 graine en F, ou 2 en E, ou 3 en D…
        en: You need 1 seed in F, or 2 in E, or 3 in D…
    wrong:
      F:
        fr: Tu passes dans ta réserve, mais ta dernière graine va plus loin.
        en: You pass through your store, but your last seed goes further.
      C:
        fr: >-
          Il manque une graine : tu t’arrêtes en F.
        en: >-
          One seed short: you stop in F.

  - position: 1,4,0,4,4,2/2,5,0,1,5,3 7-10 N
    say:
      fr: Prends la place de Nord. Sa réserve est de l’autre côté, juste après f.
      en: Take North's seat. North's store is at the other end, just after f.
    ask: move
    goal: extra_turn
    answer: b
    hints:
      - fr: >-
          Compte les pas jusqu’à sa réserve : 1 depuis f, 2 depuis e, 3 depuis d…
        en: >-
          Count the steps to North's store: 1 from f, 2 from e, 3 from d…
    wrong:
      e:
        fr: Cette case a bien 5 graines, mais elle est trop près de la réserve.
        en: That pit does have 5 seeds, but it is too near the store.

  - position: 1,4,0,4,4,2/2,0,1,2,6,4 7-11 N
    say:
      fr: >-
        Le score, ce sont les graines des réserves : 7 pour Sud, 11 pour Nord. Nord aussi sème dans la
        sienne en passant.
      en: >-
        The score is the seeds in the stores: 7 for South, 11 for North. North too sows in its own store
        on the way.
    ask: landing
    move: f
    answer: C
    hints:
      - fr: La première graine tombe dans la réserve de Nord, à gauche.
        en: The first seed falls in North's store, on the left.
    wrong:
      D:
        fr: Tu as oublié la réserve de Nord ! Elle reçoit une graine.
        en: You forgot North's store! It gets a seed.

  - position: 1,3,5,3,3,1/0,2,4,3,1,0 9-13 S
    say:
      fr: >-
        Tu peux rejouer plusieurs fois de suite, sans limite ! Ici, D et F finissent dans ta réserve.
        Par laquelle commencer pour que l’autre y finisse encore ?
      en: >-
        You can play again and again, with no limit! Here, D and F both end in your store. Which should
        you play first, so that the other still ends there?
    ask: move
    goal:
      script: |-
        let moves = after.moves;
        after.turn == side && moves.some(|m| after.after(m).turn == side)
    answer: F
    hints:
      - fr: Si tu sèmes D, combien de graines y aura-t-il en F ?
        en: If you sow D, how many seeds will there be in F?
    wrong:
      D:
        fr: >-
          Tu rejoues, mais F a maintenant 2 graines : une de trop.
        en: >-
          You play again, but F now has 2 seeds: one too many.
    then:
      fr: >-
        Retiens l’astuce : commence par la case la plus proche de ta réserve.
      en: >-
        Remember the trick: start with the pit nearest your store.

  - position: 1,3,5,3,3,0/0,2,4,3,1,0 10-13 S
    say:
      fr: Tu continues avec D. Et ce n’est pas fini !
      en: You go on with D. And that is not all!
    play: D
    ask: move
    goal: extra_turn
    answer: F
    hints:
      - fr: Une graine vient d’arriver tout près de ta réserve.
        en: A seed has just arrived right next to your store.
    wrong:
      E:
        fr: La case E a trop de graines.
        en: Pit E has too many seeds.
    then:
      fr: Trois graines gagnées, et c’est toujours à toi !
      en: Three seeds won, and it is still your turn!

  - position: 2,1,1,3,1,1/1,1,1,1,1,1 17-16 S
    say:
      fr: >-
        Termine cette partie. Dès qu’une rangée est vide, l’autre joueur ramasse ses graines, et la plus
        grosse réserve gagne. Il manque encore une règle du kalah : ce sera pour la prochaine leçon.
      en: >-
        Finish this game. As soon as a row is empty, the other player picks up their own seeds, and the
        bigger store wins. One rule of Kalah is still missing: that is for the next lesson.
    ask: game
    level: beginner
    hints:
      - fr: À chaque tour, cherche d’abord un coup qui te fait rejouer.
        en: On each turn, look first for a move that lets you play again.
