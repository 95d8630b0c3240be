# An invented variant, with a `bonus` hook. The holes are those of the square paving.
format: 1
extends: kulami-square
name:
  fr: Kulami des quatre coins
  en: Kulami, four corners
about:
  fr: >-
    Sur le pavage carré, chacune de tes billes posée dans un coin (A1, H1, A8 ou H8) te rapporte 3
    points, en plus des pièces.
  en: >-
    On the square paving, each of your marbles in a corner (A1, H1, A8 or H8) scores 3 points, on top of
    the tiles.

hooks:
  bonus: |
    let points = 0;
    for hole in ["A1", "H1", "A8", "H8"] {
      if game.marble(hole) == side { points += 3; }
    }
    points

tests:
  - name: a corner adds three points to its tile
    play: A1
    expect: {score: [9, 0]}
  - name: each corner counts, for either side
    play: A1 H1 H8
    expect: {score: [15, 5]}
  - name: another hole adds nothing
    play: B1
    expect: {score: [6, 0]}
