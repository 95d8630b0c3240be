// Dans quel jeu y a-t-il le plus de façons de commencer ?
// Which game has the most ways to begin?
// semoir run branching [VARIANT…]

let names = args;
if names.is_empty() {
    names = ["kalah", "awale", "congklak", "songo", "kulami", "samourai"];
}

// `perft(n)` counts the sequences of 1, 2… n moves. An extra turn is a move of its own.
let rows = names.map(|name| [name] + game(name).perft(4).counts);
rows.sort(|a, b| b[-1] - a[-1]);

print(table([
    tr("jeu", "game"), tr("1 coup", "1 move"), tr("2 coups", "2 moves"), tr("3 coups", "3 moves"),
    tr("4 coups", "4 moves"),
], rows));
