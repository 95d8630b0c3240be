### What the authors of variants and scripts read.

family = { $family ->
        [sowing] the sowing games
        [kulami] Kulami
       *[samourai] Samouraï
    }
chain-cycle = These files lead to each other in a cycle: { $chain }.
    .remedy = Remove one of these links.
chain-too-deep = The chain of `{ $word }` is over the limit of { $limit } files.
    .remedy = Merge some of these files.

## Variants

variant-no-parent = This variant does not say which game it starts from.
    .remedy = Add a line such as `extends: awale`, or `family: sowing`.
variant-not-yaml = { $file } is not a variant file.
    .remedy = Its name must end in `.yaml` or `.yml`.
variant-other-family = The variant that this one extends is of the family `{ $family }`.
    .remedy = Remove the `family` line: `extends` is enough.
variant-note-no-hook = This note is about the hook `{ $hook }`, which this variant does not have.
    .remedy = Write that hook under `hooks:`, or remove the note.
variant-reached-from = This file is reached through the `extends` of { $file }.
variant-also-set = `{ $key }` is set in { $file }, line { $line }.
variant-is-lesson = This file has `steps`: it is a lesson, to open with the `lesson` command.
variant-rule-outside = Rules ({ $keys }) go under a `rules:` line, indented by two spaces.
variant-saved-header = A semoir variant. The `semoir check` command checks this file.
variant-not-rewritable = { $file } cannot take these rules without losing some of what it holds; it was left as it is.
    .remedy = If you have edited it since you opened it, type `reload` first. Otherwise save under another name.
change-malformed = `{ $text }` does not give a rule a value.
    .remedy = Write the rule, `=`, then its value: `seeds=5`.
schema-variant = { $key ->
        [format] The version of the format: 1.
        [extends] The variant to start from: a shipped name, or a path from this file.
        [family] The family of games, when there is no `extends`.
        [name] The variant's name.
        [home] The country or region that the game comes from.
        [about] Its description, in a sentence or two.
        [notes] House rules and sources, by rule key or hook.
        [rules] The rules that change.
        [start] The starting position.
        [hooks] Rules written in Rhai.
       *[other] Positions, and what must happen in them.
    }

## Checking

test-named = Test: { $name }
test-empty = This test checks nothing.
    .remedy = Give it `play`, `expect` or `refused`.
test-score = The two scores are needed here.
    .remedy = Write them as in `[23, 19]`.
test-mismatch =
    `{ $field }` is not what the test expects.
    expected: { $expected }
    actual: { $actual }
test-refusal =
    The move { $mv } is not judged as the test expects.
    expected: { $expected }
    actual: { $actual }
test-reason = { $reason ->
        [legal] legal
       *[other] refused by `{ $reason }`
    }
random-check-endless = A random game is still unfinished after the limit of { $limit } moves.
    .remedy = Give the game a way to progress and end: easier captures, `repetition`, `tally_below` or a `finish` hook.
random-check-invariant =
    A random game went wrong: { $broken ->
        [stock] the number of seeds or pieces changed
        [moves] the list of legal moves is wrong
       *[other] its position does not read back
    }.
random-check-game = { $count ->
        [0] It happens at the very start of the game.
       *[other] It happens in this game of { $count ->
            [one] { $count } move
           *[other] { $count } moves
        }: { $moves }
    }
lesson-lucky-miscount = Whoever miscounts and types { $rank } gets option number { $rank }, “{ $option }”, and is congratulated.
    .remedy = Order the options so that each small number is in its own place: 1, 2, 3, 4…
lesson-spoiler =
    The answer to this question is already given by the `{ $key }` of { $own ->
        [yes] this step
       *[other] step { $step }
    }.
    .remedy = { $key ->
            [mark] Also mark some places that will not do, or mark none.
            [say] Move these words to `hints` or to `then`.
           *[other] Ask the question first, or ask it of another position.
        }
check-variant = { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }, { $games ->
        [one] { $games } random game
       *[other] { $games } random games
    }
check-untested =
    Not an error, but no test checks { $keys }. To make sure that { $count ->
        [one] this rule does
       *[other] these rules do
    } what you mean, you can add an example under `tests:`.

## Records

record-empty = { $file } holds no game.
    .remedy = The `save` command writes one.
