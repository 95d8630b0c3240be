// Un joueur écrit en quelques lignes peut-il battre l’ordinateur ?
// Can a player written in a few lines beat the computer?
// semoir run my-player [SOWING-OR-KULAMI-VARIANT] [GAMES]

// A player is a function from a game to a move. This one takes the most points at once.
fn greedy(g) {
    let moves = g.moves;
    let scores = moves.map(|m| g.after(m).score_of(g.turn));
    let most = scores.reduce(|a, b| max(a, b), scores[0]);
    let best = moves.filter(|m, i| scores[i] == most);
    best[random(best.len())]
}

// With `choose`, this file is itself a player: semoir play kalah --vs my-player
fn choose(g) { greedy(g) }

let players = [Fn("greedy"), "random", "beginner", "club"];
let standings = league(args.get(0) ?? "kalah", players, parse_int(args.get(1) ?? "60"));
print(chart(["", tr("Classement Elo", "Elo rating")], standings.map(|p| [p.player, [p.rating, p.error]]), #{kind: "dots"}));
