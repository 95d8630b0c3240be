# One set of Mangala, as Turkish schools play it.
format: 1
extends: kalah
name:
  fr: Mangala
  en: Mangala
home:
  fr: Turquie
  en: Turkey
about:
  fr: >-
    Le jeu des écoles turques. Laisse une graine derrière toi, récolte les cases paires ou celle d’en
    face, et vide ta rangée le premier.
  en: >-
    The game of Turkish schools. Leave one seed behind, capture even pits or the facing one, and be the
    first to empty your row.

rules:
  leave_one: true
  capture: count_or_opposite
  capture_counts: even
  capture_chain: false
  leftovers: opponent

notes:
  leftovers:
    fr: >-
      Celui qui vide sa rangée ramasse les graines de l’autre, même si c’est une récolte adverse qui l’a
      vidée. Un match de tournoi compte plusieurs parties ; nous n’en jouons qu’une.
    en: >-
      The side whose row is empty collects the other's seeds, even if an opposing capture emptied it. A
      tournament match has several sets; we play one.

tests:
  - name:
      fr: une graine reste, et la dernière fait rejouer
      en: one seed stays, and the last earns another move
    play: D
    expect:
      position: 4,4,4,1,5,5/4,4,4,4,4,4 1-0 S
  - name:
      fr: une case adverse rendue paire est récoltée
      en: an opposing pit that is made even is captured
    from: 1,0,0,0,0,3/3,1,0,0,0,0 0-0 S
    play: F
    expect:
      position: 1,0,0,0,0,1/0,1,0,0,0,0 5-0 N
  - name:
      fr: la case d’en face aussi
      en: so is the facing pit
    from: 1,0,0,0,0,2/1,0,0,0,5,0 0-0 S
    play: A
    expect: {score: [6, 0]}
  - name:
      fr: vider sa rangée rapporte les graines de l’autre
      en: emptying one's row wins the other's seeds
    from: 0,0,0,0,0,1/2,3,0,0,0,0 10-10 S
    play: F
    expect: {score: [16, 10], winner: south}
  - name:
      fr: une seule case est récoltée
      en: only one pit is captured
    from: 1,0,0,0,0,4/1,1,0,0,0,1 0-0 S
    play: F
    expect: {score: [3, 0]}