record-bad-tag = This tag is not well written.
    .remedy = Write it on one line, as in `[Variant "awale"]`.
record-unclosed = The `{ $mark }` opened here is never closed.
    .remedy = Close it at the end of the comment or the variation.
record-unopened = This parenthesis closes nothing.
    .remedy = Remove it.
record-stray-text = This text has no place among the tags.
    .remedy = Remove it, or put it between braces to make it a comment. The moves come after the last tag.
record-more-games = Another game starts here. This file holds { $count }, and the first is read.
    .remedy = Add `--game 2` to read the second.
record-no-such-game = There is no game { $number }: this file holds { $count }.
    .remedy = Give a number from 1 to { $count }.
record-after-end = The game is over after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, but the file goes on. The rest is kept as a comment.
    .remedy = If those moves count, check that the variant is the right one.
record-bad-variation = This variation cannot be played here. It is kept as a comment.
    .remedy = In brackets, the first move takes the place of the one before them.
record-family = `{ $name }` is not a family of games.
    .remedy = Write `sowing`, `kulami` or `samourai`.
record-needs-family = This tag works only with the `Family` tag and all the rules.
    .remedy = Open the variant, play, then save: semoir writes these tags.
record-variant = This game is played by `{ $name }`, which is not a shipped variant.
    .remedy = The `list` command gives their names.

## Hooks

hook-other-family = There is no `{ $hook }` hook for { family }.
    .remedy = Remove it; `forbid` and `finish` work in every game.
hook-failed =
    It happened in `{ $hook }`, in this position:
    { $position }
hook-pure = A hook cannot call `{ $name }`: it looks at the game without changing it, does not search, and always gives the same answer.
    .remedy = { $name ->
            [play] To see what a move leads to, use `after(move)`.
           *[other] Remove this call.
        }
hook-yaml-quotes = YAML removes the quotes around a whole value: write `|`, then the code on the line below.
hook-french-side = `{ $hook }` compares a side with `"{ $word }"`, which is never true.
    .remedy = In code, the sides are called `"south"`, `"north"`, `"red"` and `"black"`.
hook-not-compiled = `{ $hook }` works, but what it uses here is not compiled, so `stats`, `solve` and the computer will be slow.
    .remedy = Keep to whole numbers, strings, arrays, `if`, loops, your own functions and the calls that read a board.
hook-too-long = This code is over the limit of { $limit } operations (or one second) a call.
    .remedy = Look for a loop that does not end.
hook-sow-empty-hand = `drop` has nothing to sow: the hand is empty.
    .remedy = Pick seeds up with `lift` first, and sow while `board.hand > 0`.
hook-sow-seeds-in-hand = At the end of `sow`, the hand still holds { n-seeds }.
    .remedy = Sow every seed that `lift` picked up: `while board.hand > 0 {"{"} … {"}"}`.
hook-sow-closed = Pit { $pit } is closed: no seed can fall there.
    .remedy = `board.next` and `board.previous` pass over closed pits.
hook-sow-not-a-pit = A pit is needed here, not a store.
    .remedy = To take seeds from a store, use `lift`.
hook-sow-negative = `lift` cannot pick up { $most } seeds.
    .remedy = Give a number from 0 up.
hook-sow-too-long = This sowing goes on and on.
    .remedy = Look for a loop that calls `board.sow` without end.
hook-result = `{ $hook }` returned { $result }, which will not do.
    .remedy =
        It must return { $hook ->
            [capture] a list of pits, such as `["a", "b"]`
            [sow] the pit or the store where the sowing ends
            [forbid] a text that gives the reason to refuse
            [bonus] a whole number of points, between −10000 and 10000
            [finish] a side, `"draw"` or, where there is a score, `"count"`
           *[other] `true` or `false`
        }, or nothing at all.

## Scripts

script-assert = An assertion failed.
script-assert-text = An assertion failed: { $text }
script-assert-eq =
    An assertion failed.
    left: { $left }
    right: { $right }
script-random = `random({ $count })` has no number to draw.
    .remedy = `random(n)` draws from 0 to n − 1, so n must be 1 or more.
script-game-taken = `g` is the open game: it can only be given another game.
    .remedy = Choose another name for your variable, as in `let x = 3`.
