// Au Samouraï, quels premiers coups laissent le moins de réponses à Noir ?
// In Samouraï, which first moves leave Black the fewest replies?
// semoir run samourai-traps [SAMOURAI-VARIANT]

let g = game(args.get(0) ?? "samourai");

let rows = [];
for m in g.moves {
    let step = g.events(m)[0];
    let next = g.after(m);
    // After a stop on Anzen it is still Red's turn.
    if next.turn == "black" {
        rows.push([m, step.distance, g.square(step.to), next.moves.len()]);
    }
}
rows.sort(|a, b| a[3] - b[3]);
rows.truncate(10);

print(table([tr("coup", "move"), "distance", tr("arrivée", "ends on"), tr("réponses", "replies")], rows));
