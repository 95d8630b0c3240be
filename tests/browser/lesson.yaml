format: 1
title: Browser test
variant: awale
steps:
  - position: start
    say: Watch the sowing.
    play: A
  - position: 1,0,0,0,0,3/1,2,1,0,4,0 17-19 S
    ask: harvest
    move: F
    hints: [First hint., Second hint.]
    then: A chain of three.
  - position: start
    say: "</script><script>document.title = 'run'</script>"
    ask: board
    move: C
