# A Kulami small enough for a first game, and for `solve`.
format: 1
extends: kulami
name:
  fr: Petit Kulami
  en: Little Kulami
about:
  fr: >-
    Le Kulami des plus jeunes : 7 pièces et 10 billes chacun.
  en: >-
    Kulami for the youngest: 7 tiles and 10 marbles each.

rules:
  layout: |
    aabbc
    aaddc
    eeddc
    fggg.
    fggg.
  tiles: any  # not the full set of 17
  marbles: 10

tests:
  - name: the board is 5 by 5, less a corner
    play: A1 E1
    expect: {score: [4, 3]}
    refused: {E5: no_hole}
  - name: the game ends when the mover has placed its 10 marbles
    from: aabbc/aaddc/eeddc/fggg./fggg. rrrrr/rrrrr/bbbbb/bbbb./..... B
    play: D5
    expect: {end: marbles}
