format: 1
extends: songo
rules:
  protected_pit: last
