# Kalah with 72 seeds.
format: 1
extends: kalah
name:
  fr: Kalah à 6 graines
  en: Kalah with 6 seeds
about:
  fr: >-
    Le Kalah avec 6 graines par case : les semis vont plus loin et la partie dure davantage.
  en: >-
    Kalah with 6 seeds a pit: sowings reach further and the game lasts longer.

rules:
  seeds: 6

tests:
  - name: 6 pits of 6 seeds a side
    expect:
      position: 6,6,6,6,6,6/6,6,6,6,6,6 0-0 S
  - name: A is now the pit that reaches the store
    play: A
    expect: {score: [1, 0], turn: south}
