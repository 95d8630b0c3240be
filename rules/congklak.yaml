format: 1
extends: kalah
rules:
  pits: 7
  seeds: 7
  direction: clockwise
  relay: true
  empty_row: passes
