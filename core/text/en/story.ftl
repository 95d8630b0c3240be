### The narration of moves, refusals, and the legends of boards.

status = { $score } { $now }
status-turn = { $side } to move.
status-over = Game over: { $outcome }.
outcome-win = { $side } wins
outcome-draw = a draw
score = Score: { $first } { $first_score }, { $second } { $second_score }.
score-bonus =
    This variant's special rule counts { $points ->
        [one] { $points } point
       *[other] { $points } points
    } for { $side }.
score-none = This game has no score: you win by leaving the opponent stuck.
end-finish = This variant's special rule ends the game.
why-legal = { $mv } is legal. Here is what would happen:
why-other-pit = (It is { $side }'s turn, so this is about { $pit }, on { $side }'s side, and not about { $other }'s pit { $typed }.)
legal-moves =
    { $count ->
        [one] The only legal move
       *[other] Legal moves
    }: { $moves }.
refused-in-list = That is move { $number } of the list; none was played.
refusal-game-over = { $mv } cannot be played: the game is over.
refusal-forbid =
    This variant's special rule refuses { $mv }:
    { $reason }
moves-none = The game is over: there are no moves.
history-none = No move has been played yet.
column-number = No.
column-side = Side
column-move = Move
column-effect = Effect
column-score = Score
gist-again = earns another move
gist-outcome = { $drawn ->
        [yes] ends the game in a draw
       *[other] wins the game for { $side }
    }

## The sowing games

store = store
board-side = { $side } (store: { $seeds })
legend-playable-pit = [ ] playable pit
legend-last-pit = * last move: { $mv }
legend-both-ways = with “-” after it, it is sown the other way round
legend-claimed = { $sign } pit claimed by { $side }
legend-closed-pit = × closed pit
store-of = { $side }'s store
counts-even = an even number
move-swap = swap
constraint-round = Round { $round } of { $rounds }.
constraint-swap = Instead of sowing, North may take South's side: that move is “swap”.
sow-lift =
    { $side } { $left ->
        [0] sows the { $seeds ->
            [one] seed
           *[other] { $seeds } seeds
        } of { $pit }
       *[other] leaves { $left ->
            [one] one seed
           *[other] { $left } seeds
        } in { $pit } and sows { $seeds }
    }{ $reversed ->
        [yes] , the other way round
       *[other] {""}
    }: { $places }.
sow-relay =
    Relay: { $next ->
        [yes] the next pit, { $pit }, is not empty
       *[other] pit { $pit } was not empty
    }, so { $side } sows on with its { n-seeds }: { $places }.
sow-relays-skipped = { $count } more relays follow.
sow-relays-gain = On the way, { $side }'s store gains { n-seeds }.
sow-drops = { $side } sows { n-seeds }: { $places }.
sow-stores = { $side } puts { n-seeds } in { $own ->
        [yes] their store
       *[other] { $other }'s store
    }.
sow-scripted = A special rule of this variant changes the sowing.
sow-withdraw =
    { $side } takes { n-seeds } from { $own ->
        [yes] their own store
       *[other] { $other }'s store
    }.
sow-toll = Pit { $pit } is claimed: what falls in it goes to { $side }'s store.
sow-in-passing =
    In passing, { $pits } { $count ->
        [one] comes to { $counts }: its
       *[other] come to { $counts }: their
    } seeds go to { $side }'s store.
sow-claim = Pit { $pit } then holds { n-seeds }: { $side } claims it and captures them. From now on, every seed that falls there is { $side }'s.
sow-no-claim =
    Pit { $pit } holds { n-seeds }, but { $side } does not claim it: { $bar ->
        [second] a side claims only one pit.
        [last_pit] the last pit of a row is never claimed.
       *[same_letter] { $other } has claimed { $twin }, the pit of the same letter.
    }
sow-swap = { $side } swaps: { $other }'s seeds go to { $side }, and { $side }'s to { $other }, stores included. Nobody changes seats.
sow-round-over = { $cause } That ends round { $round } of { $rounds }.
sow-new-round = The stores hold { $south } for South and { $north } for North. On to round { $round }, which { $side } begins.
sow-refill =
    { $side } fills { $count ->
        [one] one pit
       *[other] { $count } pits
    } and keeps { $kept ->
        [0] nothing
       *[other] { $kept }
    } in the store.{ $shut ->
        [0] {""}
        [one] {" "}For lack of seeds, { $closed } is closed for this round.
       *[other] {" "}For lack of seeds, { $closed } are closed for this round.
    }
sow-skip = The sowing goes all the way round and skips { $pit }, where it started.
sow-nda = With its { n-seeds }, pit { $pit } is an nda (a granary). { $side } first sows { $lap }: one in every other pit.
sow-nda-rest =
    { $seeds ->
        [one] The next one goes
       *[other] The next { $seeds } go
    } in the opposing row only: { $places }.
sow-nda-banked = The nda's last seed is captured: it goes to { $side }'s store.
sow-lone-banked = A lone seed in the last pit is not sown: the one in { $pit } goes to { $side }'s store.
sow-capture-count =
    Pit { $pit } then holds { n-seeds }: { $side } captures { $seeds ->
        [one] it
       *[other] them
    }, since a pit is taken at { $counts }.
sow-capture-chain =
    { $beyond ->
        [yes] In the same way
       *[other] Going backwards
    }, { $side } also captures { $pits }: { $total } seeds in all.
sow-capture-beyond = The next pit, { $gap }, is empty: { $side } captures the one after it, { $pit } ({ n-seeds }).
sow-capture-facing = The last seed lies alone in { $pit }: { $side } captures the facing pit, { $facing } ({ n-seeds }), and leaves that seed where it is.
sow-capture-opposite = The last seed lies alone in { $pit }, facing { $facing } ({ n-seeds }): { $side } captures both pits, { $total } seeds in all.
sow-capture-alone = The last seed lies alone in { $pit }: { $side } captures it, though the facing pit is empty.
sow-capture-hook =
    By this variant's special rule, { $side } captures { $pits }: { $total ->
        [one] { $total } seed
       *[other] { $total } seeds
    } in all.
