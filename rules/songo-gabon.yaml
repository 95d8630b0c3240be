format: 1
extends: songo
rules:
  nda: each_lap
  feeding: any
  last_pit_min: 2
  last_pit_first_move: false
  lone_seed: banked
  empty_row: ends_on_turn
  target: 36
  draw_above: none
  tally_below: none
