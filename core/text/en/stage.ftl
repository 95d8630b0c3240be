### What a screen reader says of the page's board.

stage-board = Game board
stage-pit = { $side }'s pit { $pit }
stage-store = { $side }'s store
stage-holding = { $place }: { n-seeds }
stage-holding-set = { $place }, number of seeds: { $seeds }
stage-hole = Hole { $square }
stage-marble = { $square }, { $side }'s marble
stage-square = { $square }, { $terrain }
stage-samurai = { $square }, { $side }'s samurai on { $terrain }
stage-free-square = { $square }, free
stage-covered-square = { $square }, { $shape } tile
stage-playable = playable
stage-last = last move
stage-before-last = move before last
stage-marked = pointed out
stage-closed = closed tile
stage-held = { $side }'s tile

## What is written on the board

stage-nda = Nda!
stage-claimed = claimed by { $side }
stage-pit-closed = closed
stage-way = Sow { $pit } towards { $towards }
