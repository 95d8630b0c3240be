format: 1
extends: kalah
rules:
  pits: 4
  seeds: 3
