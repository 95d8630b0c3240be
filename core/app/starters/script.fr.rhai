// Un script de semoir. Pour le lancer : semoir run FICHIER [VARIANTE]
// « semoir help rhai » donne la liste des fonctions.

// Les mots écrits après le nom du script sont dans args.
let nom = if args.is_empty() { "awale" } else { args[0] };
let g = game(nom);

// Jouer un coup, puis afficher le plateau.
g.play(g.moves[0]);
print(g);

// after donne la partie après un coup, sans changer g.
let coups = g.moves;
print(table(["coup", "réponses possibles"], coups.map(|coup| [coup, g.after(coup).moves.len()])));

// Un joueur est une fonction : elle reçoit une partie et rend un coup.
fn premier_coup(g) {
    g.moves[0]
}
let bilan = duel(nom, Fn("premier_coup"), "random", 20);
print(`Mon joueur gagne ${bilan.wins[0]} parties sur ${bilan.games}.`);
