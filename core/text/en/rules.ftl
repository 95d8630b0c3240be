### A sentence for each rule, for each of its values. `view/card.rs` explains the attributes.

card-title =
    { $title }{ $changed ->
        [yes] {" "}(changed rules)
       *[other] {""}
    }
card-notes = House rules and sources
card-differences = What differs from { $parent }
card-other-grid = { $family ->
        [kulami] The paving is not the same.
       *[other] The board's squares are not the same.
    }
card-grid-before = The original game:
card-grid-now = This variant:
card-unused = Rules that this variant does not use: { $rules }.
card-idle = The rule “{ $label }” never applies here, because of the rule “{ $because }”.
card-invented = { $count ->
        [one] This game has an invented rule.
       *[other] This game has { $count } invented rules.
    }
card-invented-rule = { $lead } { $rule }
card-extras = Special rules
card-start = The game starts from this position: { $position }
card-hook =
    A scripted rule (`{ $hook }`) { $hook ->
        [capture] may replace the usual capture
        [forbid] forbids some moves
        [again] decides who plays again
        [bonus] adds points to the score
        [sow] may change the sowing
       *[finish] may end the game
    }.{ $described ->
        [yes] {" "}The variant's description explains it.
       *[other] {""}
    }

## Headings, and the rules that no key changes

section-board = The board
section-sowing = Sowing
section-capturing = Capturing
section-legal-moves = Legal moves
section-placing = Placing marbles
section-moving = Moving
section-ending = The end of the game
section-scoring = Ending and scoring
fixed-sow =
    On your turn, pick up { $leave_one ->
        [yes] the seeds
       *[other] all the seeds
    } of one of your pits and sow them one by one in the following pits{ $scripted ->
        [yes] , unless a special rule says otherwise
       *[other] {""}
    }.
fixed-endless = A move whose relays do not end (more than { $handfuls } handfuls) is forbidden.
fixed-first-marble = Red starts, in any hole.
fixed-in-line = After that, place your marble in a free hole in the row or the column of the last marble. Marbles and gaps in between do not matter.
fixed-straight-line = On your turn, move one samurai in a straight line, in any of the eight directions, and call your move: “4 en Soleil”.
fixed-distance = Distance: cover as many squares as the last move, or one more, or one fewer.
fixed-first-square = Direction: if the last move stopped on a symbol, your first square must bear that symbol. After Mekura (“HO BO”), Shiro or Anzen, the direction is free.
fixed-no-move = If you have seeds but no legal move, play stops and the count is made.
fixed-last-marble = The game stops when the side to move has no marble left, or no legal hole.
fixed-tile-score = A tile gives as many points as it has holes to the side with more marbles on it. A tied tile gives none.
fixed-higher-score = The higher score wins; equal scores draw.
fixed-iki-zumari = If none of your samurai can move, that is asphyxia, iki zumari: you lose.
fixed-larger-store =
    After the { $rounds ->
        [yes] last count
       *[other] count
    }, the { $misere ->
        [yes] smaller
       *[other] larger
    } { $bonus ->
        [yes] score wins, store and bonus together; equal scores draw
       *[other] store wins; equal stores draw
    }.
fixed-ending-order = If two endings come at once, take them in this order: { $endings }.
fixed-ending = { $end ->
        [target] the winning score
        [empty_row] the empty row
       *[other] the lack of seeds
    }

## The sowing games

rule-pits =
    South and North each have a row of { $pits ->
        [one] { $pits } pit
       *[other] { $pits } pits
    } and a store. South starts.
    .label = pits in a row
rule-seeds = At the start each pit holds { n-seeds }: { $total } in all.
    .label = seeds in a pit
rule-direction =
    Sowing goes { $direction ->
        [clockwise] clockwise
       *[counterclockwise] counterclockwise
    }.
    .label = direction
rule-sow_own_store = { $sow_own_store ->
        [yes] After your last pit, sow one seed in your store too, but never in the opponent's.
       *[other] The stores are not sown.
    }
    .label = sowing the store
rule-extra_turn =
    If your last seed falls in your store, you { $extra_turn ->
        [yes] play
       *[other] do not play
    } again.
    .label = extra turn from the store
    .unused = false
rule-extra_turn_on_capture =
    After a capture, you { $extra_turn_on_capture ->
        [yes] play
       *[other] do not play
    } again.
    .label = extra turn after a capture
    .unused = false
rule-skip_origin =
    If your sowing goes all the way round, { $skip_origin ->
        [yes] skip the pit that it came from{ $leave_one ->
            [yes] {""}
           *[other] : it stays empty
        }
       *[other] sow the pit that it came from too
    }.
    .label = skipping the starting pit
