// Après quels coups deux variantes cessent-elles de se ressembler ?
// After which moves do two variants part ways?
// semoir run first-difference [VARIANT] [VARIANT]

let names = [args.get(0) ?? "kalah", args.get(1) ?? "kalah-empty-capture"];

// Open each game once, so that a random paving stays the same. One game is enough for the statistics.
let starts = names.map(|name| game(name));
let c = compare(starts[0], starts[1], #{games: 1, players: "random"});

let rows = [];
for key in c.differences.keys() {
    rows.push([key] + c.differences[key]);
}
print(table([tr("règle", "rule")] + names, rows));

// The witness is legal in both variants, which agree until its last move.
if c.witness == () {
    print(tr("Aucune partie trouvée ne les distingue.", "No game was found that tells them apart."));
} else {
    print(tr("Coups : ", "Moves: ") + c.witness);
    for (start, i) in starts {
        print("\n" + names[i]);
        print(start.after(c.witness));
    }
}
