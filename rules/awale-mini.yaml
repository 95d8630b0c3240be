format: 1
extends: awale
rules:
  pits: 4
  seeds: 3
