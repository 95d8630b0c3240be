format: 1
title:
  fr: Mekura, Anzen et Shiro
  en: Mekura, Anzen and Shiro
about:
  fr: Ce qui arrive aux samouraïs sur les cases sans symbole.
  en: What happens to samurai on the squares with no symbol.
variant: samourai
age: 12
minutes: 25
next: samourai-3-asphyxie

steps:
  - position: start
    say:
      fr: >-
        Trois sortes de cases n’ont ni Soleil ni Dragon. Tu connais les 8 Shiro, les cases de départ. Au
        centre, en F6, il y a Anzen. Les 48 autres s’appellent Mekura. Sur notre plateau, elles font le
        tour et dessinent une croix.
      en: >-
        Three kinds of square have neither sun nor Dragon. You know the 8 Shiro, the starting squares. In
        the centre, on F6, is Anzen. The other 48 are called Mekura. On our board they run round the edge
        and make a cross.
    mark: [F6]

  - position: start
    say:
      fr: >-
        Sur Mekura, il n’y a pas de symbole à annoncer. On dit le nombre de cases, puis « HO BO ».
        L’adversaire part alors dans la direction qu’il veut.
      en: >-
        On Mekura there is no symbol to call. You say the number of squares, then “HO BO”. The opponent
        may then start in any direction.
    play: C11-C6

  - position: C6,E11,G11,I11/C1,E1,G1,I1 B last=5
    say:
      fr: Rouge a annoncé « 5 HO BO ». Lequel de ces coups Noir peut-il jouer ?
      en: Red has called “5 HO BO”. Which of these moves may Black play?
    ask: choice
    options:
      - fr: G1-G3
        en: G1-G3
      - fr: G1-G5
        en: G1-G5
      - fr: G1-G9
        en: G1-G9
    answer: 2
    hints:
      - fr: La direction est libre. Mais la règle de la distance compte toujours.
        en: The direction is free. But the distance rule still holds.
    wrong:
      1:
        fr: 2 cases, c’est trop court après un coup de 5.
        en: 2 squares is too short after a move of 5.
      3:
        fr: 8 cases, c’est trop long après un coup de 5.
        en: 8 squares is too long after a move of 5.
    then:
      fr: >-
        Tous les samouraïs noirs pouvaient bouger. S’arrêter sur Mekura, c’est faire un cadeau à
        l’adversaire.
      en: Every black samurai could move. Stopping on Mekura is a gift to your opponent.

  - position: C5,E5,H5,I11/E1,E3,G5,G7 R last=4S
    say:
      fr: >-
        Noir a annoncé « 4 en Soleil ». Ne lui fais pas de cadeau : trouve un coup qui ne s’arrête pas sur
        Mekura.
      en: >-
        Black has called “4 en Soleil”. Give no gifts: find a move that does not stop on Mekura.
    ask: move
    goal:
      script: |
        let to = move.split("-")[1];
        before.square(to) != "mekura"
    answer: E5-B2
    hints:
      - fr: Arrête-toi sur un symbole, avant le bord du plateau.
        en: Stop on a symbol, before the edge of the board.
    wrong:
      E5-A1:
        fr: Le coin est une case Mekura. Arrête-toi plus tôt.
        en: The corner is a Mekura square. Stop sooner.

  - position: H5,I5,K2,K11/C9,E1,F9,J8 R last=6D
    say:
      fr: >-
        Anzen, au contraire, est une très bonne case. Si tu t’y arrêtes, tu peux rejouer, et dans la
        direction que tu veux. Regarde.
      en: >-
        Anzen, on the other hand, is a very good square. If you stop there you may play again, in any
        direction. Watch.
    play: K11-F6

  - position: B10,G6,H8,K9/C5,C7,G1,I4 R last=3S
    say:
      fr: À toi. Noir a annoncé « 3 en Soleil ».
      en: Your turn. Black has called “3 en Soleil”.
    ask: move
    goal: extra_turn
    answer: B10-F6
    hints:
      - fr: Il faut s’arrêter pile sur Anzen, en F6.
        en: You must stop exactly on Anzen, on F6.
      - fr: Suis les diagonales qui partent de F6.
        en: Follow the diagonals that start at F6.
    wrong:
      G6-F6:
        fr: G6 est tout près, mais pour arriver sur Anzen, il faut suivre les règles.
        en: G6 is very close, but you must follow the rules to reach Anzen.

  - position: F6,G6,H8,K9/C5,C7,G1,I4 R last=4 anzen=R replay
    say:
      fr: >-
        Te voilà sur Anzen, après un coup de 4 cases. Règle maison : tu peux rejouer avec n’importe quel
        samouraï, ou dire « passe ». Profites-en : rejoue, et arrête-toi sur un Dragon.
      en: >-
        Here you are on Anzen, after a move of 4 squares. House rule: you may play again with any samurai,
        or say “pass”. Make the most of it: play again, and stop on a Dragon.
    ask: move
    goal:
      script: |
        move != "pass" && before.square(move.split("-")[1]) == "dragon"
    answer: H8-H4
    hints:
      - fr: La direction est libre, mais il faut faire 3, 4 ou 5 cases.
        en: The direction is free, but you must go 3, 4 or 5 squares.
    wrong:
      F6-G5:
        fr: Même après Anzen, la règle de la distance compte.
        en: Even after Anzen, the distance rule holds.

  - say:
      fr: >-
        Chaque joueur n’a droit à Anzen qu’une fois dans la partie. Rouge vient de s’en servir. Plus tard,
        la case est de nouveau libre. Qui peut encore s’y arrêter ?
      en: >-
        Each player may use Anzen only once in a game. Red has just used it. Later the square is free
        again. Who may still stop there?
    ask: choice
    options:
      - fr: Personne
        en: Nobody
      - fr: Rouge, avec un autre samouraï
        en: Red, with another samurai
      - fr: Noir seulement
        en: Only Black
    answer: 3
    hints:
      - fr: Une fois par joueur. Qui ne s’en est pas encore servi ?
        en: Once for each player. Who has not used it yet?
    wrong:
      1:
        fr: Chaque joueur a droit à son propre arrêt.
        en: Each player has a stop of their own.
      2:
        fr: C’est une fois par joueur, pas une fois par samouraï.
        en: It is once for each player, not once for each samurai.
    then:
      fr: >-
        Garde donc Anzen pour un grand moment. Règle maison : passer dessus sans s’arrêter reste permis.
      en: >-
        So keep Anzen for a big moment. House rule: crossing it without stopping is still allowed.

  - position: E4,G11,I11,K4/C7,E2,G9,I1 R last=6S
    say:
      fr: >-
        Un samouraï peut rentrer sur un Shiro de son camp. L’adversaire choisit alors sa direction, mais
        il respecte la distance.
      en: >-
        A samurai may go back to a Shiro on its own side. The opponent then has a free direction, but must
        keep to the distance.
    play: E4-E11

  - position: C8,G11,H5,I11/C5,E4,E7,I1 R last=4S
    say:
      fr: >-
        Noir a annoncé « 4 en Soleil ». Ramène un de tes samouraïs sur un Shiro. Règle maison : on ne
        s’arrête jamais sur ceux de l’adversaire.
      en: >-
        Black has called “4 en Soleil”. Bring one of your samurai back to a Shiro. House rule: you never
        stop on your opponent's.
    ask: move
    goal:
      script: |
        let to = move.split("-")[1];
        before.square(to) == "shiro"
    answer: C8-C11
    hints:
      - fr: >-
          Deux de tes Shiro sont libres : C11 et E11.
        en: >-
          Two of your Shiro are free: C11 and E11.
    wrong:
      C8-F11:
        fr: F11 est sur la bonne ligne, mais c’est une case Mekura.
        en: F11 is in the right row, but it is a Mekura square.
      C8-E11:
        fr: Un samouraï ne tourne pas en route.
        en: A samurai does not turn on the way.
    then:
      fr: Pourquoi rentrer ? Parce que les Shiro protègent. Tu le verras dans la prochaine leçon.
      en: Why go home? Because the Shiro protect you. You will see how in the next lesson.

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
        shiro_guard: none
    say:
      fr: Une partie sur le petit plateau. Ici, Anzen est en E4. Essaie de t’en servir !
      en: A game on the small board. Here Anzen is on E4. Try to use it!
    ask: game
    level: beginner
    hints:
      - fr: Arrête-toi sur un symbole qui est loin des samouraïs noirs.
        en: Stop on a symbol that is far from the black samurai.
