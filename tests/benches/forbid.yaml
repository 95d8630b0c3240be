# Awalé with a one-line hook, to measure what hooks cost.
extends: awale
hooks:
  forbid: |
    if captured > 9 { "Pas plus de 9 graines à la fois." }
