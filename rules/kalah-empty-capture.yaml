format: 1
extends: kalah
rules:
  capture_empty_opposite: true
