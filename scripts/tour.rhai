// Comment jouer, essayer et reprendre un coup dans un script ?
// How does a script play, try and take back a move?
// semoir run tour [VARIANT]

let g = game(args.get(0) ?? "awale");
let moves = g.moves;
print(tr("Coups permis : ", "Legal moves: ") + moves);

// `after` tries a move on a copy. The game itself does not change.
let tried = g.after(moves[0]);
assert(tried != g);

// `why` tells what a move would do, or why it is refused.
print(g.why(moves[0]).text);

// `play` changes the game, and printing a game draws its board.
g.play(moves[0]);
assert_eq(g, tried);
print(g);

g.undo();
print(tr("Coup repris. Position : ", "Move taken back. Position: ") + g.position);
