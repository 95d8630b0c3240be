# An invented variant, with a `finish` hook. Row 1 holds the Shiro of Black, and row 11 those of Red.
format: 1
extends: samourai
name:
  fr: Samouraï, l’invasion
  en: Samouraï, invasion
about:
  fr: >-
    Tu peux t’arrêter sur un Shiro libre de l’adversaire, et tu gagnes alors aussitôt. L’asphyxie gagne
    toujours.
  en: >-
    You may stop on a free Shiro of your opponent's, and then you win at once. Asphyxia still wins.

rules:
  enemy_shiro: true

hooks:
  finish: |
    for square in game.samurai("red") {
      if square in ["C1", "E1", "G1", "I1"] { return "red"; }
    }
    for square in game.samurai("black") {
      if square in ["C11", "E11", "G11", "I11"] { return "black"; }
    }

tests:
  - name: Red wins on a Shiro of Black's
    from: C5,E11,G11,I11/A3,E1,G1,I1 R last=4
    play: C5-C1
    expect: {winner: red, end: finish}
  - name: and Black on one of Red's
    from: A9,E11,G11,I11/C7,E1,G1,I1 B last=4
    play: C7-C11
    expect: {winner: black, end: finish}
  - name: the rest of the far row wins nothing
    from: D5,E11,G11,I11/A3,E1,G1,I1 R last=4
    play: D5-D1
    expect: {turn: black}
