format: 1
extends: songo
rules:
  nda: none
