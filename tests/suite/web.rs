//! The page's server, spoken to over a socket as a browser would, and as a stranger might.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::Desk;

/// A served page, from its address.
pub struct Page {
    host: String,
    token: String,
}

impl Page {
    pub fn at(address: &str) -> Page {
        let (host, token) = address.trim().strip_prefix("http://").unwrap().split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:") && !token.contains('#'), "{address}");
        Page { host: host.to_owned(), token: token.trim_end_matches('/').to_owned() }
    }

    /// The status and the whole answer to a request, whose `{host}` and `{token}` are filled in.
    fn raw(&self, head: &str, body: &[u8]) -> (u16, String) {
        let head = head.replace("{host}", &self.host).replace("{token}", &self.token).replace('\n', "\r\n");
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
        // The server may refuse, and hang up, before it has read everything.
        let mut answer = Vec::new();
        let _ = (stream.write_all(body), stream.read_to_end(&mut answer));
        let answer = String::from_utf8_lossy(&answer).into_owned();
        (answer.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), answer)
    }

    fn json(&self, head: &str, body: &str) -> Value {
        let (status, answer) =
            self.raw(&format!("{head}\nHost: {{host}}\nContent-Length: {}", body.len()), body.as_bytes());
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    pub fn pulse(&self) -> Value {
        self.json("GET /{token}/pulse HTTP/1.1", "")
    }

    fn call_at(&self, revision: &Value, screen: &str, action: Value) -> Value {
        let call = json!({"lang": "en", "revision": revision, "screen": screen, "action": action});
        self.json("POST /{token}/call HTTP/1.1", &call.to_string())
    }

    pub fn call(&self, screen: &str, action: Value) -> Value {
        self.call_at(&self.pulse()["revision"], screen, action)
    }

    /// A call about a variant.
    pub fn call_on(&self, variant: &str, screen: impl Into<Value>, action: Value) -> Value {
        let (revision, screen) = (&self.pulse()["revision"], screen.into());
        let call = json!({"lang": "en", "revision": revision, "screen": screen, "variant": variant, "action": action});
        self.json("POST /{token}/call HTTP/1.1", &call.to_string())
    }

    pub fn tap(&self, place: &str) -> Value {
        self.call("play", json!({"kind": "move", "tapped": [place]}))
    }

    /// All that the console answers.
    fn console(&self, text: &str) -> String {
        let reply = self.call("none", json!({"kind": "console", "text": text, "columns": 100}));
        let blocks =
            reply["console"]["blocks"].as_array().unwrap().iter().filter(|block| block["kind"] != "typed");
        blocks.map(|block| block["text"].as_str().unwrap()).collect::<Vec<_>>().join("\n")
    }
}

pub fn position(reply: &Value) -> &str {
    reply["view"]["board"]["still"]["position"].as_str().unwrap_or_else(|| panic!("{reply}"))
}

pub struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Serves from the desk's folder `room`.
pub fn serve(desk: &Desk, arguments: &[&str]) -> (Server, Page) {
    serve_from("room", desk, arguments)
}

fn serve_from(folder: &str, desk: &Desk, arguments: &[&str]) -> (Server, Page) {
    desk.write(&format!("{folder}/.keep"), "");
    let mut command = desk.command();
    command.current_dir(desk.path(folder)).args(["web", "--no-open", "--port", "0"]).args(arguments);
    let mut server = Server(command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap());
    let mut address = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    (server, Page::at(&address))
}

#[test]
fn only_the_page_itself_is_let_in() {
    let (_server, page) = serve(&Desk::new(), &[]);
    let (status, answer) = page.raw("GET /{token}/ HTTP/1.1\nHost: {host}\nOrigin: http://{host}", b"");
    assert!(status == 200 && answer.contains("content-security-policy: default-src 'none'"), "{answer}");
    let wrong_token = format!("GET /{}/ HTTP/1.1\nHost: {{host}}", "0".repeat(page.token.len()));
    let port = page.host.split_once(':').unwrap().1;
    let refused = [
        (wrong_token.as_str(), 403),
        ("GET / HTTP/1.1\nHost: {host}", 403),
        ("GET /main.js HTTP/1.1\nHost: {host}", 403),
        ("GET /{token}x/main.js HTTP/1.1\nHost: {host}", 404),
        ("GET /{token}/ HTTP/1.0", 403),
        (&format!("GET /{{token}}/ HTTP/1.1\nHost: stranger.example:{port}"), 403),
        ("GET /{token}/ HTTP/1.1\nHost: 127.0.0.1:1", 403),
        ("GET /{token}/ HTTP/1.1\nHost: {host}\nHost: stranger.example", 403),
        ("POST /{token}/stop HTTP/1.1\nHost: {host}\nOrigin: http://stranger.example", 403),
        ("POST /{token}/stop HTTP/1.1\nHost: {host}\nOrigin: http://{host}.stranger.example", 403),
        ("POST /{token}/stop HTTP/1.1\nHost: {host}\nOrigin: null", 403),
        ("GET /{token}/../../../Cargo.toml HTTP/1.1\nHost: {host}", 404),
        ("GET /{token}/../../print/templates/slides.js HTTP/1.1\nHost: {host}", 404),
        ("GET /{token}/%2e%2e/%2e%2e/print/templates/slides.js HTTP/1.1\nHost: {host}", 404),
        ("GET /{token}/call HTTP/1.1\nHost: {host}", 404),
        ("DELETE /{token}/main.js HTTP/1.1\nHost: {host}", 405),
        ("POST /{token}/call HTTP/1.1\nHost: {host}\nContent-Length: 0", 400),
        ("POST /{token}/call HTTP/1.1\nHost: {host}\nContent-Length: 99999999999", 413),
    ];
    for (head, expected) in refused {
        let (status, answer) = page.raw(head, b"");
        assert!(status == expected && !answer.contains(&page.token), "{head}\n{answer}");
    }
    let chunk = format!("{:x}\r\n{}\r\n0\r\n\r\n", (1 << 20) + 1, " ".repeat((1 << 20) + 1));
    assert_eq!(
        page.raw("POST /{token}/call HTTP/1.1\nHost: {host}\nTransfer-Encoding: chunked", chunk.as_bytes()).0,
        413
    );
    assert!(page.call("home", json!({"kind": "look"}))["view"].is_object());
}

