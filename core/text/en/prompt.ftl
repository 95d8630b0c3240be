### The prompt, the menu and their questions.

welcome-title = semoir { $version }: Kalah, Awalé, Congklak, Songo, Kulami, Samouraï
welcome = Press Enter for the menu. You can also type `open songo`, or `help`.
how-to-play = To play, type your move, { $mv } for instance. Try also: moves, why, hint, undo, rules, menu.
how-to-go-on = Write `rematch` to play again, `review` to understand the game, or `menu`.
how-to-quit = To leave, type `quit`.
how-to-give-up = To give a game up, type `restart` or `menu`. You can also ask for a `hint`, or `undo` your last move.
prompt-over = over
no-game = No game is open.
    .remedy = Type `open awale`, for instance, or `menu`.
line-too-long = This line is over the limit of 1 MiB.
line-orphan = This line is the rest of code that has already run, so it was not run.
    .remedy = Write `else` on the same line as the brace before it, and a dot at the end of a line rather than at the start of the next.
lang-switched = We are now speaking English.
ask-yes-or-no = { $question } (yes/no)
answer-yes-or-no = Answer yes or no.
ask-replace = The file { $file } already exists. Replace it?
undo-done = { $count ->
        [one] The last move is taken back.
       *[other] The last { $count } moves are taken back.
    }
undo-replaced = Here is the earlier game again, with its rules.
redo-nothing = No move has been taken back.
redo-left = Here again is the game that you had left.
load-replaced = The earlier game was not saved: `undo` brings it back. To walk through this one, write `goto` and a number of moves.
head-start-family = Only sowing games can be played with a head start in seeds.
no-lesson = No lesson has been started.
vs-on = The computer plays { $side }, at the { $level } level.
vs-off = The computer no longer plays.
vs-resume = The computer has not moved. Type `vs` to set it going again.
stats-from-start = The games start where this one started.
saved-game = The game is saved in { $file }.
saved-variant = The variant is saved in { $file }. To find it again: `open { $file }`, or the menu.
saved-game-as-variant = { $file } holds a game, though it is named like a variant.
    .remedy = To keep the rules, write `save variant NAME`. To keep the game, give a name that ends in `.ogn`.
reloaded = The variant { $name } has been read again.
reload-no-file = This variant does not come from a file that can be read again.
    .remedy = `save variant NAME` writes one.
exercises-name = exercises { $name }
lesson-no-question = There is no question here.
lesson-option = { $number } ({ $option })

## Changing a rule

set-how = To change a rule, give its number and its new value: `set 2 5`. The number alone shows the possible values.
set-next =
    { $judged ->
        [yes] To
       *[other] `stats` says whether it is fair. To
    } keep this game: `save variant NAME`, then `print rules` and `print worksheet`.
set-ambiguous = Several rules start with `{ $word }`: { $rules }.
    .remedy = Give the number of the one that you want.
set-numbered = { $label } (no. { $number })
set-unknown = This game has no rule `{ $word }`.
    .remedy = `set` alone lists the rules with their numbers.
set-allowed = Possible values: { $allowed }.
set-leave = To change nothing and go back to the game, press Enter.
set-which = Which rule do you want to change? Give its number, or Enter to change nothing.
set-ask-value = Its new value? Write { $allowed }, or press Enter to change nothing.
set-quoted = “{ $word }”
set-some-numbers = one or several numbers, such as 2 3
set-bad-value = That does not work for this rule.
    .remedy = Write { $allowed }, or press Enter to change nothing.
set-choice =
    ({ $value }) { $sentence }{ $current ->
        [yes] {" "}(current rule)
       *[other] {""}
    }
set-unchanged = That is the rule already: nothing changes.
set-also = That also means setting { $rules }. Is that all right?
set-needed = “{ $label }” to “{ $value }”
set-declined = The rules stay as they are.
set-done = New rule. { $sentence }
set-idle = For now this changes nothing in the game, because of the rule “{ $because }”.
set-lines-refused = Some lines can no longer be played: they become comments. `undo` brings the earlier game back.
set-kept =
    { $position ->
        [yes] The position is kept, but not the moves that led to it.
       *[other] The board is no longer the same: the game starts again.
    } `undo` brings the earlier game back.

