//! The classroom pages, as the program writes them. `tests/browser` checks what only a browser can see.

use crate::support::{Desk, files, stem};

const MARKUP: &str = "<img src=x onerror=alert(1)></script></svg>&";

/// A page's body, once the whole file is known to need nothing else.
fn print(desk: &Desk, what: &str) -> String {
    desk.run(&format!("print {what} -o page.html --force")).exits(0);
    let html = desk.read("page.html");
    let lang = if what.contains("--lang fr") { "fr" } else { "en" };
    assert!(html.starts_with("<!doctype html>") && html.contains(&format!("<html lang=\"{lang}\">")));
    for outside in ["<link", "<img", "<iframe", "<script src", "@import", "://"] {
        assert!(!html.contains(outside), "{what} has {outside}");
    }
    assert_eq!(html.matches("href=").count(), html.matches("href=\"#").count());
    assert_eq!(html.matches("url(").count(), html.matches("url(\"#").count());
    html.split_once("</defs>").unwrap().1.to_owned()
}

/// The shipped names in a folder, each followed by one language or the other.
fn shipped(folder: &str) -> Vec<String> {
    let languages = ["fr", "en"].into_iter().cycle();
    files(folder, "yaml")
        .iter()
        .zip(languages)
        .map(|(path, lang)| format!("{} --lang {lang}", stem(path)))
        .collect()
}

#[test]
fn every_variant_has_an_illustrated_card_and_a_board() {
    let desk = Desk::new();
    for variant in shipped("rules") {
        assert!(print(&desk, &format!("rules {variant}")).contains("class=\"caption\""), "{variant}");
        assert!(print(&desk, &format!("board {variant}")).contains("mm\""), "{variant}");
    }
}

#[test]
fn the_rules_in_pictures_say_what_is_true_of_each_game() {
    let desk = Desk::new();
    let (place, capture) = ("Put 4 seeds in each pit", "makes 2 or 3 in the other row? Capture the pit!");
    for (variant, sentences) in [
        ("awale", &[place, capture, "You must give them some"][..]),
        ("kalah-misere", &["in your store too", "the smaller store wins"]),
        ("mangala", &["all but one", "makes an even number", "Capture the one opposite"]),
        ("pallanguzhi", &["the seeds of the next pit", "You end before an empty pit?"]),
        ("toguz-kumalak", &["That pit may become yours"]),
        ("kalah-thief", &["and sow its seeds", "steal two seeds"]),
        ("congklak", &["Pick them all up", "falls in your store"]),
        ("kulami-mini", &["A point for each hole"]),
    ] {
        let page = print(&desk, &format!("rules {variant} --simple"));
        assert!((5..=6).contains(&page.matches("<figure>").count()), "{variant}");
        for sentence in sentences {
            assert!(page.contains(sentence), "{variant}: {sentence}");
        }
    }
}

#[test]
fn every_lesson_has_a_worksheet_and_slides() {
    let desk = Desk::new();
    for lesson in shipped("lessons") {
        assert!(print(&desk, &format!("worksheet {lesson}")).contains("sheet answers"), "{lesson}");
        assert!(print(&desk, &format!("slides {lesson}")).contains("<svg"), "{lesson}");
    }
}

#[test]
fn a_game_of_any_family_is_drawn_move_by_move() {
    let desk = Desk::new();
    for (variant, moves) in [("awale", "F a"), ("kulami", "F6 H6"), ("samourai", "C11-C7 C1-C4")] {
        desk.prompt(&format!("open {variant}\n{moves}\nsave {variant}.ogn"));
        for lang in ["fr", "en"] {
            let page = print(&desk, &format!("game {variant}.ogn --lang {lang}"));
            assert!(page.contains("<b>2.</b>") && !page.contains("<b>3.</b>"), "{variant}");
        }
    }
}

#[test]
fn a_printed_game_has_the_marks_and_the_comments_of_its_main_line() {
    let desk = Desk::new();
    desk.write("g.ogn", "{The final.} 1. F!? {<i>Bold</i>} (1. A {Timid.}) a 2. E {Too soon.} c?");
    let at_the_prompt = desk.prompt("load g.ogn\nprint game -o -").out;
    for page in [print(&desk, "game g.ogn"), at_the_prompt] {
        for words in ["The final.", "<b>1. F!?</b> &lt;i&gt;Bold", "<b>3. E</b> Too soon.", "<b>4. c?</b>"] {
            assert!(page.contains(words), "{words}");
        }
        assert!(!page.contains("Timid.") && !page.contains("<b>2. a"));
    }
}

