# The paving comes from the seed: the same `--seed` gives the same one.
format: 1
extends: kulami
name:
  fr: Kulami, pavage surprise
  en: Kulami, random paving
about:
  fr: >-
    Les 17 pièces sont assemblées au hasard : le pavage change chaque fois que tu ouvres ce jeu.
  en: >-
    The 17 tiles are put together at random: the paving changes each time that you open this game.

rules:
  layout: random

tests:
  - name: a drawn paving starts empty
    expect: {score: [0, 0], turn: red}
