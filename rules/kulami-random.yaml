# The paving comes from the seed: the same `--seed` gives the same one.
format: 1
extends: kulami
name:
  fr: Kulami, pavage surprise
  en: Kulami, random paving
about:
  fr: >-
    Les 17 pièces sont assemblées au hasard : le pavage change à chaque partie.
  en: >-
    The 17 tiles are put together at random: the paving changes with each game.

rules:
  layout: random

tests:
  - name: a drawn paving starts empty
    expect: {score: [0, 0], turn: red}
