// Quel est le meilleur premier coup, d’après des parties d’essai ?
// Which first move is best, going by trial games?
// semoir run openings [VARIANT] [GAMES]

let g = game(args.get(0) ?? "kalah");
let games = parse_int(args.get(1) ?? "500");

let side = g.turn;
let rows = [];
for m in g.moves {
    // `stats` takes a game in progress as well as a name.
    let s = stats(g.after(m), #{games: games, players: "beginner"});
    let wins = s.wins[side];
    let points = (100 * wins + 50 * (s.draws + s.unfinished)) / games;
    rows.push([m, wins, s.draws, points, (100.0 * s.errors[side]).round().to_int()]);
}
rows.sort(|a, b| b[3] - a[3]);

print(tr(`${games} parties entre débutants par premier coup. Un nul vaut un demi-point.`,
         `${games} games between beginners after each first move. A draw is half a point.`));
print(table([
    tr("coup", "move"), tr("victoires", "wins"), tr("nuls", "draws"), "points (%)", "± (%)",
], rows));
