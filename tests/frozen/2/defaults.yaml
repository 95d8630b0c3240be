format: 1
family: sowing
rules:
  sow_own_store: true
