// Les bonus du Kulami changent-ils souvent le résultat ?
// Do Kulami's bonuses often change the result?
// semoir run kulami-bonuses [KULAMI-VARIANT] [GAMES]

let variant = args.get(0) ?? "kulami";
let games = parse_int(args.get(1) ?? "200");

// Play each game once, without bonuses…
let plain = game(variant, #{area_bonus: false, chain_bonus: false});
let played = [];
for n in 0..games {
    let g = plain;
    while !g.over {
        let m = g.best("beginner");
        g.play(m);
    }
    played.push(g);
}

// …then replay its moves on the same paving under each way of scoring.
let layout = plain.position.split(" ")[0];
let rows = [];
for scoring in [
    #{label: tr("zone", "area"), area: true, chains: false},
    #{label: tr("chaînes", "chains"), area: false, chains: true},
    #{label: tr("les deux", "both"), area: true, chains: true},
] {
    let start = game(variant, #{layout: layout, area_bonus: scoring.area, chain_bonus: scoring.chains});
    let scores = 0;
    let results = 0;
    for g in played {
        let scored = start.after(g.history);
        if scored.score != g.score { scores += 1; }
        if scored.winner != g.winner { results += 1; }
    }
    rows.push([scoring.label, scores, results]);
}

print(tr(`${variant} : ${games} parties entre débutants qui ne visent pas les bonus.`,
         `${variant}: ${games} games between beginners who do not aim at the bonuses.`));
print(table(["bonus", tr("autre score", "another score"), tr("autre résultat", "another result")], rows));
