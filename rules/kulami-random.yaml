format: 1
extends: kulami
rules:
  layout: random
