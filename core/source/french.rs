//! The keys of files as a French author would guess them. They are never accepted, only recognised in errors.

use crate::text::fold;

/// Each key, and its likely French names, folded.
const GUESSES: [(&str, &str); 27] = [
    ("title", "titre nom"),
    ("name", "nom titre"),
    ("about", "description presentation resume a_propos"),
    ("variant", "jeu variante"),
    ("extends", "jeu variante base etend"),
    ("family", "famille"),
    ("rules", "regles regle"),
    ("start", "depart debut"),
    ("minutes", "duree"),
    ("next", "suite suivante"),
    ("steps", "etapes etape"),
    ("say", "dire dis texte"),
    ("play", "jouer joue"),
    ("mark", "marquer marque"),
    ("show", "montrer montre"),
    ("ask", "question demander demande"),
    ("move", "coup"),
    ("goal", "but objectif"),
    ("options", "choix reponses"),
    ("level", "niveau"),
    ("answer", "reponse solution"),
    ("hints", "indices indice"),
    ("wrong", "faux erreurs"),
    ("then", "ensuite puis"),
    ("from", "depuis"),
    ("expect", "attendu"),
    ("refused", "refuse refuses"),
];

/// The one of the `known` keys that `typed` is French for.
pub fn key_for(typed: &str, known: &[&str]) -> Option<&'static str> {
    let typed = fold(typed);
    let is_meant = |key, names: &str| known.contains(&key) && names.split(' ').any(|name| name == typed);
    GUESSES.into_iter().find(|&(key, names)| is_meant(key, names)).map(|(key, _)| key)
}