#[test]
fn the_smallest_and_the_fullest_boards_print() {
    let desk = Desk::new();
    for (pits, seeds) in [(1, 1), (1, 127), (12, 10)] {
        for page in ["rules", "board"] {
            print(&desk, &format!("{page} awale --set pits={pits} --set seeds={seeds}"));
        }
    }
    let board = print(&desk, "board kalah --set pits=12 --set seeds=10");
    assert!(board.contains("sheet 3 of 3"));
    assert_eq!(board.matches("width=\"14.00mm\"").count(), 240, "a seed to cut out for each in the game");
}

#[test]
fn a_card_follows_the_rules_and_is_always_the_same() {
    let card = || print(&Desk::new(), "rules awale --set capture_counts=[5]");
    assert!(card().contains("holds 5 seeds"));
    assert_eq!(card(), card());
}

#[test]
fn a_stand_in_board_says_so_once_and_an_owners_board_does_not() {
    let desk = Desk::new();
    let warnings = |what: &str| print(&desk, what).matches("stand-in").count();
    assert_eq!(warnings("rules samourai"), 1);
    assert!(warnings("board samourai") > 0);
    for page in ["rules", "board"] {
        assert_eq!(warnings(&format!("{page} samourai --set board=X.S/DAD/S.X")), 0);
    }
}

#[test]
fn kulamis_card_closes_tiles_before_it_ends_the_game_and_draws_each_example_once() {
    let card = print(&Desk::new(), "rules kulami");
    assert!(card.find("are closed").unwrap() < card.find("The game stops").unwrap());
    assert!(!card.contains("class=\"then\""));
}

#[test]
fn a_worksheets_legends_explain_the_thick_ring() {
    let page = print(&Desk::new(), "worksheet awale-2-recolter");
    for sheet in page.split("<section class=\"sheet") {
        assert_eq!(sheet.contains("pit marked"), sheet.contains("look here"));
    }
}

#[test]
fn tiles_have_their_true_size() {
    let page = print(&Desk::new(), "tiles kulami --hole 15");
    let count =
        |(width, height)| page.matches(&format!("width=\"{width}.00mm\" height=\"{height}.00mm\"")).count();
    assert_eq!([(75, 50), (50, 50), (75, 25), (50, 25), (100, 10)].map(count), [4, 5, 4, 4, 1]);
    assert!(page.contains("nothing to drill"));
    assert_eq!(page.matches("#centre").count(), 64);
}

#[test]
fn what_users_write_stays_text() {
    let (desk, text) = (Desk::new(), format!("\"{MARKUP}\""));
    let forbid = format!("'if captured > 0 {{ {text} }}'");
    desk.write(
        "v.yaml",
        format!("extends: awale\nname: {text}\nabout: {text}\nhooks:\n  forbid: {forbid}\n"),
    );
    desk.write("k.yaml", format!("extends: kulami\nname: {text}\n"));
    let step =
        format!("say: {text}, ask: choice, options: [{text}, b], answer: 1, hints: [{text}], then: {text}");
    desk.write("l.yaml", format!("title: {text}\nabout: {text}\nvariant: v.yaml\nsteps:\n  - {{{step}}}\n"));
    desk.prompt("open v.yaml\nA\nsave g.ogn");
    let tournament = format!("tournament {text} Léa Tom");
    let pages =
        ["rules v.yaml", "board v.yaml", "tiles k.yaml", "worksheet l.yaml", "slides l.yaml", "game g.ogn"];
    for what in pages.into_iter().chain([tournament.as_str()]) {
        let page = print(&desk, what);
        assert!(page.contains("&lt;img src=x"), "{what}");
        assert_eq!(page.matches("</script>").count(), usize::from(what.starts_with("slides")), "{what}");
    }
}