sow-miss =
    No capture: { $miss ->
        [own_row] the last seed stays in { $side }'s row.
        [opposing_row] the last seed falls in { $other }'s row.
        [count] pit { $pit } holds { n-seeds }, and a pit is taken at { $counts }.
        [not_alone] pit { $pit } was not empty.
        [empty_opposite] pit { $facing }, which faces { $pit }, is empty.
        [no_lap] this move sowed nothing in { $other }'s row.
        [no_gap] the next pit, { $gap }, is not empty.
        [empty_beyond] after { $gap }, pit { $beyond } is empty too.
        [own_beyond] after { $gap }, pit { $beyond } is { $side }'s own.
       *[hook] this variant's special rule takes nothing.
    }
sow-void =
    { $side } would capture { $pits } ({ n-seeds }), but { $guard ->
        [protected_pit] the protected pit is never captured alone
        [protect_full_row] all the pits of a row are never captured at once
       *[grand_slam] that would be a grand slam, leaving { $other } nothing
    }. The capture is void.
sow-again =
    { $cause ->
        [extra_turn] The last seed falls in the store
        [extra_turn_on_capture] A capture earns another move
        [grand_slam] A grand slam has left { $other } nothing
       *[again] This variant's special rule gives another move
    }: { $side } plays again.
sow-not-again = By this variant's special rule, { $side } does not play again.
sow-pass = { $side }'s row is empty: { $side } passes.
sow-leftovers =
    { $side } collects the { $seeds ->
        [one] seed
       *[other] { $seeds } seeds
    } left in { $own ->
        [yes] their own row
       *[other] { $row }'s row
    }.
sow-uncounted =
    The { $seeds ->
        [one] seed left in the rows counts
       *[other] { $seeds } seeds left in the rows count
    } for nobody.
