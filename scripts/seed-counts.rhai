// Que change le nombre de graines par case : 4, 5 ou 6 ?
// What does the number of seeds in a pit change: 4, 5 or 6?
// semoir run seed-counts [SOWING-VARIANT] [GAMES]

// `sweep` gives the `stats` of each value. A `target` that is a number does not follow the seeds.
let results = sweep(args.get(0) ?? "kalah", #{seeds: 4..=6}, #{games: parse_int(args.get(1) ?? "1000"), players: "beginner"});

// In a chart, `[value, margin]` has its margin of error.
fn won(s, side) { [100.0 * s.wins[side] / s.games, 100.0 * s.errors[side]] }

print(chart([tr("graines", "seeds"), tr("Sud", "South"), tr("Nord", "North")],
    results.map(|s| [s.set.seeds, won(s, "south"), won(s, "north")]),
    #{title: tr("Victoires entre débutants (%)", "Wins between beginners (%)")}));
print(table([tr("graines", "seeds"), tr("nuls", "draws"), tr("coups par partie", "moves a game")],
    results.map(|s| [s.set.seeds, s.draws, round(s.mean_moves, 0)])));
