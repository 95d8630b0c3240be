### Studying a game or a rule: sweeps, leagues, the user's players, charts and spreadsheets.

## The user's players

player-or-file = Your own player is a Rhai file that defines `fn choose(g)`.
player-no-choose = { $file } is not a player: it has no function `choose` of one argument.
    .remedy = Write one that gives a move, such as `fn choose(g) {"{"} g.moves[0] {"}"}`.
player-no-move = The player gave `{ $value }`, which is not a move.
    .remedy = Its function must end with one of `g.moves`.
player-illegal = The move { $mv } is not legal.
player-fault =
    It happened to the player `{ $name }`, in this position:
    { $position }
vs-own = Your player { $name } plays { $side }.
analysis-own-choice = Your player { $name } plays { $mv }. The values are the expert's.

## Dealing at random

deal-family = Only a sowing game has seeds to deal at random.
    .remedy = { $family ->
            [kulami] For tiles laid at random, use `--set layout=random`, or `pave` at the prompt.
           *[other] Give a position instead.
        }
deal-odd = The { $seeds } seeds of this variant cannot be shared equally between the rows.
    .remedy = Give its `start` an even number of seeds.
deal-position = Dealt at random: { $position }

## Sweeps

sweep-nothing = Nothing is varied.
    .remedy = Give a rule and its values, as in `--vary seeds=3,4` or `--vary pits=1..5`.
sweep-malformed = `{ $text }` is not a rule followed by its values.
    .remedy = Write it like `seeds=3,4`, `pits=1..5` or `capture_counts=[2],[2,3]`.
sweep-no-value = `{ $key }` is given no value.
    .remedy = Give it one at least.
sweep-bad-range = `{ $range }` is not a range.
    .remedy = Write two whole numbers, the smaller first, as in `1..5`.
sweep-twice = `{ $key }` is varied twice.
    .remedy = Give all its values in one list.
sweep-too-many = That makes more than { $most } combinations.
    .remedy = Take fewer values, or make several sweeps.
sweep-solve-plays-no-games = Solving plays no games, so it takes neither players nor a number of games.
    .remedy = Leave these out, or ask for statistics.
progress-combinations = { $done } combinations of { $total }… (Ctrl-C to stop)
sweep-draws = Draws
sweep-percent = { $what } %
sweep-range = { $least } to { $most }
sweep-played = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
sweep-moves = Moves
sweep-verdict-column = Verdict
sweep-status = { $status ->
        [invalid] invalid
        [failed] failed
        [timeout] out of time
        [memory] out of memory
       *[interrupted] interrupted
    }
sweep-partial = { $status }: { $found }
sweep-verdict = { $verdict ->
        [balanced] looks fair
        [slight_advantage] { $side }, slightly
        [clear_advantage] { $side }, clearly
        [drawish] mostly drawn
        [endless] endless
       *[other] cannot tell
    }
sweep-legend = Games a row: { $games } ({ $players }). %: those that each side wins, then the draws. ±: the true figure is that close, 19 times in 20. Moves: the mean of a game.
sweep-where =
    With { $set }{ $others ->
        [0] {""}
        [one] {" "}and one other combination
       *[other] {" "}and { $others } other combinations
    }
sweep-problem = { $place }: { $problem }
sweep-warning = { $place }.
sweep-unfinished = The sweep was stopped: { $known } of its { $total } combinations are shown.
sweep-no-chart = There is no chart of more than { $most } rows.
sweep-chart-winners = Who wins with perfect play
sweep-cell =
    { $side }{ $margin ->
        [0] {""}
       *[other] {" "}+{ $margin }
    }
sweep-cell-draw = draw

## Leagues

league-size = A league takes 2 to { $most } players, not { $count }.
    .remedy = Name them one after the other, as in `random club mine.rhai`.
league-name = { $name }{ $suffix }
league-rank = Rank
league-player = Player
league-rating = Rating
league-games = Games
league-record = Won–drawn–lost
league-points = Points
league-against = Against
league-legend =
    Ratings are on the Elo scale, around a mean of { $mean }: 200 more is about three points in four. ±: the true figure is that close, 19 times in 20. The players swap sides after each game{ $opening ->
        [0] {""}
        [one] , which opens with one random move
       *[other] , which opens with { $opening } random moves
    }.
league-chart = Ratings, with their margins of error
league-withdrawn =
    { $name } failed to give a move, and played no more. { $games ->
        [0] It had finished no game.
        [one] The game that it had finished counts.
       *[other] The { $games } games that it had finished count.
    }
league-unfinished = The league was stopped: these are the games that were finished.

## The review

curve-title = Who is ahead, move by move
curve-even = even
curve-proved = proved
curve-estimated = estimated
curve-turning-point = turning point
curve-moves = Move
curve-legend-text = { $proved } proved, { $estimated } estimated, ▲ turning point
review-choice = Your player { $name } would have played { $mv }.
review-agreement = Your player { $name } would have made { $same } of these { $moves } moves. The values are the expert's.
review-instead = { $mv }: { $value }
review-column-number = No.
review-column-side = Side
review-column-better = Better move

## Pages with charts

report-title =
    { $subject }: { $study ->
        [stats] statistics
        [compare] a comparison
        [review] review of a game
        [sweep] a sweep of the rules
       *[league] a league
    }
report-changes = Rules changed: { $changes }.
report-from = Starting position: { $position }
report-incomplete = This study is not complete. { $cause }
chart-results = Results, in % of the games, with their margins of error
chart-lengths = Length of the games, in % of the games
chart-details = What happens, in % of the games
chart-score = { $side }'s share of the points, in % (a draw is half a point)
chart-draws = Draws, in % of the games
study-format = The name { $file } does not tell what to write.
    .remedy = End it with `.html` for a page with charts, { $is_review ->
            [yes] `.ogn` for the annotated record,{" "}
           *[other] {""}
        }or `.csv` for a spreadsheet.
options-conflict = `{ $first }` and `{ $second }` do not go together.
    .remedy = Keep one of them.

## Spreadsheets

saved-sheet = The figures are saved in { $file }.
sheet-variant = Variant
sheet-players = Players
sheet-percent = { $what } (%)
sheet-error = { $what }: margin of error
sheet-winner = Winner
sheet-margin = Lead of { $side }
sheet-problem = Problem
sheet-wins = Won
sheet-draws = Drawn
sheet-losses = Lost
sheet-against = Points against { $name } (%)
sheet-proved = Proved result
sheet-of-better = { $what } (better move)
sheet-curve = Curve, from 0 to 1
sheet-turning-point = Turning point

## From a script

script-chart-shape = These titles and rows do not make a chart.
    .remedy = Each row is a label and 1 to { $series } numbers, with as many titles as it has cells. There may be { $rows } rows.
script-chart-cell = A chart cannot show `{ $value }`.
    .remedy = Give a number, `[number, margin of error]`, or `()` for a gap.
script-chart-option = A chart's option `{ $name }` cannot be `{ $value }`.
    .remedy = `title` is a text, `reference` a number, and `kind` is "bars", "dots" or "lines".
script-csv-too-large = This CSV would be longer than a text can be.
    .remedy = Write fewer rows, or shorter ones.
script-output-format = What a script prints is saved as a page, and { $file } is not the name of one.
    .remedy = End the name with `.html`. For plain text or CSV, use the shell's `>`.
