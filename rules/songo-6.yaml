format: 1
extends: songo
rules:
  seeds: 6
  target: 48
  draw_above: 36
  tally_below: 12
