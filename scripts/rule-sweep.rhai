// Quelles règles de récolte donnent le jeu le plus équitable, puis le plus court ?
// Which capture rules make the fairest game, and then the shortest?
// semoir run rule-sweep [AWALE-VARIANT] [GAMES]

let variant = args.get(0) ?? "awale";
let games = parse_int(args.get(1) ?? "300");

let trials = [];
for counts in [[2], [2, 3], [2, 3, 4], [2, 4, 6]] {
    for chain in [true, false] {
        let g = game(variant, #{capture_counts: counts, capture_chain: chain});
        let s = stats(g, #{games: games, players: "beginner"});
        let gap = 100 * (s.wins.south - s.wins.north).abs() / games;
        // A gap that chance alone could explain counts as none.
        let noise = (100.0 * (s.errors.south + s.errors.north)).to_int();
        trials.push(#{
            counts: counts, chain: chain, gap: gap, noise: noise,
            unfair: max(gap - noise, 0), moves: s.mean_moves.round().to_int(),
        });
    }
}
trials.sort(|a, b| if a.unfair != b.unfair { a.unfair - b.unfair } else { a.moves - b.moves });

print(tr(`${variant} : ${games} parties par ligne, entre débutants.`,
         `${variant}: ${games} games a line, between beginners.`));
print(table(
    ["capture_counts", "capture_chain", tr("écart (%)", "gap in wins (%)"), "± (%)", tr("coups", "moves")],
    trials.map(|t| [t.counts, t.chain, t.gap, t.noise, t.moves])
));
