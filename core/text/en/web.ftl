## The page: the program that serves it

web-serving = Leave this window open while the page is in use. Ctrl-C stops semoir.
web-linked = The page and this window show the same game. Leave this one open while the page is in use.
web-cannot-open = The browser did not open. Copy the address above into yours.
web-port-taken = Port { $port } cannot be used: another program has it, or it is reserved.
    .remedy = Give another number, or leave out `--port`.
web-cannot-start = The page cannot be served: { $reason }.
    .remedy = Start semoir from a folder of your own, or close other programs.
web-refused = This address leads nowhere. Open the one that semoir wrote in its window: it changes at each start.
web-already-here = You are in the page already.
web-too-much = (The rest is too long to be shown.)
file-outside-folder = The page writes only inside semoir's folder, and { $file } is not there.
    .remedy = Give a plain name, such as `my-game`.

## What it says of a game or a lesson

web-problem-place = In { $file }, line { $line }:
web-title = { $changed ->
        [yes] { $title } (rules changed)
       *[other] { $title }
    }
web-turn = { $who ->
        [you] Your turn!
        [computer] The computer plays…
       *[side] { $side } to move
    }
web-won = { $who ->
        [you] You win!
        [computer] The computer wins
       *[side] { $side } wins!
    }
web-drawn = A draw!
web-level = { $level ->
        [random] Random
        [beginner] Beginner
        [club] Club
       *[expert] Expert
    }
web-tap-a-pit = A store cannot be played. Tap one of your pits.
web-tap-own-samurai = First tap one of { $side }'s samurai.
web-seeds = Seeds
web-lesson-length = age { $age }+, { $minutes }{"\u00A0"}min

## Its labels. It is sent every `page-` message, so these have no argument.

page-home = Home
page-back = Back
page-close = Close
page-speak = Read aloud
page-other-language = Français
page-yes = Yes
page-no = No
page-settings = Settings
page-speed = Speed of moves
page-slow = Slow
page-normal = Normal
page-fast = Fast
page-instant = Instant
page-previews = Show where a move ends when a finger rests on it
page-face-to-face = With two players, turn the numbers to face the far one
page-reads-aloud = Read everything aloud
page-console = Console
page-console-line = A move, a command or some Rhai
page-console-welcome = Write a move, a command or some Rhai: it is the same game. Try “moves”, “g.moves” or “help”.
page-send = Send
page-run = Run these lines
page-busy = The computer is working…
page-stop = Stop
page-gone = semoir has stopped. Start it again: it will offer to go on from where you were.
page-choose-game = What do you want to play?
page-learn-to-play = Learn to play
page-world = Around the world
page-own = In your folder
page-against = Against whom?
page-two-players = Two players
page-your-side = Your side
page-seating = How are you sitting?
page-side-by-side = Side by side
page-facing = Face to face
page-head-start = A head start in seeds?
page-head-start-for = For whom?
page-paving = The paving
page-paving-ready = Ready-made
page-paving-random = At random
page-paving-by-hand = Tile by tile
page-pave-first = Lay a tile: tap one of its corners.
page-pave-second = Now tap the opposite corner.
page-pave-complete = Finish at random
page-version = Version of the rules
page-play = Play
page-learn = Learn
page-exercises = Exercises
page-rules = Rules
page-story = What happens
page-read-all = Read it all
page-hint = Hint
page-undo = Undo
page-again = Replay
page-skip = Skip
page-tally = Points
page-new-game = New
page-rematch = Rematch
page-let-computer = Let the computer play
page-how-sowing = Tap one of your pits to sow its seeds.
page-how-kulami = Tap a hole to put your marble in it.
page-how-samourai = Tap one of your samurai, then the square that it goes to.
page-how-moves-sowing = Tap every pit that is allowed, then check.
page-how-moves-kulami = Tap every hole that is allowed, then check.
page-how-moves-samourai = For each legal move, tap the samurai, then where it stops. Check at the end.
page-how-place = Tap the place on the board.
page-how-number = Tap the right number.
page-how-digits = Tap the digits, then check.
page-how-counts = Choose a tool, tap the pits to give them the right number of seeds, then check.
page-how-choice = Tap the right answer.
page-check = Check
page-erase = Erase
page-seeds-empty = Empty
page-seeds-add = Add
page-seeds-remove = Remove
page-seeds-reset = Reset
page-reveal = Solution
page-next = Next
page-one-star = One star out of 3
page-two-stars = 2 stars out of 3
page-three-stars = 3 stars out of 3
page-next-lesson = Next lesson
page-start-here = Start here
page-map = Lessons
page-start-again = Again
page-more = More exercises
