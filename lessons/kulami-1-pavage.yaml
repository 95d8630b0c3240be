format: 1
title:
  fr: Le pavage de Kulami
  en: The Kulami paving
about:
  fr: Un jeu dont tu construis toi-même le plateau.
  en: A game whose board you build yourself.
variant: kulami-mini
age: 7
minutes: 20
next: kulami-2-ligne

steps:
  - position: start
    say:
      fr: >-
        Au Kulami, le plateau est fait de morceaux de bois : les pièces. Chaque pièce est creusée de
        trous. Voici un petit plateau de 7 pièces. La plus grande, en bas, a 6 trous.
      en: >-
        A Kulami board is made of bits of wood: the tiles. Each tile has holes in it. Here is a small
        board of 7 tiles. The biggest, at the bottom, has 6 holes.
    mark: [B4, C4, D4, B5, C5, D5]

  - position: start
    say:
      fr: Regarde la pièce du coin, en haut à gauche. Combien a-t-elle de trous ?
      en: Look at the tile in the top left corner. How many holes does it have?
    mark: [A1, B1, A2, B2]
    ask: choice
    options:
      - fr: 6 trous
        en: 6 holes
      - fr: 2 trous
        en: 2 holes
      - fr: 3 trous
        en: 3 holes
      - fr: 4 trous
        en: 4 holes
    answer: 4
    hints:
      - fr: Fais le tour de la pièce avec ton doigt. Compte les trous qui sont dedans.
        en: Run your finger round the tile. Count the holes inside it.
    wrong:
      1:
        fr: Tu as compté les trous d’une voisine. Arrête-toi au trait.
        en: You counted the holes of a neighbour too. Stop at the edge.

  - position: start
    say:
      fr: >-
        On joue à deux, Rouge et Noir. Chacun son tour pose une bille dans un trou vide. Rouge commence,
        où il veut. Chaque trou a un nom : la lettre de sa colonne, puis le numéro de sa ligne. Trouve C2
        avec ton doigt : colonne C, ligne 2.
      en: >-
        There are two players, Red and Black. They take turns to put a marble in an empty hole. Red
        starts, anywhere. Each hole has a name: the letter of its column, then the number of its row. Find
        C2 with your finger: column C, row 2.
    mark: [C2]

  - position: aabbc/aaddc/eeddc/fggg./fggg. ...r./...../r..b./b.r../...b. R last=D1,D5
    say:
      fr: >-
        À quoi servent les billes ? À gagner des pièces ! À la fin, chaque pièce va à celui qui a le plus
        de billes dessus : on dit qu’il a la majorité. Elle rapporte un point par trou. Pour l’instant,
        qui a la majorité sur la grande pièce ?
      en: >-
        What are the marbles for? For winning tiles! At the end, each tile goes to whoever has more
        marbles on it: that player has the majority. It gives one point for each hole. For now, who has
        the majority on the big tile?
    mark: [B4, C4, D4, B5, C5, D5]
    ask: choice
    options:
      - fr: Rouge
        en: Red
      - fr: Noir
        en: Black
      - fr: Personne
        en: Nobody
    answer: 3
    hints:
      - fr: Compte les billes de chaque couleur, seulement sur la grande pièce.
        en: Count the marbles of each colour, on the big tile only.
    wrong:
      1:
        fr: Rouge y a une bille, en C4. Et Noir ?
        en: Red has one marble there, in C4. What about Black?
      2:
        fr: La bille noire en A4 est sur une autre pièce.
        en: The black marble in A4 is on another tile.
    then:
      fr: >-
        Une bille chacun : la prochaine fera la différence.
      en: >-
        One marble each: the next one will tip the balance.

  - position: start
    say:
      fr: >-
        Nouvelle partie, et c’est toi qui commences ! Pose ta bille au coin de la grande pièce, tout en
        bas à droite. Quel est ce trou ?
      en: >-
        A new game, and you start! Put your marble in the bottom right corner of the big tile. Which hole
        is that?
    mark: [D5]
    ask: move
    goal:
      script: |
        move == "D5"
    answer: D5
    hints:
      - fr: >-
          Pars du trou et monte tout droit : tu trouves sa lettre.
        en: Go straight up from the hole to find its letter.
      - fr: C’est la colonne D. Va maintenant vers la gauche pour lire le numéro.
        en: It is column D. Now go left to read the number.
    wrong:
      D4:
        fr: C’est la bonne colonne. Descends encore d’une ligne.
        en: That is the right column. Go down one more row.
      B5:
        fr: C’est le coin de gauche. Cherche celui de droite.
        en: That is the left corner. Look for the right one.
    then:
      fr: Ta bille reste là jusqu’à la fin. Au Kulami, une bille ne bouge jamais.
      en: Your marble stays there to the end. In Kulami a marble never moves.

  - variant: kulami
    say:
      fr: >-
        Voici le vrai jeu, avec ses 17 pièces. Quatre pièces ont 6 trous. Cinq ont 4 trous. Quatre ont 3
        trous, et quatre ont 2 trous. Cela fait 64 trous ! Toutes ces pièces assemblées, c’est le pavage.
      en: >-
        Here is the real game, with its 17 tiles. Four tiles have 6 holes. Five have 4 holes. Four have 3
        holes, and four have 2 holes. That makes 64 holes! All these tiles put together are the paving.

  - position: start
    say:
      fr: Quatre toutes petites pièces se cachent dans ce pavage. Pose ta bille sur une pièce de 2 trous.
      en: Four tiny tiles are hiding in this paving. Put your marble on a tile with 2 holes.
    ask: move
    goal:
      script: |
        before.tile(move).len() == 2
    answer: A4
    hints:
      - fr: Une pièce de 2 trous ressemble à un domino, couché ou debout.
        en: A tile with 2 holes looks like a domino, lying down or standing up.
      - fr: Il y en a une dans la colonne A.
        en: There is one in column A.
    wrong:
      E1:
        fr: >-
          Cette pièce continue sur la ligne 2 : elle a 4 trous.
        en: >-
          That tile goes on into row 2: it has 4 holes.
      G2:
        fr: Cette pièce est fine, mais elle a 3 trous.
        en: That tile is thin, but it has 3 holes.

  - variant: kulami-square
    say:
      fr: >-
        Au début, les pièces sont en vrac. Les deux joueurs les assemblent comme ils veulent, bord contre
        bord. Ici, les mêmes 17 pièces font un carré. Une seule limite : pas plus de 10 trous de large, ni
        plus de 10 trous de haut.
      en: >-
        At first the tiles lie in a heap. The two players fit them together as they like, edge to edge.
        Here the same 17 tiles make a square. There is one limit: at most 10 holes wide and 10 holes high.

  - variant: kulami-random
    say:
      fr: >-
        Voici encore un autre pavage. À ton tour d’en imaginer ! Lequel de ces trois pavages est
        interdit ?
      en: Here is yet another paving. Now think up your own! Which of these three pavings is not allowed?
    ask: choice
    options:
      - fr: Un pavage de 10 trous de large et 9 de haut
        en: A paving 10 holes wide and 9 high
      - fr: Un pavage de 11 trous de large et 7 de haut
        en: A paving 11 holes wide and 7 high
      - fr: Un pavage de 9 sur 9, avec un vide au milieu
        en: A 9 by 9 paving with a gap in the middle
    answer: 2
    hints:
      - fr: Le pavage doit tenir dans un carré de 10 sur 10.
        en: The paving must fit in a 10 by 10 square.
    wrong:
      1:
        fr: 10, c’est tout juste permis.
        en: 10 is only just allowed.
      3:
        fr: Les vides sont permis, même au milieu.
        en: Gaps are allowed, even in the middle.
    then:
      fr: Avec un nouveau pavage à chaque fois, aucune partie ne ressemble à la précédente.
      en: With a new paving each time, no game is like the one before.

  - variant: kulami
    say:
      fr: >-
        Rouge prend les 28 billes rouges, Noir les 28 noires. Le pavage a 64 trous. Si toutes les billes
        sont posées, combien de trous restent vides ?
      en: >-
        Red takes the 28 red marbles, Black the 28 black ones. The paving has 64 holes. If every marble is
        placed, how many holes stay empty?
    ask: choice
    options:
      - fr: Aucun
        en: None
      - fr: 8 trous
        en: 8 holes
      - fr: 36 trous
        en: 36 holes
    answer: 2
    hints:
      - fr: >-
          Compte d’abord toutes les billes : 28 + 28.
        en: >-
          First count all the marbles: 28 + 28.
      - fr: Il y a 56 billes. Combien en manque-t-il pour arriver à 64 ?
        en: There are 56 marbles. How many more would make 64?
    wrong:
      3:
        fr: Tu as compté les billes d’un seul joueur.
        en: You counted only one player's marbles.

  - variant: kulami-mini
    rules:
      marbles: 4
      blocked_tiles: 0
    say:
      fr: >-
        Jouons une toute petite partie, avec 4 billes chacun et une règle facile. Ta première bille va où
        tu veux. Ensuite, joue toujours dans la même ligne ou la même colonne que la dernière bille de
        Noir.
      en: >-
        Let's play a tiny game, with 4 marbles each and an easy rule. Your first marble goes anywhere.
        After that, always play in the same row or the same column as Black's last marble.
    ask: game
    level: beginner
    hints:
      - fr: Les grandes pièces rapportent le plus. Essaie d’y avoir la majorité.
        en: Big tiles give the most. Try to get the majority on them.
    then:
      fr: Le vrai Kulami a une règle de plus. Elle t’attend dans la prochaine leçon !
      en: Real Kulami has one more rule. It is waiting in the next lesson!