#[test]
fn the_page_reads_and_writes_only_inside_its_folder() {
    let desk = Desk::new();
    desk.write("secret.yaml", "extends: kalah\nname: Hidden")
        .write("room/in/mine.yaml", "extends: ../../secret.yaml");
    let mut outside = vec![
        "../secret.yaml".to_owned(),
        desk.path("secret.yaml").display().to_string(),
        "in/mine.yaml".to_owned(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path(""), desk.path("room/door")).unwrap();
        std::os::unix::fs::symlink("../new.ogn", desk.path("room/dangling.ogn")).unwrap();
        outside.push("door/secret.yaml".to_owned());
    }
    let (_server, page) = serve(&desk, &["kalah"]);
    for name in outside {
        let reply = page.call("play", json!({"kind": "open", "variant": name, "isReturn": false}));
        assert!(reply["view"].is_null() && reply["problem"].is_object(), "{name}");
        let said = page.console(&format!(
            "rules {name}\ncheck {name}\nrun {name}\ngame({name:?})\nprint tournament {name}"
        ));
        assert!(!said.contains("Hidden") && !said.contains("extends: kalah"), "{said}");
    }
    assert!(page.console("save ../new\nsave door/new\nsave dangling --force").contains("only inside"));
    assert!(!desk.path("new.ogn").exists());
    assert!(page.console("save in/new").contains("saved") && desk.path("room/in/new.ogn").exists());
}

#[test]
fn a_tap_on_a_board_that_has_changed_is_not_played() {
    let (_server, page) = serve(&Desk::new(), &["awale"]);
    let seen = page.pulse()["revision"].clone();
    let after = position(&page.tap("A")).to_owned();
    assert_eq!(position(&page.call_at(&seen, "play", json!({"kind": "move", "tapped": ["a"]}))), after);
    let refused = page.tap("B");
    assert_eq!((position(&refused), &refused["feedback"]["refused"][0]), (after.as_str(), &json!("B")));
}

#[test]
fn a_game_outlives_the_program() {
    let desk = Desk::new();
    let (server, page) = serve(&desk, &["songo"]);
    let after = position(&page.tap("A")).to_owned();
    drop(server);
    let (_server, page) = serve(&desk, &[]);
    assert!(
        page.call("home", json!({"kind": "look"}))["view"]["unfinished"]["text"]
            .as_str()
            .unwrap()
            .contains("Songo")
    );
    assert_eq!(page.call("home", json!({"kind": "resume"}))["address"], "/play/songo");
    assert_eq!(position(&page.call("play", json!({"kind": "look"}))), after);
}

#[test]
fn unsaved_drafts_outlive_a_resume_from_another_folder_and_the_oldest_sessions() {
    let (desk, look) = (Desk::new(), || json!({"kind": "look"}));
    let (server, page) = serve(&desk, &["songo"]);
    page.tap("A");
    page.call_on("kalah", "invent", json!({"kind": "draft", "request": {"invent": {"name": "Ours"}}}));
    drop(server);

    let (server, page) = serve_from("hall", &desk, &[]);
    assert_eq!(page.call("home", json!({"kind": "resume"}))["address"], "/play/songo");
    // What is left of that session is not resumed again, nor dropped.
    assert!(page.call("home", json!({"kind": "resume"}))["problem"].is_object());
    drop(server);

    let sessions = || {
        let files = walkdir::WalkDir::new(desk.path("")).into_iter().map(|entry| entry.unwrap().into_path());
        Vec::from_iter(files.filter(|path| {
            path.parent().unwrap().ends_with("sessions") && path.extension().unwrap() == "json"
        }))
    };
    for session in sessions() {
        std::fs::File::options()
            .write(true)
            .open(session)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    }
    let (server, page) = serve_from("hall", &desk, &["awale"]);
    page.tap("A");
    drop(server);
    // On Windows, the state folder is not under the home that the desk gives.
    assert!(cfg!(windows) || sessions().len() == 2);

    let (_server, page) = serve(&desk, &[]);
    assert_eq!(page.call_on("kalah", "invent", look())["view"]["name"], "Ours");
}

