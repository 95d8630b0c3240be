# Songo with 56 seeds. Each threshold is 4/5 of the usual one.
format: 1
extends: songo
name:
  fr: Songo à 4 graines
  en: Songo with 4 seeds
about:
  fr: Le Songo avec 4 graines par case. Il faut en récolter 32 pour gagner.
  en: Songo with 4 seeds a pit. It takes 32 to win.

rules:
  seeds: 4
  target: 32
  draw_above: 24
  tally_below: 8

notes:
  target:
    fr: >-
      Règle maison, non traditionnelle : les seuils du Songo sont mis à l’échelle de 56 graines.
    en: >-
      A house rule, not a traditional one: Songo's thresholds are scaled to 56 seeds.
  draw_above:
    fr: >-
      Règle maison : quand on ne peut pas nourrir l’adversaire, on fait le compte. Le nul au-dessus de
      24 graines vaut pour tous les comptes.
    en: >-
      House rule: when the opponent cannot be fed, the game is counted. The draw above 24 seeds applies
      at every count.

tests:
  - name: 7 pits of 4 seeds a side
    expect:
      position: 4,4,4,4,4,4,4/4,4,4,4,4,4,4 0-0 S first=SN
  - name: 32 seeds win
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 23-12 S
    play: F
    expect: {winner: south, end: target}
  - name: the game goes on with 8 seeds
    from: 1,0,0,0,0,3,0/4,1,0,0,0,1,0 23-23 S
    play: F
    expect: {turn: north}
  - name: with 7 it is counted, and drawn if both have over 24
    from: 1,0,0,0,0,3,0/4,1,0,0,0,0,0 25-22 S
    play: F
    expect: {score: [29, 27], winner: draw, end: tally_below}