## Paving

pave-not-kulami = Only Kulami has a paving.
    .remedy = Type `open kulami` first.
pave-how = Lay each tile by giving two of its opposite corners, as in `A1 C2`. It must touch another tile along an edge. `undo` removes the last one, `random` lays all the others, `quit` gives up.
pave-prompt = tile
pave-stock = { $count } of { $shape }
pave-left = Tiles left: { $left }.
pave-not-a-tile = `{ $text }` does not name a tile.
    .remedy = Give two opposite corners, as in `A1 C2`.
pave-nothing-to-undo = No tile has been laid yet.
pave-no-room = The tiles that are left find no room.
    .remedy = Remove a tile or two with `undo`.
pave-abandoned = The paving stays as it was.
pave-done = Here is the new paving.

## Copying a board

setup-intro =
    { $family ->
        [sowing] Stand on South's side, and copy the board as you see it.
        [kulami] Copy the marbles. Columns are lettered from the left, and rows numbered from the top.
       *[samourai] Stand on Red's side. Columns are lettered from the left, and rows numbered from the top.
    } Type `cancel` to stop.
setup-row =
    The { $top ->
        [yes] top row (North)
       *[other] bottom row (South)
    }, from left to right ({ $pits }):
setup-stores = South's store, then North's:
setup-claimed = Which pits are claimed? Write their letters (capitals in South's row, small letters in North's), or Enter if there are none.
setup-round = Which round is it, from 1 to { $rounds }? Enter for the first.
setup-not-round = Write a number from 1 to { $rounds }.
setup-closed = Which pits are closed? Write their letters (capitals in South's row, small letters in North's), or Enter if there are none.
setup-turn = Who is to move, { $sides }?
setup-not-a-side = Write { $sides }.
setup-count =
    There { $found ->
        [one] is one number
       *[other] are { $found } numbers
    }, and { $count } are needed.
    .remedy = Put spaces between them, and do not leave out the zeros. `cancel` stops.
setup-not-number = `{ $word }` is not a number of seeds.
    .remedy = Write numbers with spaces between them. `cancel` stops.
setup-same-paving = Does your board have this paving?
setup-pieces =
    Where are { $side }'s { $family ->
        [kulami] marbles? Write their holes
       *[other] samurai? Write their squares
    }, as in `C7 E9`.
setup-not-free =
    The { $family ->
        [kulami] hole
       *[other] square
    } { $square } does not exist, or is taken already.
setup-last-marble =
    Where is { $is_last ->
        [yes] the last marble placed
       *[other] the one before
    }?
setup-last-move = What was the last move? Write it as in `C11-C7`, or Enter if there was none.
setup-not-last-move = The last move must end on a samurai's square.
setup-replay = { $side } stopped on Anzen. Is it still { $side }'s turn?
setup-anzen = How many times have Red, then Black, stopped on Anzen? Write `1 0`, for instance, or Enter for never.
setup-anzen-uses =
    Each side may do so only { $most ->
        [one] { $most } time
       *[other] { $most } times
    }.
setup-total =
    There are { $found } { $family ->
        [sowing] seeds
       *[other] samurai
    } in all, but this game has { $expected }.
    .remedy = Count again, and look under the table.
setup-marbles = There are { $red } red marbles and { $black } black: that does not fit the last move.
    .remedy = Red starts, then each side places a marble in turn.
setup-confirm = Is this your board?
setup-abandoned = Nothing has been copied.
setup-unexpected = That is not what was asked for.
setup-done = Type `why` and a move to learn whether it is legal and what it does, or `moves` to see them all.

## The menu

menu-title = What would you like to do?
menu-back = Back
menu-ask = Type a number, then press Enter.
menu-not-a-choice = A number from 1 to { $count } is needed, or 0 to go back.
menu-play = Play a game
menu-lesson = Follow a lesson
menu-exercises = Do some exercises
menu-print = Print or project
menu-invent = Invent a rule
menu-dispute = Settle a dispute at a wooden board
menu-rules = Read a game's rules
menu-web = Play and learn in the browser, by touch
menu-resume = Go on with { $what }
menu-world = Around the world
menu-with-home = { $title } ({ $home })
menu-which-game = Which game?
menu-which-variant = Which version?
menu-own-variant = { $title } (in this folder)
menu-open-game =
    The open game: { $title }{ $changed ->
        [yes] , with its changed rules
       *[other] {""}
    }
