# Awalé with 72 seeds. The target is a majority, so it follows by itself.
format: 1
extends: awale
name:
  fr: Awalé à 6 graines
  en: Awalé with 6 seeds
about:
  fr: L’Awalé avec 6 graines par case. Il faut en récolter 37 pour gagner.
  en: Awalé with 6 seeds a pit. It takes 37 to win.

rules:
  seeds: 6

tests:
  - name: 6 pits of 6 seeds a side
    expect:
      position: 6,6,6,6,6,6/6,6,6,6,6,6 0-0 S
  - name: 37 seeds win
    from: 1,0,0,0,0,1/1,5,0,0,0,0 35-29 S
    play: F
    expect: {winner: south, end: target}
  - name: 36 do not
    from: 1,0,0,0,0,1/1,5,0,0,0,0 34-30 S
    play: F
    expect: {turn: north}
