# A common restriction on the Congklak capture.
format: 1
extends: congklak
name:
  fr: Congklak, récolte après un tour
  en: Congklak, capture after a lap
about:
  fr: Tu ne récoltes que si ton coup a d’abord semé dans la rangée de l’adversaire.
  en: You capture only if your move has first sown in your opponent's row.

rules:
  capture_after_lap: true

tests:
  - name: no capture without leaving one's row
    from: 1,0,0,0,0,0,2/1,0,0,0,0,5,0 0-0 S
    play: A
    expect: {score: [0, 0]}
  - name: a capture after a lap
    from: 0,1,0,0,0,0,9/0,0,0,0,0,0,4 0-0 S
    play: G
    expect: {score: [7, 0]}
