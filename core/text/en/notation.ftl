### What is wrong with a position, a move, a board or the value of a rule.

side-unknown = `{ $word }` is not a side in this game.
    .remedy = Write `{ $first }` or `{ $second }`.
pit-unknown = `{ $word }` is not a pit of this board.
    .remedy = The pits go from A to { $south } for South, and from a to { $north } for North.
square-unknown = `{ $word }` is not on this board.
    .remedy = Write the column's letter then the row's number, from A1 to { $last }.
move-samourai = `{ $word }` is not a Samouraï move.
    .remedy = Write the start square then the end square, as in `C11-C7`, or `pass`.
move-not-one = Exactly one move is needed here, not `{ $text }`.
move-other-game = { $mv } is a move of another game.

## Positions

position-turn = `{ $word }` does not say whose turn it is.
    .remedy = Write `{ $first }` or `{ $second }`; for a finished game, `{ $first }+`, `{ $second }+` or `=`.
position-after-end = This game is over: nothing can follow its result.
    .remedy = Remove `{ $word }`.
position-extra = `{ $word }` does not belong at the end of the position.
    .remedy = Only these may be added, once: { $known }.
position-sowing = `{ $text }` is not a position.
    .remedy =
        Write both rows in sowing order, the stores, then whose turn it is:
        { $example }
position-count = `{ $word }` is not a number of seeds.
    .remedy = Write a whole number for each pit, with a comma between pits.
position-row-length =
    { side }'s row has { $found ->
        [one] { $found } pit
       *[other] { $found } pits
    }, but this game has { $pits }.
    .remedy = Write a number for each pit, empty ones too.
position-too-many-seeds = This position has { $total } seeds in all.
    .remedy = The limit is 255, stores included.
position-first = `{ $letter }` cannot follow `first=`.
    .remedy = Write `first=S`, `first=N` or `first=SN` to say who has not moved yet.
position-needs-key = `{ $word }=` means nothing in this game, which does not have the rule `{ $key }`.
    .remedy = Remove `{ $word }=` from the position, or add that rule.
position-round = `{ $word }` is not a round of this game.
    .remedy = After `round=`, write a number from 1 to { $rounds }.
position-special-pit = { $fault ->
        [last] Pit { $pit } cannot be closed: it is the last of its row.
        [order] Pit { $pit } cannot be closed while an earlier pit is open.
        [both] Pit { $pit } cannot be both claimed and closed.
       *[other] Pit { $pit } has seeds, but a { $closed ->
            [yes] closed
           *[other] claimed
        } pit is always empty.
    }
    .remedy = { $fault ->
        [filled] Put 0 in that pit, or take it off the list.
        [both] Take it off one of the two lists.
       *[other] The closed pits are the first of their row, as in `closed=AB`.
    }
move-one-way = `{ $word }` would sow the other way round, which this game does not allow.
    .remedy = Remove the `-`, or add the rule `choose_direction`.
move-no-pie = `{ $word }` is not a move of this game, which has no pie rule.
    .remedy = Play a pit, or add the rule `pie`.
position-kulami = `{ $text }` is not a Kulami position.
    .remedy =
        Write the layout, the marbles, whose turn it is, then the last moves:
        aab/aac/ddc r.b/.../... R last=A1,C1
position-marbles-shape = The grid of marbles is not the shape of the layout.
    .remedy = It needs { $rows } rows of { $columns } signs, joined by `/`.
position-marble-letter = In { $hole }, `{ $letter }` is not a marble.
    .remedy = Write `r` for a red marble, `b` for a black one, and `.` elsewhere.
position-marble-no-hole = There is a marble in { $hole }, where the layout has no hole.
    .remedy = Move it or remove it.
position-last-empty = { $hole } is given as a last move, but that hole has no marble.
    .remedy = The last moves must hold a marble.
position-last-count = There must be one or two last moves, and different ones.
    .remedy = Write the older one first: `last=A1,C1`.
position-samourai = `{ $text }` is not a Samouraï position.
    .remedy =
        Write Red's squares, Black's, then whose turn it is:
        { $example }
position-shared-square = Two samurai stand on { $square }.
    .remedy = A square holds only one.
position-samurai-count = One side has { $found } samurai.
    .remedy = Each side needs 1 to 6.
position-anzen = `anzen=` is not well written.
    .remedy = Put an `R` or a `B` for each stop on Anzen, three a side at most: `anzen=RB`.
position-replay = `replay` means that the side to move has just stopped on Anzen, and it has not.
    .remedy = Put one of its samurai on Anzen and give the distance, as in `last=4`.
position-last-move = `{ $word }` does not describe the last move.
    .remedy = Write its distance, from 1 to 10, then its symbol if it has one: `4S`, `4D` or `4`.

## Kulami's layouts

