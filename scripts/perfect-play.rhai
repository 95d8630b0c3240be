// Qui gagne sur un tout petit plateau, si personne ne se trompe ?
// Who wins on a tiny board, if nobody makes a mistake?
// semoir run perfect-play [KALAH-VARIANT]

let solutions = sweep(args.get(0) ?? "kalah", #{pits: 1..=4, seeds: 1..=3}, #{solve: true});

// The margin is South's score minus North's, or () in a game that has none.
let names = #{south: tr("Sud", "South"), north: tr("Nord", "North"), draw: tr("nul", "draw")};
let cells = solutions.map(|s| (names[s.winner ?? ""] ?? "–") + if (s.margin ?? 0) == 0 { "" } else { ` +${abs(s.margin)}` });

print(table([
    tr("cases", "pits"), tr("1 graine", "1 seed"), tr("2 graines", "2 seeds"), tr("3 graines", "3 seeds"),
], [1, 2, 3, 4].map(|pits| [pits] + cells.extract(3 * pits - 3, 3))));
