// Sème-t-on souvent un nda au Songo, et que rapporte-t-il ?
// How often is an nda played in Songo, and what does it bring?
// semoir run nda [SONGO-VARIANT] [GAMES]

let start = game(args.get(0) ?? "songo");
let games = parse_int(args.get(1) ?? "60");

// `stats` counts the games in which a rule matters. To count moves, play the games and read the events.
let usual = #{moves: 0, seeds: 0};
let nda = #{moves: 0, seeds: 0};
let games_with_nda = 0;
for n in 0..games {
    let g = start;
    let earlier = nda.moves;
    while !g.over {
        let m = g.best("beginner");
        let events = g.events(m);
        let captures = events.filter(|e| e.kind == "capture" || e.kind == "bank" && e.rule == "nda");
        let seeds = captures.reduce(|sum, e| sum + e.seeds, 0);
        if events.some(|e| e.kind == "nda") {
            nda.moves += 1;
            nda.seeds += seeds;
        } else {
            usual.moves += 1;
            usual.seeds += seeds;
        }
        g.play(m);
    }
    if nda.moves > earlier {
        games_with_nda += 1;
    }
}

fn line(label, count) {
    [label, count.moves, count.seeds, round(100.0 * count.seeds / max(count.moves, 1), 0)]
}

print(tr(`Parties entre débutants où l’on sème un nda : ${games_with_nda} sur ${games}.`,
         `Games between beginners in which an nda is played: ${games_with_nda} of ${games}.`));
print(table([
    "", tr("coups", "moves"), tr("graines récoltées", "seeds captured"),
    tr("pour 100 coups", "per 100 moves"),
], [line("nda", nda), line(tr("autres coups", "other moves"), usual)]));
