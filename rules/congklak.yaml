# Congklak is Kalah on a larger board, with relay sowing.
format: 1
extends: kalah
name:
  fr: Congklak
  en: Congklak
about:
  fr: >-
    Le jeu de semailles d’Indonésie. Quand ta dernière graine tombe dans une case occupée, ramasse tout
    et continue : un coup peut faire plusieurs tours.
  en: >-
    The sowing game of Indonesia. When your last seed falls in a filled pit, lift them all and go on:
    one move can make several laps.

rules:
  pits: 7
  seeds: 7
  direction: clockwise
  relay: true
  empty_row: passes

notes:
  empty_row:
    fr: >-
      Notre source ne fait que nommer le Congklak. Voici la règle courante, en une seule manche, où l’on
      joue chacun son tour dès le début.
    en: >-
      Our source only names Congklak. These are the usual rules, for a single round, with turns taken
      from the start.
  seeds:
    fr: >-
      Commencer est un gros avantage : sur le plateau habituel, Sud peut engranger plus de la moitié des
      graines avant que Nord ne joue. Jouez donc deux parties, en changeant de camp.
    en: >-
      Starting is a great advantage: on the usual board, South can bank more than half the seeds before
      North moves. So play two games, and swap sides.

tests:
  - name: 7 pits of 7 seeds a side
    expect:
      position: 7,7,7,7,7,7,7/7,7,7,7,7,7,7 0-0 S
  - name: a last seed in a filled pit lifts it and sows on
    from: 1,2,0,0,0,0,0/1,0,0,0,0,0,0 0-0 S
    play: A
    expect:
      position: 0,0,1,1,1,0,0/1,0,0,0,0,0,0 0-0 N
  - name: a relay can end in a capture
    from: 1,1,0,0,0,0,0/1,0,0,5,0,0,0 0-0 S
    play: A
    expect: {score: [6, 0]}
  - name: a side with an empty row misses its turn
    from: 1,0,0,1,0,0,0/0,0,0,0,0,0,0 0-0 S
    play: A
    expect: {turn: south, end: null}
  - name: South can keep the move until it has a majority
    play: ABEBAEBBCDCAA
    expect: {score: [54, 0]}
