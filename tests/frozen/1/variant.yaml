format: 1
extends: parent.yaml
name:
  fr: Variante figée
  en: Frozen variant
about: Every key of the format, and every hook.
notes:
  seeds: Fewer seeds make a shorter game.
rules:
  seeds: 3
  capture_counts: [2, 3, 4]
start: 3,3,3,3/3,3,3,2 0-1 S
hooks:
  capture: |
    if game.seeds(pit) == 9 && game.owner(pit) != side { [pit] }
  forbid: |
    if captured > 9 { #{fr: "Pas plus de 9.", en: "No more than 9."} }
  again: |
    if before.seeds(move) == 7 && !after.over { true }
  bonus: |
    if side == "north" { 1 }
  finish: |
    if game.score_of("south") == 11 { "count" }
tests:
  - name: the start and the bonus
    expect: {position: "3,3,3,3/3,3,3,2 0-1 S", turn: south, moves: [A, B, C], score: [0, 2], winner: null, end: null}
  - name: a pit of four is taken
    from: 1,0,0,1/3,5,0,0 0-0 S
    play: D
    expect: {score: [4, 1]}
    refused: {a: empty_pit, A: wrong_side, b: null}
  - from: 1,0,0,1/8,1,0,0 2-0 S
    play: [D]
    expect: {end: finish, winner: south, score: [12, 2]}
  - from: 7,0,0,3/3,3,3,5 0-0 S
    play: A
    expect: {turn: south}
  - from: 7,0,0,3/3,3,3,5 0-0 S
    refused: {D: forbid}
