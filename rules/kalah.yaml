format: 1
family: sowing
rules:
  sow_own_store: true
  extra_turn: true
  capture: opposite
  empty_row: ends_game
  repetition: none
