//! The real prompt, through a pseudo-terminal.

use std::time::Duration;

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};

use crate::support::{Desk, read};
use crate::web::{Page, position};

const CTRL_C: &str = "\x03";
const UP: &str = "\x1b[A";
const SESSIONS: &str = if cfg!(target_os = "macos") {
    "Library/Application Support/semoir/sessions"
} else {
    ".local/state/semoir/sessions"
};

fn saved_sessions(desk: &Desk) -> Vec<String> {
    let paths = std::fs::read_dir(desk.path(SESSIONS)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == "json")).map(read).collect()
}

struct Terminal(OsSession);

impl Terminal {
    fn open(desk: &Desk, arguments: &[&str]) -> Terminal {
        let mut command = desk.command();
        command.args(arguments).env("SEMOIR_LANG", "fr").env("TERM", "xterm").env("NO_COLOR", "1");
        let mut session = Session::spawn(command).unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(60)));
        Terminal(session)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Terminal {
        self.0.expect(text).unwrap_or_else(|error| panic!("waiting for `{text}`: {error}"));
        self
    }

    /// Waits for a prompt, then presses keys.
    #[track_caller]
    fn at(&mut self, prompt: &str, keys: &str) -> &mut Terminal {
        self.sees(prompt).0.send(keys).unwrap();
        self
    }

    fn kill(&mut self) {
        self.0.get_process_mut().kill(expectrl::process::unix::Signal::SIGKILL).unwrap();
        self.0.get_process().wait().unwrap();
    }

    fn ends(&mut self) {
        self.0.expect(Eof).unwrap();
    }
}

#[test]
fn a_player_completes_plays_scripts_and_finds_the_history_again() {
    let desk = Desk::new();
    Terminal::open(&desk, &[])
        .at("semoir> ", "ouvri\t songo-no-n\t\r")
        .at("songo-no-nda, Sud> ", "A g\r")
        .sees("Nord sème les 5 graines de g")
        .at("Sud> ", "pourquoi g\r")
        .sees("G est la dernière case")
        .at("Sud> ", "fn double(x) {\r")
        .at("…> ", "2 * x }\r")
        .at("Sud> ", "doub\t(617)\r")
        .sees("1234")
        .at("Sud> ", "617 * 4\r")
        .sees("2468")
        .at("Sud> ", "\x04")
        .ends();
    Terminal::open(&desk, &[])
        .at("semoir> ", &format!("{UP}\r"))
        .sees("2468")
        .at("semoir> ", "quitter\r")
        .ends();
}

#[test]
fn tab_completes_whatever_the_line_starts_with() {
    let desk = Desk::new();
    Terminal::open(&desk, &[])
        .at("semoir> ", "===leçon \t\x15 ouvrir songo-no-n\t\r")
        .at("songo-no-nda, Sud> ", "   leçon awale-1-s\t\r")
        .sees("Étape 1");
}

#[test]
fn ctrl_c_stops_the_work_and_keeps_the_game() {
    let desk = Desk::new();
    Terminal::open(&desk, &["play", "songo"])
        .at("Sud> ", "E\r")
        .sees("Sud sème")
        .at("Nord> ", "résoudre\r")
        .at("Ctrl-C pour arrêter", CTRL_C)
        .sees("Calcul interrompu")
        .at("Nord> ", "print(`${6 * 7}!`); loop {}\r")
        .at("42!", CTRL_C)
        .sees("Calcul interrompu")
        .at("Nord> ", "position\r")
        .sees("5,5,5,5,0,6,6/6,6,6,5,5,5,5")
        .at("Nord> ", "quitter\r")
        .ends();
}

#[test]
fn keys_pressed_during_a_slow_move_are_dropped() {
    let desk = Desk::new();
    Terminal::open(&desk, &["play", "kalah"])
        .at("Sud> ", "slow A\r")
        .at("Sud prend", "quitter\r")
        .at("Nord> ", "617 * 2\r")
        .sees("1234");
}

#[test]
fn a_file_is_replaced_only_with_consent() {
    let desk = Desk::new();
    desk.write("partie.ogn", "precious");
    let mut terminal = Terminal::open(&desk, &["play", "kalah"]);
    terminal.at("Sud> ", "enregistrer partie\r").sees("(oui/non)").at("> ", "non\r").sees("pas été touché");
    assert_eq!(desk.read("partie.ogn"), "precious");
    terminal.at("Sud> ", "enregistrer partie\r").sees("(oui/non)").at("> ", "oui\r").sees("est enregistrée");
    assert!(desk.read("partie.ogn").contains("kalah"));
}

#[test]
fn a_rule_brings_those_that_it_needs_with_consent() {
    Terminal::open(&Desk::new(), &["play", "songo"])
        .at("Sud> ", "régler extra_turn oui\r")
        .sees("semer dans sa réserve")
        .sees("nda")
        .sees("(oui/non)")
        .at("> ", "oui\r")
        .sees("tu rejoues");
}

