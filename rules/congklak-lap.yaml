format: 1
extends: congklak
rules:
  capture_after_lap: true
