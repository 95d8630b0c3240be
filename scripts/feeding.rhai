// Que change chaque façon de nourrir l’adversaire ?
// What does each feeding rule change?
// semoir run feeding [SOWING-VARIANT] [GAMES]

let variant = args.get(0) ?? "songo";
let games = parse_int(args.get(1) ?? "500");

let results = sweep(variant, #{feeding: ["none", "any", "fullest", "most"]}, #{games: games, players: "beginner"});

print(tr(`${variant} : ${games} parties par ligne, entre débutants.`,
         `${variant}: ${games} games a line, between beginners.`));
// `rules` and `endings` count games. What never happened may be missing, hence the `??`.
print(table([
    "feeding", tr("il a fallu nourrir", "had to feed"), tr("fin : rangée vide", "end: empty row"),
    tr("fin : aucun coup", "end: no move"), tr("nuls", "draws"), tr("coups par partie", "moves a game"),
], results.map(|s| [
    s.set.feeding, s.rules.feeding ?? 0, s.endings.empty_row ?? 0, s.endings.no_move ?? 0, s.draws, round(s.mean_moves, 0),
])));
