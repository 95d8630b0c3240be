# A second stand-in board, with the four symbols of the published game.
format: 1
extends: samourai
name:
  fr: Samouraï à 4 symboles
  en: Samouraï with 4 symbols
about:
  fr: >-
    Avec Soleil, Dragon, Ibis et Sabre, la direction imposée laisse moins de choix et les parties sont
    plus courtes. Ce plateau aussi est un remplaçant, et non celui de la boîte.
  en: >-
    With Soleil, Dragon, Ibis and Sabre, the imposed direction leaves less choice and games are shorter.
    This board too is a stand-in, not the one in the box.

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
      Ce plateau est inventé : notre source compte les cases sans les dessiner. Si tu as la boîte,
      recopie le vrai sous la règle « board » d’une variante, une lettre par case : S Soleil, D Dragon,
      I Ibis, K Sabre, X Shiro, A Anzen, un point pour Mekura.
    en: >-
      This board is made up: our source counts the squares but does not draw them. If you own the box,
      type the real one under the rule “board” of a variant, a letter a square: S Soleil, D Dragon, I
      Ibis, K Sabre, X Shiro, A Anzen, a dot for Mekura.

tests:
  - name: after 3 en Ibis, Black enters an Ibis first
    play: C11-C8
    expect:
      position: C8,E11,G11,I11/C1,E1,G1,I1 B last=3I
    refused: {C1-F4: null, C1-C4: first_square}
