# A traditional game that no keys can give: each relay turns back. A `sow` hook does it.
format: 1
family: sowing
name:
  fr: Giuthi
  en: Giuthi
home:
  fr: Kenya
  en: Kenya
about:
  fr: >-
    Un jeu des Kikuyu. Choisis ton sens ; à chaque relais, le semis fait demi-tour, jusqu’à une case
    vide.
  en: >-
    A Kikuyu game. Choose your direction; at each relay the sowing turns back, until it reaches an empty
    pit.

rules:
  pits: 8
  seeds: 6
  choose_direction: true
  capture: opposite
  capture_after_lap: true
  singles: never

hooks:
  sow: |
    let at = pit;
    let backwards = reversed;
    for handful in 0..40 {
        for seed in 0..board.lift(at) {
            at = if backwards { board.previous(at) } else { board.next(at) };
            board.drop(at);
        }
        if board.seeds(at) < 2 { break; }
        backwards = !backwards;
    }
    at

notes:
  sow:
    fr: >-
      Si ta dernière graine tombe dans une case qui n’est pas vide, prends toute cette case et sème-la
      dans l’autre sens. Règle maison : le semis s’arrête après 40 poignées.
    en: >-
      If your last seed falls in a pit that is not empty, pick up that whole pit and sow it the other
      way. House rule: the sowing stops after 40 handfuls.
  singles:
    fr: >-
      Notre Giuthi est simplifié : une seule manche, une seule case récoltée à la fois, pas de coup
      rejoué quand le semis reste chez soi, et le compte dès qu’un joueur n’a plus de coup.
    en: >-
      Our Giuthi is simplified: one round, one pit captured at a time, no extra move when a sowing stays
      at home, and the count as soon as a side has no move.

tests:
  - name:
      fr: le relais fait demi-tour
      en: a relay turns back
    from: 0,0,2,0,2,0,0,0/2,0,0,0,0,0,0,0 0-0 S
    play: C
    expect:
      position: 0,1,1,2,0,0,0,0/2,0,0,0,0,0,0,0 0-0 N
  - name:
      fr: de retour chez soi, on récolte la case d’en face
      en: back at home, the facing pit is captured
    from: 2,0,0,0,0,0,0,2/4,1,0,0,0,0,0,2 0-0 S
    play: H
    expect:
      position: 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,2 7-0 N
  - name:
      fr: une graine seule ne se joue pas
      en: a single seed is not played
    from: 1,2,0,0,0,0,0,0/2,0,0,0,0,0,0,0 0-0 S
    refused: {A: singles, A-: singles}
  - name:
      fr: sans passer chez l’autre, pas de récolte
      en: no capture without crossing over
    from: 2,0,0,0,0,0,0,2/2,0,0,0,0,3,0,0 0-0 S
    play: A
    expect: {score: [0, 0]}
  - name:
      fr: le premier coup fait deux demi-tours
      en: the first move turns back twice
    play: C-
    expect:
      position: 9,9,2,0,6,6,6,6/6,6,6,6,1,9,9,9 0-0 N
