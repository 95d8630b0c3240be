format: 1
title:
  fr: La ligne et les pièces fermées
  en: The line and the closed tiles
about:
  fr: Au Kulami, où as-tu le droit de poser ta bille ?
  en: In Kulami, where may you put your marble?
variant: kulami
age: 7
minutes: 25
next: kulami-3-score

steps:
  - position: start
    say:
      fr: >-
        La première bille va où elle veut. Ensuite, c’est toujours la dernière bille posée qui commande.
        Sa ligne et sa colonne dessinent une grande croix, comme le signe plus. Il faut jouer sur cette
        croix.
      en: >-
        The first marble goes anywhere. After that, the last marble played is always in charge. Its row
        and its column make a big cross, like a plus sign. You must play on that cross.
    play: F6

  - say:
      fr: La bille rouge est en F6. Un seul de ces trous est sur sa croix. Lequel ?
      en: The red marble is in F6. Only one of these holes is on its cross. Which?
    mark: [G7, F2, B4]
    ask: choice
    options:
      - fr: G7
        en: G7
      - fr: F2
        en: F2
      - fr: B4
        en: B4
    answer: 2
    hints:
      - fr: Suis avec ton doigt la colonne F, puis la ligne 6.
        en: Follow column F with your finger, then row 6.
    wrong:
      1:
        fr: G7 est tout près, mais en diagonale. La croix ne passe pas par là.
        en: G7 is close, but on a diagonal. The cross does not go there.
      3:
        fr: B4 n’est ni dans la colonne F, ni dans la ligne 6.
        en: B4 is neither in column F nor in row 6.
    then:
      fr: >-
        Près ou loin, peu importe : toute la croix compte.
      en: >-
        Near or far makes no difference: the whole cross counts.

  - say:
      fr: >-
        Deuxième règle : la pièce où l’on vient de jouer est fermée. D6, E6 et F7 sont bien sur la croix,
        mais sur la même pièce que la bille rouge. Noir doit chercher ailleurs.
      en: >-
        Second rule: the tile just played on is closed. D6, E6 and F7 are on the cross, but on the same
        tile as the red marble. Black must look elsewhere.
    mark: [D6, E6, F7]
    ask: move
    goal: legal
    answer: H6
    hints:
      - fr: Pars de F6 et va tout droit, jusqu’à sortir de la pièce.
        en: Go straight from F6 until you leave the tile.
    wrong:
      E6:
        fr: C’est bien sur la croix. Mais va plus loin !
        en: That is on the cross. But go further!
      G5:
        fr: Pas de diagonale au Kulami !
        en: No diagonals in Kulami!

  - position: start
    say:
      fr: >-
        Reprenons du début. Cette fois, regarde bien : les pièces des deux dernières billes sont fermées.
        Celle de ton adversaire, et aussi la tienne !
      en: >-
        Let's start again. This time, look closely: the tiles of the last two marbles are closed. Your
        opponent's, and yours too!
    play: F6 H6

  - say:
      fr: >-
        La croix est maintenant sur H6. Ces trois trous sont dans sa ligne. Où Rouge a-t-il le droit de
        jouer ?
      en: The cross is now on H6. These three holes are in its row. Where may Red play?
    mark: [A6, E6, J6]
    ask: choice
    options:
      - fr: A6
        en: A6
      - fr: E6
        en: E6
      - fr: J6
        en: J6
    answer: 1
    hints:
      - fr: Cache la pièce de H6 avec une main, et celle de F6 avec l’autre.
        en: Cover the tile of H6 with one hand, and that of F6 with the other.
    wrong:
      2:
        fr: E6 est sur la pièce où Rouge a joué juste avant. Elle est encore fermée.
        en: E6 is on the tile where Red played just before. It is still closed.
      3:
        fr: J6 est sur la pièce où Noir vient de jouer. Elle est fermée.
        en: J6 is on the tile where Black has just played. It is closed.
    then:
      fr: Pour aller en A6, on passe par-dessus la bille de F6. C’est permis.
      en: To reach A6 you pass over the marble in F6. That is allowed.

  - say:
      fr: Voici le troisième coup. Ensuite, Noir pourra-t-il jouer en E6 ?
      en: Here is the third move. After it, may Black play in E6?
    play: A6
    mark: [E6]
    ask: choice
    options:
      - fr: Oui
        en: >-
          Yes
      - fr: Non
        en: >-
          No
    answer: 1
    hints:
      - fr: Quelles sont les deux dernières billes posées ?
        en: Which two marbles were played last?
    wrong:
      2:
        fr: Les deux dernières billes sont en H6 et en A6. Celle de F6 ne ferme plus rien.
        en: The last two marbles are in H6 and A6. The one in F6 no longer closes anything.
    then:
      fr: Une pièce reste fermée pendant deux coups. Puis elle se rouvre.
      en: A tile stays closed for two moves. Then it opens again.

  - position: start
    say:
      fr: >-
        Nouvelle partie. La croix passe même par-dessus les vides du pavage. Pose ta bille dans la même
        ligne que la bille noire.
      en: >-
        A new game. The cross even passes over gaps in the paving. Put your marble in the same row as the
        black marble.
    play: C2 C8
    ask: move
    goal:
      script: |
        move.ends_with("8")
    answer: F8
    hints:
      - fr: Suis la ligne 8 vers la droite, et saute le vide.
        en: Follow row 8 to the right, and jump the gap.
    wrong:
      B8:
        fr: C’est la bonne ligne. Mais cherche de l’autre côté !
        en: That is the right row. But look the other way!
      C4:
        fr: C’est la colonne. Une ligne est couchée, de gauche à droite.
        en: That is the column. A row runs from left to right.

  - variant: kulami-mini
    position: aabbc/aaddc/eeddc/fggg./fggg. ...r./...../r..b./b.r../...b. R last=D1,D5
    say:
      fr: Sur le petit pavage, Rouge a joué D1, puis Noir D5. Il ne reste pas beaucoup de choix.
      en: On the small paving Red played D1, then Black D5. There is not much choice left.
    ask: legal
    answer: A5 D2
    hints:
      - fr: Suis la colonne D et la ligne 5. Enlève les trous pleins et les pièces fermées.
        en: Follow column D and row 5. Leave out full holes and closed tiles.
      - fr: Il y a un trou dans la ligne, et un dans la colonne.
        en: There is one hole in the row, and one in the column.
    wrong:
      A5:
        fr: Oui pour la ligne. Et la colonne ?
        en: Yes for the row. What about the column?
      D2:
        fr: Oui pour la colonne. Et la ligne ?
        en: Yes for the column. What about the row?

  - variant: kulami
    position: >-
      ....aa..../bbccaad.../bbcceed.../fggghhdiii/fggghhjiii/kkkllljmmm/.nnllljoo./.nn..pqqq./.....pqqq.
      .....b..../rrbrrbb.../rbb.rrr.../br.bbrbrbr/.bbbb.rrrr/br.rbrrbrb/.br..brb../.br..r.br./......b.b. R
      last=J5,D5
    say:
      fr: >-
        La partie s’arrête quand toutes les billes sont posées. Elle s’arrête aussi quand un joueur n’a
        plus aucun trou permis : il est bloqué. Regarde la fin de cette grande partie.
      en: >-
        The game stops when every marble has been placed. It also stops when a player has no hole left to
        play in: that player is blocked. Watch the end of this big game.
    play: D7 I7

  - variant: kulami-mini
    position: aabbc/aaddc/eeddc/fggg./fggg. rbrb./...../b.brr/...../b.r.. R last=C1,B1
    say:
      fr: >-
        Noir vient de jouer B1. Tu as plus de points que lui : c’est le moment d’arrêter la partie !
        Trouve le coup qui bloque Noir.
      en: >-
        Black has just played B1. You have more points: now is the time to stop the game! Find the move
        that blocks Black.
    ask: move
    goal:
      script: |
        after.over
    answer: E1
    hints:
      - fr: Pour chaque coup, imagine la croix de ta bille. Que reste-t-il à Noir ?
        en: For each move, picture your marble's cross. What is left for Black?
      - fr: La ligne 1 est presque pleine.
        en: Row 1 is almost full.
    wrong:
      B3:
        fr: Noir pourrait encore jouer en B4 ou en B5.
        en: Black could still play in B4 or B5.
      B4:
        fr: Noir pourrait encore jouer en A4 ou en B3.
        en: Black could still play in A4 or B3.

  - variant: kulami-mini
    say:
      fr: >-
        Tu connais toutes les règles de pose. Voici une vraie partie sur le petit pavage, avec 10 billes
        chacun.
      en: >-
        You know all the rules for placing marbles. Here is a real game on the small paving, with 10
        marbles each.
    ask: game
    level: beginner
    hints:
      - fr: >-
          D’abord la croix, puis les deux pièces fermées. Parmi les trous qui restent, préfère une grande
          pièce.
        en: First the cross, then the two closed tiles. Among the holes that are left, prefer a big tile.