slow-lift =
    { $side } picks up { $left ->
        [0] the { $seeds ->
            [one] seed
           *[other] { $seeds } seeds
        } of { $pit }
       *[other] { n-seeds } from { $pit }, and leaves { $left }
    }.
slow-relay =
    Relay: { $next ->
        [yes] the next pit, { $pit }, is not empty
       *[other] { $pit } was not empty
    }, so { $side } picks up its { n-seeds }.
slow-in-passing = Pit { $pit } comes to { n-seeds }: it is emptied at once into { $side }'s store.
slow-nda =
    It is an nda: after one full lap { $rest ->
        [one] { $rest } seed is left, which will go to the store
       *[other] { $rest } seeds are left{ $banks ->
            [yes] : the last will go to the store, and the rest to the opposing row
           *[other] , for the opposing row only
        }
    }.
slow-drop = One seed in { $pit }.
slow-store = One seed in { $side }'s store.
slow-hand =
    { $sentence } { $hand ->
        [0] The hand is empty.
       *[other] { $hand } left in hand.
    }
slow-capture =
    { $side } captures the { $seeds ->
        [one] seed
       *[other] { $seeds } seeds
    } of { $pit }.
gist-nda = sows an nda
gist-relays =
    makes { $relays ->
        [one] { $relays } relay
       *[other] { $relays } relays
    }
gist-lands = ends in { $pit }
gist-lands-in-store = ends in the { $own ->
        [yes] store
       *[other] opponent's store
    }
gist-yields = gives { $other } { n-seeds }
gist-claims = claims { $pit }
gist-steals = takes { n-seeds } from { $other }'s store
gist-swap = exchanges the two sides
gist-round = ends the round
gist-nothing = sows nothing
gist-captures = captures { n-seeds }
gist-void = has its capture voided
end-target = { $side }'s store holds { n-seeds }: the target, { $target }, is reached.
end-no-extra-turn = This move earned another, but the game ends at once.
end-empty-row-loses =
    { $side } must move and has an empty row: { $misere ->
        [yes] in a misère game, { $side } wins
       *[other] { $side } loses
    }, whatever the score.
end-misere = This is a misère game, so the smaller store wins.
end-last-round = That was the last of the { $rounds } rounds.
end-cannot-refill = It takes { n-seeds } to fill a pit, and { $side } has too few: there is no further round.
end-finish-round = This variant's special rule calls for the count.
end-empty-row =
    { $both ->
        [yes] Both rows are empty
       *[other] { $side }'s row is empty
    }: the count is made.
end-empty-row-read = A row was empty: the game has been counted.
end-tally-below = Fewer than { $least } seeds are left in play: the count is made.
end-repetition-count = The same position has occurred { $times } times: the count is made.
end-no-move =
    { $side } has no legal move { $starving ->
        [yes] that feeds { $other }
       *[other] left
    }: the count is made.
end-draw-above = Both stores exceed { $limit }: it is a draw.
refusal-wrong-side = { $pit } is one of { $other }'s pits, and it is { $side }'s turn.
refusal-empty-pit = Pit { $pit } is empty: there is nothing to sow.
refusal-does-not-feed = { $other } has no seeds left and must be fed. { $pit } holds { n-seeds }, and needs { $needed } to reach that row.
refusal-sows-none-there = { $other } has no seeds left and must be fed, but { $mv } brings none.
refusal-closed-pit = Pit { $pit } is closed for this round: { $side } had too few seeds to fill it.
refusal-claimed-pit = Pit { $pit } has been claimed by { $other }: it stays empty, and is no longer played.
refusal-endless = With { $mv }, the relays would go on and on: the sowing would still not be over after { $handfuls } handfuls. Such a move is forbidden.
refusal-single =
    Pit { $pit } holds only one seed. { $rule ->
        [never] A single seed is never played.
       *[other] A single seed is played only when there is no other move.
    }
refusal-pie =
    Only North may swap, in place of its very first move{ $is_early ->
        [yes] , once South has played.
       *[other] : it is too late.
    }
