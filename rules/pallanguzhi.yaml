# The Tamil game: a relay from the next pit, and a capture beyond the empty one.
format: 1
family: sowing
name:
  fr: Pallanguzhi
  en: Pallanguzhi
home:
  fr: Tamil Nadu, en Inde
  en: Tamil Nadu, in India
about:
  fr: >-
    Quand ta main est vide, continue avec la case suivante. Si elle est vide, récolte celle d’après.
  en: >-
    When your hand is empty, go on with the next pit. If that is empty, capture the one beyond.

rules:
  pits: 7
  seeds: 6
  relay: next
  capture: beyond
  capture_side: any
  capture_chain: false
  capture_counts: [4]
  capture_in_passing: owner
  rounds: 4

notes:
  seeds:
    fr: Selon les sources, on met de 4 à 12 graines par case.
    en: Sources give from 4 to 12 seeds in a pit.
  capture_in_passing:
    fr: >-
      Une case de quatre va à son propriétaire. Ailleurs, elle va à celui qui sème : c’est
      `capture_in_passing: sower`.
    en: >-
      A pit of four goes to its owner. Elsewhere it goes to the sower: that is `capture_in_passing:
      sower`.
  rounds:
    fr: S’arrêter à quatre manches, et interdire un relais sans fin, sont des règles maison.
    en: Stopping at four rounds, and forbidding an endless relay, are house rules.

tests:
  - name:
      fr: on récolte après la case vide
      en: the pit beyond the empty one is captured
    from: 1,0,0,5,0,0,0/2,0,0,0,0,0,1 0-0 S
    play: A
    expect:
      position: 0,1,0,0,0,0,0/2,0,0,0,0,0,1 5-0 N
  - name:
      fr: le relais part de la case suivante
      en: the relay starts from the next pit
    from: 1,0,2,0,0,0,0/2,0,0,0,0,0,1 0-0 S
    play: A
    expect:
      position: 0,1,0,1,1,0,0/2,0,0,0,0,0,1 0-0 N
  - name:
      fr: un quatre est récolté au passage
      en: a four is captured in passing
    from: 2,3,0,0,0,0,0/2,0,0,0,0,0,1 0-0 S
    play: A
    expect: {score: [4, 0]}
  - name:
      fr: une rangée vide finit la manche
      en: an empty row ends the round
    from: 1,0,0,0,0,0,0/0,0,0,0,0,0,0 50-33 S
    play: A
    expect:
      position: 6,6,6,6,6,6,6/0,0,6,6,6,6,6 9-3 N round=2 closed=ab
  - name:
      fr: une seule case est récoltée
      en: only one pit is captured
    from: 1,0,0,5,0,2,0/2,0,0,0,0,0,1 0-0 S
    play: A
    expect: {score: [5, 0]}
