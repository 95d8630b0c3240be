// A semoir script. To run it: semoir run FILE [VARIANT]
// "semoir help rhai" lists the functions.

// The words written after the script's name are in args.
let name = if args.is_empty() { "awale" } else { args[0] };
let g = game(name);

// Play a move, then show the board.
g.play(g.moves[0]);
print(g);

// after gives the game after a move, and leaves g as it is.
let moves = g.moves;
print(table(["move", "possible replies"], moves.map(|m| [m, g.after(m).moves.len()])));

// A player is a function from a game to a move.
fn first_move(g) {
    g.moves[0]
}
let result = duel(name, Fn("first_move"), "random", 20);
print(`My player wins ${result.wins[0]} games out of ${result.games}.`);
