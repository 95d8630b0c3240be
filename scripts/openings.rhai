// Quel est le meilleur premier coup, d’après des parties d’essai ?
// Which first move is best, going by trial games?
// semoir run openings [VARIANT] [GAMES] [csv]

let g = game(args.get(0) ?? "kalah");
let games = parse_int(args.get(1) ?? "500");

let rows = [];
for m in g.moves {
    // `stats` takes a game in progress as well as a name.
    let s = stats(g.after(m), #{games: games, players: "beginner"});
    rows.push([m, round(100.0 * s.wins[g.turn] / games, 1), round(100.0 * s.errors[g.turn], 1)]);
}
rows.sort(|a, b| sign(b[1] - a[1]));

let titles = [tr("coup", "move"), tr("Victoires entre débutants (%)", "Wins between beginners (%)")];
print(if args.get(2) == "csv" { csv(titles + ["±"], rows) } else { chart(titles, rows.map(|r| [r[0], [r[1], r[2]]])) });
