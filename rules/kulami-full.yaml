format: 1
extends: kulami
rules:
  area_bonus: true
  chain_bonus: true
