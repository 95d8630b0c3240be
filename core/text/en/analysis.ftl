### The page's study screens: the analysis board, the workbench, measuring.

study-saved = Saved in { $file }.
study-replace = { $again ->
        [yes] The file { $file } has been changed elsewhere meanwhile. Replace it all the same?
       *[other] The file { $file } exists already. Replace it?
    }
study-nothing-to-save = There is no result to save yet.
study-more-rows = These are the first { $shown } rows of { $count }. A saved file has them all.
study-stem-stats = statistics
study-stem-compare = comparison
study-stem-sweep = sweep
study-stem-league = league
study-open-game = The open game
study-own-variant = { $title } ({ $file })

## The analysis board. A `tag-` fits on a pit.

tag-draw = ✓draw
tag-margin = ✓{ $ahead ->
        [yes] +
       *[other] −
    }{ $margin }
tag-result = ✓{ $ahead ->
        [yes] wins
       *[other] loses
    }
tag-even = ≈0
tag-estimate = ≈{ $ahead ->
        [yes] +
       *[other] −
    }{ $lead }
analysis-worth = With { $mv }: { $value }.
analysis-position-worth = { $moves ->
        [0] At the start
        [one] After { $moves } move
       *[other] After { $moves } moves
    }: { $value }
analysis-move-gone = That move is no longer in the game.
analysis-pasted = the pasted text
analysis-stem = my-game
better-question = On move { $number }, { $side } played { $mv }. Find a better move.
better-same = That is the move of the game. Look for a better one.
better-wrong = There is better. Try again.
better-answer = The computer prefers { $mv }.
better-none = On a closer look, the computer finds { $more ->
        [yes] no other
       *[other] no
    } clearly better move for you to look for.

## The workbench

bench-not-editable = The workbench cannot open { $file }: a variant's name ends in `.yaml`, and a script's in `.rhai`.
bench-not-open = This file is no longer on the workbench. Reload the page: your draft is kept.
bench-no-board = There is no board while the text has an error.
bench-test-impossible = A test would not find what the board shows. Go back to the start, then play the moves again.
bench-line = line { $line }
bench-stem-variant = my-variant
bench-stem-script = my-script
bench-stem-player = my-own-player
bench-stem-copy = { $name }-copy
bench-new-title = My variant
bench-new-rules = The rules that change, one a line. The Keys tab lists them all.
bench-add-move = Make a test of { $mv }
bench-add-refusal = Make a test of refusing { $mv }
bench-add-position = Make a test of the legal moves
bench-test-move = { $mv } { $effect }
bench-test-refused = { $mv } is refused
bench-test-position = the legal moves
bench-test-added = The test has been added to the text.
bench-test-number = Test { $number }
bench-tests = { $count ->
        [0] No test so far
       *[other] { $failed ->
            [0] { $count ->
                [one] The test passes
               *[other] All { $count } tests pass
            }
            [one] { $failed } test of { $count } fails
           *[other] { $failed } tests of { $count } fail
        }
    }
bench-checked = Checked without an error: { $summary }.

## Their labels

