### The commands and their help. A message's value is the command's names; `prompt` and `shell` are its arguments, where it exists.

command-menu = menu
    .prompt = {""}
    .shell = {""}
    .about = do everything by choosing numbers
command-web = web, browser
    .prompt = [VARIANT]
    .shell = [VARIANT]
    .about = play and learn in the browser, by touch
    .details = The page is served to this computer only, and needs no Internet. Started from the prompt, it shows the same game: each follows the other.
command-list = list
    .prompt = [variants | lessons | scripts]
    .shell = [variants | lessons | scripts]
    .about = the shipped variants, lessons and scripts
command-open = open
    .prompt = VARIANT
    .about = open a game
    .details = Give a shipped name or the path of a file: `open songo`, `open my-game.yaml`.
command-play = play
    .prompt = VARIANT | MOVE…
    .shell = VARIANT
    .about = play a game, with a friend or against the computer
command-rules = rules
    .prompt = [VARIANT]
    .shell = VARIANT
    .about = the rules, in plain sentences
command-set = set
    .prompt = [RULE [VALUE]]
    .about = change a rule, and keep the position
    .details = Alone, it lists the rules. Name one by its number, its name or its key: `set 2 5`, `set seeds 5`, `set nda=none`.
command-board = board
    .prompt = {""}
    .about = draw the board again
command-moves = moves
    .prompt = {""}
    .about = what each legal move would do
command-replay = replay
    .shell = VARIANT [MOVE…] | RECORD
    .about = narrate moves or a saved game
command-why = why
    .prompt = MOVE
    .shell = VARIANT MOVE…
    .about = why a move is refused, or what it would do
    .details = Of several moves, the last is judged, after the others.
command-slow = slow
    .prompt = [MOVE]
    .about = play a move seed by seed, or see the last one again
command-score = score
    .prompt = {""}
    .about = the score, explained
command-undo = undo
    .prompt = [COUNT]
    .about = take a move back
command-redo = redo
    .prompt = [COUNT]
    .about = play again a move that was taken back
command-history = history
    .prompt = {""}
    .about = the moves played
command-goto = goto
    .prompt = COUNT | start | end
    .about = go to the position after that many moves
command-lines = lines
    .prompt = {""}
    .about = the lines already played from this position
command-line = line
    .prompt = NUMBER | delete NUMBER
    .about = follow one of those lines, or delete it
    .details = After `undo`, another move starts a new line, and the old one is kept.
command-comment = comment
    .prompt = [TEXT | ! | ? | delete]
    .about = comment on the last move
    .details = You can also comment as you play: `C!?`, or `C {"{"}a trap{"}"}`.
command-position = position
    .prompt = [POSITION | start | random]
    .about = print the position, or set up another
command-setup = setup
    .prompt = {""}
    .about = copy a wooden board, to settle a dispute
command-pave = pave
    .prompt = [random | hand | LAYOUT]
    .about = a new Kulami paving, at random or tile by tile
command-vs = vs
    .prompt = [PLAYER [SIDE] | off]
    .about = play against the computer
    .details = The levels are random, beginner, club and expert; a Rhai file that defines `fn choose(g)` can play too. The computer takes the side given, or else the one that is not to move.
command-rematch = rematch
    .prompt = {""}
    .about = a new game between the same players
command-hint = hint
    .prompt = {""}
    .about = a good move, and its reason
command-analyse = analyse, analyze
    .prompt = [PLAYER]
    .about = the value of each move
command-best = best
    .shell = VARIANT [MOVE…]
    .about = a level's move, and the value of each move
command-solve = solve
    .prompt = [VARIANT | each]
    .shell = VARIANT [MOVE…]
    .about = who wins if nobody makes a mistake
command-perft = perft
    .shell = VARIANT DEPTH
    .about = count the move sequences of each length
command-review = review
    .prompt = [RECORD]
    .shell = RECORD
    .about = a game's evaluation curve, and its turning points
    .details = `-o game.ogn` writes the annotated record, and `-o game.html` a page with the curve.
command-stats = stats
    .prompt = [VARIANT | GAMES]
    .shell = VARIANT
    .about = is this game fair? is it long?
command-compare = compare
    .prompt = [VARIANT [VARIANT]]
    .shell = VARIANT [VARIANT]
    .about = what changes from one variant to another
    .details = A variant alone is compared with the one that it extends, or with itself before `--set`: `semoir compare songo --set nda=none`. At the prompt, a single name is compared with the open game.
command-sweep = sweep
    .prompt = [VARIANT] --vary KEY=V1,V2…
    .shell = VARIANT --vary KEY=V1,V2…
    .about = try several values of a rule, or of several
    .details = Each combination has its row: its statistics, or the result of perfect play with `--solve`. For instance: `semoir sweep kalah --vary pits=1..5 --vary seeds=1..4 --solve`.
