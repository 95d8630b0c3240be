format: 1
title: The moves and the positions of the new keys
variant: kalah-pie
steps:
  - {play: A}
  - {ask: legal, answer: [a, b, c, d, e, f, swap]}
  - {play: swap}
  - {variant: awale-both-ways, ask: landing, move: E-, answer: A}
  - {variant: toguz-kumalak, position: "1,0,0,9,0,0,4,0,1/2,0,0,0,5,0,0,0,2 70-68 N claimed=Cb", ask: legal, answer: [a, e, i]}
  - {variant: sow.yaml, ask: board, move: B, answer: "3,3,3,3/0,0,3,3"}
