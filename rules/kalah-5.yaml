# Kalah with 60 seeds.
format: 1
extends: kalah
name:
  fr: Kalah à 5 graines
  en: Kalah with 5 seeds
about:
  fr: >-
    Le Kalah avec 5 graines par case : les semis vont plus loin et la partie dure davantage.
  en: >-
    Kalah with 5 seeds a pit: sowings reach further and the game lasts longer.

rules:
  seeds: 5

tests:
  - name: 6 pits of 5 seeds a side
    expect:
      position: 5,5,5,5,5,5/5,5,5,5,5,5 0-0 S
  - name: B is now the pit that reaches the store
    play: B
    expect: {score: [1, 0], turn: south}
