# Songo with Awalé's feeding rule.
format: 1
extends: songo
name:
  fr: Songo, nourrir au choix
  en: Songo, free feeding
about:
  fr: >-
    Quand la rangée de l’adversaire est vide, tu le nourris avec la case permise de ton choix, pas
    forcément la plus pleine.
  en: >-
    When your opponent's row is empty, you feed it from any pit that may be played, not only the
    fullest.

rules:
  feeding: any

tests:
  - name: any pit that feeds will do
    from: 2,0,0,0,3,5,0/0,0,0,0,0,0,0 30-30 S
    expect: {moves: [E, F]}
    refused: {A: feeding}
