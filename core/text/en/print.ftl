### The pages to print and to project.

print-button = Print
print-advice = A4 paper, black and white, 100% scale.
print-stand-in = This Samouraï board is a stand-in: it is not the one in the box.
print-sign-last = last move
print-sign-before-last = move before
print-sign-played = pit played
print-sign-marked = look here
print-sign-allowed = allowed move
print-sign-refused = forbidden move
print-sign-closed = closed tile
print-plays = { $side } plays { $mv }
print-gist = { $plays }: { $effect }.
print-played = Just played: { $moves }.
print-last-marble = Last move: { $hole }.
print-marble-before = Move before: { $hole }.
print-tally =
    { $side } wins { $count ->
        [0] no tile
       *[other] the { $dark ->
            [yes] dark
           *[other] white
        } { $count ->
            [one] tile:
           *[other] tiles: { $sum } =
        } { $total }
    }.
print-bonus =
    { $bonus ->
        [area] Area
       *[chain] Chain
    } bonus: { $points } for { $side }.
print-bonus-marbles =
    The ringed marbles make { $bonus ->
        [area] each side's largest group
       *[chain] chains
    }: { $red } for Red, { $black } for Black.

## The rule card

print-card = How to play
print-card-start = The game starts as in the first picture of this card.
print-card-void = The move is still allowed, but the seeds stay in their pits.
print-card-notes = Our house rules
print-card-sources = For the leader: house rules and sources. This part is not printed.
print-start = At the start of the game

## The board and the pieces

print-board-sheet = sheet { $number } of { $count }
print-board-glue = Glue the edge of sheet { $next } here
print-board-pieces = Pieces to cut out
print-board-advice =
    { $count ->
        [one] Glue the board onto cardboard.
       *[other] Cut out the { $count } sheets of the board along the dashes, then glue each onto the grey tab of the one before.
    } { $family ->
        [sowing] Cut out the seeds, or use dried beans or pebbles instead.
       *[other] Colour the pieces marked R red, then cut all the pieces out. Buttons of two colours will do too.
    }{ $claims ->
        [yes] {" "}A counter marked S or N shows the pit that South or North has claimed.
       *[other] {""}
    }{ $lids ->
        [yes] {" "}A cross closes a pit for the round.
       *[other] {""}
    }
print-tiles-title = Making the tiles: { $title }
print-tiles-check = This ruler must measure 10 cm. If it does not, print again at 100% scale.
print-tiles-glue = Cut out the templates and glue them onto a plank or thick cardboard.
print-tiles-cut = With an adult, cut each tile along its outline.
print-tiles-flat = With flat counters or buttons there is nothing to drill: put them on the circles, and your set is ready.
print-tiles-drill = To play with marbles, ask an adult to drill a { $hole } mm hole at each cross, deep enough to hold one. The crosses are { $pitch } mm apart.
print-tiles-marbles =
    Sand the edges, then find { $marbles ->
        [one] a red marble and a black one
       *[other] { $marbles } red marbles and { $marbles } black ones
    }, a little wider than the holes.
print-tiles-paving = A paving to start with
print-tile-kind =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } of { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }: { $length } × { $width } mm
print-not-kulami = { $title } is not played on Kulami tiles.
    .remedy = Choose a Kulami variant, or print this game's board instead.
print-hole-size = These tiles cannot be drawn with holes of { $hole } mm.
    .remedy = Choose a diameter from { $least } to { $most } mm.

## Worksheets and slides

print-name = Name
print-date = Date
print-part = Part { $number } of { $count }
print-part-later = Hand this out once the part before is done: it shows some of its answers.
print-ask-choice = Choose the right answer.
print-ask-game = Your turn! Set up this position and finish the game in pairs.
print-room-landing = It falls in
print-room-harvest = Seeds captured
print-room-move = My move
print-room-winner = Who won?
print-room-board = Write the number of seeds in each pit.
print-answers = Answers
print-answers-keep = For the leader: these pages are not handed out.
print-answer = Answer
print-hint = Hint
print-concession =
    { $right ->
        [yes] Even after
       *[other] After
    } { $mv }: { $line }.
print-more-concessions = { $count ->
        [one] One other move also gives
       *[other] { $count } other moves also give
    } away more than the right one.
print-no-answer = A free game: there is no single answer.
print-slide-previous = Previous step
print-slide-next = Next step
print-slide-steps = change step
print-slide-seeds = seed by seed
print-slide-replay = Replay
print-slide-screen = Full screen
print-slide-space = Space
print-slide-onward = the answer, then onward
print-key-hint = H
print-key-answer = A
print-key-replay = V
print-key-screen = F

## A game

print-game-title = A game of { $title }
print-game-length =
    { $moves ->
        [0] No move has been played
        [one] After { $moves } move
       *[other] After { $moves } moves
    }
print-game-review = The turning points
print-game-played = The move played: { $mv }
print-game-better = The move that the computer prefers: { $mv }
print-game-moves = The game, move by move
print-game-reading = Each picture shows the board after the move. The turning points are framed.
print-review-stopped = The review ran out of time: it saw { $reviewed } of the { $moves } moves.
print-incomplete = The page is incomplete.
print-review-quick = This is a quick review; a full analysis looks further.

## A tournament

print-tournament = Tournament
print-tournament-size =
    { $players } players, { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, on { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }.
print-tournament-rules = Everybody meets everybody else. The number is the board's, and the player on the left starts. Write your points beside your name: 2 for a win, 1 for a draw, 0 for a loss.
print-round = Round { $number }
print-resting = Resting: { $names }
print-grid = Score grid
print-grid-rules = On your line, write your points under your opponent's number.
print-grid-total = Total
print-grid-rank = Rank
print-player-count = A tournament takes { $least } to { $most } players, and your list has { $count }.
    .remedy = Give { $least } to { $most } names. A larger group can play two tournaments.
print-same-name = The name "{ $name }" is in the list twice.
    .remedy = Add an initial to tell these two players apart.
print-no-board = A tournament cannot be played without a board.
    .remedy = Give at least one board.
