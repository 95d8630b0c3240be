# Songo with 84 seeds. Each threshold is 6/5 of the usual one.
format: 1
extends: songo
name:
  fr: Songo à 6 graines
  en: Songo with 6 seeds
about:
  fr: Le Songo avec 6 graines par case. Il faut en récolter 48 pour gagner.
  en: Songo with 6 seeds a pit. It takes 48 to win.

rules:
  seeds: 6
  target: 48
  draw_above: 36
  tally_below: 12

notes:
  target:
    fr: >-
      Règle maison, non traditionnelle : les seuils du Songo sont mis à l’échelle de 84 graines.
    en: >-
      A house rule, not a traditional one: Songo's thresholds are scaled to 84 seeds.
  draw_above:
    fr: >-
      Règle maison : quand on ne peut pas nourrir l’adversaire, on fait le compte. Le nul au-dessus de
      36 graines vaut pour tous les comptes.
    en: >-
      House rule: when the opponent cannot be fed, the game is counted. The draw above 36 seeds applies
      at every count.

tests:
  - name: 7 pits of 6 seeds a side
    expect:
      position: 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S first=SN
  - name: 40 seeds are not enough
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 31-32 S
    play: F
    expect: {score: [40, 32], turn: north}
  - name: 48 win
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 39-24 S
    play: F
    expect: {winner: south, end: target}
  - name: with 11 seeds left the game is counted, and 36 do not draw
    from: 1,0,0,0,0,3,0/4,1,0,0,0,4,0 44-27 S
    play: F
    expect: {score: [48, 36], winner: south, end: tally_below}
