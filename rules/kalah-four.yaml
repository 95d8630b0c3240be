# An invented variant, with a `capture` hook. Where the hook returns nothing, the usual capture applies.
format: 1
extends: kalah
name:
  fr: Kalah, la chasse aux quatre
  en: Kalah, hunt the fours
about:
  fr: >-
    En plus de la récolte habituelle : si ta dernière graine tombe chez l’adversaire et que sa case
    contient alors exactement 4 graines, récolte cette case, et elle seule.
  en: >-
    Besides the usual capture: if your last seed falls in your opponent's row and that pit then holds
    exactly 4 seeds, capture that pit, and no other.

hooks:
  capture: |
    if game.owner(pit) != side && game.seeds(pit) == 4 { [pit] }

tests:
  - name: an opposing pit of four is captured, alone
    from: 1,0,0,0,0,3/3,3,0,0,0,2 0-0 S
    play: F
    expect:
      position: 1,0,0,0,0,0/4,0,0,0,0,2 5-0 N
  - name: a pit of three is not
    from: 1,0,0,0,0,3/1,2,0,0,0,2 0-0 S
    play: F
    expect: {score: [1, 0]}
  - name: nor is a four in one's own row
    from: 1,3,0,0,0,0/1,0,0,0,5,0 0-0 S
    play: A
    expect: {score: [0, 0]}
  - name: the usual capture remains
    from: 1,0,0,0,0,2/1,0,0,0,5,0 0-0 S
    play: A
    expect: {score: [6, 0]}
