// Each level against the one below, from random openings played from both sides.
// semoir run tests/benches/ladder.rhai --seed 1 --timeout 3600 [VARIANT…]

let variants = if args.is_empty() { ["kalah", "awale", "congklak", "songo", "kulami", "samourai"] } else { args };
let rungs = [["beginner", "random", 100], ["club", "beginner", 100], ["expert", "club", 20]];

for variant in variants {
    for rung in rungs {
        let result = duel(variant, rung[0], rung[1], #{ games: rung[2], opening: 2 });
        let points = result.wins[0] + (result.draws + result.unfinished) / 2.0;
        print(`${variant}: ${rung[0]} against ${rung[1]}, ${points} out of ${result.games}`);
    }
}
