### The engine's answers: analysis, solution, statistics, comparison, review.

level = { $level ->
        [random] random
        [beginner] beginner
        [club] club
       *[expert] expert
    }
proved-margin = { $side } wins by { $margin }
value-proved = { $result } (proved)
value-level = about even
value-estimate = about +{ $lead } for { $side }
value-own-estimate = about { $ahead ->
        [yes] +
       *[other] -
    }{ $lead }
value-own-proved =
    { $result ->
        [win] wins
        [loss] loses
       *[draw] draw
    }{ $margin ->
        [0] {""}
       *[other] {" "}by { $margin }
    } (proved)
line-move = { $side } plays { $mv }, which { $effect }
column-value = Value
column-value-for = For { $side }
column-line = Expected play
column-perfect = With perfect play
column-length = Moves
column-sequences = Sequences
column-rule = Rule
analysis-more =
    There { $count ->
        [one] is one other move
       *[other] are { $count } other moves
    }, none better.
analysis-choice = The { $level } level plays { $mv }.

## Hints

hint = Try { $mv }: that move { $effect }.
hint-only-move = It is your only legal move.
hint-prepares =
    { $count ->
        [0] Straight after
       *[other] If play goes on with { $between }
    }, you can { $seeds ->
        [0] end in your store with { $mv }, and play again
       *[other] capture { n-seeds } with { $mv }
    }.
hint-protects =
    After this move, { $other } { $seeds ->
        [0] cannot capture anything at once
       *[other] cannot capture more than { n-seeds } in one move
    }.
hint-avoids = Beware of { $mv }: { $other } would answer { $reply }, which { $effect }.
hint-replies =
    { $other } will then have { $count ->
        [one] { $count } possible reply
       *[other] { $count } possible replies
    }.
hint-wins = With this move you can force a win.
hint-draws = With this move you can force a draw at least.
hint-lost = If { $other } makes no mistake the game is lost; this move seems to hold out best.

## The solver

solve-result =
    { $exact ->
        [yes] With perfect play on both sides
       *[other] The search is not finished. What is proved
    }: { $result }.
solve-between = a result between “{ $least }” and “{ $most }”
solve-unknown = nothing so far
solve-margin-unknown = { $result }, by a margin not yet known
solve-line = A perfect game: { $moves }

## Statistics

stats-players = { $same ->
        [random] two random players
        [beginner] two beginners
        [club] two club players
        [expert] two experts
       *[no] { $first } against { $second }
    }
stats-games = Games played
stats-wins = { $side } wins
stats-draws = Draws
stats-unfinished = Unfinished after 10000 moves
stats-mean = Mean moves a game
stats-ending =
    End: { $end ->
        [target] target reached
        [empty_row] empty row
        [tally_below] too few seeds
        [repetition] repetition
        [no_move] no legal move
        [marbles] all marbles placed
        [blocked] side blocked
        [iki_zumari] iki zumari
        [shiro_guard] guarded by Shiro
        [finish] special rule
       *[other] already over
    }
stats-rule =
    With { $rule ->
        [capture] a capture
        [extra_turn] an extra turn
        [relay] a relay
        [nda] an nda
        [skip_origin] a starting pit skipped
        [protected_pit] a protected pit saved
        [protect_full_row] a whole row saved
        [grand_slam] the grand slam rule
        [feeding] a forced feeding
        [last_pit_min] a last pit refused
        [lone_seed] a lone seed
        [pass] a turn missed
        [blocked_tiles] a closed tile in the way
        [bonus] a deciding bonus
        [anzen] a stop on Anzen
        [shiro_guard] the Shiro guard
        [capture_hook] the special capture
        [forbid_hook] the special ban
        [again_hook] the special extra turn
        [finish_hook] the special ending
        [sow_hook] the special sowing
        [capture_in_passing] a capture in passing
        [claim] a claimed pit
        [singles] a single seed refused
        [endless] an endless relay refused
        [swap] a swap
        [new_round] a second round
       *[other] { $rule }
    }
stats-legend = ±: with other games, the result could be that much higher or lower. “With…”: the share of games in which that happens.
stats-more-than = over { $mean }
stats-so-far =
    Games finished before the stop: { $games }. Won by { $first }: { $first_wins }; by { $second }: { $second_wins }; without a winner: { $others }.
stats-duellist = player { $number }
stats-lengths = Length of the games, in moves ({ $players }):
verdict-solved =
    If nobody makes a mistake, { $even ->
        [yes] it is a draw: the game is fair
       *[other] { $result }: that side has the advantage
    }, and this is proved.
