# A semoir lesson. To check it: semoir check FILE. To follow it: semoir lesson FILE
format: 1
title: {name}
variant: awale
age: 7
minutes: 10

# Each step goes on from the position that the one before left, unless it has its own "position".
steps:
  # Show: a position, a text, marked pits.
  - position: 1,0,0,0,0,3/1,2,1,0,4,0 17-19 S
    say: Look at pit F. It holds three seeds.
    mark: [F]

  # Ask: the engine works the answer out.
  # The questions: landing, harvest, board, legal, score, move, choice, game.
  - ask: landing
    move: F
    hints:
      - Count three pits after F.

  # The goals: legal, most_captured, extra_turn, safest, best, win_in, script.
  - ask: move
    goal: most_captured
    hints:
      - Look for a move that ends in North's row.
    wrong:
      A: That seed stays in your own row.

  # Play a move and narrate it.
  - play: e
    say: North answers.
