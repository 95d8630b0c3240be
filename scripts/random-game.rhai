// À quoi ressemble une partie jouée au hasard ?
// What does a game played at random look like?
// semoir run random-game [VARIANT]

let g = game(args.get(0) ?? "kalah");

// `random` follows the run's seed, so the same --seed plays the same game.
while !g.over {
    let moves = g.moves;
    g.play(moves[random(moves.len())]);
}

let history = g.history;
let moves = history.reduce(|text, m| `${text} ${m}`, "");
print(tr(`${history.len()} coups :`, `${history.len()} moves:`) + moves);
print(g);
