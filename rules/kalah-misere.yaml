# Kalah played to lose.
format: 1
extends: kalah
name:
  fr: Kalah, qui perd gagne
  en: Kalah, misère
about:
  fr: Les règles du Kalah, mais c’est la plus petite réserve qui gagne.
  en: The rules of Kalah, but the smaller store wins.

rules:
  misere: true

notes:
  misere:
    fr: Les récoltes et les coups rejoués restent obligatoires.
    en: Captures and extra moves are still compulsory.

tests:
  - name:
      fr: la plus petite réserve gagne
      en: the smaller store wins
    from: 0,0,0,0,0,1/1,0,0,0,0,0 30-16 S
    play: F
    expect: {score: [31, 17], winner: north}
  - name:
      fr: un match nul le reste
      en: a draw stays one
    from: 0,0,0,0,0,1/1,0,0,0,0,0 23-23 S
    play: F
    expect: {winner: draw}
