//! Sweeps, leagues, the user's own players, and their charts and spreadsheets.

use serde_json::{Value, json};

use crate::support::{Desk, run};

/// A short game of `kalah-mini` with mistakes in it, a comment and a side line.
const RECORD: &str = "[Variant \"kalah-mini\"]\n\n1. A {mine} (1. C) a 2. B b 3. C c 4. D *\n";

fn field(objects: &[Value], name: &str) -> Value {
    objects.iter().map(|object| object[name].clone()).collect()
}

/// Irving, Donkers and Uiterwijk, "Solving Kalah" (2000): whether the first player wins, draws or loses.
#[test]
fn the_kalah_sweep_gives_the_published_winners() {
    let rows =
        run("sweep kalah-empty-capture --vary pits=1..5 --vary seeds=1..4 --solve --json --timeout 600");
    let rows = rows.exits(0).quietly().objects();
    let letter = |row: &Value| match row["winner"].as_str().unwrap() {
        "south" => 'W',
        "north" => 'L',
        _ => 'D',
    };
    let by_pits: Vec<String> = rows.chunks(4).map(|rows| rows.iter().map(letter).collect()).collect();
    assert_eq!(by_pits, ["DLWL", "WLLL", "DWWW", "WWWW", "DDWW"]);
    assert_eq!(field(&rows[12..], "margin"), json!([2, 6, 8, 2, 0, 0, 8, 12]));
    assert_eq!(rows[6]["set"], json!({"pits": 2, "seeds": 3}));
}

#[test]
fn a_sweeps_row_is_what_stats_gives_on_any_number_of_threads() {
    let options = "--games 12 --players random,beginner --set pits=4 --from random --seed 5 --json";
    let sweep = |threads| {
        run(&format!(
            "sweep awale --vary capture_counts=[2],[2,3] --vary seeds=3,4 {options} --threads {threads}"
        ))
    };
    let rows = sweep(1).exits(0).objects();
    assert_eq!((rows.len(), &rows), (4, &sweep(3).objects()));
    let mut alone = run(&format!("stats awale --set capture_counts=[2,3] --set seeds=3 {options}")).json();
    alone["set"] = json!({"capture_counts": [2, 3], "seeds": 3});
    alone["status"] = json!("done");
    assert_eq!(rows[2], alone);
}

#[test]
fn an_invalid_or_a_slow_combination_has_its_own_row() {
    let sweep = "sweep kalah --set seeds=6 --vary pits=0,8,1 --solve --timeout 2";
    let rows = run(&format!("{sweep} --json")).exits(3).complains(&["(2 s)"]).objects();
    assert_eq!(field(&rows, "status"), json!(["invalid", "timeout", "done"]));
    assert!(rows[0]["error"].as_str().unwrap().contains("`pits`"));
    assert!(rows[1]["winner"].is_null() && rows[1]["bounds"].is_object() && rows[2]["winner"].is_string());
    run("sweep kalah --vary pits=0,1 --solve").exits(0).says(&["│ 0 │ invalid", "With pits=0:", "`pits`"]);
    run("sweep kalah --vary pits=0,99 --solve").exits(2);
}

#[test]
fn a_sweep_warns_as_check_does_and_each_doubt_once() {
    let sweep = "sweep songo --vary seeds=5,6 --vary nda=none,single --games 1 --players random --seed 1";
    run(&format!("{sweep} -o -"))
        .says(&["With seeds=6, nda=none and one other combination: The", "40 seeds"]);
    let run = run(sweep);
    let run = run.exits(0).complains(&["`target`", "With seeds=6, nda=none and one other combination."]);
    assert_eq!(run.err.matches("40 seeds").count(), 1, "{}", run.err);
}

