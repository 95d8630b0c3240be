format: 1
extends: kalah
rules:
  seeds: 5
