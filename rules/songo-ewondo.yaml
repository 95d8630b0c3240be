# A regional Songo, from Cameroon.
format: 1
extends: songo
name:
  fr: Songo ewondo
  en: Ewondo Songo
about:
  fr: >-
    Le Songo des Ewondo, au Cameroun : la dernière case se joue dès 3 graines, et on ne peut pas tout
    prendre à l’adversaire.
  en: >-
    The Songo of the Ewondo, in Cameroon: the last pit is played from 3 seeds, and you cannot take all
    that your opponent has.

rules:
  nda: each_lap
  grand_slam: no_capture
  last_pit_min: 3
  last_pit_first_move: false
  lone_seed: sown
  empty_row: ends_on_turn

notes:
  nda:
    fr: Cette variante suit une fiche de règles attribuée à Serge Mbarga Owona.
    en: This variant follows a rule sheet credited to Serge Mbarga Owona.

tests:
  - name: an nda that would end in the first opposing pit banks that seed
    from: 21,0,0,0,0,0,0/4,4,4,4,4,4,4 10-11 S
    play: A
    expect:
      position: 0,1,1,1,1,1,1/6,6,6,6,6,6,6 11-11 N
  - name: a grand slam captures nothing
    from: 9,3,0,0,0,3,0/1,1,0,0,0,0,0 26-27 S
    play: F
    expect: {score: [26, 27], turn: north}
  - name: the last pit is played with 3 seeds
    from: 5,0,0,0,0,0,3/5,5,5,0,0,0,0 23-24 S
    expect: {moves: [A, G]}
  - name: but not with 2, even as a first move
    from: 5,0,0,0,0,0,2/5,5,5,0,0,0,0 24-24 S first=SN
    refused: {G: last_pit_min}
  - name: a lone seed is sown as a last resort
    from: 0,0,0,0,0,0,1/5,5,0,0,0,0,0 29-30 S
    expect: {moves: [G]}
  - name: an empty row is a count, not a loss
    from: 0,0,0,0,0,0,0/5,5,0,0,0,0,0 39-21 S
    expect: {score: [39, 31], winner: draw, end: empty_row}
