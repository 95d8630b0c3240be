# A mix of keys that no shipped variant has, to show that speed does not depend on the variant.
family: sowing
rules:
  pits: 8
  seeds: 3
  skip_origin: true
  capture: count
  capture_counts: [2, 4]
  capture_side: any
  extra_turn_on_capture: true
  protected_pit: last
  feeding: most
  lone_seed: banked
  tally_below: 6
