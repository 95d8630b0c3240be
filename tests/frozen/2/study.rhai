// Calls every function that studies a game, with each of its options.

let solved = sweep("kalah-empty-capture", #{pits: 0..=1, seeds: [1, 2]}, #{solve: true});
assert_eq(solved.map(|row| row.status), ["invalid", "invalid", "done", "done"]);
assert_eq([solved[3].set, solved[3].winner, solved[3].margin], [#{pits: 1, seeds: 2}, "north", -2]);
assert_eq(type_of(solved[0].error), "string");
assert_eq(sweep(game("kalah-mini"), "seeds=1..2", #{games: 3, players: ["random", "player.rhai"]})[1].games, 3);
assert_eq(sweep("kalah", ["pits=1", "seeds=1,2"], 2).len(), 2);

fn first(g) { g.moves[0] }
let standings = league("kalah-mini", ["random", "player.rhai", Fn("first")], #{games: 2, opening: 1});
let own = standings.find(|row| row.player == "player.rhai");
assert_eq([own.games, own.against.random.games, own.against.first.games, own.fault], [4, 2, 2, ()]);
assert(own.rank >= 1 && own.rating > 0 && own.error > 0 && own.wins + own.draws + own.losses == 4);
assert_eq(league("kalah-mini", ["random", |g| g.moves[0]], 2)[0].games, 2);

assert_eq(game("kalah").best("player.rhai"), "F");
assert_eq(duel("kalah-mini", "player", "random", 2).games, 2);
let dealt = game("awale").at("random");
assert_eq(dealt.row("south"), dealt.row("north"));

assert_eq([round(2.26, 1), round(2.5, 0), round(1234, -2), round(2.5)], [2.3, 3, 1200, 3.0]);
let rows = [["one", 1, [2.5, 0.5]], ["two", (), -1]];
assert(chart(["x", "a", "b"], rows).contains("two"));
for kind in ["bars", "dots", "lines"] {
    assert(chart(["x", "a", "b"], rows, #{kind: kind, title: "Title", reference: 2}).contains("Title"));
}
assert_eq(csv(["a", "b"], [["=1", 1.5], [(), 2]]), tr("\ufeffa;b\n'=1;\"1,5\"\n;2", "\ufeffa,b\n'=1,1.5\n,2"));
print("all is well");
