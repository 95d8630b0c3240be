# The hook of forbid.yaml, written so that it reads the games before and after the move.
extends: awale
hooks:
  forbid: |
    if after.score_of(side) - before.score_of(side) > 9 { "Pas plus de 9 graines à la fois." }
