# A semoir variant. Change a rule, save, then check it: semoir check FILE
format: 1

# The game to start from. "semoir list" gives the others: kalah, songo, kulami, samourai…
extends: awale

name: {name}
about: An Awalé in which pits of 4 seeds are captured too.

# The rules that change. At the prompt, "open awale" then "set" shows them all.
rules:
  capture_counts: [2, 3, 4]

# For an idea that no rule covers, remove the # from the next three lines.
# hooks:
#   forbid: |
#     if captured > 9 { "No more than 9 seeds at a time." }

# A test: a position, some moves, and what must happen.
# The position reads: South's row / North's row, the two stores, who is to move.
tests:
  - name: a pit of four is captured
    from: 1,0,0,0,0,1/3,5,0,0,0,0 19-19 S
    play: F
    expect:
      score: [23, 19]
      turn: north
    refused:
      a: empty_pit
