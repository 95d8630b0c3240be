# An invented variant, with a `forbid` hook. A hook that would refuse every move is waived, so refusing
# all quiet moves makes the capture compulsory.
format: 1
extends: awale
name:
  fr: Awalé, récolte obligatoire
  en: Awalé, compulsory capture
about:
  fr: >-
    Comme aux dames : si un de tes coups permis récolte, tu dois jouer un coup qui récolte, celui de ton
    choix. Offre 2 graines pour en reprendre 6 !
  en: >-
    As in draughts: if one of your legal moves captures, you must play a move that captures, whichever
    you like. Offer 2 seeds to win back 6!

hooks:
  forbid: |
    if captured == 0 {
      #{fr: "Un autre coup récolte : tu dois récolter.", en: "Another move captures, so you must capture."}
    }

tests:
  - name: a capture must be played
    from: 1,0,0,0,0,1/1,5,0,0,0,0 20-20 S
    expect: {moves: [F]}
    refused: {A: forbid}
  - name: any capture will do
    from: 1,0,0,0,3,1/1,2,5,0,0,0 17-18 S
    expect: {moves: [E, F]}
  - name: with no capture, every move is legal
    from: 1,0,0,0,0,1/4,5,0,0,0,0 18-19 S
    expect: {moves: [A, F]}
  - name: a grand slam captures nothing, so it is not forced
    from: 1,0,0,0,0,1/1,0,0,0,0,0 22-23 S
    expect: {moves: [A, F]}
