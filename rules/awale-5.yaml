# Awalé with 60 seeds. The target is a majority, so it follows by itself.
format: 1
extends: awale
name:
  fr: Awalé à 5 graines
  en: Awalé with 5 seeds
about:
  fr: L’Awalé avec 5 graines par case. Il faut en récolter 31 pour gagner.
  en: Awalé with 5 seeds a pit. It takes 31 to win.

rules:
  seeds: 5

tests:
  - name: 6 pits of 5 seeds a side
    expect:
      position: 5,5,5,5,5,5/5,5,5,5,5,5 0-0 S
  - name: 31 seeds win
    from: 1,0,0,0,0,1/1,5,0,0,0,0 29-23 S
    play: F
    expect: {winner: south, end: target}
  - name: 30 do not
    from: 1,0,0,0,0,1/1,5,0,0,0,0 28-24 S
    play: F
    expect: {turn: north}
