format: 1
extends: awale
rules:
  repetition: 2
  repetition_waits_for_feeding: true
