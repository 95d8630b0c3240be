format: 1
extends: songo
rules:
  nda: each_lap
  grand_slam: no_capture
  last_pit_min: 3
  last_pit_first_move: false
  lone_seed: sown
  empty_row: ends_on_turn