rule-relay = { $relay ->
        [yes] Relay: if your last seed falls in a pit that is not empty, on either side, pick up that whole pit and sow on.
        [next] Relay: when your hand is empty, look at the next pit. If it has seeds, on either side, pick them all up and sow on.
       *[other] Your sowing stops at its last seed, with no relay.
    }
    .label = relay
    .unused = false
rule-nda = { $nda ->
        [none] A very full pit is sown like any other: there is no nda.
       *[other] A pit of { $lap } seeds or more is an nda (a granary): sow one seed in every other pit, then the rest in the opposing row only, from its first pit. { $nda ->
            [single] If that rest is a single seed, capture it.
           *[each_lap] If the last seed would fall in that first pit, capture it.
        }
    }
    .label = nda (granary)
    .unused = none
rule-leave_one = { $leave_one ->
        [yes] Leave one seed in the pit that you play, unless it has only one: sow that one.
       *[other] The pit that you play is emptied.
    }
    .label = leaving one seed
    .unused = false
rule-choose_direction = { $choose_direction ->
        [yes] At each move, you may also sow the other way round.
       *[other] Sowing always goes the same way round.
    }
    .label = choosing the direction
    .unused = false
rule-capture = { $capture ->
        [none] The last seed captures no pit.
        [opposite] { capture-opposite }
        [beyond] If the pit after your last seed is empty, capture the one beyond it{ $capture_side ->
            [opponent] , if that is the opponent's
           *[any] , on either side
        }: put its seeds in your store.
        [count_or_opposite] { capture-count } { capture-opposite }
       *[count] { capture-count }
    }
    .label = way of capturing
capture-opposite =
    If your last seed lies alone in one of your pits and the facing pit has seeds, { $capture_last_seed ->
        [yes] capture both pits: put their seeds in your store
       *[other] capture that facing pit; your seed stays where it is
    }.
capture-count =
    The count for a capture is { $landing_counts }: if your last seed makes that many in { $capture_side ->
        [opponent] an opposing pit
       *[any] a pit of either row
    }, put them in your store.
rule-capture_last_seed = { $capture_last_seed ->
        [yes] You capture your last seed along with the facing pit.
       *[other] When you capture the facing pit, your last seed stays where it is.
    }
    .label = capturing the last seed too
rule-capture_empty_opposite =
    If the facing pit is empty, { $capture_empty_opposite ->
        [yes] capture your last seed all the same
       *[other] you capture nothing
    }.
    .label = capturing against an empty pit
rule-capture_after_lap = { $capture_after_lap ->
        [yes] You capture only if your move has sown at least one seed in the opposing row.
       *[other] You may capture without having sown in the opposing row.
    }
    .label = capturing only after a lap
    .unused = false
rule-capture_counts = The right count for a capture is { $counts }, your seed included.
    .label = number needed to capture
    .alias = counts that capture
rule-capture_chain = { $capture_chain ->
        [yes] { $capture ->
            [beyond] If an empty pit follows the captured one too, capture the one beyond that, and so on.
           *[other] Capture the pits before it too, going backwards, as long as they hold { $counts }{ $capture_side ->
                [opponent] {" "}and are the opponent's
               *[any] {""}
            }.
        }
       *[other] You capture only one pit at a time.
    }
    .label = chain of captures
rule-capture_side = { $capture_side ->
        [opponent] Only the opposing row is captured.
       *[any] Both rows are captured, yours too.
    }
    .label = row that is captured
rule-capture_stops_relay = { $capture_stops_relay ->
        [yes] If your last seed makes { $counts } where pits are captured, there is no relay: your move stops there.
       *[other] A relay comes before a capture.
    }
    .label = a capture stops the relay
    .unused = false
rule-capture_in_passing = { $capture_in_passing ->
        [none] Nothing is captured in the course of a sowing.
       *[other] As you sow, whenever a seed makes { $counts } in { $capture_side ->
            [opponent] an opposing pit
           *[any] any pit
        }, { $capture_in_passing ->
            [owner] that pit's owner empties it into their own store
           *[sower] empty that pit into your store
        }.
    }
    .label = capturing in passing
    .unused = none
rule-claim_count = { $claim_count ->
        [none] No pit is ever claimed.
       *[other] If your last seed makes { $claim_count } in an opposing pit, you claim it: its seeds, and all that fall there later, go to your store. You claim only one pit, never the last of the row, nor the one with the same letter as the opponent's claim.
    }
    .label = claiming a pit
    .unused = none
rule-protected_pit = { $protected_pit ->
        [none] No pit is protected.
        [first] The opponent's first pit, which your seeds reach first, is protected: it is never captured alone.
       *[last] The opponent's last pit, which your seeds reach last, is protected: it is never captured alone.
    }
    .label = protected pit
    .unused = none