#[test]
fn what_cannot_be_studied_is_refused_before_any_work() {
    let desk = Desk::new();
    desk.write("old.html", "mine").write("none.rhai", "\nfn choose() { 1 }");
    let cases = [
        ("sweep kalah", "Nothing is varied"),
        ("sweep kalah --vary pits=1..101 --vary seeds=1..100", "more than 10000 combinations"),
        ("sweep kalah --vary pits=1..9000000000000000000", "more than 10000 combinations"),
        ("sweep kalah --vary seed=1,2", "`seeds`"),
        ("sweep kalah --vary pits=1 --vary pits=2", "varied twice"),
        ("sweep kalah --vary pits=5..1", "not a range"),
        ("sweep kalah --vary pits=1 --solve --games 5", "plays no games"),
        ("league kalah club", "2 to 32 players"),
        ("league kalah club clubb", "Did you mean `club`"),
        ("league kalah club gone.rhai", "gone.rhai"),
        ("league kalah club none.rhai", "none.rhai:2"),
        ("stats kalah --games 999999999 -o old.html", "old.html"),
        ("stats kalah --games 999999999 -o chart.png", "`.html`"),
        ("stats kalah --csv --json", "do not go together"),
        ("stats kulami --from random", "layout=random"),
    ];
    for (line, complaint) in cases {
        assert_eq!(desk.run(line).exits(2).complains(&[complaint]).out, "", "{line}");
    }
    assert_eq!(desk.read("old.html"), "mine");
}

#[test]
fn a_league_ranks_its_players_and_its_figures_add_up() {
    let league = "league kalah-mini random club random --games 30 --seed 1 --json";
    let rows = run(league).exits(0).objects();
    assert_eq!(rows, run(&format!("{league} --threads 1")).objects());
    assert_eq!((&rows[0]["player"], field(&rows, "games")), (&json!("club"), json!([60, 60, 60])));
    let number = |row: usize, name: &str| rows[row][name].as_i64().unwrap();
    assert!(number(0, "rating") - number(0, "error") > number(1, "rating") + number(1, "error"));
    assert!(((0..3).map(|row| number(row, "rating")).sum::<i64>() - 4500).abs() <= 1);
    let second = rows[1]["player"].as_str().unwrap();
    assert_eq!(rows[0]["against"][second]["wins"], rows[1]["against"]["club"]["losses"]);
    assert!(rows[0]["against"]["random (2)"].is_object());
}