refusals-closed-pit = Pits { $moves } are closed for this round.
refusals-single = { $moves } would sow a single seed, which is not allowed here.
refusal-lone-seed = { $pit } is the last pit and holds one seed: that lone seed is never played.
refusal-grand-slam =
    { $pit } would capture all of { $other }'s seeds: that is a grand slam. { $rule ->
        [last_resort] It is allowed only when there is no other move.
       *[other] It is forbidden.
    }
refusal-last-pit-min =
    { $pit } is the last pit: it holds { n-seeds }, and needs { $needed } to be played. { $capture ->
        [yes] The move captures nothing, and another
       *[other] Another
    } pit can be played.
refusal-not-fullest = { $other } has no seeds left and must be fed from the fullest pit. { $pit } holds { n-seeds }, and another holds { $best }.
refusal-not-most = { $other } has no seeds left and must be given as many as possible. { $pit } gives { $fed }, and another move at least { $best }.
refusals-wrong-side = { $moves } are { $other }'s pits, and it is not their turn.
refusals-empty-pit = Pits { $moves } are empty: there is nothing to sow.
refusals-does-not-feed = { $other } has no seeds left and must be fed. { $moves } have too few seeds to reach that row.
refusals-grand-slam = { $moves } would capture all of { $other }'s seeds: that is a grand slam, which is not allowed here.
refusals-not-fullest = { $other } must be fed from the fullest pit, which holds { $best } seeds. { $moves } hold fewer.
refusals-not-most = { $other } must be given as many seeds as possible: one move gives at least { $best }. { $moves } give fewer.

## Kulami

legend-marbles = R red, B black
legend-last-marble = [ ] last move: { $hole }
legend-marble-before = ( ) the one before: { $hole }
legend-playable-hole = o playable hole
legend-closed = × closed tile
kulami-marbles-left = Marbles left: Red { $red }, Black { $black }.
kulami-place =
    { $side } places a marble in { $hole }, on a tile of { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }. { $effect ->
        [takes] { $side } takes the majority there.
        [keeps] { $side } already had the majority there.
        [ties] It is now tied: { $other } loses the majority there.
       *[trails] { $other } keeps the majority there.
    }
gist-tile = { $effect ->
        [takes] takes
        [keeps] strengthens
        [ties] ties
       *[trails] leaves the opponent
    } a tile of { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    }
kulami-bonus =
    The { $chains ->
        [yes] chain
       *[other] area
    } bonus { $points ->
        [0] now gives nobody anything
       *[other] is now worth { $points ->
            [one] { $points } point
           *[other] { $points } points
        } to { $side }
    }.
end-marbles = { $side } has placed all { $marbles } marbles: the count is made.
end-blocked = { $side } has no legal hole left in the row or the column of the last marble: the count is made.
refusal-no-hole = There is no hole at { $mv }.
refusal-hole-taken = Hole { $mv } already holds one of { $side }'s marbles.
refusal-out-of-line = The last marble is in { $last }: the move must be in column { $column } or row { $row }, and { $mv } is in neither.
refusal-closed-tile =
    { $mv } is on the same tile as { $by }, { $is_last ->
        [yes] the last move
       *[other] the move before last
    }: that tile is closed for this turn.
refusals-hole-taken = Holes { $moves } already hold a marble.
refusals-out-of-line = The last marble is in { $last }: { $moves } are in neither its row nor its column.
refusals-closed-tile = { $moves } are on the same tile as { $by }: that tile is closed for this turn.
column-tile = Tile
column-holes = Holes
column-marbles = Marbles R–B
sheet-total = Total
sheet-held = { $count ->
        [0] { $side } holds no tile.
        [one] { $side } holds one tile, worth { $total }.
       *[other] { $side } holds { $count } tiles: { $sum } = { $total }.
    }
sheet-area = Largest group of neighbouring marbles: Red { $red }, Black { $black }.
sheet-chains = Chains of { $length } marbles or more:
sheet-chains-of =
    { $side }: { $total ->
        [0] none
       *[other] { $chains }, making { $total }
    }.
