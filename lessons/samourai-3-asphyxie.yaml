format: 1
title:
  fr: Iki zumari, l’asphyxie
  en: Iki zumari, no move left
about:
  fr: Gagner au Samouraï, se mettre à l’abri, ou faire match nul.
  en: Winning at Samouraï, taking shelter, or drawing.
variant: samourai
age: 12
minutes: 30
next: atelier-1-inventer

steps:
  - position: C11,G11,I11,K5/C1,E3,E5,E7 R last=4S
    say:
      fr: >-
        Quand aucun de tes 4 samouraïs ne peut bouger, tu as perdu. C’est l’asphyxie, ou iki zumari. Ici,
        Noir a mis tous les siens du côté des Soleils. Rouge en profite.
      en: >-
        When none of your 4 samurai can move, you have lost. That is iki zumari, or suffocation. Here
        Black has put all four on the side of the suns. Red pounces.
    play: C11-G7

  - position: C3,G2,G9,I5/A3,C7,E1,E5 R last=3S
    say:
      fr: Noir a annoncé « 3 en Soleil ». Regarde bien où sont ses samouraïs.
      en: Black has called “3 en Soleil”. Look closely at where the black samurai are.
    ask: move
    goal:
      win_in: 1
    answer: C3-G3
    hints:
      - fr: Quel symbole aucun samouraï noir ne touche-t-il ?
        en: Which symbol is next to none of the black samurai?
      - fr: Pars par un Soleil, et arrête-toi sur un Dragon.
        en: Start on a sun, and stop on a Dragon.
    wrong:
      C3-F3:
        fr: Sur Mekura, tu laisses à Noir toutes les directions.
        en: On Mekura you leave Black every direction.
      C3-C5:
        fr: Noir a des Soleils tout autour de lui.
        en: Black has suns all around.

  - position: C3,C11,E11,G11/E7,G7,I1,K9 R last=8
    say:
      fr: >-
        On peut être asphyxié par la direction, par la distance, ou par les deux. Ici, E7 touche des
        Soleils, mais il va manquer de place.
      en: >-
        You can be stuck because of the direction, the distance, or both. Here E7 is next to suns, but is
        about to run out of room.
    play: C3-C10

  - position: C5,E11,G11,K3/E8,G9,I1,I8 R last=8D
    say:
      fr: >-
        Noir a annoncé « 8 en Dragon ». Il touche les deux symboles. Il faudra donc te servir de la
        distance.
      en: Black has called “8 en Dragon”. Black is next to both symbols, so you will need the distance.
    ask: move
    goal:
      win_in: 1
    answer: K3-B3
    hints:
      - fr: Seul E8 touche un Soleil. Combien de cases peut-il faire, au plus ?
        en: Only E8 is next to a sun. How far can it go, at most?
      - fr: E8 peut faire 6 cases, pas 8. Annonce un très long coup en Soleil.
        en: E8 can go 6 squares, but not 8. Call a very long move on a sun.
    wrong:
      K3-D3:
        fr: C’est le bon symbole. Mais après un 7, Noir peut faire 6 cases.
        en: That is the right symbol. But after a 7, Black may go 6 squares.

  - position: C11,G3,I11,K11/C8,E1,G1,I1 R last=7S
    say:
      fr: >-
        Il existe un abri. Avec au moins 3 samouraïs sur ses Shiro, un joueur est protégé : on n’a pas le
        droit de l’asphyxier. Ici, Noir est protégé, et il a annoncé « 7 en Soleil ». Après C11-I5, il ne
        pourrait plus bouger. Que penses-tu de ce coup ?
      en: >-
        There is a shelter. A player with at least 3 samurai on their Shiro is guarded: you may not leave
        them without a move. Here Black is guarded, and has called “7 en Soleil”. After C11-I5, Black
        could not move. What do you make of that move?
    mark: [E1, G1, I1]
    ask: choice
    options:
      - fr: Il gagne la partie
        en: It wins the game
      - fr: Il est interdit
        en: It is not allowed
      - fr: Il oblige Noir à passer son tour
        en: It makes Black miss a turn
    answer: 2
    hints:
      - fr: Compte les samouraïs noirs qui sont sur leurs Shiro.
        en: Count the black samurai that are on their Shiro.
    wrong:
      1:
        fr: Il gagnerait si Noir n’avait que 2 samouraïs sur ses Shiro.
        en: It would win if Black had only 2 samurai on Shiro.
      3:
        fr: Noir doit jouer à son tour. C’est à Rouge de laisser un coup à Noir.
        en: Black must play in turn. It is up to Red to leave Black a move.

  - position: C11,G3,I11,K11/C8,E1,G1,I1 R last=7S
    say:
      fr: >-
        Noir est protégé : laisse-lui de quoi bouger. Il a annoncé « 7 en Soleil ».
      en: >-
        Black is guarded: leave Black a move. The call was “7 en Soleil”.
    ask: move
    goal: legal
    answer: C11-J4
    hints:
      - fr: Prends la même diagonale que C11-I5, mais va plus loin.
        en: Take the same diagonal as C11-I5, but go further.
    wrong:
      C11-I5:
        fr: C’est justement le coup interdit !
        en: That is the very move that is not allowed!

  - position: E4,G11,I11,K4/C7,E2,G9,I1 R last=6S
    say:
      fr: L’abri marche aussi quand on y revient. Noir a annoncé « 6 en Soleil », et tu es en danger.
      en: >-
        The shelter also works when you come back to it. Black has called “6 en Soleil”, and you are in
        danger.
    ask: move
    goal: safest
    answer: E4-E11
    hints:
      - fr: Combien de tes samouraïs sont sur un Shiro ?
        en: How many of your samurai are on a Shiro?
      - fr: Il en faut un troisième. Descends la colonne E.
        en: You need a third. Go down column E.
    wrong:
      E4-E10:
        fr: Tu t’arrêtes juste devant la porte !
        en: You stop right outside the door!
    then:
      fr: >-
        Trois samouraïs à la maison : Noir ne peut plus t’asphyxier.
      en: >-
        Three samurai at home: Black can no longer leave you stuck.

  - position: C5,G6,I11,K5/C1,D8,E1,G1 R last=7S
    say:
      fr: >-
        Voici un cas très rare. Noir est protégé. Rouge n’a que deux coups, C5-I5 et C5-J5, et tous les
        deux asphyxient Noir. À ton avis, que se passe-t-il ?
      en: >-
        Here is a very rare case. Black is guarded. Red has only two moves, C5-I5 and C5-J5, and both
        leave Black stuck. What do you think happens?
    mark: [I5, J5]
    ask: choice
    options:
      - fr: Rouge gagne
        en: Red wins
      - fr: Noir gagne
        en: Black wins
      - fr: C’est un match nul
        en: It is a draw
    answer: 3
    hints:
      - fr: Noir est à l’abri, il ne peut pas perdre. Et Rouge, lui, peut encore bouger.
        en: Black is sheltered and cannot lose. And Red can still move.
    wrong:
      1:
        fr: Un joueur protégé ne perd jamais par asphyxie.
        en: A guarded player never loses by iki zumari.
      2:
        fr: >-
          Rouge n’est pas asphyxié : il a deux coups.
        en: >-
          Red is not stuck: there are two moves.

  - position: C5,G6,I11,K5/C1,D8,E1,G1 R last=7S
    say:
      fr: >-
        Rouge n’a pas le choix. Il joue, et personne ne gagne. Nous ajoutons une règle maison, pour ne pas
        tourner en rond : la même position trois fois, c’est aussi un match nul.
      en: >-
        Red has no choice. The move is played, and nobody wins. We add a house rule, so as not to go round
        in circles: the same position three times is a draw too.
    play: C5-I5

  - position: start
    say:
      fr: Tu connais toutes les règles. En garde, sur le grand plateau !
      en: You know all the rules. On guard, on the big board!
    ask: game
    level: beginner
    hints:
      - fr: Tant que 3 de tes samouraïs sont sur leurs Shiro, tu ne risques rien.
        en: As long as 3 of your samurai are on their Shiro, you are safe.
      - fr: Quand Noir quitte son abri, cherche le symbole qu’il ne touche pas.
        en: When Black leaves the shelter, look for the symbol that no black samurai is next to.