#[test]
fn a_players_file_goes_wherever_a_level_does() {
    let desk = Desk::new();
    let player = "import \"tools\" as tools;\nlet unused = 1 / 0;\nconst END = -1;\nprint(\"as a script\");\n\
        fn choose(g) { tools::nth(g, global::END) }";
    desk.write("mine/last.rhai", player).write("mine/tools.rhai", "fn nth(g, n) { g.moves[n] }");
    desk.write("game.ogn", RECORD);
    let run =
        desk.pipe("play kalah --vs mine/last.rhai --seed 1", "A\nvs mine/last south").exits(0).quietly();
    assert!(!run.says(&["North sows", "seeds of f", "last.rhai plays South"]).out.contains("as a script"));
    let json = |line: &str| desk.run(&format!("{line} --json --seed 1")).json();
    let best = json("best kalah --set pits=2 --level mine/last");
    assert_eq!((&best["move"], best["moves"].as_object().unwrap().len()), (&json!("B"), 2));
    assert_eq!(json("stats kalah-mini --players mine/last,random")["games"], 100);
    assert_eq!(json("compare kalah-mini kalah-mini --players mine/last --games 3")["stats"][1]["games"], 3);
    assert_eq!(json("sweep kalah --vary pits=2,3 --players random,mine/last --games 3")["games"], 3);
    assert_eq!(json("review game.ogn --level mine/last")["choice"], "D");
    let script = "assert_eq(game(\"kalah\").best(\"mine/last\"), \"F\");
        assert_eq(duel(\"kalah\", \"mine/last.rhai\", \"random\", 2).games, 2);
        assert_eq(stats(\"kalah\", #{games: 2, players: [|g| g.moves[0], \"mine/last\"]}).games, 2);
        assert_eq(league(\"kalah\", [\"mine/last\", |g| g.moves[0], \"random\"], 2)[0].games, 4);";
    desk.write("uses.rhai", script).run("run uses.rhai --seed 1").exits(0);
    desk.prompt(
        "open kalah-mini\nleague mine/last random --games 2\nsweep pits=2 --vary capture_counts=[2, 3] --solve",
    )
    .says(&["Rating", "│ 2 │ [2, 3]"]);
}

#[test]
fn a_players_fault_is_placed_and_the_finished_games_are_kept() {
    let desk = Desk::new();
    let faults = [
        ("throw \"oops\"", 1, &["oops", "p.rhai:3"][..]),
        ("return g.moves[99]", 2, &["no item number 99", "p.rhai:3"]),
        ("return \"Z\"", 2, &["`Z` is not a pit", "p.rhai:1"]),
        ("return", 2, &["`()`, which is not a move", "p.rhai:1"]),
        ("return [\"A\", \"B\", \"C\", \"D\"].find(|pit| !g.why(pit).legal)", 1, &["is empty", "p.rhai:1"]),
        ("return g.best(\"p.rhai\")", 2, &["p.rhai → p.rhai", "p.rhai:3"]),
        ("loop { g.moves; }", 3, &["(2 s)", "p.rhai:"]),
    ];
    for (fault, status, complaints) in faults {
        let code = format!(
            "fn choose(g) {{\n  if g.moves.len() == 1 && random(20) == 0 {{\n    {fault}\n  }}\n  g.moves[0]\n}}"
        );
        desk.write("p.rhai", code);
        let run = desk.run("stats kalah-mini --players p,random --games 500 --seed 1 --json --timeout 2");
        let run =
            run.exits(status).complains(complaints).complains(&["player `p.rhai`, in this position:", " S"]);
        assert!((1..500).contains(&run.objects()[0]["games"].as_u64().unwrap()), "{fault}");
    }
    desk.write("p.rhai", "fn choose(g) { if random(100) == 0 { throw 1 } g.moves[0] }");
    let run = desk.run("league kalah-mini random p beginner --games 60 --seed 1 --json").exits(1);
    let rows = run.complains(&["p.rhai:1"]).objects();
    let row = |name: &str| rows.iter().find(|row| row["player"] == name).unwrap();
    assert!(
        row("p.rhai")["fault"].is_string() && (1..60).contains(&row("p.rhai")["games"].as_u64().unwrap())
    );
    assert_eq!(row("random")["against"]["beginner"]["games"], 60);

    desk.write("p.rhai", "fn choose(g) { throw 1 }");
    desk.pipe("play kalah --vs p", "A\nposition").exits(0).says(&["0,5,5,5,5,4/4,4,4,4,4,4 0-0 N"]);
}

#[test]
fn a_player_that_loops_leaves_time_for_the_rest_of_a_league() {
    let desk = Desk::new();
    desk.write("slow.rhai", "fn choose(g) { loop {} }");
    let run = desk.run("league kalah-mini random slow.rhai random --games 2 --seed 1 --json --timeout 4");
    let rows = run.exits(3).complains(&["slow.rhai"]).objects();
    let games = |row: &serde_json::Value| (row["fault"].is_string(), row["games"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(rows.iter().map(games)), [(false, 2), (false, 2), (true, 0)]);
}

#[test]
fn a_quick_player_is_not_blamed_when_the_whole_time_runs_out() {
    let desk = Desk::new();
    desk.write("p.rhai", "fn choose(g) { for i in 0..300 {} g.moves[0] }");
    let run = desk.run("league kalah-mini p p --games 999999999 --seed 1 --json --timeout 2").exits(3);
    assert_eq!(field(&run.objects(), "fault"), json!([null, null]));
}

#[test]
fn a_player_reads_only_its_own_folder() {
    let desk = Desk::new();
    desk.write("secret.rhai", "").write("in/p.rhai", "import \"../secret\" as s;\nfn choose(g) { 1 }");
    desk.run("best kalah --level in/p").exits(2).complains(&["secret", "p.rhai:1"]);
}

#[test]
fn every_study_has_a_page_and_a_spreadsheet_in_both_languages() {
    let desk = Desk::new();
    desk.write("game.ogn", RECORD).write("=é&lt.rhai", "fn choose(g) { g.moves[0] }");
    let studies = [
        ("stats kalah-mini --games 20 --players random", 2),
        ("compare kalah-mini kulami-mini --games 11 --players random", 3),
        ("sweep kalah --vary pits=0..3 --vary seeds=2,3 --games 20 --players random", 9),
        ("sweep kalah --vary pits=1,2 --solve", 3),
        ("league kalah-mini random =é&lt.rhai --games 6", 3),
        ("review game.ogn --level club", 8),
    ];
    for ((study, lines), (lang, separator)) in
        studies.into_iter().flat_map(|it| [(it, ("fr", ';')), (it, ("en", ','))])
    {
        let csv =
            desk.run(&format!("{study} --lang {lang} --seed 1 --csv -o page.html --force")).exits(0).out;
        // Without what is quoted, each line has the same fields.
        let bare: String = csv.split('"').step_by(2).collect();
        let widths: Vec<usize> = bare.lines().map(|line| line.split(separator).count()).collect();
        assert!(csv.starts_with('\u{feff}') && widths == vec![widths[0]; lines] && widths[0] > 3, "{csv}");
        assert!(!csv.contains(&format!("{separator}=")), "{csv}");
        let page = desk.read("page.html");
        assert!(page.contains("<svg class=\"chart\"") && page.contains("<table>"), "{study}");
        assert!(!page.contains("é&lt") && !page.contains("://") && !page.contains("<script"), "{study}");
        assert_eq!(page.contains("class=\"margin\""), study.contains("--games"), "{study}");
    }
    desk.run("league kalah-mini random =é&lt.rhai --games 2 --seed 1 -o league.csv")
        .exits(0)
        .says(&["Rating"]);
    assert!(desk.read("league.csv").contains(",'=é&lt.rhai,"));
}

#[test]
fn a_review_draws_its_curve_and_annotates_the_record() {
    let desk = Desk::new();
    desk.write("game.ogn", RECORD);
    let remarks = desk.run("review game.ogn --level club --json").exits(0).objects();
    let turning: Vec<&Value> = remarks.iter().filter(|remark| remark["turning_point"] == true).collect();
    let shown = desk.run("review game.ogn --level club -o noted.ogn").exits(0);
    let shown = shown.says(&["Who is ahead", "South wins │", "even │", "North wins │", "▲"]);
    assert!(!turning.is_empty() && shown.out.matches('▲').count() == turning.len() + 1, "{}", shown.out);

    let noted = desk.read("noted.ogn");
    assert!(noted.contains("{mine}") && noted.contains("(1. C)"), "{noted}");
    assert_eq!(
        (noted.matches('?').count(), noted.matches("Outlook").count()),
        (turning.len(), 2 * turning.len())
    );
    let states = |file: &str| desk.run(&format!("replay {file} --json")).exits(0).quietly().out;
    assert_eq!(states("noted.ogn"), states("game.ogn"));
    desk.run("review noted.ogn --level club -o again.ogn").exits(0);
    assert_eq!(desk.read("again.ogn"), noted);
    assert!(desk.run("review game.ogn --level beginner --ascii").exits(0).out.is_ascii());
}

#[test]
fn a_random_deal_is_the_same_in_both_rows_and_follows_the_seed() {
    let deal = |seed: u32| {
        run(&format!("replay awale --from random --seed {seed} --json")).json()["position"].clone()
    };
    let position = deal(1);
    let (south, north) = position.as_str().unwrap().split(' ').next().unwrap().split_once('/').unwrap();
    assert_eq!((south, south.split(',').map(|seeds| seeds.parse::<u32>().unwrap()).sum()), (north, 24));
    assert!(position == deal(1) && position != deal(2) && south != "4,4,4,4,4,4");
    Desk::new().prompt("open awale\nposition hasard\nposition").says(&[position.as_str().unwrap()]);
    // Two variants that differ only late in a game must not differ by their deal.
    for line in ["compare kalah kalah-empty-capture", "compare kalah-empty-capture"] {
        let line = format!("{line} --from random --games 1 --players random --json");
        for run in [run(&format!("{line} --seed 1")), Desk::new().prompt(&format!("open kalah\n{line}"))] {
            let found: Value = serde_json::from_str(run.out.lines().last().unwrap()).unwrap();
            assert!(
                found["witness"][0].is_string() && run.err.contains("Dealt at random"),
                "{line}: {found}"
            );
        }
    }
}

#[test]
fn scripts_round_chart_sweep_and_write_csv() {
    let script = r#"
        assert_eq([round(2.345, 1), round(2.5, 0), round(1234, -2), round(7, 2), round(2.5)], [2.3, 3, 1200, 7, 3.0]);
        assert_eq(`${round(-0.04, 1)} ${round(41.6, 0)}`, "0.0 42");
        let rows = sweep("kalah-empty-capture", #{pits: 0..2, seeds: [1, 2]}, #{solve: true});
        assert_eq(rows.map(|row| row.winner ?? row.status), ["invalid", "invalid", "draw", "north"]);
        assert_eq(sweep("kalah", ["seeds=1,2", "pits=2..3"], #{games: 2, players: "random"})[1].set.pits, 3);
        assert(game("awale").at("random") != game("awale"));
        print("<b>");
        print(chart(["x", "y"], [["one", 1], ["two", [2.5, 0.5]], ["none", ()]]));
        print(table(["t"], [[1]]));
        print(csv(["a", "b"], [["=1", -1.5], [(), "x;y"]]));"#;
    let desk = Desk::new();
    desk.write("s.rhai", script);
    let run = desk.run("run s.rhai --lang fr --seed 1 -o s.html").exits(0);
    run.says(&["one ███", "1,00", "two ███", "2,50 ± 0,50", "a;b '=1;\"-1,5\" ;\"x;y\""]);
    let page = desk.read("s.html");
    assert!(page.contains("<p>&lt;b&gt;") && page.contains("class=\"margin\"") && page.contains("<table>"));
    for wrong in [
        "[\"x\"], []",
        "[1, 2], [[1]]",
        "[1, 2], [[1, \"a\"]]",
        "[1, 2], [[1, 0.0 / 0.0]]",
        "[1, 2], [], #{kind: 3}",
    ] {
        desk.write("s.rhai", format!("\nchart({wrong})")).run("run s.rhai").exits(2).complains(&["s.rhai:2"]);
    }
}

#[test]
fn no_verdict_is_given_when_no_game_was_finished() {
    let desk = Desk::new();
    desk.write("p.rhai", "fn choose(g) { throw \"oops\" }");
    for study in ["stats kalah", "stats kalah -o -", "compare kalah kalah-mini"] {
        let run = desk.run(&format!("{study} --players p,random")).complains(&["oops"]);
        assert!(!run.out.contains("With no game played"), "{}", run.out);
    }
}

#[test]
fn a_saved_sweep_has_no_backquotes() {
    let sweep = "sweep kalah-mini --vary target=3 --vary pits=2,99 --games 4 --players random,random";
    let page = run(&format!("{sweep} -o -")).says(&["<code>target</code>", "<code>pits</code>"]);
    let sheet = run(&format!("{sweep} --csv")).says(&["The rule pits cannot be 99."]);
    assert!(!page.out.contains('`') && !sheet.out.contains('`'));
}
