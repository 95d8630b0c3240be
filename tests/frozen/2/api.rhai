// Reads all that the new keys add to a game.

let g = game("congklak-rounds").at("7,7,7,7,7,7,7/0,0,7,7,7,7,7 10-4 N round=2 closed=ab");
assert_eq([g.round, g.closed, g.claimed, g.next("G")], [2, ["a", "b"], [], "c"]);
let g = game("toguz-kumalak").at("1,0,0,9,0,0,4,0,1/2,0,0,0,5,0,0,0,2 70-68 N claimed=Cb");
assert_eq([g.round, g.claimed], [1, ["C", "b"]]);
let g = game("kalah");
assert_eq([g.landing("A"), g.landing_seeds("A"), g.landing("C"), g.landing_seeds("C")], ["E", 5, "store", 0]);
assert_eq(game("awale-both-ways").after("E-").history, ["E-"]);
assert_eq(game("kalah-pie").after("A swap").turn, "south");
assert_eq(game("kalah").best(|g| g.moves[1]), "B");
assert_eq(stats("kalah-mini", #{games: 2, players: [|g| g.moves[0], "random"]}).games, 2);
let remark = load("studied.ogn").review()[0];
assert_eq([remark.number, remark.side, remark.move, remark.better, remark.proved], [1, "south", "A", "B", true]);
assert_eq(load("studied.ogn").review("player.rhai").map(|remark| remark.number), [1, 2, 3]);

// An event may gain fields.
fn gives(variant, position, move, then) {
    let is_found = false;
    for now in game(variant).at(position).events(move) {
        is_found = is_found || now + then == now;
    }
    assert(is_found, `${variant} ${move}: ${then}`);
}
gives("sow.yaml", "3,3,3,3/3,3,3,3 0-0 S", "B", #{kind: "capture", pit: "a", rule: "sow", seeds: 3});
gives("sow.yaml", "3,3,3,3/3,3,3,3 0-0 S", "B", #{kind: "yield", pit: "b", rule: "sow", seeds: 3, side: "north"});
gives("ouril", "15,3,1,5,3,4/1,2,2,1,0,0 8-3 S", "F", #{kind: "again", rule: "grand_slam"});
gives("pallanguzhi", "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S", "A", #{kind: "capture", pit: "B", rule: "beyond", seeds: 7});
gives("toguz-kumalak", "10,10,2,11,11,10,1,11,11/11,1,10,10,10,2,11,10,10 10-0 N", "c", #{kind: "capture", pit: "C", rule: "claim", seeds: 3});
gives("ba-awa", "6,2,7,1,6,1/6,6,6,0,1,6 0-0 N", "a", #{kind: "capture", pit: "e", rule: "in_passing", seeds: 4});
gives("toguz-kumalak", "0,3,2,3,23,5,2,5,4/2,5,20,8,1,7,8,3,2 40-19 S claimed=A", "E", #{kind: "drop", pit: "A", side: "north"});
gives("kalah-thief", "5,0,5,5,5,5/4,4,4,0,5,5 0-1 S", "F", #{kind: "lift", pit: "store", seeds: 1, side: "north"});
gives("pallanguzhi", "1,0,1,1,0,0,1/0,0,0,0,0,0,0 55-25 S", "A", #{kind: "new_round", round: 2});
gives("pallanguzhi", "7,0,0,7,7,7,7/7,0,7,7,7,7,7 7-0 N", "a", #{kind: "no_capture", pit: "A", rule: "empty_beyond", seeds: 8});
gives("toguz-kumalak", "6,3,10,1,18,2,0,1,2/2,8,16,4,6,2,3,18,16 36-8 N", "c", #{kind: "no_claim", pit: "I", rule: "last_pit", seeds: 3});
gives("toguz-kumalak", "0,3,2,3,23,5,2,5,4/2,5,20,8,1,7,8,3,2 40-19 S claimed=A", "F", #{kind: "no_claim", pit: "a", rule: "same_letter", seeds: 3});
gives("toguz-kumalak", "0,2,2,6,25,2,4,1,4/2,10,3,11,0,9,9,4,3 45-20 N claimed=Ae", "b", #{kind: "no_claim", pit: "B", rule: "second", seeds: 3});
gives("pallanguzhi", "1,0,1,1,0,0,1/0,0,0,0,0,0,0 55-25 S", "A", #{kind: "refill", pits: ["A", "B", "C", "D", "E", "F", "G"], seeds: 42, side: "south"});
gives("pallanguzhi", "1,0,1,1,0,0,1/0,0,0,0,0,0,0 55-25 S", "A", #{kind: "round_over", end: "empty_row"});
gives("kalah-pie", "4,0,5,5,5,5/4,4,4,4,4,4 0-0 N first=N", "swap", #{kind: "swap"});
gives("ba-awa", "6,2,7,1,6,1/6,6,6,0,1,6 0-0 N", "a", #{kind: "yield", pit: "B", rule: "in_passing", seeds: 4, side: "south"});
print("all is well");