sheet-bonus =
    { $side } scores the difference: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
sheet-no-bonus = A tie: nobody scores this bonus.

## Samouraï

terrain = { $terrain ->
        [soleil] Soleil
        [dragon] Dragon
        [ibis] Ibis
        [sabre] Sabre
        [shiro] Shiro
        [anzen] Anzen
       *[mekura] Mekura
    }
legend-terrain = { $sign } { $terrain }
legend-samurai = [R] Red, [B] Black
legend-last-samurai = * last move: { $mv }
legend-reachable = + legal stop
legend-stand-in = (stand-in board)
constraint-opening =
    First move: { $most ->
        [1] 1 square
       *[other] 1 to { $most } squares
    }, in any direction.
constraint-free =
    Distance: { $distances }. Any direction.{ $replay ->
        [yes] {" "}After Anzen, `pass` is allowed too.
       *[other] {""}
    }
constraint-symbol = Distance: { $distances }. First square: { $terrain }.
constraint-anzen =
    { $side } has already stopped on Anzen { $stops ->
        [one] { $stops } time
       *[other] { $stops } times
    }.
samourai-call =
    “{ $distance } { $mekura ->
        [yes] HO BO
       *[other] en { $terrain }
    }”
samourai-go = { $side } moves from { $from } to { $to } and calls { $call }.
samourai-anzen = A stop on Anzen earns another move: { $side } may play again.
samourai-pass = { $side } chooses not to play again.
gist-pass = gives up the extra move
gist-call = is called { $call }
move-pass = pass
stuck = { $side } would have to move { $distances } squares, but no samurai can.
samourai-stuck =
    That samurai cannot move:
    { $why }
stuck-no-symbol = • { $square } has no { $terrain } square next to it.
stuck-no-room =
    • { $square } meets the edge before { $least ->
        [one] { $least } square
       *[other] { $least } squares
    }, in every direction allowed.
stuck-obstacles = • { $square } is stopped by { $obstacles }.
obstacle-samurai = the samurai on { $square }
obstacle-shiro = an opposing Shiro
obstacle-anzen = Anzen, where it may no longer stop
end-iki-zumari = That is asphyxia, iki zumari: { $side } loses.
end-shiro-guard = But { $side } has { $home } samurai on their own Shiro and cannot be asphyxiated: it is a draw.
end-repetition-draw = The same position has occurred { $times } times: it is a draw.
refusal-no-replay = Passing is allowed only just after a stop on Anzen.
refusal-no-samurai = { $side } has no samurai on { $from }. Theirs are on { $squares }.
refusal-not-straight = { $from } to { $to } is not a move in a straight line: it must follow a row, a column or a diagonal.
refusal-opening-max = { $mv } covers { $distance } squares, and the game's first move covers { $most } at most.
refusal-distance =
    { $mv } covers { $distance ->
        [one] { $distance } square
       *[other] { $distance } squares
    }. The last move covered { $last }: this one must cover { $distances }.
refusal-first-square = The last move stopped on { $wanted }: the first square must be { $wanted }. But { $mv } starts through { $first }, which is { $found }.
refusal-samurai-in-the-way = { $at_end ->
        [yes] There is already a samurai on { $square }, and a square holds only one.
       *[other] { $mv } would pass over the samurai on { $square }, and jumping is not allowed.
    }
refusal-enemy-shiro = { $to } is one of { $other }'s Shiro: stopping on an opposing Shiro is not allowed.
refusal-anzen-uses = { $uses ->
        [0] In this variant, nobody stops on Anzen.
       *[other] { $side } has already stopped on Anzen, which is allowed only { $uses ->
            [one] { $uses } time
           *[other] { $uses } times
        } a game.
    }
refusal-shiro-guard = After { $mv }, { $other } could not move. But { $other } has { $home } samurai on their own Shiro, and may not be asphyxiated while another move exists.