command-league = league
    .prompt = [VARIANT] PLAYER PLAYER…
    .shell = VARIANT PLAYER PLAYER…
    .about = have levels and your own players meet, and rate them
    .details = A player is a level, or a Rhai file that defines `fn choose(g)`. `--games` is the number of games of each pair: usually 100, and 10 against the expert.
command-lesson = lesson
    .prompt = [LESSON]
    .shell = LESSON
    .about = follow a lesson
command-puzzles = puzzles
    .prompt = [VARIANT]
    .shell = VARIANT
    .about = fresh exercises, for any variant
    .details = The themes are landing, harvest, safest, feeding, nda, extra_turn, closed_tiles, first_square and win.
command-print = print
    .prompt = [rules | board | tiles | worksheet | slides | game | tournament] […]
    .shell = rules|board|tiles VARIANT | worksheet|slides LESSON | game RECORD | tournament NAME…
    .about = a page to print or to project
command-save = save
    .prompt = FILE | variant NAME
    .about = save the game, or its rules as a variant
command-load = load
    .prompt = FILE
    .about = open a saved game, or an OGN file
command-resume = resume
    .prompt = {""}
    .shell = {""}
    .about = go back to the game or the lesson that was left unfinished
command-new = new, restart
    .prompt = [variant | lesson | script NAME]
    .shell = variant|lesson|script NAME
    .about = start the game again, or write a starter file
command-check = check
    .prompt = [PATH…]
    .shell = [PATH…]
    .about = check variants, lessons and scripts
command-reload = reload
    .prompt = {""}
    .about = read the variant's file again, and keep the position
command-run = run
    .prompt = SCRIPT [ARGUMENT…]
    .shell = SCRIPT [ARGUMENT…]
    .about = run a Rhai script
command-schema = schema
    .shell = variant|lesson
    .about = the JSON Schema of the files, for an editor
command-completions = completions
    .shell = bash|zsh|fish|powershell|elvish
    .about = a shell's completion script
command-lang = lang, language
    .prompt = [fr | en]
    .about = switch to French, or back to English
command-help = help, ?
    .prompt = [COMMAND | rhai]
    .shell = [COMMAND | rhai]
    .about = this help, or a command's
command-quit = quit, exit
    .prompt = {""}
    .about = leave

## Help and options

help-intro = { $venue ->
        [shell] semoir explores the rules of Kalah, Awalé, Congklak, Songo, Kulami and Samouraï. Run with no command, it opens its prompt.
       *[other] Type a move to play it, a command, or Rhai code (`g` is the open game).
    }
help-outro = { $venue ->
        [shell] `semoir help COMMAND` gives the details. Exit status: 0 done, 1 a move refused or a check failed, 2 unusable input, 3 a limit reached.
       *[other] `help COMMAND` gives the details, and `help rhai` the functions. The French names work too. Tab completes a word, and Ctrl-C stops a computation.
    }
help-names = Its names: { $names }.
help-rhai =
    Open: game(name), game(name, rules), load(file).
    Read a game g: g.position, g.turn, g.moves, g.score, g.winner, g.end, g.over, g.history, g.score_of(side), g.rule(key).
    Try: g.after(moves), g.at(position), g.why(move), g.events(move).
    Play: g.play(moves), g.undo().
    Sowing: g.seeds(pit), g.row(side), g.owner(pit), g.next(pit), g.previous(pit), g.opposite(pit), g.landing(move), g.landing_seeds(move), g.round, g.claimed, g.closed.
    In the sow hook: board.lift(pit), board.drop(pit), board.capture(pit, side), board.sow(pit), board.would_capture(pit), board.harvest(pit), board.hand, board.captured, board.store(side).
    Kulami: g.marble(hole), g.tile(hole), g.tiles.
    Samouraï: g.square(name), g.samurai(side).
    Search: g.best(level), g.analyse(level), g.solve(), g.perft(depth), stats(game), compare(game, game), duel(game, player, player, games), sweep(game, values), league(game, players).
    Tools: print(x), table(header, rows), chart(header, rows), csv(header, rows), round(x, digits), random(n), assert(test), assert_eq(a, b), args, lang, tr(fr, en).
option = { $option ->
        [lang] the language, `fr` or `en`
        [json] one JSON object a line
        [ascii] draw with ASCII characters only
        [seed] the seed of all chance, a whole number
        [threads] the number of cores to use, from 1 to 1024
        [timeout] the time allowed, in seconds
        [memory] the memory allowed, in MiB
        [help] this help
        [version] the version number
        [set] change a rule; may be repeated
        [from] start from this position; `random` deals the seeds at random
        [vs] play against random, beginner, club, expert or a Rhai file
        [level] random, beginner, club, expert or a Rhai file
        [each] give each move's value too
        [games] the number of games, 1 or more
        [players] the two players, as in `club,random` or `mine.rhai,club`
        [vary] a rule and its values, as in `seeds=4,6` or `pits=1..5`; may be repeated
        [solve] find the result of perfect play, rather than play games
        [opening] the number of random moves that open each game; usually 2
        [csv] the figures for a spreadsheet
        [count] the number of exercises, from 1 to 500
        [theme] the theme of the exercises
        [step] the number of the step to start at
        [game] which game to read, in a file that holds several
        [hole] the diameter of a hole, in millimetres
        [boards] the number of boards at hand
        [simple] the rules in five or six pictures, for those who cannot read
        [draw] a worksheet on which the seeds are drawn
        [output] the file to write
        [force] replace the file if it exists
        [port] the page's port; 0 takes a free one
        [no-open] do not open the browser
        [watch] check again at each save
        [interactive] stay at the prompt after the script
       *[other] an option
    }
