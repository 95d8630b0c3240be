format: 1
title:
  fr: >-
    Congklak 2 : un très long tour
  en: >-
    Congklak 2: a very long turn
about:
  fr: Enchaîner les relais et les coups qui font rejouer, pour garder la main longtemps.
  en: String relays and extra turns together, to keep the move for a long time.
variant: congklak
age: 9
minutes: 25
next: congklak-3-manches
steps:
  - position: 0,0,0,4,0,3,1/3,0,0,1,6,1,0 44-35 S
    say:
      fr: >-
        Quand ta dernière graine tombe dans ta réserve, tu rejoues, avec la case de ton choix. Regarde :
        trois coups de suite, et Nord attend toujours !
      en: >-
        When your last seed falls in your store, you play again, from any pit you like. Watch: three
        moves in a row, and North is still waiting!
    mark: [G]

  - play: G D G

  - position: 0,4,0,0,1,2,1/0,0,2,5,2,1,0 47-33 S
    say:
      fr: >-
        Deux cases finissent dans ta réserve. Par laquelle commencer pour que l’autre y finisse encore ?
      en: Two pits end in your store. Which should you play first, so that the other still ends there?
    ask: move
    goal:
      script: |-
        let moves = after.moves;
        after.turn == side && moves.some(|m| after.after(m).turn == side)
    answer: G
    hints:
      - fr: Commence par celle qui ne dérange pas l’autre.
        en: Start with the one that does not disturb the other.
    wrong:
      F:
        fr: Tu rejoues, mais tu as ajouté une graine en G. Elle ira trop loin.
        en: You play again, but you have added a seed to G. It will go too far.

  - position: 0,0,0,1,2,0,2/2,2,1,0,4,1,0 43-40 S
    say:
      fr: Ici, aucune case ne va tout droit dans ta réserve. Fais-toi aider par un relais !
      en: Here, no pit goes straight to your store. Let a relay help you!
    ask: move
    goal: extra_turn
    answer: D
    hints:
      - fr: Il faudrait 3 graines en E. Qui peut apporter la troisième ?
        en: You would need 3 seeds in E. Which pit can bring the third?
    wrong:
      E:
        fr: Tu arrives en G, et ce relais t’emmène trop loin.
        en: You reach G, and that relay takes you too far.

  - position: 1,0,2,0,2,1,1/0,0,1,1,0,1,0 42-46 N
    say:
      fr: Prends la place de Nord. Cette fois, il faut deux relais.
      en: Take North's seat. This time, it takes two relays.
    ask: move
    goal: extra_turn
    answer: c
    hints:
      - fr: Une graine qui tombe sur une autre, cela fait 2 graines en main.
        en: One seed falling on another makes 2 seeds in hand.
      - fr: Cherche le chemin qui passe par d, puis par f.
        en: Look for the path that goes through d, then through f.
    wrong:
      d:
        fr: >-
          Tu tombes dans une case vide : le tour s’arrête, même s’il récolte.
        en: >-
          You land in an empty pit: the turn ends, even if it captures.

  - position: 0,2,1,0,1,1,4/0,0,0,0,0,0,0 46-43 S
    say:
      fr: >-
        Au congklak, personne n’est obligé de nourrir. Celui qui n’a plus de graines passe son tour. Tu
        vas jouer B, et tes graines resteront chez toi. Qui jouera ensuite ?
      en: >-
        In Congklak, nobody has to feed. A player with no seeds misses their turn. You are about to play
        B, and your seeds will stay in your row. Who plays next?
    ask: choice
    options:
      - fr: Nord.
        en: North.
      - fr: Encore moi.
        en: Me again.
      - fr: >-
          Personne : la partie est finie.
        en: >-
          Nobody: the game is over.
    answer: 2
    hints:
      - fr: Nord aura-t-il une case à semer ? Et toi ?
        en: Will North have a pit to sow? Will you?
    wrong:
      "3":
        fr: Au kalah, oui. Ici, on continue tant qu’il reste une graine dans une case.
        en: In Kalah, yes. Here, play goes on as long as there is a seed in a pit.
      "1":
        fr: Nord n’aura rien à semer.
        en: North will have nothing to sow.

  - position: 0,0,0,0,0,0,1/0,0,0,0,0,0,0 49-48 S
    say:
      fr: >-
        La partie s’arrête quand les deux rangées sont vides. Il y a 98 graines : avec 50, tu en as plus
        de la moitié.
      en: >-
        The game stops when both rows are empty. There are 98 seeds: with 50, you have more than half.
    mark: [G]

  - play: G

  - position: start
    say:
      fr: Passons au vrai début, avec 7 graines partout. Jusqu’où peut aller le tout premier tour ?
      en: Now for the real start, with 7 seeds everywhere. How far can the very first turn go?
    ask: landing
    move: A
    answer: store
    hints:
      - fr: Six graines vont de B à G. Il en reste une.
        en: Six seeds go from B to G. One is left.
    wrong:
      a:
        fr: Après G, il y a ta réserve.
        en: After G comes your store.

  - position: 0,8,8,8,8,8,8/7,7,7,7,7,7,7 1-0 S
    say:
      fr: Tu rejoues, et tu choisis B. Accroche-toi, et ne cherche pas à tout compter !
      en: You play again, and you choose B. Hold on tight, and do not try to count it all!
    play: B

  - position: 6,2,0,1,3,0,4/13,5,13,13,4,13,13 8-0 S
    say:
      fr: Onze relais, et c’est encore à toi. Garde la main !
      en: Eleven relays, and it is still your turn. Keep it going!
    ask: move
    goal: extra_turn
    answer: E
    hints:
      - fr: >-
          Il y a plusieurs solutions. Le plus simple : une case juste à la bonne distance, sans relais.
        en: >-
          There are several answers. The simplest: a pit at just the right distance, with no relay.
    wrong:
      B:
        fr: Tu fais un relais en D, puis tu t’arrêtes dans une case vide.
        en: You relay in D, then stop in an empty pit.

  - position: 1,9,0,11,2,1,5/0,3,0,2,0,6,4 54-0 N
    say:
      fr: >-
        Voici le plateau après A, B, E, B, A, E, B, B, C, D, C, A et A. Sud a joué ces 13 coups de
        suite. Nord va enfin commencer ! Peut-il encore gagner ?
      en: >-
        Here is the board after A, B, E, B, A, E, B, B, C, D, C, A and A. South played these 13 moves in
        a row. North is about to start at last! Can North still win?
    ask: choice
    options:
      - fr: Oui, s’il prend toutes les graines qui restent.
        en: Yes, by taking all the seeds that are left.
      - fr: Non, c’est déjà trop tard.
        en: No, it is already too late.
    answer: 2
    hints:
      - fr: Il y a 98 graines, et Sud en a 54. Combien en reste-t-il ?
        en: There are 98 seeds, and South has 54. How many are left?
    wrong:
      "1":
        fr: Il reste 44 graines. Est-ce plus que 54 ?
        en: There are 44 seeds left. Is that more than 54?
    then:
      fr: >-
        Commencer est un énorme avantage. Entre amis, faites deux parties, et commencez chacun une fois.
      en: Going first is a huge advantage. With a friend, play two games, and start one each.

  - position: 0,2,1,5,0,2,1/0,0,0,0,1,4,1 42-39 S
    say:
      fr: Termine cette partie. Combien de coups de suite arriveras-tu à jouer ?
      en: Finish this game. How many moves in a row can you play?
    ask: game
    level: beginner
    hints:
      - fr: Commence tout près de ta réserve. Après chaque coup, regarde à nouveau G et F.
        en: Start right next to your store. After each move, look at G and F again.
