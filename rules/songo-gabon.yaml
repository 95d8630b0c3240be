# A regional Songo, from Gabon.
format: 1
extends: songo
name:
  fr: Songo du Gabon
  en: Gabonese Songo
about:
  fr: >-
    Un Songo où 36 graines suffisent pour gagner, et où la graine seule de ta dernière case se joue
    droit dans ta réserve.
  en: >-
    A Songo in which 36 seeds are enough to win, and a lone seed in your last pit is played straight
    into your store.

rules:
  nda: each_lap
  feeding: any
  last_pit_min: 2
  last_pit_first_move: false
  lone_seed: banked
  empty_row: ends_on_turn
  target: 36
  draw_above: none
  tally_below: none

notes:
  lone_seed:
    fr: >-
      Cette variante repose sur des témoignages de seconde main : on joue peut-être autrement là où tu
      l’as apprise.
    en: >-
      This variant rests on second-hand accounts: it may be played otherwise where you learnt it.
  feeding:
    fr: >-
      Règle maison : quand on ne peut pas nourrir l’adversaire, on fait le compte.
    en: >-
      House rule: when the opponent cannot be fed, the game is counted.

tests:
  - name: an nda that would end in the first opposing pit banks that seed
    from: 21,0,0,0,0,0,0/4,4,4,4,4,4,4 10-11 S
    play: A
    expect:
      position: 0,1,1,1,1,1,1/6,6,6,6,6,6,6 11-11 N
  - name: any pit that feeds will do
    from: 2,0,0,0,3,5,0/0,0,0,0,0,0,0 30-30 S
    expect: {moves: [E, F]}
    refused: {A: feeding}
  - name: the last pit is played with 2 seeds
    from: 5,0,0,0,0,0,2/5,5,5,0,0,0,0 24-24 S
    expect: {moves: [A, G]}
  - name: but not with 1, even as a first move
    from: 5,0,0,0,0,0,1/5,5,0,0,0,0,0 27-27 S first=SN
    refused: {G: last_pit_min}
  - name: as a last resort, a lone seed is banked
    from: 0,0,0,0,0,0,1/0,0,0,0,5,5,0 29-30 S
    play: G
    expect: {score: [30, 30]}
  - name: 36 seeds win
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 27-22 S
    play: F
    expect: {winner: south, end: target}
  - name: the game goes on under 10 seeds
    from: 1,0,0,0,0,3,0/4,1,0,0,0,1,0 32-28 S
    play: F
    expect: {turn: north}
  - name: an empty row is a count, and the larger store wins it
    from: 0,0,0,0,0,0,0/5,0,0,0,0,0,0 34-31 S
    expect: {score: [34, 36], winner: north, end: empty_row}
