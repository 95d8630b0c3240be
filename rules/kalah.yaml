# Kalah. Pits are A to F for South and a to f for North, in sowing order.
format: 1
family: sowing
name:
  fr: Kalah
  en: Kalah
about:
  fr: >-
    Sème jusque dans ta réserve pour rejouer, et vise tes cases vides pour prendre les graines d’en
    face. Le plus simple des jeux de semailles.
  en: >-
    Sow into your store to play again, and aim at your empty pits to take the seeds that face them. The
    simplest of the sowing games.

rules:
  sow_own_store: true
  extra_turn: true
  capture: opposite
  empty_row: ends_game
  repetition: none  # a seed that passes a store stays there, so no position comes back

notes:
  capture_empty_opposite:
    fr: >-
      Face à une case vide, la dernière graine reste où elle est. La variante kalah-empty-capture la
      récolte.
    en: >-
      Facing an empty pit, the last seed stays where it is. The variant kalah-empty-capture captures it.

tests:
  - name: a last seed in the store plays again
    play: C
    expect:
      position: 4,4,0,5,5,5/4,4,4,4,4,4 1-0 S
    refused: {C: empty_pit, a: wrong_side}
  - name: the other store is never sown
    from: 1,0,0,0,0,8/1,1,1,1,1,1 0-0 S
    play: F
    expect:
      position: 2,0,0,0,0,0/2,2,2,2,2,2 1-0 N
  - name: a last seed in an empty pit takes the facing pit
    from: 1,0,0,0,0,2/1,0,0,0,5,0 0-0 S
    play: A
    expect:
      position: 0,0,0,0,0,2/1,0,0,0,0,0 6-0 N
  - name: facing an empty pit, it takes nothing
    from: 1,0,0,0,0,2/1,0,0,0,0,5 0-0 S
    play: A
    expect: {score: [0, 0]}
  - name: either empty row ends the game, and the other side keeps its seeds
    from: 0,0,0,0,0,2/1,2,0,0,0,0 22-21 S
    play: F
    expect: {score: [23, 25], winner: north, end: empty_row}
    refused: {a: game_over}