tile-shape = { $short }×{ $long }
layout-too-large =
    This layout is { $columns } columns by { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
    .remedy = It must fit in a 10 by 10 grid.
layout-character = In { $square }, `{ $letter }` does not name a tile.
    .remedy = Write a letter for each hole, the same all over a tile, and `.` where there is no hole.
layout-not-rectangle = Tile `{ $letter }` ({ $holes }) is not one filled rectangle.
    .remedy = If these are two tiles, give them two letters.
layout-too-few = A layout has at least two tiles.
    .remedy = Write a letter for each hole and `/` between the rows, as in `aab/aac/ddc`.
layout-apart = Tile `{ $letter }` (at { $square }) is not joined to the rest of the layout.
    .remedy = Tiles must touch along an edge; a corner is not enough.
layout-odd-tile = Tile `{ $letter }` (at { $square }) is { $shape }: the box has no such tile.
    .remedy = Tiles are 2×3, 2×2, 1×3 or 1×2. To allow others, add the rule `tiles: any`.
layout-miscount = { $found ->
        [0] 0 tiles of { $shape }
       *[other] { $found ->
            [one] { $found } tile
           *[other] { $found } tiles
        } of { $shape } ({ $letters })
    } instead of { $wanted }
layout-wrong-set = This layout does not have the 17 tiles of the box: it has { $miscounts }.
    .remedy = Correct it, or add the rule `tiles: any`.
laying-no-such-tile = There is no { $shape } tile left.
    .remedy = Choose a tile of { $left }.
laying-overlap = There is already a tile on { $square }.
laying-apart = This tile would not touch any other along an edge.

## Samouraï's boards

ground-ragged =
    Row { $row } of the board has { $found ->
        [one] { $found } square
       *[other] { $found } squares
    }, and the first has { $columns }.
    .remedy = The board must be a rectangle.
ground-size =
    This board is { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    } by { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
    .remedy = It must be from 3 by 3 to 11 by 11, with `/` or a line break between rows.
ground-letter = In { $square }, `{ $letter }` is not a kind of square.
    .remedy = Write `.` (Mekura), `X` (Shiro), `A` (Anzen), `S` (Soleil), `D` (Dragon), `I` (Ibis) or `K` (Sabre).
ground-anzen = This board has { $found } Anzen squares.
    .remedy = Keep one `A` only.
ground-middle-shiro = The Shiro on { $square } is in the middle row, so it is nobody's.
    .remedy = Red's go in the lower half, and Black's in the upper half.
ground-shiro-count = Red has { $red } Shiro (below) and Black has { $black } (above).
    .remedy = Each side needs the same number, from 1 to 6.

## The values of rules

key-unknown = This game has no rule `{ $key }`.
keys-known = Its rules are: { $keys }.
key-in-french = Rules are written in English: “{ $label }” is `{ $key }`.
key-bad-value = { $blank ->
        [yes] The value of the rule `{ $key }` is missing.
       *[other] The rule `{ $key }` cannot be `{ $value }`.
    }
    .remedy = It takes { $allowed }.
takes-flag = `true` or `false`
takes-number = a whole number from { $min } to { $max }
takes-number-from = a whole number from { $min } up
takes-numbers = a list of numbers from { $min } to { $max }, such as `[2, 3]`
takes-grid = a grid, with `/` between its rows
rules-too-many-seeds = With { $pits } pits a row (`pits`) and { $seeds } seeds a pit (`seeds`), there would be { $total } seeds.
    .remedy = The limit is 255: lower one of the two.
rules-needs-store = An extra turn from the store (`extra_turn`) is only possible when players sow their own store (`sow_own_store`).
    .remedy = It takes either `sow_own_store: true` or `extra_turn: false`.
rules-exclusive =
    { $key ->
        [nda] The nda (`nda`)
        [relay] A relay from the next pit (`relay: next`)
        [capture] Capturing beyond the empty pit (`capture: beyond`)
       *[other] Setting the leftover seeds aside (`leftovers: uncounted`)
    } does not go with { $other ->
        [sow_own_store] sowing the store
        [relay] a relay
        [leave_one] leaving one seed
        [choose_direction] choosing the direction
        [capture_in_passing] capturing in passing
        [claim_count] claiming a pit
       *[other] several rounds
    } (`{ $other }`).
    .remedy = Change `{ $key }`, or do without `{ $other }`.
doubt-idle = The rule `{ $key }` has no effect while `{ $because }` is `{ $value }`.
    .remedy = Remove it, or change `{ $because }`.
doubt-overruled = The rule `{ $key }: { $own }` can never apply while `{ $because }` is `{ $value }`.
    .remedy = Change `{ $key }` or `{ $because }`.
doubt-low-target = The `target` is { $target } seeds out of { $total }: a side can win without more than half.
    .remedy = { doubt-target-remedy }
doubt-high-target =
    The `target` is { $target } seeds, but { $is_beyond ->
        [yes] the game has only { $total }
       *[other] { $majority } are already more than half of the game's { $total }
    }.
    .remedy = { doubt-target-remedy }
doubt-target-remedy = { $own_start ->
        [yes] `majority` follows `pits` and `seeds`, and not `start`. For more than half, write `target: { $majority }`.
       *[other] `target: majority` follows the number of seeds.
    }
doubt-dead-end = On this paving, a first move in { $holes } ends the game: no hole is legal after it.
    .remedy = Move that tile so that another has a hole in its row or its column.
doubt-endless = With `repetition: none`, a game can be endless.
    .remedy = `repetition: 3` stops a game that goes round in circles.
doubt-endless-feeding = On so small a board, `repetition_waits_for_feeding` can make a game endless.
    .remedy = Turn this rule off, or add pits.