option-unknown = There is no option `{ $option }`.
    .remedy = `help COMMAND` gives a command's options. After `--`, nothing is taken for an option.
option-bad-value = { $missing ->
        [yes] The value of `{ $option }` is missing.
       *[other] `{ $option }` cannot be `{ $value }`.
    }
    .remedy = { $option }: { $meaning }.
option-misplaced = The `{ $command }` command does not use the `--{ $option }` option.
    .remedy = Remove it; `help { $command }` gives its options.
option-needs-variant = The `--{ $option }` option changes a variant, and none is named.
    .remedy = Write the variant's name just after the command.
print-option-unused = The `--{ $option }` option makes no difference to this page.
    .remedy = Remove it.
option-not-text = An argument is not valid text.
    .remedy = Rename the file, or set the terminal to UTF-8.
command-unknown = { $venue ->
        [shell] There is no command `{ $word }`.
       *[other] I do not understand `{ $word }`.
    }
    .remedy =
        { $venue ->
            [shell] `semoir help`
           *[other] `help`
        } lists the commands.
command-misused = That is not how this command is written.
    .remedy = Write: { $usage }
command-elsewhere =
    `{ $word }` works only { $venue ->
        [shell] at semoir's prompt
       *[other] on the command line
    }.
    .remedy = { $venue ->
            [shell] Run `semoir` alone, then write
           *[other] Leave semoir, then write
        }: { $usage }
count-not-number = `{ $word }` is not a number of moves.
    .remedy = Write a whole number, 1 or more.
perft-depth = `{ $depth }` is not a depth.
    .remedy = Write a number of moves, from 0 to { $max }.
lang-unknown = semoir does not speak `{ $word }`.
    .remedy = Write `fr` or `en`.

## What the commands answer

seed = Chance: --seed { $seed }
progress-games = { $done } games of { $total }… (Ctrl-C to stop)
progress-moves = { $done } moves of { $total }… (Ctrl-C to stop)
progress-positions = Positions searched: { $count }… (Ctrl-C to stop)
file-kind = { $file_kind ->
        [variant] variant
        [lesson] lesson
       *[script] script
    }
list-heading = { $file_kind ->
        [variant] Variants
        [lesson] Lessons
       *[script] Scripts
    }
column-name = Name
column-title = Title
column-age = Age
column-minutes = Min
column-question = Question
column-key = Key
replay-comment = “{ $comment }”
replay-move-number = That is move { $number }.
compare-no-parent = `{ $name }` extends no other variant, and no rule has been changed.
    .remedy = Name a second variant, or change a rule first.
check-verdict = { $passed ->
        [yes] ok
       *[other] FAILED
    }
check-line = { $name }: { $summary }
check-script = the script compiles
check-record = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
check-summary = { $failed ->
        [0] { $count ->
            [one] { $count } file
           *[other] { $count } files
        } checked: all is well.
       *[other] The check fails for { $failed ->
            [one] { $failed } file
           *[other] { $failed } files
        } out of { $count }.
    }
check-watching = Waiting for the next save (Ctrl-C to stop).
check-empty-folder = The folder { $folder } holds no variant, lesson or script.
    .remedy = Their names end in `.yaml`, `.yml` or `.rhai`.
variant-nearest = The nearest shipped game is `{ $game }`.
file-no-name = The file's name is missing.
    .remedy = Give a name, such as `my-game`.
new-written = The file { $file } is written. To try it:
printout = { $printout ->
        [rules] rules
        [board] board
        [tiles] tiles
        [worksheet] worksheet
        [slides] slides
        [game] game
       *[tournament] tournament
    }
print-saved = The page is saved here:
print-not-html = { $file } holds a web page, whatever its name says.
    .remedy = { $pdf ->
            [yes] For a PDF, give it a name that ends in `.html`, open it in a browser, then choose “Print” and “Save as PDF”.
           *[other] Give it a name that ends in `.html`, so that a double click opens it.
        }
print-open = Open it in the browser, to see it and print it?
print-cannot-open = The browser did not open.
    .remedy = Double-click the file, in its folder.
print-not-rhai = To show a value in Rhai, use parentheses: `print(g)`.