#[test]
fn long_work_in_the_console_can_be_stopped() {
    let (_server, page) = serve(&Desk::new(), &["kalah"]);
    assert!(page.console("A").contains("South sows"));
    let said = std::thread::scope(|scope| {
        let running = scope.spawn(|| page.console("loop {}"));
        while !running.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(500));
            page.json("POST /{token}/stop HTTP/1.1", "");
        }
        running.join().unwrap()
    });
    assert!(said.to_lowercase().contains("interrupted"), "{said}");
    assert!(page.console("g.history").contains("[\"A\"]"));
}

#[test]
fn a_hook_that_fails_is_told_where_and_the_game_stays() {
    let desk = Desk::new();
    desk.write(
        "room/mine.yaml",
        "extends: awale\nhooks:\n  again: |\n    if move == \"B\" { throw \"oh\" }\n",
    );
    let (_server, page) = serve(&desk, &["mine"]);
    let reply = page.tap("B");
    assert!(reply["problem"]["place"].as_str().unwrap().contains("mine.yaml, line 4"), "{reply}");
    assert_eq!(position(&reply), "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S");
    assert_eq!(position(&page.tap("A")), "0,5,5,5,5,4/4,4,4,4,4,4 0-0 N");
}

#[test]
fn a_port_that_is_taken_is_said_to_be() {
    let desk = Desk::new();
    let (_server, page) = serve(&desk, &[]);
    desk.run(&format!("web --no-open --port {}", page.host.split_once(':').unwrap().1))
        .exits(2)
        .complains(&["another program"]);
}

#[test]
fn the_rules_carry_an_authors_notes_and_not_those_for_scholars() {
    let desk = Desk::new();
    desk.write("room/mine.yaml", "extends: songo\nrules: {seeds: 4}\nnotes: {seeds: We had few beans.}");
    let (_server, page) = serve(&desk, &[]);
    let call = json!({"lang": "en", "revision": 0, "screen": "rules", "variant": "mine", "action": {"kind": "look"}});
    let reply = page.json("POST /{token}/call HTTP/1.1", &call.to_string());
    let notes = reply["view"]["sections"].as_array().unwrap().last().unwrap();
    assert_eq!(notes["sentences"], json!(["We had few beans."]));
}

#[test]
fn every_yaml_file_of_the_folder_is_offered_or_named() {
    let desk = Desk::new();
    for number in 0..45 {
        desk.write(&format!("room/game-{number}.yaml"), "format: 1\nextends: kalah-mini");
    }
    desk.write("room/broken.yaml", "format: 1\nextends: nothing");
    desk.write("room/lesson.yaml", "format: 1\ntitle: Ours\nvariant: kalah\nsteps:\n  - say: Hello");
    let (_server, page) = serve(&desk, &[]);
    let home = &page.call("home", json!({"kind": "look"}))["view"];
    assert_eq!(home["own"].as_array().unwrap().len(), 45);
    assert!(
        home["unreadable"].as_str().unwrap().contains("as a lesson: broken.yaml."),
        "{}",
        home["unreadable"]
    );
    assert!(page.call("course", json!({"kind": "look"}))["view"].to_string().contains("lesson.yaml"));
}

#[test]
fn games_that_are_compared_draw_the_same_paving_everywhere() {
    const AT_ONCE: &str = "differ from the start";
    let desk = Desk::new();
    desk.write("room/child.yaml", "format: 1\nextends: kulami-random");
    let (_server, page) = serve(&desk, &[]);
    for (variant, other) in [("kulami-random", "kulami-random"), ("child.yaml", "")] {
        let action = json!({
            "kind": "measure", "variant": variant, "other": other, "changes": [], "from": "", "varied": [],
            "solves": false, "games": 2, "players": ["random", "random"],
        });
        let report = &page.call_on(variant, "compare", action)["view"]["report"];
        assert!(report.is_object() && !report.to_string().contains(AT_ONCE), "{variant}: {report}");
    }
    assert!(page.console("compare kulami kulami-random --games 2 --players random").contains(AT_ONCE));
    assert!(
        !page.console("compare kulami-random kulami-random --games 2 --players random").contains(AT_ONCE)
    );
    let script = r#"compare("kulami-random", "kulami-random", #{games: 2, players: ["random", "random"]})"#;
    assert!(!page.console(script).contains("position"));
}

#[test]
fn exercises_on_a_users_variant_keep_their_address_after_a_restart() {
    let desk = Desk::new();
    desk.write("room/ours.yaml", "format: 1\nextends: kalah-mini");
    let (server, page) = serve(&desk, &[]);
    page.console("puzzles ours.yaml --count 2 --theme landing");
    drop(server);
    let (_server, page) = serve(&desk, &[]);
    assert_eq!(page.call("home", json!({"kind": "resume"}))["address"], "/exercises/ours.yaml");
}
