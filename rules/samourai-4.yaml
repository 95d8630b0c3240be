# A second stand-in board, with the four symbols of the published game.
format: 1
extends: samourai
name:
  fr: Samouraï à 4 symboles
  en: Samouraï with 4 symbols
about:
  fr: >-
    Avec Soleil, Dragon, Ibis et Sabre, la direction imposée laisse moins de choix et les parties sont
    plus courtes.
  en: >-
    With Soleil, Dragon, Ibis and Sabre, the imposed direction leaves less choice and games are shorter.

rules:
  board: |
    ..X.X.X.X..
    .SDIK.KIDS.
    .IKSD.DSKI.
    .KIDS.SDIK.
    .DSKI.IKSD.
    .....A.....
    .DSKI.IKSD.
    .KIDS.SDIK.
    .IKSD.DSKI.
    .SDIK.KIDS.
    ..X.X.X.X..

notes:
  board:
    fr: >-
      Notre source compte les cases du plateau, mais ne les dessine pas.
    en: >-
      Our source counts the board's squares, but does not draw them.

tests:
  - name: after 3 en Ibis, Black enters an Ibis first
    play: C11-C8
    expect:
      position: C8,E11,G11,I11/C1,E1,G1,I1 B last=3I
    refused: {C1-F4: null, C1-C4: first_square}
