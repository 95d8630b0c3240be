format: 1
title:
  fr: Compter les points au Kulami
  en: Counting points in Kulami
about:
  fr: Gagne les pièces, surtout les grandes.
  en: Win the tiles, above all the big ones.
variant: kulami-mini
age: 8
minutes: 25
next: kulami-4-bonus

steps:
  - position: aabbc/aaddc/eeddc/fggg./fggg. brbr./r.bb./b..../r..r./..r.. R+
    say:
      fr: >-
        La partie est finie. On regarde les pièces une par une. En haut à gauche, il y a 2 billes rouges
        et 1 noire. Rouge a la majorité : il prend la pièce. Elle a 4 trous, donc elle vaut 4 points. Le
        trou vide compte aussi !
      en: >-
        The game is over. We look at the tiles one by one. At the top left there are 2 red marbles and 1
        black. Red has the majority and takes the tile. It has 4 holes, so it is worth 4 points. The empty
        hole counts too!
    mark: [A1, B1, A2, B2]

  - position: aabbc/aaddc/eeddc/fggg./fggg. b.rbr/rrb../rrrbb/b.br./bbrr. R+
    say:
      fr: >-
        Voici une autre fin de partie. La grande pièce porte 3 billes rouges et 2 noires. Que
        rapporte-t-elle à Rouge ?
      en: >-
        Here is the end of another game. The big tile holds 3 red marbles and 2 black ones. What does it
        give Red?
    mark: [B4, C4, D4, B5, C5, D5]
    ask: choice
    options:
      - fr: 1 point
        en: 1 point
      - fr: 2 points
        en: 2 points
      - fr: 3 points
        en: 3 points
      - fr: 4 points
        en: 4 points
      - fr: 5 points
        en: 5 points
      - fr: 6 points
        en: 6 points
    answer: 6
    hints:
      - fr: Les billes disent qui prend la pièce. Les trous disent combien elle vaut.
        en: The marbles say who takes the tile. The holes say what it is worth.
    wrong:
      1:
        fr: Rouge a une bille de plus, c’est vrai. Cela lui suffit pour prendre toute la pièce.
        en: True, Red has one marble more. That is enough to take the whole tile.
      3:
        fr: Tu as compté les billes rouges. Compte tous les trous de la pièce.
        en: You counted the red marbles. Count all the holes in the tile.

  - position: aabbc/aaddc/eeddc/fggg./fggg. brbr./r.bb./b..../r..r./..r.. R+
    say:
      fr: >-
        Revenons à la première partie. La petite pièce C1-D1 porte une bille de chaque couleur. La pièce
        de droite est vide. Qui prend ces deux pièces ?
      en: >-
        Back to the first game. The small tile C1-D1 holds one marble of each colour. The tile on the
        right is empty. Who takes these two tiles?
    mark: [C1, D1, E1, E2, E3]
    ask: choice
    options:
      - fr: Rouge et Noir se les partagent
        en: Red and Black share them
      - fr: Celui qui a joué en dernier
        en: Whoever played last
      - fr: Personne
        en: Nobody
    answer: 3
    hints:
      - fr: Pour prendre une pièce, il faut y avoir plus de billes que l’autre.
        en: To take a tile you need more marbles on it than the other player.
    wrong:
      1:
        fr: On ne coupe pas une pièce en deux !
        en: A tile cannot be cut in two!
      2:
        fr: L’ordre des coups ne compte pas. Seules les billes comptent.
        en: The order of the moves does not matter. Only the marbles do.
    then:
      fr: Une pièce vide ou à égalité ne rapporte rien.
      en: An empty tile, or a tied one, gives nothing.

  - position: aabbc/aaddc/eeddc/fggg./fggg. brbr./r.bb./b..../r..r./..r.. R+
    say:
      fr: >-
        Chacun additionne les trous de ses pièces. Rouge a 4 + 2 + 6 = 12 points. Noir a 4 + 2 = 6 points.
        Le plus grand score gagne.
      en: >-
        Each player adds up the holes of their tiles. Red has 4 + 2 + 6 = 12 points. Black has 4 + 2 = 6
        points. The higher score wins.
    show: score

  - position: aabbc/aaddc/eeddc/fggg./fggg. r..b./r..b./b..r./br.b./...r. R+
    say:
      fr: À toi de compter cette partie. Prends ton temps, une pièce après l’autre.
      en: Your turn to count this game. Take your time, one tile after another.
    ask: score
    answer: 10 6
    hints:
      - fr: Cherche d’abord les pièces de Rouge, et additionne leurs trous. Fais pareil pour Noir.
        en: First find Red's tiles and add up their holes. Do the same for Black.
      - fr: Rouge prend deux pièces. Noir en prend trois, toutes petites.
        en: Red takes two tiles. Black takes three, all tiny.
    wrong:
      5 5:
        fr: Tu as compté les billes. Ce sont les trous des pièces gagnées qui font les points.
        en: You counted the marbles. Points come from the holes of the tiles won.
      2 3:
        fr: Tu as compté les pièces. Chacune vaut son nombre de trous.
        en: You counted the tiles. Each is worth its number of holes.
    then:
      fr: Noir a plus de pièces, et pourtant il perd. Les grandes pièces valent cher !
      en: Black has more tiles and still loses. Big tiles are worth a lot!

  - position: aabbc/aaddc/eeddc/fggg./fggg. r.rb./b.brr/r.r.b/r.bb./b.... =
    say:
      fr: Encore une. Attention, plusieurs pièces sont à égalité.
      en: >-
        One more. Careful: several tiles are tied.
    ask: score
    answer: 6 6
    hints:
      - fr: Mets de côté les pièces qui ont autant de billes rouges que de noires.
        en: Set aside the tiles with as many red marbles as black ones.
      - fr: Il ne reste que trois pièces à compter.
        en: Only three tiles are left to count.
    wrong:
      7 7:
        fr: Il y a bien 7 billes de chaque couleur. Mais compte les trous des pièces gagnées.
        en: There are indeed 7 marbles of each colour. But count the holes of the tiles won.
    then:
      fr: >-
        Le même score des deux côtés : c’est un match nul.
      en: >-
        The same score on both sides: it is a draw.

  - position: aabbc/aaddc/eeddc/fggg./fggg. ...../r.b../brb.r/...../..... R last=A2,C2
    say:
      fr: >-
        Pendant la partie, tu peux compter comme si elle s’arrêtait tout de suite. Cela aide à choisir.
        Ici, Noir vient de jouer C2.
      en: >-
        During a game you can count as if it stopped right now. That helps you choose. Here Black has just
        played C2.
    ask: move
    goal: most_captured
    answer: C4
    hints:
      - fr: Sur une pièce vide, une seule bille donne la majorité. Cherche la plus grande.
        en: On an empty tile, one marble gives the majority. Look for the biggest.
    wrong:
      C1:
        fr: Tu prends une pièce, mais elle est toute petite.
        en: You take a tile, but a tiny one.
      E2:
        fr: Cette pièce est déjà à toi.
        en: That tile is yours already.

  - position: aabbc/aaddc/eeddc/fggg./fggg. rbrbr/..b../.br../.r.../b.br. R last=C1,C2
    say:
      fr: >-
        Noir vient encore de jouer C2. Mais méfie-toi : la plus grande pièce n’est pas toujours le bon
        choix.
      en: >-
        Again Black has just played C2. But beware: the biggest tile is not always the right choice.
    ask: move
    goal: most_captured
    answer: A2
    hints:
      - fr: Sur quelles pièces as-tu déjà la majorité ?
        en: On which tiles do you have the majority already?
      - fr: >-
          Cherche une pièce à égalité : une bille de plus, et elle est à toi.
        en: >-
          Look for a tied tile: one more marble and it is yours.
    wrong:
      C4:
        fr: Tu as déjà la majorité ici. Une bille de plus protège la pièce, mais n’ajoute aucun point.
        en: You have the majority here already. One more marble guards the tile, but adds no points.

  - variant: kulami
    position: >-
      ....aa..../bbccaad.../bbcceed.../fggghhdiii/fggghhjiii/kkkllljmmm/.nnllljoo./.nn..pqqq./.....pqqq.
      .....b..../rrbrrbb.../rbb.rrr.../br.bbrbrbr/.bbbb.rrrr/br.rbrrbrb/.brr.brbb./.br..r.br./......b.b.
      B+
    say:
      fr: >-
        Sur le grand pavage, on compte de la même façon. Ici, Rouge est bloqué. Noir gagne par 34 points à
        23. Avec un vrai jeu, chacun ramasse ses pièces et compte leurs trous.
      en: >-
        On the big paving you count in the same way. Here Red is blocked. Black wins by 34 points to 23.
        With a real set, each player picks up their tiles and counts the holes.
    show: score

  - variant: kulami-mini
    say:
      fr: Place au jeu ! Avant chaque coup, demande-toi quelle pièce ta bille peut gagner.
      en: Time to play! Before each move, ask yourself which tile your marble can win.
    ask: game
    level: beginner
    hints:
      - fr: Une bille d’avance suffit pour prendre une pièce.
        en: One marble ahead is enough to take a tile.
      - fr: >-
          Regarde aussi la croix de ta bille : offre-t-elle une grande pièce à Noir ?
        en: >-
          Look at your marble's cross too: does it offer Black a big tile?
