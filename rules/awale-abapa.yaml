# The rules under which OGN records open.
format: 1
extends: awale
name:
  fr: Awalé Abapa
  en: Oware Abapa
about:
  fr: >-
    L’Awalé de compétition : on fait le compte dès qu’une position revient.
  en: >-
    Competition Awalé: the game is counted as soon as a position comes back.

rules:
  repetition: 2
  repetition_waits_for_feeding: true

notes:
  repetition:
    fr: La répétition suit la règle du site de jeu PlayStrategy.
    en: Repetition follows the rule of the PlayStrategy game site.

tests:
  - name: the second occurrence of a position ends the game
    from: 0,0,0,0,0,1/0,0,0,0,0,1 23-23 S
    play: F f A a B b C c D d E e
    expect: {winner: draw, end: repetition}
  - name: but not while a row waits to be fed
    from: 0,0,0,0,0,0/1,0,0,0,0,1 23-23 N
    play: f A a B b C c D d E e F
    expect: {turn: north, end: null}
