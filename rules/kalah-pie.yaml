# The usual remedy for the first player's advantage.
format: 1
extends: kalah
name:
  fr: Kalah, règle du gâteau
  en: Kalah, pie rule
about:
  fr: >-
    L’un coupe, l’autre choisit : après le premier tour de Sud, Nord peut prendre son camp.
  en: >-
    One cuts, the other chooses: after South's first turn, North may take South's side.

rules:
  pie: true

notes:
  pie:
    fr: >-
      Nord choisit après tout le premier tour de Sud, coups rejoués compris. Les graines changent de
      côté, pas les joueurs.
    en: >-
      North chooses after South's whole first turn, extra moves included. The seeds change sides, not
      the players.

tests:
  - name:
      fr: Nord prend le camp de Sud
      en: North takes South's side
    play: C F swap
    expect:
      position: 5,5,5,5,4,4/4,4,0,5,5,0 0-2 S
  - name:
      fr: pas avant que Sud ait joué
      en: not before South has played
    refused: {swap: pie}
  - name:
      fr: ni après son propre premier coup
      en: nor after North's own first move
    play: A a B
    refused: {swap: pie}
