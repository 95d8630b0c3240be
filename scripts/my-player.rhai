// Un joueur écrit en quelques lignes peut-il battre l’ordinateur ?
// Can a player written in a few lines beat the computer?
// semoir run my-player [SOWING-OR-KULAMI-VARIANT] [GAMES]

let variant = args.get(0) ?? "kalah";
let games = parse_int(args.get(1) ?? "60");

// A player is a function from a game to a move. This one takes the most points at once.
fn greedy(g) {
    let best = [];
    let most = ();
    for m in g.moves {
        let score = g.after(m).score_of(g.turn);
        if most == () || score > most {
            best = [m];
            most = score;
        } else if score == most {
            best.push(m);
        }
    }
    best[random(best.len())]
}

let rows = [];
for level in ["random", "beginner", "club"] {
    // The players swap sides after each game, and `wins` is by player.
    let d = duel(variant, Fn("greedy"), level, games);
    rows.push([level, d.wins[0], d.draws, d.wins[1]]);
}

print(tr(`${variant} : ${games} parties du joueur gourmand contre chaque niveau.`,
         `${variant}: ${games} games of the greedy player against each level.`));
print(table([
    tr("niveau", "level"), tr("victoires", "wins"), tr("nuls", "draws"), tr("défaites", "losses"),
], rows));
