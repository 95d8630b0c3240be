//! The real prompt, through a pseudo-terminal.

use std::time::Duration;

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};

use crate::support::Desk;

const CTRL_C: &str = "\x03";
const UP: &str = "\x1b[A";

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
        .at("Sud> ", "régler relais oui\r")
        .sees("semer dans sa réserve")
        .sees("nda")
        .sees("(oui/non)")
        .at("> ", "oui\r")
        .sees("Nouvelle règle. Relais");
}

#[test]
fn a_home_that_cannot_be_written_is_no_trouble() {
    let desk = Desk::new();
    desk.write(".local", "a file where the history's folder would be");
    Terminal::open(&desk, &[]).at("semoir> ", "617 * 2\r").sees("1234").at("semoir> ", "quitter\r").ends();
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
