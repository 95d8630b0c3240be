# Une leçon de semoir. Pour la vérifier : semoir check FICHIER. Pour la suivre : semoir lesson FICHIER
format: 1
title: {name}
variant: awale
age: 7
minutes: 10

# Chaque étape repart de la position laissée par la précédente, sauf si elle a sa propre « position ».
steps:
  # Montrer : une position, un texte, des cases marquées.
  - position: 1,0,0,0,0,3/1,2,1,0,4,0 17-19 S
    say: Regarde la case F. Elle contient trois graines.
    mark: [F]

  # Demander : c'est le moteur qui calcule la réponse.
  # Les questions : landing, harvest, board, legal, score, move, choice, game.
  - ask: landing
    move: F
    hints:
      - Compte trois cases après F.

  # Les buts : legal, most_captured, extra_turn, safest, best, win_in, script.
  - ask: move
    goal: most_captured
    hints:
      - Cherche un coup qui finit chez Nord.
    wrong:
      A: Cette graine reste dans ta rangée.

  # Jouer un coup et le raconter.
  - play: e
    say: Nord répond.
