format: 1
family: sowing
rules:
  pits: 7
  seeds: 5
  direction: clockwise
  skip_origin: true
  nda: single
  capture: count
  capture_counts: [2, 3, 4]
  protected_pit: first
  protect_full_row: true
  feeding: fullest
  last_pit_min: 8
  last_pit_if_capture: true
  last_pit_first_move: true
  lone_seed: unplayable
  empty_row: loses
  target: 40
  draw_above: 30
  tally_below: 10
