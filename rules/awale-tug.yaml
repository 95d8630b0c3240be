# An invented variant, with a `finish` hook.
format: 1
extends: awale
name:
  fr: Awalé, tir à la corde
  en: Awalé, tug of war
about:
  fr: >-
    Tu gagnes aussi dès que ta réserve a 8 graines d’avance, ou plus, sur celle de l’adversaire. Une
    seule grosse récolte peut suffire.
  en: >-
    You also win as soon as your store is 8 seeds or more ahead of your opponent's. One large capture
    can be enough.

hooks:
  finish: |
    let lead = game.score_of("south") - game.score_of("north");
    if lead >= 8 { "south" } else if lead <= -8 { "north" }

tests:
  - name: a lead of 8 wins
    from: 9,9,0,0,0,1/1,9,9,0,0,0 8-2 S
    play: F
    expect: {score: [10, 2], winner: south, end: finish}
  - name: for North too
    from: 1,9,9,0,0,0/9,9,0,0,0,1 2-8 N
    play: f
    expect: {winner: north, end: finish}
  - name: a lead of 7 does not
    from: 9,9,1,0,0,1/1,9,9,0,0,0 7-2 S
    play: F
    expect: {turn: north}
