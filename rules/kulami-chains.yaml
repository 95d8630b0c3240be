format: 1
extends: kulami
rules:
  chain_bonus: true