#[test]
fn a_worksheet_keeps_each_answer_off_its_questions_page() {
    let lesson = "
title: Secrets
variant: awale
steps:
  - {position: '1,0,0,0,0,3/1,2,1,0,4,0 17-19 S', ask: move, goal: most_captured, say: FIRST, then: THEN, hints: [HINT]}
  - {ask: legal, say: CARRIES-ON}
  - {position: start, ask: landing, move: A, say: APART}
  - {ask: choice, say: QUIZ, options: [yes, no], answer: 1}
  - {position: start, play: A, say: REPLAYED}
  - {ask: legal}
  - {say: COMMENT, mark: [a]}
";
    let page = print(Desk::new().write("l.yaml", lesson), "worksheet l.yaml");
    let sheets: Vec<&str> = page.split("<section class=\"sheet").skip(1).collect();
    let sheet_of = |word| sheets.iter().position(|sheet| sheet.contains(word));
    let words = ["FIRST", "CARRIES-ON", "APART", "QUIZ", "REPLAYED", "THEN", "HINT", "COMMENT"];
    assert_eq!(words.map(sheet_of), [0, 1, 1, 1, 2, 3, 3, 3].map(Some));
}

#[test]
fn a_tournament_seats_an_odd_number_on_few_boards() {
    let page = print(&Desk::new(), "tournament Léa Tom Inès Noé Zoé --boards 1");
    assert!(page.contains("5 players, 10 games in 10 rounds, on 1 board."));
    assert_eq!(page.matches("<td class=\"first\">Inès<").count(), 2);
}

#[test]
fn a_spreadsheets_headings_are_no_player() {
    let desk = Desk::new();
    desk.write("list.csv", "Nom;Prénom;Âge\nMartin;Léa;7\nPetit;Tom;8\n");
    let page = print(&desk, "tournament list.csv");
    assert!(page.contains("2 players") && page.contains(">Léa<") && !page.contains("Martin"));
}

#[test]
fn no_option_is_ignored_in_silence() {
    let desk = Desk::new();
    for (what, option) in [
        ("worksheet awale-1-semer --set nonsense", "--set"),
        ("board kalah --boards 3", "--boards"),
        ("rules kalah-mini --hole 12", "--hole"),
        ("tournament Léa Tom --from nowhere", "--from"),
    ] {
        desk.run(&format!("print {what} -o -")).exits(0).complains(&[option, "makes no difference"]);
    }
    for (what, option) in [
        ("board kalah --simple --boards 3", "--simple"),
        ("slides awale-1-semer --draw", "--draw"),
        ("rules kalah --game 2", "--game"),
    ] {
        desk.run(&format!("print {what} -o -")).exits(2).complains(&[option, "makes no difference"]);
    }
    desk.run("print board kalah --set seeds=3 --lang fr -o -").exits(0).quietly();
    desk.prompt("open kalah-mini\nprint board --set seeds=2 -o -").quietly();
    desk.run("web --no-open --port 0 --set seeds=3").exits(2).complains(&["--set", "none is named"]);
}

#[test]
fn what_cannot_be_printed_is_refused_with_a_remedy() {
    let desk = Desk::new();
    let crowd: String = (0..41).map(|number| format!(" Player{number}")).collect();
    for (what, phrases) in [
        ("tiles awale", ["not played on Kulami tiles", "Choose a Kulami variant"]),
        ("tiles kulami --hole 31", ["31 mm", "from 4 to 30 mm"]),
        ("tiles kulami-mini --set layout=aaaaaaaaaa/bbbbbbbbbb --hole 20", ["20 mm", "from 4 to 16 mm"]),
        (&format!("tournament{crowd}"), ["has 41", "two tournaments"]),
        ("tournament Léa ' '", ["has 1", "Give 2 to 40 names"]),
        ("tournament Léa Tom 'léa '", ["twice", "Add an initial"]),
        ("tournament Léa Tom --boards 0", ["board", ""]),
    ] {
        desk.run(&format!("print {what} -o page.html")).exits(2).complains(&phrases);
        assert!(!desk.path("page.html").exists());
    }
}

#[test]
fn every_move_of_a_long_game_is_reviewed() {
    let desk = Desk::new();
    let wander = "for n in 0..400 { g.play(g.moves[random(g.moves.len())]) }";
    desk.write("v.yaml", "family: sowing\nrules: {feeding: any, skip_origin: true}");
    desk.prompt(&format!("open v\n{wander}\nsave g.ogn")).quietly();
    desk.run("print game g.ogn -o - --timeout 600").exits(0).quietly().says(&["400 moves reviewed"]);
}

