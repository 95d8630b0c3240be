// Qui gagne sur un tout petit plateau, si personne ne se trompe ?
// Who wins on a tiny board, if nobody makes a mistake?
// semoir run perfect-play [KALAH-VARIANT]

let variant = args.get(0) ?? "kalah";

let rows = [];
for pits in 1..=4 {
    let row = [pits];
    for seeds in 1..=3 {
        let solution = game(variant, #{pits: pits, seeds: seeds}).solve();
        let winner = switch solution.winner {
            "south" => tr("Sud", "South"),
            "north" => tr("Nord", "North"),
            _ => tr("nul", "draw"),
        };
        // The margin is South's score minus North's, or () in a game that has none.
        let margin = solution.margin ?? 0;
        row.push(if margin == 0 { winner } else { `${winner} +${margin.abs()}` });
    }
    rows.push(row);
}

print(table([
    tr("cases", "pits"), tr("1 graine", "1 seed"), tr("2 graines", "2 seeds"), tr("3 graines", "3 seeds"),
], rows));