verdict =
    { $levels ->
        [none] With no game played
        [unequal] Between unequal levels ({ $players })
        [own] Between these players ({ $players }), whose strength counts as much as the rules
        [random] In random play, which can hide an advantage
       *[other] In these games ({ $players })
    }, { $verdict ->
        [balanced] the game looks fair: each side scores about half of the points
        [slight_advantage] { $side } has a { $is_small ->
            [yes] small but real
           *[other] slight
        } advantage: { $points }% of the points
        [clear_advantage] { $side } has a clear advantage: { $points }% of the points
        [drawish] most games are drawn
        [endless] this game hardly ever ends: most games last over { $long } moves
       *[other] there are too few results to say whether a side has the advantage
    }.
verdict-both = { $first } { $second }

## The same verdict, for a child

plain-solved =
    If nobody makes a mistake, { $even ->
        [yes] it is a draw: this game is fair
       *[other] { $side } always wins: this game is not fair
    }, and this is proved.
plain-verdict = { $verdict ->
        [endless] This game hardly ever ends: it goes on far too long.
        [balanced] This game looks fair: both sides win about as often.
        [slight_advantage] { $side } wins a little more often than { $other }: { $wins } games to { $losses }, when the computer plays both sides.
        [clear_advantage] { $side } wins far more often than { $other }: { $wins } games to { $losses }, when the computer plays both sides.
        [drawish] In this game, most games end in a draw.
       *[other] I cannot tell whether this game is fair: more games would have to be played.
    }
plain-length = { $moves ->
        [0] The game is over before its first move.
        [1] A game often lasts just one move.
       *[other] A game lasts about { $moves } moves.
    }

## Comparison

compare-name =
    { $name }{ $changed ->
        [yes] {" "}(changed)
       *[other] {""}
    }
compare-numbered = { $name } ({ $number })
compare-same-rules = These two variants have the same rules.
compare-no-hook = No scripted rule.
compare-aspect = { $aspect ->
        [result] the result
        [position] the position
        [score] the score
       *[moves] the legal moves
    }
compare-witness =
    { $count ->
        [0] The two games differ from the start, in { $aspects }.
       *[other] The two games part after { $count ->
            [one] { $count } move
           *[other] { $count } moves
        }: { $moves }
        What differs then: { $aspects }. { $shortest ->
            [yes] No shorter game parts them.
           *[other] This game was found by random play, then shrunk: it may not be the shortest.
        }
    }
compare-no-witness = { $identical ->
        [yes] The two games play exactly alike.
       *[other] No difference was found, either in all the games of up to { $length ->
            [one] { $length } move
           *[other] { $length } moves
        } or in { $games ->
            [one] { $games } random game
           *[other] { $games } random games
        }. There may be a rarer one.
    }
compare-column =
    { $name }
    ({ $players })
compare-row = “{ $row }”
compare-real = { $count ->
        [0] Every difference in this table may be due to chance.
       *[other] Chance does not explain the difference in { $measures }. Any other may be due to it.
    }
compare-skipped = The comparison is not complete:
compare-skipped-witness = the search for a game that parts the two was cut short.
compare-skipped-all = { $name }: no game was played.
compare-skipped-after =
    { $name }: the work stopped after { $games ->
        [one] { $games } game
       *[other] { $games } games
    } ({ $players }){ $is_cut ->
        [yes] , fewer than planned
       *[other] , and the rest was skipped
    }.
compare-verdict = { $name }: { $verdict }

## Review

review-heading = Move { $number }: { $side } played { $mv }
review-played = With that move: { $line }. Outlook: { $value }.
review-better =
    { $proved ->
        [yes] There was better
       *[other] Another move looks better
    }: { $line }. Outlook: { $value }.
review-certainty = { $proved ->
        [yes] This verdict is proved.
       *[other] This verdict is an estimate.
    }
review-goto = At the prompt, `goto { $moves }` goes back to this position.
review-summary =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } reviewed: { $points ->
        [0] no turning point
       *[other] { $points ->
            [one] { $points } turning point
           *[other] { $capped ->
                [yes] the { $points } main turning points
               *[other] { $points } turning points
            }
        }
    }.

## From a script

script-option = The option `{ $name }` cannot be `{ $value }`.
    .remedy = The options are { $known }: `games` is a number of games, `players` a list of two players, `opening` a number of random moves, `solve` is `true` or `false`.
