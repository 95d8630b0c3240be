# An Awalé small enough for a first game.
format: 1
extends: awale
name:
  fr: Petit Awalé
  en: Little Awalé
about:
  fr: >-
    L’Awalé des plus jeunes : 4 cases de 3 graines chacun. Il faut en récolter 13 pour gagner.
  en: >-
    Awalé for the youngest: 4 pits of 3 seeds each. It takes 13 to win.

rules:
  pits: 4
  seeds: 3

tests:
  - name: 4 pits of 3 seeds a side
    expect:
      position: 3,3,3,3/3,3,3,3 0-0 S
  - name: 13 seeds win
    from: 1,0,0,1/1,2,0,0 11-8 S
    play: D
    expect: {winner: south, end: target}
