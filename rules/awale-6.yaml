format: 1
extends: awale
rules:
  seeds: 6
