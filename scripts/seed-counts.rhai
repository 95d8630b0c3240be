// Que change le nombre de graines par case : 4, 5 ou 6 ?
// What does the number of seeds in a pit change: 4, 5 or 6?
// semoir run seed-counts [SOWING-VARIANT] [GAMES]

let variant = args.get(0) ?? "kalah";
let games = parse_int(args.get(1) ?? "1000");

let rows = [];
for seeds in 4..=6 {
    // A map of rules changes the variant, as --set does. A `target` that is a number does not follow.
    let g = game(variant, #{seeds: seeds});
    let s = stats(g, #{games: games, players: "beginner"});
    rows.push([seeds, s.wins.south, s.wins.north, s.draws, s.mean_moves.round().to_int()]);
}

print(tr(`${variant} : ${games} parties par ligne, entre débutants.`,
         `${variant}: ${games} games a line, between beginners.`));
print(table([
    tr("graines", "seeds"), tr("Sud gagne", "South wins"), tr("Nord gagne", "North wins"),
    tr("nuls", "draws"), tr("coups par partie", "moves a game"),
], rows));