#[test]
fn a_page_that_the_clock_cuts_short_is_written_and_says_so() {
    let desk = Desk::new();
    desk.write("g.ogn", "1. F a 2. E c");
    for what in ["game g.ogn", "rules awale"] {
        desk.run(&format!("print {what} -o - --timeout 0.000001"))
            .exits(3)
            .says(&["</html>"])
            .complains(&["time limit", "The page is incomplete."]);
    }
}

/// The sheet, from 0, on which each phrase first stands.
fn sheets_of<const N: usize>(page: &str, phrases: [&str; N]) -> [Option<usize>; N] {
    phrases
        .map(|phrase| page.split("<section class=\"sheet").skip(1).position(|sheet| sheet.contains(phrase)))
}

#[test]
fn what_checks_a_choice_is_never_on_its_page() {
    let desk = Desk::new();
    for (lesson, phrases) in [
        ("kalah-2-recolter", ["Nord, 25 à 23", "Vérifions"]),
        ("awale-4-nourrir", ["23 partout", "Vérifions"]),
        ("songo-5-nourrir", ["tu finis avec 38", "Vérifions"]),
        ("samourai-3-asphyxie", ["Il oblige Noir", "laisse-lui de quoi bouger"]),
        ("samourai-3-asphyxie", ["tous les deux asphyxient", "Il joue, et personne ne gagne"]),
    ] {
        let [asked, told] = sheets_of(&print(&desk, &format!("worksheet {lesson} --lang fr")), phrases);
        assert!(asked.is_some() && asked < told, "{lesson}: {asked:?}, {told:?}");
    }
    let lesson = "
variant: awale
steps:
  - {position: start, ask: choice, say: QUIZ, options: [yes, no], answer: 1}
  - {position: '1,0,0,0,0,3/1,2,1,0,4,0 17-19 S', say: ELSEWHERE}
  - {position: start, play: C, say: CHECKED}
  - {ask: legal}
";
    let page = print(desk.write("l.yaml", lesson), "worksheet l.yaml");
    assert_eq!(sheets_of(&page, ["QUIZ", "ELSEWHERE", "CHECKED"]), [0, 0, 1].map(Some));
}

#[test]
fn the_key_to_a_safest_move_says_what_the_others_lose() {
    let lesson =
        "variant: awale\nsteps:\n  - {position: '1,0,1,0,0,1/4,0,0,0,0,1 20-20 S', ask: move, goal: safest}";
    let page = print(Desk::new().write("l.yaml", lesson), "worksheet l.yaml");
    let phrases =
        ["After C: North plays f, which ends in A and captures 2 seeds", "After F: North plays f", "After A"];
    assert_eq!(sheets_of(&page, phrases), [Some(1), Some(1), None]);
}

#[test]
fn slides_show_no_stale_board_and_play_no_move_that_is_still_to_be_asked_about() {
    let lesson = "
variant: awale
steps:
  - {position: '1,0,0,0,0,3/1,2,1,0,4,0 17-19 S', ask: landing, move: F}
  - {ask: harvest, move: F}
  - {ask: choice, options: [yes, no], answer: 1}
";
    let page = print(Desk::new().write("l.yaml", lesson), "slides l.yaml");
    let slides: Vec<&str> =
        page.split("<section").skip(2).map(|rest| rest.split("</section").next().unwrap()).collect();
    let each = |phrase| slides.iter().map(|slide| slide.contains(phrase)).collect::<Vec<_>>();
    assert_eq!(each("7 seeds"), [false, true, false]);
    assert_eq!(each("<svg"), [true, true, false]);
}

#[test]
fn a_card_prints_its_authors_notes_and_keeps_the_sources_for_the_screen() {
    let page =
        print(Desk::new().write("v.yaml", "extends: songo\nnotes:\n  seeds: OURS"), "rules v.yaml --lang fr");
    let (card, sources) = page.split_once("<aside").unwrap();
    assert!(card.contains("OURS") && card.contains("Le coup reste permis"));
    for scholarly in ["Notre source", "lone_seed"] {
        assert!(!card.contains(scholarly) && sources.contains(scholarly), "{scholarly}");
    }
}

#[test]
fn kulamis_card_shows_the_closed_tiles_that_block_a_player() {
    let card = print(&Desk::new(), "rules kulami");
    let ending = card.split_once("The game stops").unwrap().1.split_once("</li>").unwrap().0;
    assert_eq!(ending.matches("tile closed").count(), 2);
}