rule-protect_full_row = { $protect_full_row ->
        [yes] If your capture runs from the opponent's last pit to their first, without missing one, you take nothing.
       *[other] You may capture all the opposing pits at once.
    }
    .label = whole row protected
    .unused = false
rule-grand_slam =
    Capturing every opposing seed is a grand slam. { $grand_slam ->
        [allowed] { $protect_full_row ->
            [yes] It is allowed, if one of the opposing pits stays empty.
           *[other] It is allowed.
        }
        [no_capture] You may play that move, but it captures nothing.
        [forbidden] That move is forbidden.
        [feed_again] It is allowed, and you play again at once.
       *[last_resort] That move is allowed only if you have no other.
    }
    .label = grand slam
rule-feeding =
    If the opposing row is empty, { $feeding ->
        [none] you do not have to feed it
        [any] you must feed it: play a move that sows in it
        [fullest] you must feed it: of the legal pits that sow in it, play the fullest
       *[most] you must feed it as many seeds as you can (giving { $pits } is enough)
    }.
    .label = feeding
    .unused = none
rule-last_pit_min = { $last_pit_min ->
        [1] Your last pit can be played as soon as it has a seed.
       *[other] Your last pit needs { $last_pit_min } seeds to be played, unless you have no other move.
    }
    .label = last pit's minimum
    .unused = 1
rule-last_pit_if_capture = { $last_pit_if_capture ->
        [yes] Your last pit may be played with fewer seeds if that move captures.
       *[other] That minimum holds even for a move that captures.
    }
    .label = last pit free if it captures
rule-last_pit_first_move = { $last_pit_first_move ->
        [yes] Your last pit may be played with fewer seeds on your very first move.
       *[other] That minimum holds from your first move.
    }
    .label = last pit free on the first move
rule-lone_seed =
    A lone seed in your last pit is { $lone_seed ->
        [sown] sown like any other
        [unplayable] never played
       *[banked] not sown: playing it puts it in your store
    }.
    .label = lone seed in the last pit
    .unused = sown
rule-singles =
    A pit that has only one seed is { $singles ->
        [allowed] played like any other
        [last_resort] played only if you have no other move
       *[never] never played
    }.
    .label = pits of a single seed
    .unused = allowed
rule-pie = { $pie ->
        [yes] Pie rule: in place of its first move, North may swap its row and store for South's. It is then South's turn.
       *[other] Each keeps their side, whatever the first move.
    }
    .label = pie rule
    .unused = false
rule-empty_row = { $empty_row ->
        [ends_on_turn] If it is your turn and your row is empty, the count is made.
        [ends_game] As soon as a row is empty, the count is made.
        [passes] If your row is empty, you pass. When both are empty, the count is made.
       *[loses] If it is your turn and your row is empty, you { $misere ->
            [yes] win
           *[other] lose
        }, whatever the score.
    }
    .label = empty row
rule-leftovers =
    At the count, { $leftovers ->
        [owner] each side collects the seeds of its own row
        [opponent] each side collects the seeds of the opposing row
        [starter] the side that began collects the seeds of both rows
       *[uncounted] the seeds left in the rows are set aside
    }.
    .label = leftover seeds
rule-target = { $target ->
        [none] No score wins before the end.
       *[other] The first to have { $goal ->
            [one] { $goal } seed
           *[other] { $goal } seeds
        } in their store { $misere ->
            [yes] loses
           *[other] wins
        } at once.
    }
    .label = target score
    .unused = none
rule-draw_above = { $draw_above ->
        [none] At the count, a lead of one seed is enough to win.
       *[other] At the count, if both stores exceed { $draw_above }, it is a draw.
    }
    .label = draw above a score
    .unused = none
rule-tally_below = { $tally_below ->
        [none] Play goes on even with very few seeds left.
       *[other] As soon as fewer than { $tally_below ->
            [one] { $tally_below } seed
           *[other] { $tally_below } seeds
        } are left in the rows, the count is made.
    }
    .label = count when few seeds are left
    .unused = none
rule-repetition = { $repetition ->
        [none] A position may recur without ending the game.
       *[other] When the same position occurs { $repetition } times, { $family ->
            [samourai] it is a draw
           *[other] the count is made
        }.
    }
    .label = repetition
    .unused = none
rule-repetition_waits_for_feeding = { $repetition_waits_for_feeding ->
        [yes] A repetition does not end the game while a player is waiting to be fed.
       *[other] A repetition ends the game even if a player is waiting to be fed.
    }
    .label = feeding before repetition
    .unused = false
