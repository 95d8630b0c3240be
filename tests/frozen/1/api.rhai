// Calls the whole script API.
import "module" as other;

let g = game("songo");
g.play("E");
assert_eq([g.turn, g.score, g.winner, g.end, g.over, g.history], ["north", [0, 0], (), (), false, ["E"]]);
assert_eq(g.position, "5,5,5,5,0,6,6/6,6,6,5,5,5,5 0-0 N first=N");
assert_eq([g.moves.len(), g.score_of("north"), g.rule("nda"), g.rule("capture_counts")], [7, 0, "single", [2, 3, 4]]);
assert_eq([g.seeds("F"), g.seeds("store"), g.row("north")], [6, 0, [6, 6, 6, 5, 5, 5, 5]]);
assert_eq([g.owner("a"), g.next("G"), g.previous("A"), g.opposite("A")], ["north", "a", "g", "g"]);
assert(g.after("a") == g.after([1]) && g.after("a") != g && g.history.len() == 1, "after leaves the game alone");
assert(`${g}`.contains("[a]"));
g.undo();
assert_eq(g, game("songo"));

let taking = game("awale").at("1,0,0,0,0,3/1,2,1,0,4,0 18-18 S");
let verdict = taking.why("B");
assert_eq([verdict.legal, verdict.rule, type_of(verdict.text)], [false, "empty_pit", "string"]);
let events = taking.events("F");
assert_eq(events.map(|e| e.kind), ["lift", "drop", "drop", "drop", "capture", "capture", "capture", "end"]);
assert_eq(events[4], #{kind: "capture", pit: "c", seeds: 2, rule: "count"});
let caught = "";
try { taking.play("B") } catch (reason) { caught = reason }
assert(caught.contains("B"));

let k = game("kulami", #{area_bonus: true}).after("F6");
assert_eq([k.marble("F6"), k.marble("E6"), k.tile("H6"), k.tiles.len(), k.score], ["red", (), ["H6", "I6", "J6"], 17, [7, 0]]);
let s = game("samourai");
assert_eq([s.square("C7"), s.square("F6"), s.samurai("black"), s.score], ["soleil", "anzen", ["C1", "E1", "G1", "I1"], ()]);
assert_eq([load("abapa.ogn").history.len(), game("variant.yaml").score], [6, [0, 2]]);

assert_eq([taking.best("expert"), taking.best(), taking.analyse("club").moves.F.proved], ["F", "F", true]);
let mini = game("kalah-mini");
assert_eq([mini.solve().margin, mini.solve(true).moves.B, mini.perft(2).counts], [6, 6, [4, 15]]);
let quick = #{games: 10, players: ["random", "random"]};
let played = stats("kalah-mini", quick);
assert_eq(played.wins.south + played.wins.north + played.draws, played.games);
assert_eq(compare(mini, "awale-mini", quick).differences.capture, ["opposite", "count"]);
fn first(g) { g.moves[0] }
let result = duel("kalah-mini", Fn("first"), "beginner", 4);
assert_eq(result.wins[0] + result.wins[1] + result.draws, 4);
assert_eq(duel(mini, |g| other::last(g), "random", #{games: 2, opening: 2}).games, 2);

assert(random(1) == 0 && args == ["one"] && table(["a"], [[12]]).contains("12"));
assert_eq([lang, tr("oui", "yes")], ["en", "yes"]);
print("all is well");
