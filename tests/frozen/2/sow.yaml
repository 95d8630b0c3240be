format: 1
extends: kalah-mini
name: Every call of the sow hook
home: {fr: Nulle part, en: Nowhere}
rules:
  choose_direction: true
  repetition: 3
notes:
  sow: Each pit has its own way.
  unchecked: |
    Sing while you sow.
    Shake hands at the end.
hooks:
  sow: |
    if reversed || move != pit { return; }
    if pit == "A" {
        board.lift(pit, 2);
        while board.hand > 0 { board.drop(board.store(side)); }
        return board.store(side);
    }
    if pit == "B" {
        board.capture("a", side);
        if board.captured == 3 { board.capture("b", "north"); }
        return;
    }
    if pit == "C" {
        let last = board.sow(pit);
        if board.would_capture(last) == 4 { board.harvest(last); }
        return;
    }
    if pit == "D" {
        for seed in 0..board.lift(board.store("north")) { board.drop(pit); }
    }
tests:
  - play: A
    expect:
      position: 1,3,3,3/3,3,3,3 2-0 S
  - play: B
    expect:
      position: 3,3,3,3/0,0,3,3 3-3 N
  - from: 3,3,1,0/3,3,3,3 0-0 S
    play: C
    expect:
      position: 3,3,0,0/0,3,3,3 4-0 N
  - from: 3,3,3,3/3,3,3,3 0-2 S
    play: D
    expect:
      position: 3,3,3,5/3,3,3,3 0-0 N
  - play: D-
    expect:
      position: 4,4,4,0/3,3,3,3 0-0 N
