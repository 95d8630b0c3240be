// Un joueur : semoir appelle choose à chaque coup, avec la partie, et joue le coup qu'elle rend.
// Celui-ci gagne dès qu'il le peut, et sinon prend le plus de points tout de suite.

fn choose(g) {
    let meilleur = g.moves[0];
    let record = ();
    for coup in g.moves {
        let suite = g.after(coup);
        if suite.winner == g.turn {
            return coup;
        }
        // Au Samouraï, il n'y a pas de points.
        let points = if suite.score == () { 0 } else { suite.score_of(g.turn) };
        if record == () || points > record {
            meilleur = coup;
            record = points;
        }
    }
    meilleur
}
