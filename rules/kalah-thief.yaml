# An invented variant, with a `sow` hook that takes seeds out of a store.
format: 1
extends: kalah
name:
  fr: Kalah du voleur
  en: Kalah, the thief
about:
  fr: >-
    Si ta dernière graine tombe dans une case vide de l’adversaire, vole-lui deux graines dans sa
    réserve.
  en: >-
    If your last seed falls in an empty pit of your opponent's, steal two seeds from their store.

hooks:
  sow: |
    let end = board.sow(pit);
    if end != () && end != board.store(side) && board.owner(end) != side && board.seeds(end) == 1 {
        board.lift(board.store(board.owner(end)), 2);
        while board.hand > 0 { board.drop(board.store(side)); }
    }
    end

notes:
  sow:
    fr: >-
      Ta dernière graine est seule dans une case de l’adversaire ? Prends deux graines de sa réserve, ou
      ce qu’il y en a, et mets-les dans la tienne.
    en: >-
      Is your last seed alone in an opposing pit? Take two seeds from the opponent's store, or as many
      as it has, and put them in yours.

tests:
  - name:
      fr: une case vide adverse fait voler deux graines
      en: an empty opposing pit steals two seeds
    from: 1,0,0,0,0,2/0,0,0,0,0,2 0-5 S
    play: F
    expect:
      position: 1,0,0,0,0,0/1,0,0,0,0,2 3-3 N
  - name:
      fr: on ne vole que ce qu’il y a
      en: only what is there is stolen
    from: 1,0,0,0,0,2/0,0,0,0,0,2 0-1 S
    play: F
    expect: {score: [2, 0]}
  - name:
      fr: pas de vol si la case n’était pas vide
      en: no theft if the pit was not empty
    from: 1,0,0,0,0,2/1,0,0,0,0,2 0-5 S
    play: F
    expect: {score: [1, 5]}
  - name:
      fr: la réserve fait toujours rejouer
      en: the store still earns another move
    play: C
    expect: {turn: south}