#[test]
fn a_game_outlives_a_killed_prompt() {
    let desk = Desk::new();
    desk.write("mien.yaml", "extends: kalah\nname: Le mien\nrules: {seeds: 3}\n");
    let mut terminal = Terminal::open(&desk, &["play", "mien.yaml"]);
    terminal.at("Sud> ", "A\r").at("Nord> ", "annuler\r").at("Sud> ", "B!? {mon idée}\r");
    terminal.at("Nord> ", "contre débutant sud\r").sees("L’ordinateur joue Sud").sees("Nord> ").kill();
    std::fs::remove_file(desk.path("mien.yaml")).unwrap();

    // A pipe can look at it, and leaves it where it is.
    let sessions = saved_sessions(&desk);
    desk.prompt("resume\nposition\na").says(&["3,0,4,4,4,3/3,3,3,3,3,3 0-0 N"]);
    assert_eq!((saved_sessions(&desk), sessions.len()), (sessions, 1));

    let mut terminal = Terminal::open(&desk, &[]);
    terminal.sees("Le mien").at("semoir> ", "continuer\r").at("mien, Nord> ", "historique\r");
    terminal.sees("B!?").sees("mon idée").sees("autre suite").at("Nord> ", "a\r").sees("Sud sème");
    terminal.at("Nord> ", "quitter\r").ends();
    assert_eq!(saved_sessions(&desk).len(), 1);
}

#[test]
fn a_lesson_that_was_quit_is_resumed_at_its_step() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["lesson", "awale-1-semer", "--step", "3"]);
    terminal.at("réponse> ", "suite\r").sees("Étape 4").at("\x1b[?2004h", "quitter\r").ends();
    Terminal::open(&desk, &[]).sees("(étape 4)").at("semoir> ", "\r").sees("Continuer la leçon").kill();
    Terminal::open(&desk, &["resume"]).sees("Étape 4");
}

#[test]
fn two_copies_keep_their_own_games() {
    let desk = Desk::new();
    let mut first = Terminal::open(&desk, &["play", "songo"]);
    first.at("Sud> ", "A\r").sees("Nord> ");
    let mut second = Terminal::open(&desk, &[]);
    second.at("semoir> ", "continuer\r").sees("ni partie ni leçon").at("semoir> ", "ouvrir awale\r");
    second.at("Sud> ", "B\r").sees("Nord> ").kill();
    first.0.send("a\r").unwrap();
    first.sees("Sud> ").kill();
    let mut third = Terminal::open(&desk, &[]);
    third.at("semoir> ", "continuer\r").at("songo, Sud> ", "continuer\r").sees("awale, Nord> ");
}

#[test]
fn a_damaged_session_is_passed_over_with_a_word() {
    let desk = Desk::new();
    desk.write(&format!("{SESSIONS}/good.json"), read("tests/frozen/2/session.json"));
    desk.write(&format!("{SESSIONS}/bad.json"), "{\"format\": 1, \"gam");
    Terminal::open(&desk, &[])
        .sees("ne peut pas être relu")
        .at("semoir> ", "continuer\r")
        .sees("kalah*, Sud> ");
    assert!(desk.path(&format!("{SESSIONS}/bad.damaged")).exists());
}

#[test]
fn the_prompt_and_the_page_follow_each_other() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "awale"]);
    terminal.at("Sud> ", "web --no-open --port 0\r").sees("http://");
    let rest = terminal.0.expect("\n").unwrap();
    let page = Page::at(&format!("http://{}", String::from_utf8_lossy(rest.before())));
    terminal.at("Sud> ", "A\r").sees("Nord> ");
    assert_eq!(page.pulse()["address"], "/play/awale");
    assert_eq!(position(&page.tap("b")), "0,5,5,5,5,4/4,0,5,5,5,5 0-0 S");
    terminal.sees("Nord sème les 4 graines de b").0.send("ouvrir songo\r").unwrap();
    terminal.sees("songo, Sud> ");
    assert_eq!(page.pulse()["address"], "/play/songo");
}

#[test]
fn pasted_lines_all_run_in_turn() {
    let paste = "A\ra\rif true {\r  print(6 * 7)\r}\relse {\r  print(6 * 8)\r}\rposition\r";
    for keys in [paste.to_owned(), format!("\x1b[200~{paste}\x1b[201~\r")] {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, &["play", "awale"]);
        terminal.at("Sud> ", &keys).sees("Nord sème");
        let rest = terminal.0.expect("0,5,5,5,5,4/0,5,5,5,5,4").unwrap();
        let rest = String::from_utf8_lossy(rest.before());
        assert!(rest.contains("42") && !rest.contains("48"), "{rest}");
    }
}

#[test]
fn a_home_that_cannot_be_written_is_no_trouble() {
    let desk = Desk::new();
    desk.write(".local", "a file where the history's folder would be");
    let mut terminal = Terminal::open(&desk, &["play", "kalah"]);
    terminal.at("Sud> ", "A\r").sees("ne pourra pas").at("Nord> ", "a\r").at("Sud> ", "quitter\r").ends();
}

#[test]
fn check_runs_again_when_a_parent_file_is_saved() {
    let desk = Desk::new();
    desk.write("child.yaml", "extends: parent.yaml\n").write("parent.yaml", "extends: kalah-mini\n");
    let mut terminal = Terminal::open(&desk, &["check", "child.yaml", "--watch"]);
    terminal.sees("tout va bien").sees("prochain enregistrement");
    desk.write("parent.yaml", "extends: kalah-mini\nrules:\n  seed: 5\n");
    terminal.sees("`seeds`").at("prochain enregistrement", CTRL_C).ends();
}

#[test]
fn the_list_of_rules_takes_a_whole_command_and_says_how_to_leave() {
    Terminal::open(&Desk::new(), &["play", "kalah-mini"])
        .at("Sud> ", "régler\r")
        .sees("repetition_waits_for_feeding")
        .sees("Quelle règle")
        .at("> ", "bonjour\r")
        .sees("Entrée")
        .at("> ", "régler seeds 1\r")
        .at("kalah-mini*, Sud> ", "g.rule(\"seeds\") + 1233\r")
        .sees("1234");
}
