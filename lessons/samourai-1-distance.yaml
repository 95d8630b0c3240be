format: 1
title:
  fr: La distance et la première case
  en: The distance and the first square
about:
  fr: Au Samouraï, chaque coup commande le suivant.
  en: In Samouraï, each move commands the next.
variant: samourai
age: 12
minutes: 25
next: samourai-2-cases

steps:
  - position: start
    say:
      fr: >-
        Samouraï se joue à deux, sur 121 cases. Parmi elles, 64 portent un symbole : Soleil ou Dragon.
        Les cases nues (Mekura) et celle du centre (Anzen) attendront la prochaine leçon. Notre plateau est
        inventé : celui de la boîte est différent.
      en: >-
        Samouraï is for two players, on 121 squares. Of these, 64 bear a symbol: Soleil (sun) or Dragon.
        The bare squares (Mekura) and the centre one (Anzen) can wait for the next lesson. Our board is a
        stand-in: the one in the box differs.

  - position: start
    say:
      fr: >-
        On tire les couleurs au sort. Chacun pose ses 4 pions, les samouraïs, sur ses cases de départ, les
        Shiro. Ici, on ne capture jamais : tu gagnes quand l’autre ne peut plus bouger.
      en: >-
        Draw lots for colours. Each player puts 4 pieces, the samurai, on their starting squares, the
        Shiro. Nothing is ever captured: you win when the other player cannot move.
    mark: [C1, E1, G1, I1, C11, E11, G11, I11]

  - position: start
    say:
      fr: >-
        Rouge commence. Il déplace un seul samouraï, tout droit : en avant, de côté ou en diagonale. Puis
        il annonce le nombre de cases et le symbole d’arrivée.
      en: >-
        Red starts, and moves one samurai in a straight line: forwards, sideways or diagonally. Then Red
        calls out the number of squares and the symbol reached.
    play: C11-C7

  - position: start
    say:
      fr: Recommençons. Cette fois, Rouge veut aller de G11 à G8. Que devra-t-il annoncer ?
      en: Let's start again. This time Red wants to go from G11 to G8. What will the call be?
    mark: [G11, G8]
    ask: choice
    options:
      - fr: « 4 en Dragon »
        en: “4 en Dragon”
      - fr: « 3 en Soleil »
        en: “3 en Soleil”
      - fr: « 3 en Dragon »
        en: “3 en Dragon”
    answer: 3
    hints:
      - fr: >-
          Compte les pas : G10, G9, G8. Puis regarde le symbole de G8.
        en: >-
          Count the steps: G10, G9, G8. Then look at the symbol on G8.
    wrong:
      1:
        fr: La case de départ ne compte pas.
        en: The starting square does not count.
      2:
        fr: Le nombre est juste. Mais les Soleils sont à gauche du plateau.
        en: The number is right. But the suns are on the left of the board.

  - position: start
    say:
      fr: >-
        Le tout premier coup de la partie fait 7 cases au plus. Joue un coup aussi long que possible.
        Un coup, c’est une case de départ, puis une case d’arrivée. Par exemple : C11-C7.
      en: >-
        The very first move of the game is 7 squares at most. Play as long a move as you can. A move is a
        starting square, then an end square. For example: C11-C7.
    ask: move
    goal:
      script: |
        after.position.contains("last=7")
    answer: C11-C4
    hints:
      - fr: Pars de la ligne 11 et monte. Dis « un » sur la ligne 10.
        en: Go up from row 11. Say “one” on row 10.
    wrong:
      C11-C5:
        fr: >-
          Cela fait 6 cases : celle du départ ne compte pas.
        en: >-
          That is 6 squares: the starting one does not count.
      C11-C3:
        fr: Une case de trop !
        en: One square too many!
    then:
      fr: Cette limite ne vaut que pour le premier coup. Ensuite, on pourra aller plus loin.
      en: That limit is for the first move only. Later on, moves can be longer.

  - position: C5,E11,G11,I11/C1,E1,G1,I1 B last=6S
    say:
      fr: >-
        Première règle, la distance : tu fais autant de cases que le dernier coup, ou une de moins, ou une
        de plus. Ici, Rouge a fait 6 cases : Noir peut en faire 5, 6 ou 7. Imagine qu’il en fasse 7.
        Combien Rouge pourra-t-il en faire ensuite ?
      en: >-
        First rule, the distance: you go as many squares as the last move, or one fewer, or one more. Here
        Red went 6 squares, so Black may go 5, 6 or 7. Suppose Black goes 7. How far may Red go next?
    ask: choice
    options:
      - fr: 5, 6 ou 7 cases
        en: 5, 6 or 7 squares
      - fr: 6, 7 ou 8 cases
        en: 6, 7 or 8 squares
      - fr: De 1 à 7 cases
        en: From 1 to 7 squares
    answer: 2
    hints:
      - fr: >-
          Pars de 7 : une de moins, pareil, ou une de plus.
        en: >-
          Start from 7: one fewer, the same, or one more.
    wrong:
      1:
        fr: Ça, c’est le choix de Noir. Rouge, lui, répondra à un coup de 7.
        en: That is Black's choice. Red will be answering a move of 7.
      3:
        fr: Ça, c’était pour le tout premier coup.
        en: That was for the very first move.
    then:
      fr: C’est la distance autorisée. Elle suit toujours le dernier coup.
      en: That is the allowed distance. It always follows the last move.

  - position: C7,E11,G11,I11/C1,E1,G1,I1 B last=4S
    say:
      fr: >-
        Deuxième règle, la première case : ton premier pas doit se poser sur le symbole annoncé. C’est la
        direction imposée. Rouge a dit « 4 en Soleil ». Noir doit donc commencer par B2, C2, D2 ou E2,
        puis continuer tout droit.
      en: >-
        Second rule, the first square: your first step must land on the symbol that was called. That is
        the forced direction. Red said “4 en Soleil”. So Black must begin with B2, C2, D2 or E2, then go
        straight on.
    mark: [B2, C2, D2, E2]
    ask: move
    goal: legal
    answer: E1-E5
    hints:
      - fr: Choisis un samouraï qui a un Soleil juste à côté de lui.
        en: Choose a samurai with a sun right next to it.
      - fr: Descends C1 ou E1 de 3, 4 ou 5 cases.
        en: Move C1 or E1 down by 3, 4 or 5 squares.
    wrong:
      G1-G5:
        fr: La distance est bonne. Mais regarde ton premier pas.
        en: The distance is right. But look at your first step.
      C1-C3:
        fr: Le premier pas est bon. Mais compte tes cases.
        en: The first step is right. But count your squares.

  - position: C7,E11,G11,I11/C1,E1,G1,I1 B last=4S
    say:
      fr: >-
        Toujours « 4 en Soleil ». Seule la première case est imposée, pas la dernière ! Trouve un coup
        permis qui s’arrête sur un Dragon.
      en: >-
        Still “4 en Soleil”. Only the first square is forced, not the last! Find a legal move that stops
        on a Dragon.
    ask: move
    goal:
      script: |
        let to = move.split("-")[1];
        before.square(to) == "dragon"
    answer: C1-G5
    hints:
      - fr: Pars par un Soleil, et va vers la droite du plateau.
        en: Start on a sun, and head for the right of the board.
      - fr: Essaie la diagonale qui part de C1.
        en: Try the diagonal from C1.
    wrong:
      E1-H4:
        fr: Ce coup finit bien sur un Dragon. Mais par où commence-t-il ?
        en: That move does end on a Dragon. But where does it begin?
    then:
      fr: Maintenant, c’est Rouge qui doit partir par un Dragon.
      en: Now it is Red who must start on a Dragon.

  - position: C5,E5,H5,I11/E1,E3,G5,G7 R last=4S
    say:
      fr: >-
        Il n’y a jamais deux samouraïs sur la même case. Les règles du jeu ne parlent ni de reculer ni de
        sauter. Voici donc notre règle maison : on peut reculer, mais pas sauter par-dessus un samouraï.
        Noir a annoncé « 4 en Soleil ».
      en: >-
        Two samurai never share a square. The game's rules say nothing of going backwards or jumping. So
        here is our house rule: you may go backwards, but not jump over a samurai. Black has called “4 en
        Soleil”.
    ask: move
    goal: legal
    answer: C5-C2
    hints:
      - fr: Il te faut un Soleil pour partir, puis au moins 3 cases libres en tout.
        en: You need a sun to start on, and at least 3 free squares in all.
      - fr: La route est libre au-dessus de C5.
        en: The way is clear above C5.
    wrong:
      E5-E2:
        fr: Un samouraï noir te barre la route.
        en: A black samurai bars your way.
      C5-C8:
        fr: La route est libre, mais regarde ton premier pas.
        en: The way is clear, but look at your first step.

  - position: E11,G11,I5,I11/B8,C1,E1,G1 R last=7S
    say:
      fr: Noir a annoncé « 7 en Soleil ». Avec les deux règles à la fois, le choix devient tout petit.
      en: Black has called “7 en Soleil”. With both rules at once, the choice gets very small.
    ask: legal
    answer: E11-E3 E11-E4 E11-E5
    hints:
      - fr: Un seul de tes samouraïs touche un Soleil.
        en: Only one of your samurai is next to a sun.
      - fr: E11 peut faire 6, 7 ou 8 cases, dans une seule direction.
        en: E11 can go 6, 7 or 8 squares, in just one direction.
    wrong:
      E11-E4:
        fr: Oui pour 7 cases. Pense aux deux autres distances.
        en: Yes for 7 squares. Think of the other two distances.
      E11-E4 E11-E5:
        fr: La limite de 7 ne vaut que pour le premier coup de la partie.
        en: The limit of 7 is only for the first move of the game.

  - variant:
      extends: samourai
      rules:
        board: |
          .X.X.X.X.
          .SSS.DDD.
          .SSS.DDD.
          ....A....
          .SSS.DDD.
          .SSS.DDD.
          .X.X.X.X.
        anzen_uses: 0
        shiro_guard: none
    say:
      fr: >-
        Essaie sur un petit plateau. Si un coup s’arrête sur une case sans symbole, le suivant part dans
        la direction qu’il veut. Celui qui ne peut plus bouger a perdu.
      en: >-
        Try it on a small board. If a move stops on a square with no symbol, the next may start in any
        direction. Whoever cannot move has lost.
    ask: game
    level: beginner
    hints:
      - fr: Garde un samouraï près des Soleils, et un autre près des Dragons.
        en: Keep one samurai near the suns, and another near the Dragons.
