format: 1
title:
  fr: >-
    Ba-awa : quatre graines
  en: >-
    Ba-awa: four seeds
about:
  fr: Aller de relais en relais, et récolter chaque case qui arrive à quatre graines.
  en: Go from relay to relay, and capture each pit that reaches four seeds.
variant: ba-awa
age: 8
minutes: 25
next: mangala-1-pairs
steps:
  - position: start
    say:
      fr: >-
        Voici le ba-awa, un jeu du Ghana. Le plateau est celui de l’awalé, et on ne sème pas dans les
        réserves. Retiens bien un nombre : quatre !
      en: >-
        This is Ba-awa, a game from Ghana. The board is that of Awalé, and you do not sow in the stores.
        Keep one number in mind: four!

  - position: 2,0,1,0,0,5/1,0,2,0,0,1 16-20 S
    say:
      fr: >-
        Ta dernière graine tombe dans une case qui a déjà des graines ? Prends-les toutes, et continue à
        semer. C’est un relais. Dans une case vide, ton tour s’arrête.
      en: >-
        Does your last seed fall in a pit that already has seeds? Pick them all up, and keep sowing. That
        is a relay. In an empty pit, your turn ends.
    play: A
    show: slow

  - position: 1,0,0,2,0,2/1,0,0,5,0,1 20-16 S
    say:
      fr: Suis les graines jusqu’au bout, relais compris.
      en: Follow the seeds to the very end, relay and all.
    ask: landing
    move: D
    answer: c
    hints:
      - fr: Tu arrives d’abord en F, et tu en repars avec 3 graines.
        en: You first reach F, and set off from there with 3 seeds.
    wrong:
      F:
        fr: >-
          La case F n’était pas vide : continue !
        en: >-
          Pit F was not empty: keep going!
      b:
        fr: Tu reprends aussi la graine posée en F, et tu ne sèmes pas dans ta réserve.
        en: You also pick up the seed dropped in F, and you do not sow in your store.

  - position: 0,1,0,5,0,2/0,3,0,2,1,2 16-16 S
    say:
      fr: >-
        Ta dernière graine fait 4 dans une case ? Alors, pas de relais : tu récoltes ces 4 graines, et
        ton tour est fini.
      en: >-
        Does your last seed make 4 in a pit? Then there is no relay: you capture those 4 seeds, and your
        turn is over.
    play: F

  - position: 1,1,0,3,0,2/2,0,5,0,1,1 12-20 S
    say:
      fr: Cela marche aussi dans ta rangée, et même après un relais.
      en: It works in your own row too, and even after a relay.
    ask: move
    goal: most_captured
    answer: A
    hints:
      - fr: Une case de 3 graines n’en attend plus qu’une. Comment finir en D ?
        en: A pit of 3 seeds needs just one more. How can you end in D?
      - fr: Il faudrait partir de B avec 2 graines.
        en: You would have to set off from B with 2 seeds.
    wrong:
      B:
        fr: Avec une seule graine, tu t’arrêtes en C. Et s’il y en avait deux ?
        en: With just one seed, you stop in C. What if there were two?

  - position: 3,3,0,0,1,0/2,0,5,0,1,1 16-16 S
    say:
      fr: >-
        Une graine peut aussi faire 4 au passage, avant la fin du semis. Le propriétaire de la case la
        récolte aussitôt, et le semis continue. Regarde B.
      en: >-
        A seed can also make 4 in passing, before the sowing ends. Whoever owns the pit captures it at
        once, and the sowing goes on. Watch B.
    play: A
    show: slow

  - position: 1,0,2,0,0,2/3,0,1,5,0,2 16-16 S
    say:
      fr: Tu vas jouer F, et la case a va arriver à 4 graines. Qui les récolte ?
      en: You are about to play F, and pit a will reach 4 seeds. Who captures them?
    ask: choice
    options:
      - fr: Moi.
        en: I do.
      - fr: Nord.
        en: North does.
      - fr: Personne.
        en: Nobody does.
    answer: 2
    hints:
      - fr: Est-ce ta dernière graine qui tombe en a ? À qui est cette case ?
        en: Is it your last seed that falls in a? Whose pit is it?
    wrong:
      "1":
        fr: Ta dernière graine tombe en b. En a, tu ne fais que passer.
        en: Your last seed falls in b. You only pass through a.
      "3":
        fr: Une case qui arrive à 4 est toujours récoltée.
        en: A pit that reaches 4 is always captured.

  - position: 1,0,2,0,0,2/3,0,1,5,0,2 16-16 S
    say:
      fr: Vérifions. Tu sèmes, et c’est Nord qui se régale !
      en: Let us check. You do the sowing, and North gets the treat!
    play: F

  - position: 0,0,1,0,3,2/3,0,0,5,0,2 16-16 S
    say:
      fr: Trouve le seul coup qui n’offre aucune graine à Nord au passage.
      en: Find the only move that gives North no seeds in passing.
    ask: move
    goal:
      script: after.score_of("north") == before.score_of("north")
    answer: C
    hints:
      - fr: La case a contient 3 graines. Quels coups la traversent ?
        en: Pit a holds 3 seeds. Which moves go through it?
    wrong:
      F:
        fr: Ta première graine fait 4 en a.
        en: Your first seed makes 4 in a.
      E:
        fr: Ta deuxième graine fait 4 en a.
        en: Your second seed makes 4 in a.

  - position: 0,3,3,0,3,0/0,2,0,2,5,2 12-16 S
    say:
      fr: Un seul coup peut faire plusieurs quatre.
      en: One move can make several fours.
    ask: harvest
    move: B
    answer: 8
    hints:
      - fr: Tu sèmes en C, en D et en E. Lesquelles arrivent à 4 ?
        en: You sow in C, D and E. Which of them reach 4?
    wrong:
      "4":
        fr: Il y a un quatre au passage, et un autre avec ta dernière graine.
        en: There is one four in passing, and another with your last seed.

  - position: 1,0,2,0,1,0/3,0,2,0,1,2 16-20 S
    say:
      fr: >-
        Quand il reste 8 graines ou moins, on s’arrête. Elles vont à celui qui a commencé : toi ! La plus
        grosse réserve gagne. Ici, il en reste 12.
      en: >-
        When 8 seeds or fewer are left, play stops. They go to the player who began: you! The bigger
        store wins. Here, 12 are left.
    ask: move
    goal: {win_in: 1}
    answer: C
    hints:
      - fr: Il te faut un quatre. Quel relais finit en a ?
        en: You need a four. Which relay ends in a?
    wrong:
      E:
        fr: Tu t’arrêtes en F, une case trop tôt.
        en: You stop in F, one pit too soon.

  - position: start
    say:
      fr: >-
        Place à une vraie partie ! Les quatre du départ ne se récoltent pas. Si ta rangée est vide, tu
        passes ton tour.
      en: >-
        Time for a real game! The fours at the start are not captured. If your row is empty, you miss
        your turn.
    ask: game
    level: beginner
    hints:
      - fr: Cherche les cases de 3 graines. Chez toi, passe dessus. Chez Nord, il faut y finir !
        en: Look for pits of 3 seeds. In your row, sow through them. In North's, you must end there!
