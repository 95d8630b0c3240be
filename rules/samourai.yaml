# Samouraï, on a stand-in board. To play on the real one, copy this file and type it over the grid below,
# row by row from the top, with Red at the bottom; then remove the tests, which are for this grid.
format: 1
family: samourai
name:
  fr: Samouraï
  en: Samouraï
about:
  fr: >-
    Chaque coup impose sa distance et sa direction au suivant. Immobilise les samouraïs de
    l’adversaire : celui qui ne peut plus bouger a perdu.
  en: >-
    Each move sets the distance and the direction of the next. Hem in your opponent's samurai: whoever
    cannot move has lost.

rules:
  # . Mekura   X Shiro   A Anzen   S Soleil   D Dragon   I Ibis   K Sabre
  # The symbols lie in blocks: finely mixed, they constrain little, and games last hundreds of moves.
  board: |
    ..X.X.X.X..
    .SSSS.DDDD.
    .SSSS.DDDD.
    .SSSS.DDDD.
    .SSSS.DDDD.
    .....A.....
    .SSSS.DDDD.
    .SSSS.DDDD.
    .SSSS.DDDD.
    .SSSS.DDDD.
    ..X.X.X.X..

notes:
  board:
    fr: >-
      Notre source compte les cases du plateau, mais ne les dessine pas.
    en: >-
      Our source counts the board's squares, but does not draw them.
  opening_max:
    fr: >-
      Règle maison : la limite du premier tour ne vaut que pour le premier coup de Rouge.
    en: >-
      House rule: the limit on the first turn binds Red's first move only.
  jump:
    fr: >-
      Règle maison : on ne saute pas par-dessus un samouraï.
    en: >-
      House rule: a samurai does not jump over another.
  enemy_shiro:
    fr: >-
      Règle maison : on ne s’arrête pas sur un Shiro de l’adversaire.
    en: >-
      House rule: a samurai does not stop on the opponent's Shiro.
  anzen_uses:
    fr: >-
      Règles maison : on traverse Anzen librement. Après un arrêt sur Anzen, on rejoue si l’on veut,
      avec n’importe quel samouraï.
    en: >-
      House rules: Anzen may be crossed freely. After a stop on it the replay is optional, and may use
      any samurai.
  shiro_guard:
    fr: >-
      Règle maison : on peut reculer, sinon le retour en Shiro serait impossible.
    en: >-
      House rule: backward moves are allowed, or the return to Shiro would be impossible.
  repetition:
    fr: >-
      Règle maison : le nul par répétition évite les parties sans fin.
    en: >-
      House rule: the draw by repetition prevents endless games.

tests:
  - name: Red opens in a straight line of 7 at most
    expect:
      position: C11,E11,G11,I11/C1,E1,G1,I1 R
    refused: {C11-C3: opening_max, C11-D9: line, C1-C2: no_samurai, pass: no_replay}
  - name: after 4 en Soleil, Black goes 3 to 5 squares and enters a Soleil first
    play: C11-C7
    expect:
      position: C7,E11,G11,I11/C1,E1,G1,I1 B last=4S
    refused: {C1-C4: null, C1-C3: distance, I1-I5: first_square}
  - name: after a stop on Mekura the direction is free
    play: C11-C6
    expect: {turn: black}
    refused: {I1-I5: null}
  - name: no jumping
    refused: {C11-F11: occupied}
  - name: no stop on the opponent's Shiro
    from: C5,E11,G11,I11/A3,E1,G1,I1 R last=4
    refused: {C5-C1: enemy_shiro}
  - name: a stop on Anzen plays again
    from: F10,E11,G11,I11/C1,E1,G1,I1 R last=4
    play: F10-F6
    expect: {turn: red}
    refused: {pass: null}
  - name: but only once a game
    from: F10,E11,G11,I11/C1,E1,G1,I1 R last=4 anzen=R
    refused: {F10-F6: anzen_uses}
  - name: a side that cannot move loses
    from: C11,E11,G11,I11/A1,A2,A3,A4 R last=4
    play: I11-I7
    expect: {winner: red, end: iki_zumari}
  - name: a side with three samurai at home may not be stifled
    from: F2,G2,H2,I11/A1,C1,E1,G1 R last=4
    refused: {I11-I7: shiro_guard}
  - name: the third occurrence of a position is a draw
    from: A11,E11,G11,I11/A1,E1,G1,I1 R last=1
    play: A11-A10 A1-A2 A10-A11 A2-A1 A11-A10 A1-A2 A10-A11 A2-A1
    expect: {winner: draw, end: repetition}
