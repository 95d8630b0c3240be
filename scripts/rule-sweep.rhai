// Quelles règles de récolte donnent le jeu le plus équitable, puis le plus court ?
// Which capture rules make the fairest game, and then the shortest?
// semoir run rule-sweep [AWALE-VARIANT] [GAMES]

let vary = #{capture_counts: [[2], [2, 3], [2, 3, 4], [2, 4, 6]], capture_chain: [true, false]};
let results = sweep(args.get(0) ?? "awale", vary, #{games: parse_int(args.get(1) ?? "300"), players: "beginner"});

// The gap between the two sides' wins, and its margin of error. A gap within its margin counts as none.
fn gap(s) { [100.0 * abs(s.wins.south - s.wins.north) / s.games, 100.0 * (s.errors.south + s.errors.north)] }
fn unfairness(s) { round(max(gap(s)[0] - gap(s)[1], 0.0), 0) }
fn rules(s) { `${s.set.capture_counts}, ${s.set.capture_chain}` }

results.sort(|a, b| 10000 * (unfairness(a) - unfairness(b)) + round(a.mean_moves - b.mean_moves, 0));
let keys = "capture_counts, capture_chain";
print(table([keys, tr("coups par partie", "moves a game")], results.map(|s| [rules(s), round(s.mean_moves, 0)])));
print(chart([keys, tr("Écart de victoires entre débutants (%)", "Gap in wins between beginners (%)")],
    results.map(|s| [rules(s), gap(s)])));
