# A Kalah small enough for a first game, and for `solve`.
format: 1
extends: kalah
name:
  fr: Petit Kalah
  en: Little Kalah
about:
  fr: >-
    Le Kalah des plus jeunes : 4 cases de 3 graines chacun, pour une partie de quelques minutes.
  en: >-
    Kalah for the youngest: 4 pits of 3 seeds each, for a game of a few minutes.

rules:
  pits: 4
  seeds: 3

tests:
  - name: 4 pits of 3 seeds a side
    expect:
      position: 3,3,3,3/3,3,3,3 0-0 S
  - name: B reaches the store
    play: B
    expect: {score: [1, 0], turn: south}
