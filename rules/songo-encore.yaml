# An invented variant, with an `again` hook.
format: 1
extends: songo
name:
  fr: Songo, le nda rejoue
  en: Songo, the nda plays again
about:
  fr: >-
    Quand tu sèmes un nda, c’est-à-dire une case de 14 graines ou plus, tu rejoues aussitôt, que tu aies
    récolté ou non.
  en: >-
    When you sow an nda, that is a pit of 14 seeds or more, you play again at once, whether or not you
    captured.

hooks:
  again: |
    before.seeds(move) >= 14

tests:
  - name: an nda plays again
    from: 14,0,0,0,0,0,0/4,4,4,4,4,4,4 14-14 S
    play: A
    expect: {score: [15, 14], turn: south}
  - name: 13 seeds do not
    from: 13,0,0,0,0,0,0/4,4,4,4,4,4,4 15-14 S
    play: A
    expect: {turn: north}