script-table-too-large = This table is over the limit of 100 columns, { $limit } cells or 1 MiB of text.
    .remedy = Show fewer rows, or shorter texts.
undo-nothing = There is no move to take back.
rhai-thrown = The script stopped: { $text }
rhai-other = The script failed: { $text }
rhai-no-variable = There is no variable `{ $name }`.
    .remedy = Create it with `let`, or put a text in quotes. A function sees only its arguments.
rhai-sees = This code sees { $variables }.
rhai-no-function = There is no function `{ $signature }`.
    .remedy = `help rhai` lists the functions.
rhai-wrong-arguments = `{ $name }` exists, but with other arguments, or without parentheses.
rhai-no-property = This value has no property `{ $name }` to read or to set.
    .remedy = `help rhai` lists the properties of a game.
rhai-no-module = The module `{ $name }` has not been imported.
    .remedy = In a script, first write `import "file" as name;`.
rhai-other-family = `{ $function }` has no meaning in { family }.
    .remedy = `help rhai` lists each game's functions.
rhai-unavailable = The function `{ $name }` is not allowed here.
    .remedy = Remove this call.
rhai-type = A value of type `{ $wanted }` is needed here, not `{ $found }`.
rhai-not-indexable = Brackets do not work on a value of type `{ $found }`.
rhai-bounds = There is no item number { $index }: there are { $length }, counted from 0.
rhai-for = `for` cannot go through this value.
    .remedy = Give it a list, or numbers such as `0..10`.
rhai-data-race = A closure cannot use the variable that its chain of calls starts from, like `g` in `g.moves.map(|m| g.after(m))`.
    .remedy = Write `let moves = g.moves;` first, then `moves.map(…)`.
rhai-constant = A constant cannot change (`{ $name }`).
    .remedy = Create it with `let` rather than `const`.
rhai-arithmetic = { $kind ->
        [zero] Division by zero.
        [parse] `{ $word }` is not a number.
       *[other] This calculation is impossible, or its result is too large.
    }
rhai-too-deep = Function calls are nested beyond the limit of { $limit }.
    .remedy = Look for a function that calls itself for ever.
rhai-too-large = { $string ->
        [yes] A string, or all the strings of one collection together, are over the limit of 1 MiB.
       *[other] A collection is over the limit of { $limit } items.
    }
    .remedy = Keep less at a time.
rhai-memory = This code is over the limit of { $mebibytes } MiB for all its values together. No option raises it.
    .remedy = Keep less at a time.
rhai-pad = These copies are over the limit of { $mebibytes } MiB for one call of `pad`.
    .remedy = Make fewer copies, or copy a smaller value.
rhai-json = This map cannot be written as JSON: it holds itself through a closure, or is too large.
    .remedy = Take its functions out first.
internal-error = This stopped on an error inside semoir ({ $text }).
    .remedy = Try another way of writing it, and report what you typed to semoir's authors.
rhai-too-many = This code is over the limit of 10000 variables or 1000 imports.
rhai-syntax = This Rhai code is not well written.
    .remedy = Check its parentheses, braces and semicolons.
rhai-unfinished = This code stops in the middle of a statement.
    .remedy = Finish it, and close what is open.
rhai-open-string = This string is not closed.
    .remedy = Add the closing quote.
rhai-single-quotes = In Rhai, a string goes between double quotes.
    .remedy = Write `"south"`, for instance.
rhai-reserved = The word `{ $word }` is reserved by Rhai.
    .remedy = Choose another name. For "nothing", write `()`.
rhai-unexpected = `{ $word }` is not expected here.
    .remedy = Check what comes just before.
rhai-single-equals = `=` is not expected here.
    .remedy = To compare two values, write `==`.
rhai-missing = `{ $token }` is missing here.
rhai-no-expression = A value or an expression is missing here.
rhai-no-name = A name is missing here.
rhai-bad-assignment = `=` gives a value to a variable, and this is not one.
    .remedy = To compare, write `==`.
rhai-nested-function = A function cannot be defined inside a block.
    .remedy = Move it out of the braces.
rhai-nested-too-deep = This code is nested beyond the limit of 128 levels.
    .remedy = Break it up with variables or functions.
