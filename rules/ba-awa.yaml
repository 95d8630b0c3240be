# One round of Ba-awa: every four is captured, as soon as it is made.
format: 1
family: sowing
name:
  fr: Ba-awa
  en: Ba-awa
home:
  fr: Ghana
  en: Ghana
about:
  fr: >-
    Les relais font le tour du plateau, et chaque case qui revient à quatre graines est aussitôt
    récoltée.
  en: >-
    Relays go round and round the board, and each pit that comes back to four seeds is captured at once.

rules:
  relay: true
  capture: count
  capture_counts: [4]
  capture_side: any
  capture_chain: false
  capture_stops_relay: true
  capture_in_passing: owner
  empty_row: passes
  tally_below: 9
  leftovers: starter

notes:
  leftovers:
    fr: >-
      Les huit dernières graines vont à celui qui a commencé. Nous ne jouons qu’une manche : dans les
      suivantes, des cases changent de propriétaire.
    en: >-
      The last eight seeds go to the side that began. We play one round only: in the later ones, pits
      change owner.
  relay:
    fr: Interdire un relais sans fin est une règle maison.
    en: Forbidding an endless relay is a house rule.

tests:
  - name:
      fr: un quatre fait au passage va à son propriétaire
      en: a four that is made in passing goes to its owner
    from: 5,0,0,0,0,2/3,0,0,0,0,5 0-0 S
    play: F
    expect:
      position: 5,0,0,0,0,0/0,1,0,0,0,5 0-4 N
  - name:
      fr: chez soi aussi
      en: in one's own row too
    from: 2,3,0,0,0,5/3,0,0,0,0,5 0-0 S
    play: A
    expect:
      position: 0,0,1,0,0,5/3,0,0,0,0,5 4-0 N
  - name:
      fr: le quatre de la dernière graine va au semeur, sans relais
      en: the last seed's four goes to the sower, with no relay
    from: 5,0,0,0,0,1/3,0,0,0,0,5 0-0 S
    play: F
    expect:
      position: 5,0,0,0,0,0/0,0,0,0,0,5 4-0 N
  - name:
      fr: Sud, qui a commencé, prend les huit dernières
      en: South, who began, takes the last eight
    from: 2,0,0,0,0,1/3,0,0,0,0,6 16-20 S
    play: F
    expect: {score: [28, 20], end: tally_below}
  - name:
      fr: le premier coup enchaîne les relais
      en: the first move goes from relay to relay
    play: C
    expect:
      position: 6,6,2,7,1,6/1,6,6,6,0,1 0-0 N
  - name:
      fr: une seule case est récoltée
      en: only one pit is captured
    from: 0,0,0,0,5,2/2,3,0,0,0,5 0-0 S
    play: F
    expect: {score: [4, 0]}
  - name:
      fr: une rangée vide passe son tour
      en: an empty row passes
    from: 1,0,0,0,5,5/0,0,0,0,0,0 0-0 S
    play: A
    expect: {turn: south}
