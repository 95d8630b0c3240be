# Songo. Pits are A to G for South and a to g for North, in sowing order; G and g are the last pits.
format: 1
family: sowing
name:
  fr: Songo
  en: Songo
about:
  fr: >-
    Le jeu de semailles du Cameroun et du Gabon. Récolte les cases de 2, 3 ou 4 graines, et remplis un
    grenier, le nda, pour frapper fort.
  en: >-
    The sowing game of Cameroon and Gabon. Capture pits of 2, 3 or 4 seeds, and fill a granary, the nda,
    to strike hard.

rules:
  pits: 7
  seeds: 5
  # Sowing
  direction: clockwise
  skip_origin: true
  nda: single
  # Capture
  capture: count
  capture_counts: [2, 3, 4]
  protected_pit: first
  protect_full_row: true
  # Legal moves
  feeding: fullest
  last_pit_min: 8
  last_pit_if_capture: true
  last_pit_first_move: true
  lone_seed: unplayable
  # Endings
  empty_row: loses
  target: 40
  draw_above: 30
  tally_below: 10

notes:
  direction:
    fr: >-
      Notre source ne donne pas le sens du semis : c’est ici celui du Cameroun et du Gabon.
    en: >-
      Our source does not give the direction of sowing: this is the one of Cameroon and Gabon.
  protected_pit:
    fr: >-
      Notre source protège « la dernière case adverse » : nous comprenons la dernière de la récolte,
      donc la première semée, comme dans le jeu traditionnel. La variante songo-far-pit suit l’autre
      lecture.
    en: >-
      Our source protects “the last opposing pit”: we read the last of the capture, hence the first
      sown, as in the traditional game. The variant songo-far-pit follows the other reading.
  lone_seed:
    fr: >-
      La graine seule de la dernière case ne se joue jamais, même si l’adversaire a des graines ; sans
      autre coup, on fait le compte. Le réglage « lone_seed: sown » la permet en dernier recours.
    en: >-
      A lone seed in the last pit is never played, even if the opponent has seeds; with no other move,
      the game is counted. The setting “lone_seed: sown” allows it as a last resort.
  draw_above:
    fr: >-
      Règle maison : quand on ne peut pas nourrir l’adversaire, on fait le compte. Le nul au-dessus de
      30 graines vaut pour tous les comptes.
    en: >-
      House rule: when the opponent cannot be fed, the game is counted. The draw above 30 seeds applies
      at every count.
  repetition:
    fr: >-
      Règle maison : une fin de partie peut tourner en rond, alors on fait le compte à la troisième fois
      qu’une position se présente.
    en: >-
      House rule: an endgame can go round in circles, so the game is counted the third time that a
      position occurs.

tests:
  - name: the last pit may be a side's first move
    expect:
      position: 5,5,5,5,5,5,5/5,5,5,5,5,5,5 0-0 S first=SN
      moves: [A, B, C, D, E, F, G]
  - name: after that it needs 8 seeds
    play: A a
    refused: {G: last_pit_min}
  - name: unless it captures
    from: 5,0,0,0,0,0,2/5,1,0,0,0,6,0 25-26 S
    expect: {moves: [A, G]}
  - name: or is the only move
    from: 0,0,0,0,0,0,3/5,5,5,0,0,0,0 26-26 S
    expect: {moves: [G]}
  - name: a lone seed in it is never played
    from: 5,0,0,0,0,0,1/5,5,0,0,0,0,0 27-27 S
    refused: {G: lone_seed}
  - name: pits of 2, 3 and 4 are captured
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 24-25 S
    play: F
    expect: {score: [33, 25]}
  - name: the first opposing pit is not captured alone
    from: 5,0,0,0,0,2,0/1,0,0,0,0,6,0 28-28 S
    play: F
    expect: {score: [28, 28]}
  - name: nor are all seven at once
    from: 5,0,0,0,0,8,0/1,1,1,1,1,1,1 25-25 S
    play: F
    expect: {score: [25, 25]}
  - name: an nda of 14 banks its last seed
    from: 14,0,0,0,0,0,0/4,4,4,4,4,4,4 14-14 S
    play: A
    expect:
      position: 0,1,1,1,1,1,1/5,5,5,5,5,5,5 15-14 N
  - name: a larger nda sows its rest in the opposing row
    from: 16,0,0,0,0,0,0/4,4,4,4,4,4,4 13-13 S
    play: A
    expect:
      position: 0,1,1,1,1,1,1/6,6,6,5,5,5,5 13-13 N
  - name: an empty row is fed from the fullest pit that may be played
    from: 1,0,0,0,3,5,7/0,0,0,0,0,0,0 27-27 S
    expect: {moves: [F]}
    refused: {A: feeding, E: feeding, G: last_pit_min}
  - name: with no way to feed, the game is counted
    from: 5,5,0,0,0,0,0/0,0,0,0,0,0,0 30-30 S
    expect: {score: [40, 30], winner: south, end: no_move}
  - name: a side that loses all its seeds loses the game
    from: 9,3,0,0,0,0,2/1,1,0,0,0,0,0 20-34 S
    play: G
    expect: {score: [24, 34], winner: south, end: empty_row}
  - name: 40 seeds win at once
    from: 5,0,0,0,0,4,0/1,2,3,0,0,6,0 31-18 S
    play: F
    expect: {winner: south, end: target}
  - name: under 10 seeds the game is counted, and drawn if both have over 30
    from: 1,0,0,0,0,3,0/4,1,0,0,0,1,0 32-28 S
    play: F
    expect: {score: [36, 34], winner: draw, end: tally_below}
