// The two lower rungs of the ladder, over 200 games with the sides alternating.
// semoir run tests/benches/levels.rhai --seed 1 --timeout 3600 rules/*.yaml

for variant in args {
    let shares = [["beginner", "random"], ["club", "beginner"]].map(|rung| {
        let result = duel(variant, rung[0], rung[1], #{ games: 200 });
        let points = result.wins[0] + (result.draws + result.unfinished) / 2.0;
        `${rung[0]} ${round(100 * points / result.games, 1)}%`
    });
    print(`${variant}: ${shares[0]}, ${shares[1]}`);
}
