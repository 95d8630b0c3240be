// Que change chaque façon de nourrir l’adversaire ?
// What does each feeding rule change?
// semoir run feeding [SOWING-VARIANT] [GAMES]

let variant = args.get(0) ?? "songo";
let games = parse_int(args.get(1) ?? "500");

let rows = [];
for feeding in ["none", "any", "fullest", "most"] {
    let s = stats(game(variant, #{feeding: feeding}), #{games: games, players: "beginner"});
    // `rules` and `endings` count games. What never happened may be missing, hence the `??`.
    rows.push([
        feeding, s.rules.feeding ?? 0, s.endings.empty_row ?? 0, s.endings.no_move ?? 0,
        s.draws, s.mean_moves.round().to_int(),
    ]);
}

print(tr(`${variant} : ${games} parties par ligne, entre débutants.`,
         `${variant}: ${games} games a line, between beginners.`));
print(table([
    "feeding", tr("il a fallu nourrir", "had to feed"), tr("fin : rangée vide", "end: empty row"),
    tr("fin : aucun coup", "end: no move"), tr("nuls", "draws"), tr("coups par partie", "moves a game"),
], rows));