rule-rounds = { $rounds ->
        [1] The game is a single round.
       *[other] Up to { $rounds } rounds are played, and the sides take turns to begin. After each count, fill your pits from your store, { $seeds } in each, from the last one backwards. Those that you cannot fill are closed for the round, and are passed over. If a side can fill none, the game is over.
    }
    .label = number of rounds
    .unused = 1
rule-misere = { $misere ->
        [yes] This is a misère game: whoever would lose wins, so leave the seeds to the opponent.
       *[other] The aim is to have the most seeds.
    }
    .label = misère
    .unused = false

## Kulami

rule-layout =
    { $layout ->
        [random] The paving is drawn at random for each game.
       *[other] The game is played on the paving shown.
    } You can also build one: the tiles touch along their edges and fit in a 10 by 10 square.
    .label = layout
rule-tiles = { $tiles ->
        [standard] There are 17 tiles: four of 6 holes, five of 4, four of 3 and four of 2.
       *[any] The tiles are rectangles of any size.
    }
    .label = tiles
rule-marbles =
    Red and Black each have { $marbles ->
        [one] { $marbles } marble
       *[other] { $marbles } marbles
    }.
    .label = marbles a side
rule-blocked_tiles = { $blocked_tiles ->
        [0] No tile is ever closed.
        [1] The tile of the last move is closed: you cannot play on it.
       *[other] The tiles of the last two moves are closed: you cannot play on them.
    }
    .label = closed tiles
rule-area_bonus = { $area_bonus ->
        [yes] Area bonus: each side counts its largest group of marbles joined edge to edge. The side with the larger one scores the difference.
       *[other] Groups of marbles score nothing.
    }
    .label = area bonus
    .unused = false
rule-chain_bonus = { $chain_bonus ->
        [yes] Chain bonus: each side adds up the lengths of its chains. The side with more scores the difference.
       *[other] Marbles in line score nothing.
    }
    .label = chain bonus
    .unused = false
rule-chain_length = A chain is an unbroken run of at least { $chain_length } of your marbles, in a row, a column or a diagonal.
    .label = length of a chain

## Samouraï

rule-board =
    The board is { $columns } squares by { $rows }. Red and Black each have { $samurai } samurai, which start on their Shiro squares.{ $stand_in ->
        [1] {" "}This board is a stand-in: the one in the box has its squares laid out differently.
       *[other] {""}
    }
    .label = board
rule-opening_max =
    Red starts, with a move of { $opening_max ->
        [one] { $opening_max } square
       *[other] { $opening_max } squares
    } at most.
    .label = longest first move
rule-jump =
    A square holds one samurai only, { $jump ->
        [yes] but a samurai may
       *[other] and a samurai may not
    } jump over others.
    .label = jumping
rule-enemy_shiro =
    You { $enemy_shiro ->
        [yes] may
       *[other] may not
    } stop on one of the opponent's Shiro.
    .label = stopping on an opposing Shiro
rule-anzen_uses = { $anzen_uses ->
        [0] Nobody ever stops on Anzen.
       *[other] You may stop on Anzen { $anzen_uses ->
            [one] { $anzen_uses } time
           *[other] { $anzen_uses } times
        } a game. You may then play again, or pass.
    }
    .label = stops on Anzen
rule-shiro_guard = { $shiro_guard ->
        [none] Shiro give no protection from asphyxia.
       *[other] With at least { $shiro_guard } samurai on your Shiro you are guarded: the opponent may not asphyxiate you. If they have no other move, it is a draw.
    }
    .label = Shiro guard

## Values, as a player reads them and may type them

value-flag = { $flag ->
        [yes] yes
       *[other] no
    }
value-none = { $key ->
        [feeding] optional
       *[other] none
    }
value-counterclockwise = counterclockwise
value-clockwise = clockwise
value-single = single
value-each_lap = each lap
value-opposite = opposite
value-count = count
value-opponent = opponent
value-any = { $key ->
        [feeding] required
        [capture_side] both
       *[other] any
    }
value-first = first
value-last = last
value-allowed = allowed
value-no_capture = no capture
value-forbidden = forbidden
value-last_resort = last resort
value-fullest = fullest
value-most = most
value-sown = sown
value-unplayable = unplayable
value-banked = banked
value-ends_on_turn = ends on turn
value-ends_game = ends game
value-passes = passes
value-loses = loses
value-owner = owner
value-uncounted = uncounted
value-next = next pit
value-beyond = beyond the empty pit
value-count_or_opposite = count or opposite
value-even = even numbers
value-sower = sower
value-never = never
value-feed_again = play again
value-starter = starter
value-majority = majority
value-random = random
value-standard = standard
