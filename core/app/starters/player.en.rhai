// A player: on each of its turns, semoir calls choose with the game, and plays the move that it returns.
// This one wins as soon as it can, and otherwise takes the most points at once.

fn choose(g) {
    let best = g.moves[0];
    let most = ();
    for candidate in g.moves {
        let next = g.after(candidate);
        if next.winner == g.turn {
            return candidate;
        }
        // Samouraï has no points.
        let points = if next.score == () { 0 } else { next.score_of(g.turn) };
        if most == () || points > most {
            best = candidate;
            most = points;
        }
    }
    best
}
