# Kulami. In a layout each letter is a tile and a dot is a gap; F6 is column F, row 6 from the top.
format: 1
family: kulami
name:
  fr: Kulami
  en: Kulami
about:
  fr: >-
    Un jeu d’Andreas Kuhnekath (Steffen-Spiele, 2011). Pose tes billes pour avoir la majorité sur les
    pièces de bois ; chaque bille décide où l’adversaire pourra jouer.
  en: >-
    A game by Andreas Kuhnekath (Steffen-Spiele, 2011). Place your marbles to hold the majority on the
    wooden tiles; each marble decides where your opponent may play.

rules:
  # The family's default, written out to be copied.
  layout: |
    ....aa....
    bbccaad...
    bbcceed...
    fggghhdiii
    fggghhjiii
    kkkllljmmm
    .nnllljoo.
    .nn..pqqq.
    .....pqqq.

notes:
  layout:
    fr: >-
      Ce pavage n’est qu’un exemple. Les règles viennent des Cahiers de l’Animation (n° 81).
    en: >-
      This paving is only an example. The rules come from Les Cahiers de l'Animation (no. 81).

tests:
  - name: the article's example, where F6 closes its own tile
    play: F6
    expect: {turn: black}
    refused: {D6: blocked_tiles, E6: blocked_tiles, F7: blocked_tiles}
  - name: after H6, two tiles are closed
    play: F6 H6
    expect: {turn: red}
    refused: {E6: blocked_tiles, J6: blocked_tiles}
  - name: A6 is in line, over the marbles, and the first tile opens again
    play: F6 H6 A6
    expect: {score: [9, 3]}
    refused: {E6: null, J6: blocked_tiles}
  - name: a marble needs a free hole in line with the last
    play: F6
    refused: {A1: no_hole, F6: occupied, B2: line}
  - name: a tile goes to the majority, and a tie to nobody
    from: aab/aac/ddc rrb/b.r/..b R
    expect: {score: [4, 1]}
  - name: a side with no legal hole ends the game
    from: aab/aab r../... B last=A1
    play: C1
    expect: {score: [4, 2], winner: red, end: blocked}
    refused: {C2: game_over}
