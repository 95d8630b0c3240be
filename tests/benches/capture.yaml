# Awalé with a `capture` hook, to measure what it costs.
extends: awale
hooks:
  capture: |
    if game.owner(pit) != side && game.seeds(pit) == 4 { [pit] }
