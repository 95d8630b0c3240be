// Combien de graines d’avance donner à un débutant face à un joueur de club ?
// How many seeds of head start does a beginner need against a club player?
// semoir run handicap [KALAH-VARIANT] [GAMES]

let start = game(args.get(0) ?? "kalah");
let games = parse_int(args.get(1) ?? "80");

// A position is text, "ROWS STORES TURN…". This one has extra seeds in South's store.
fn head_start(g, seeds) {
    let words = g.position.split(" ");
    words[1] = `${seeds}-0`;
    g.at(words.reduce(|text, word| `${text} ${word}`, ""))
}

// Halve the range until the smallest head start that wins half the points is found.
let low = 0;
let high = 2 * start.rule("pits") * start.rule("seeds");
let rows = [];
while low < high {
    let seeds = (low + high) / 2;
    let s = stats(head_start(start, seeds), #{games: games, players: ["beginner", "club"]});
    rows.push([seeds, [100.0 * s.wins.south / games, 100.0 * s.errors.south]]);
    if s.wins.south >= s.wins.north { high = seeds; } else { low = seeds + 1; }
}
rows.sort(|a, b| a[0] - b[0]);

print(chart(["", tr("Victoires du débutant (%), selon son avance", "The beginner's wins (%), by head start")], rows));
print(tr(`Le débutant joue Sud. Graines à ajouter dans sa réserve : environ ${low}.`,
         `The beginner plays South. Seeds to add to their store: about ${low}.`));
print(tr("Position : ", "Position: ") + head_start(start, low).position);
