format: 1
extends: songo
rules:
  feeding: any
