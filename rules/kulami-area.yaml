format: 1
extends: kulami
rules:
  area_bonus: true
