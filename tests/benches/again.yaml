# Awalé with an `again` hook, to measure what it costs.
extends: awale
hooks:
  again: |
    if before.seeds(move) >= 14 { true }
