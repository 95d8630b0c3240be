format: 1
extends: songo
rules:
  seeds: 4
  target: 32
  draw_above: 24
  tally_below: 8
