# The 17 tiles, with no gap.
format: 1
extends: kulami
name:
  fr: Kulami carré
  en: Square Kulami
about:
  fr: Les 17 pièces forment un carré de 8 trous sur 8, facile à recopier sur la table.
  en: The 17 tiles make a square of 8 holes by 8, easy to copy on the table.

rules:
  layout: |
    aabbbccd
    aabbbccd
    aaeeeffg
    hhiijffg
    hhiijkkg
    lliimkkn
    lloomppn
    lloomqqq

tests:
  - name: the corners are holes, and there is no ninth column
    play: A1 H1 H8
    expect: {score: [9, 2]}
    refused: {I8: no_hole}