menu-which-course = A lesson on which game?
menu-workshops = Workshops for the eldest
menu-which-lesson = Which lesson?
menu-lesson-entry = { $title } (age { $age } up, { $minutes } min)
menu-which-opponent = Against whom?
menu-opponent = { $level ->
        [beginner] The beginner computer
        [club] The club computer
        [expert] The expert computer
       *[other] Two players, at this screen
    }
menu-which-rule = Which rule do you want to change?
menu-rule = { $label } (now: { $now })
menu-all-rules = See all the rules
menu-which-theme = What kind of rule?
menu-rule-explained = { $label }. { $sentence }
menu-invented = What next, with your game?
menu-another-rule = Change another rule
menu-try-it = Play it
menu-compare = See what has changed
menu-name-it = Name it and save it
menu-print-card = Print its rule card
menu-print-exercises = Print a sheet of exercises
menu-judging = The computer is playing many games to see whether this one is fair…
menu-ask-name = What is your game called?
menu-which-printout = Which page?
menu-printout = { $printout ->
        [rules] A game's rule card
        [board] A paper board, with its pieces
        [tiles] The template of Kulami's tiles, to make them
        [worksheet] A lesson's worksheet, with its answers
        [puzzles] A sheet of fresh exercises
        [slides] A lesson to project
        [game] A game in pictures, with its review
       *[tournament] A tournament: pairings and score grid
    }
menu-which-record = Which game?
menu-played-game = The game being played
menu-no-game-played = There is no game to print.
    .remedy = Play a game first, then come back to the menu.
menu-ask-players = Write the names, with commas between them, or the name of a text file that has one on each line.
menu-ask-boards = { $players } players: { $names }. How many boards do you have? (Enter if there are enough for all.)

## Lines and comments

move-marked = { $mv }{ $marks }
column-continuation = Line
column-remarks = Remarks
history-others = other line: { $moves }
history-ahead = { $played ->
        [0] You are at the start.
       *[other] You are after move { $played }.
    } The moves in brackets are ahead of you: `redo` or `goto` leads there.
history-branches = To take another line, go to just before that move with `goto`, then write `lines`.
goto-too-far = { $length ->
        [0] This game has no move yet.
        [one] This line has only one move.
       *[other] This line has only { $length } moves.
    }
    .remedy = `history` shows it.
goto-not-number = `{ $word }` is not a number of moves.
    .remedy = Write a whole number, `start` or `end`.
lines-none = No move has been played from this position yet.
lines-open = open line
lines-how = `line 1` follows the first; `line delete 1` deletes it.
line-unknown = { $count ->
        [0] No move has been played from this position yet.
        [one] There is only one line from this position.
       *[other] There are only { $count } lines from this position.
    }
    .remedy = `lines` gives their numbers, and `history` shows where they branch.
line-deleted = The line that starts with { $mv } is deleted.
comment-added = Noted for the move { $mv }.
comment-added-to-game = Noted at the head of the game.
comment-erased = There is no comment here any more.
comment-none = There is no comment here.
comment-no-move = That sign judges a move, and none has been played yet.
    .remedy = Play a move first.

## Resuming

resume-offer = You had started { $what }. Write `resume` to go back to it.
resume-game = { $moves ->
        [0] a game of “{ $title }”
        [one] a game of “{ $title }” ({ $moves } move)
       *[other] a game of “{ $title }” ({ $moves } moves)
    }
resume-lesson = the lesson “{ $title }” (step { $number })
resume-nothing = There is no game or lesson to resume.
    .remedy = Write `menu` to start one, or `load` and the name of a saved game.
resume-damaged = What was under way last time cannot be read ({ $file }).
resume-unwritable = If semoir closes, what is under way cannot be resumed. { $cause }
    .remedy = To keep a game, write `save` and a name.
