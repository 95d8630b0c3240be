// Où tombe la dernière graine de chaque coup, et que récolte-t-elle ?
// Where does the last seed of each move fall, and what does it capture?
// semoir run landings [SOWING-VARIANT] [POSITION]

let g = game(args.get(0) ?? "congklak");
if args.len() > 1 {
    g = g.at(args[1]);
}

let rows = [];
for m in g.moves {
    let landing = tr("réserve", "store");
    let sown = 0;
    let captured = 0;
    // The events of a move tell all that it does, seed by seed.
    for event in g.events(m) {
        switch event.kind {
            "drop" => {
                sown += 1;
                landing = if event.pit.len() == 1 { event.pit } else { tr("réserve", "store") };
            }
            "bank" => {
                landing = tr("réserve", "store");
                captured += if event.rule == "nda" { event.seeds } else { 0 };
            }
            "capture" => captured += event.seeds,
        }
    }
    rows.push([m, g.seeds(m), sown, landing, captured]);
}

print(g);
print(table([
    tr("case", "pit"), tr("graines", "seeds"), tr("graines semées", "seeds sown"),
    tr("arrivée", "landing"), tr("récolte", "captured"),
], rows));
