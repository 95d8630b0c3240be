format: 1
title:
  fr: Leçon figée
  en: Frozen lesson
about: Every key of the format.
variant: awale
rules:
  repetition: 2
age: 7
minutes: 20
next: another.yaml
steps:
  - position: 1,0,0,0,0,3/1,2,1,0,4,0 17-19 S
    say: Regarde la case F.
    mark: [F, store]
  - ask: landing
    move: F
    answer: c
    hints:
      - Compte trois cases après F.
      - a, b…
    then: Trois graines, trois cases.
  - {ask: harvest, move: F, answer: 7}
  - {ask: board, move: F, answer: "1,0,0,0,0,0/0,0,0,0,4,0"}
  - ask: move
    goal: most_captured
    answer: F
    wrong:
      A: Non, cette graine reste dans ton camp.
  - {play: e, show: slow}
  - {ask: legal, answer: [A, B, C]}
  - {ask: score, answer: [24, 19], show: score}
  - {ask: choice, options: [Oui, Non], answer: 2, show: board}
  - {position: "1,0,1,0,0,1/4,0,0,0,0,1 20-20 S", ask: move, goal: safest, answer: A}
  - {position: "1,0,0,0,0,3/1,2,1,0,4,0 18-18 S", ask: move, goal: {win_in: 1}, answer: F}
  - {variant: kalah-mini, ask: move, goal: best, answer: B}
  - {position: start, rules: {capture: none}, ask: move, goal: extra_turn, answer: B, show: rules}
  - {variant: {extends: kulami-mini}, ask: move, goal: {script: 'move == "A1"'}, answer: A1}
  - {ask: move, goal: legal, show: moves}
  - {ask: game, level: random}
