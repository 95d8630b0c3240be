// A player's file: only its functions, constants and imports are used.
const LAST = -1;
fn choose(g) { g.moves[global::LAST] }