page-study = Study
page-study-analysis = Analyse a game
page-study-analysis-about = The value of each move, the curve, the turning points
page-study-workbench = The workbench
page-study-workbench-about = Write a variant or a script, and try it at once
page-study-analyse = Analyse
page-study-measure = Measure
page-study-save = Save
page-study-save-as = Save under another name, or download
page-study-file-menu = File
page-study-file-name = File name
page-study-to-folder = In semoir's folder
page-study-to-device = Download
page-study-replace = Replace
page-study-other-name = Choose another name
page-study-too-large = This text is over the limit of 1 MiB.
page-study-this-session = This session's games
page-study-new-analysis = A fresh board
page-study-variant = Variant
page-study-from-position = Starting position (optional)
page-study-empty-board = Start
page-study-records = A saved game
page-study-no-record = There is none in semoir's folder.
page-study-from-device = Choose a file on this device
page-study-paste = A pasted game
page-study-record-text = The game's text
page-study-open = Open
page-study-analysis-how = Play the moves of both sides. Go back and play something else: the old line is kept.
page-study-moves = The moves
page-study-start = Start
page-study-first = Go to the start
page-study-previous = Previous move
page-study-following = Next move
page-study-last = Go to the end
page-study-values = Values
page-study-values-key = ✓ proved · ≈ estimated
page-study-values-thinking = Thinking…
page-study-curve = The game's curve
page-study-curve-none = The game's curve will be drawn here.
page-study-turning-point = A turning point
page-study-find-better = Find better
page-study-review = Full review
page-study-annotate = Annotate
page-study-comment = Your comment
page-study-sign-brilliant = Very good move
page-study-sign-good = Good move
page-study-sign-interesting = Interesting move
page-study-sign-dubious = Dubious move
page-study-sign-mistake = Mistake
page-study-sign-blunder = Blunder
page-study-promote = Make main line
page-study-cut = Delete from here
page-study-graft = Put the deleted line back
page-study-game-menu = Game
page-study-game-of-file = Game of the file
page-study-open-another = Open another game
page-study-print-game = Print up to this move
page-study-play-from-here = Play from here
page-study-flip = Turn the board round
page-study-drafts = Your drafts
page-study-discard = Discard the draft
page-study-discard-question = Discard this draft? What has not been saved will be lost.
page-study-variants = Variants
page-study-start-from = Start from
page-study-new-child = New variant
page-study-copy = Open a copy
page-study-new-example = Start from an explained example
page-study-scripts = Scripts
page-study-new-script = New script
page-study-new-player = New player
page-study-shipped-script = A shipped script
page-study-draft = Draft, kept in this browser
page-study-draft-outdated = Draft: the file has changed since
page-study-saved = Saved
page-study-revert = Go back to the file's text
page-study-revert-question = Go back to the file's text? Your changes will be replaced.
page-study-faults = Errors and warnings
page-study-error = Error
page-study-warning = Warning
page-study-findings = The result
page-study-tab-text = Text
page-study-tab-board = Game
page-study-tab-differences = Changes
page-study-tab-tests = Tests
page-study-tab-keys = Keys
page-study-outdated = The text has an error: this is its last version that worked.
page-study-no-variant = The board will come as soon as the text has no error.
page-study-no-parent = This variant extends no other: it has no `extends`.
page-study-no-difference = Nothing so far.
page-study-position = Position
page-study-set-up = Set this position up
page-study-test-passed = Passed
page-study-test-failed = Failed
page-study-test-line = Go to this test in the text
page-study-test-show = Show this test on the board
page-study-failed-game = Show the random game that failed
page-study-arguments = Arguments
page-study-script-how = Run the script (Ctrl+Enter): what it prints will be shown here.
page-study-printed-nothing = The script printed nothing.
page-study-stats = Statistics
page-study-stats-about = Who wins, in how many moves, and by which rules
page-study-stats-how = The computer plays many games, and says whether the game is fair.
page-study-compare = Compare
page-study-compare-about = How two variants differ in play
page-study-compare-how = Change a rule, or choose another variant. The computer looks for the first position in which they differ, then measures them side by side.
page-study-sweep = Sweep
page-study-sweep-about = Try every value of one rule, or of several
page-study-sweep-how = Put commas between the values; `1..5` means from 1 to 5. Each combination is measured. If you stop, what is done is kept.
page-study-league = League
page-study-league-about = Rank the computer's levels and your own players
page-study-league-how = Each player meets every other. The players written in Rhai in semoir's folder are in the list.
page-study-run = Run
page-study-games = Number of games
page-study-games-each = Games for each pair
page-study-usual = automatic
page-study-or-random = or type “random”
page-study-method = For each combination
page-study-by-games = Play games
page-study-by-solving = Work out perfect play
page-study-compared-with = Compare with
page-study-its-parent = The variant that it comes from
page-study-rule = Rule
page-study-remove = Remove
page-study-varied = What varies
page-study-vary-another = Vary another rule
page-study-changes = Changed rules
page-study-change-rule = Change a rule
page-study-players = Players
page-study-usual-players = The usual levels
page-study-first-player = The player who starts
page-study-second-player = Their opponent
page-study-table = Table
page-study-save-page = The page of charts
page-study-save-csv = The table as CSV
page-study-save-text = The text
page-study-own-player = Play against your own player
page-study-you-start = Do you take the first side?
page-study-player-how = A player is a Rhai script, saved in semoir's folder, that defines `fn choose(g)` and returns a move.
page-study-play-against = Play against this player
page-study-save-to-play = Save this player to play against it
