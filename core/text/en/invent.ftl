## If-then rules

if-then = When { $condition }, then { $effect }.
if-then-condition = { $kind ->
        [makes] my last seed makes { $number } in a pit
        [empty_pit] my last seed falls in an empty pit
        [pit] my last seed falls in pit { $pit }
        [own_pit] my last seed falls in { $pit } or { $twin } on my side
        [opposing_pit] my last seed falls in { $pit } or { $twin } on my opponent's side
        [store] my last seed falls in my store
       *[captures] my move captures at least { $number ->
            [one] one seed
           *[other] { $number } seeds
        }
    }
if-then-kind = { $kind ->
        [makes] my last seed makes a given count
        [empty_pit] it falls in an empty pit
        [pit] it falls in one given pit
        [own_pit] it falls in one of my pits
        [opposing_pit] it falls in an opposing pit
        [store] it falls in my store
       *[captures] my move captures enough seeds
    }
if-then-effect = { $effect ->
        [again] I play again
        [capture] I { $here ->
            [yes] capture that pit
           *[other] also capture the pit that faces the one I played
        }
        [bank] I put one seed from my fullest pit in my store
        [steal] I steal one seed from my opponent's store
       *[forbid] that move is forbidden, unless I have no other
    }
if-then-dead = In this game, { $reason }, so this rule can never apply: "{ $rule }"
if-then-obstacle = { $key ->
        [pits] the rows are too short
        [sow_own_store] no seed falls in the store
        [capture] no move captures seeds
        [relay] the sowing goes on until the last seed is alone in its pit
       *[seeds] there are too few seeds
    }
if-then-told = That is the rule: "{ $rule }"
card-unchecked = { $rule } (The computer does not check this rule: it is up to you to remember it.)
card-head-start =
    { $side } starts with a { $misere ->
        [yes] handicap
       *[other] lead
    } of { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    } in their store.
card-own-start = The game starts on a board that was set by hand.

## Inventing a game

invent-after = My game, after "{ $game }"
invent-concession = For that, another rule changes. { $sentence }
invent-impossible = That is not possible with the other rules of your game.
invent-rule-would-die = With that change, { $reason }, so one of your rules would never apply: "{ $rule }" Change it first.
invent-start-dropped = The start that was set by hand no longer fits this board, and is removed.
invent-start-over = On this board, the game would be over already.
invent-only-sowing = "When…, then…" rules are for the games played with seeds.
invent-hook-by-hand = This game already has a special rule written by hand. It cannot be given "When…, then…" rules too.
invent-rule-twice = Your game has that rule already.
invent-too-many-rules = { $most } rules are plenty to remember! Remove one first.
page-invent-title = Invent a game
page-invent-which = Which game do you want to start from?
page-invent-parts = The parts of your game
page-invent-rules = Rules
page-invent-if-then = When…
page-invent-start = Start
page-invent-verdict = Verdict
page-invent-finish = Keep
page-invent-try = Tap the board to try your game.
page-invent-restart = Start the game again
page-invent-undo-move = Take the move back
page-invent-how-rules = Tap a rule to change it.
page-invent-changed = changed
page-invent-more-rules = More rules
page-invent-add-rule = Invent a rule
page-invent-when = When
page-invent-then = then
page-invent-which-one = Choose
page-invent-keep-rule = Keep this rule
page-invent-change-rule = Change this rule
page-invent-remove-rule = Remove this rule
page-invent-code = See the code
page-invent-own-words = A rule in your own words
page-invent-own-words-note = It will be on the rule card, but the computer will not check it.
page-invent-usual-start = The game starts as usual.
page-invent-set-start = Set the start by hand
page-invent-drop-start = Go back to the usual start
page-invent-how-verdict = The computer will play your game, on both sides. It will tell you whether games end, how long they last, and whether it is fair.
page-invent-judge-more = Play more games
page-invent-judge = Test my game
page-invent-remedies = The remedies that I tried
page-invent-adopt = Take this remedy
page-invent-no-help = This remedy is not enough.
page-invent-name = The name of your game
page-invent-sheet = Print a worksheet
page-invent-print = Print its rules

## The verdict

verdict-glance = A first look
verdict-good = Your game stands up!
verdict-doubtful = Hard to say
verdict-slightly-unfair = Nearly fair
verdict-unfair = Your game is not fair
verdict-endless = Your game does not end
verdict-ends = { $unfinished ->
        [0] All my test games came to an end.
        [1] Of my { $games } test games, one went on and on.
       *[other] Of my { $games } test games, { $unfinished } went on and on.
    }
verdict-head-start =
    { $side } is given a lead of { $seeds ->
        [one] one seed
       *[other] { $seeds } seeds
    } in their store.
verdict-head-start-misere =
    To help { $side }, { $seeds ->
        [one] one seed is
       *[other] { $seeds } seeds are
    } put in { $other }'s store before the game starts.
verdict-unchecked = I played without the rules written in your own words.
