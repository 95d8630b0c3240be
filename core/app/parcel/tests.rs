//! A kit goes to two tablets, and their work comes back.

use super::*;
use crate::app::tests::host;
use crate::app::{ClassRequest, Output, Request};
use crate::text::Lang;

struct Device(App, Host);

impl Device {
    fn with(files: &[(&str, &str)]) -> Device {
        let device = Device(App::default(), host());
        files.iter().for_each(|(name, text)| device.write(name, text));
        device
    }

    fn write(&self, name: &str, text: &str) {
        self.1.access.files().write(Path::new(name), text, Overwrite::Agreed).unwrap();
    }

    fn files(&self) -> Vec<String> {
        let files = self.1.access.files();
        names_in(files).map(|name| format!("{name}={}", text_of(&name, files).unwrap())).collect()
    }

    fn kit(&mut self) -> String {
        self.0.pack_kit(&self.1).unwrap().text
    }

    fn work(&mut self) -> String {
        self.0.pack_work(&self.1).unwrap().text
    }

    fn receive(&mut self, name: &str, content: impl AsRef<[u8]>) -> Result<String> {
        let response = self.0.handle(Request::Receive(name.to_owned(), content.as_ref().to_vec()), &self.1);
        let said = response.outputs.iter().map(|output| match output {
            Output::Say(sentence) => sentence.words(Lang::En),
            _ => String::new(),
        });
        response.outcome.map(|()| said.collect())
    }

    fn children(&mut self) -> usize {
        self.0.class(&self.1).unwrap().children.len()
    }
}

#[test]
fn work_comes_back_once_and_replaces_nothing() {
    let mut laptop = Device::with(&[("a.yaml", "extends: awale"), ("notes.txt", "private"), ("x.yaml", "[")]);
    laptop.0.handle(ClassRequest::Enrol { list: "Léa\nTom".into() }, &laptop.1).outcome.unwrap();
    let (kit, mut tablets) = (laptop.kit(), [Device::with(&[]), Device::with(&[])]);
    laptop.write("a.yaml", "extends: songo");
    for (tablet, text) in tablets.iter_mut().zip(["1", "2"]) {
        tablet.receive("kit", &kit).unwrap();
        assert_eq!((tablet.files(), tablet.children()), (vec!["a.yaml=extends: awale".to_owned()], 2));
        tablet.write("b.rhai", text);
    }
    tablets[1].0.handle(ClassRequest::Enrol { list: "Zoé".into() }, &tablets[1].1).outcome.unwrap();
    for is_again in [false, true] {
        for tablet in &mut tablets {
            assert_eq!(laptop.receive("w.json", tablet.work()).unwrap().contains("nothing new"), is_again);
        }
        assert!(laptop.receive("kit", &kit).unwrap().contains("nothing new"));
        assert_eq!(laptop.files()[..3], ["a.yaml=extends: songo", "b-2.rhai=2", "b.rhai=1"]);
        assert_eq!((laptop.files().len(), laptop.children()), (5, 3));
    }
}

#[test]
fn a_new_kit_replaces_only_what_the_last_one_brought() {
    let (mut laptop, mut tablet) = (Device::with(&[("a.rhai", "1"), ("b.rhai", "1")]), Device::with(&[]));
    let first = laptop.kit();
    tablet.receive("kit", &first).unwrap();
    tablet.write("b.rhai", "mine");
    ["a.rhai", "b.rhai"].into_iter().for_each(|name| laptop.write(name, "2"));
    for kit in [laptop.kit(), first] {
        tablet.receive("kit", kit).unwrap();
        assert_eq!(tablet.files(), ["a.rhai=2", "b-2.rhai=mine", "b.rhai=2"]);
    }
}

#[test]
fn what_cannot_be_received_changes_nothing() {
    let mut laptop = Device::with(&[]);
    let holding =
        |name: &str| serde_json::json!({"semoir_parcel": 1, "files": {"a.rhai": "", name: ""}}).to_string();
    let names = ["../b.yaml", "c:b.yaml", "in\\b.yaml", ".b.yaml", "semoir.html", "b.bat", class::FILE_NAME];
    for text in names.map(holding).iter().map(String::as_str).chain(["", "{", r#"{"semoir_parcel": 2}"#]) {
        assert!(laptop.receive("w.json", text).unwrap_err().to_string().contains("w.json"), "{text}");
        assert!(laptop.1.access.files().list(Path::new("")).is_empty());
    }
}

#[test]
fn a_laptops_own_files_are_received_too() {
    let mut tablet = Device::with(&[]);
    tablet.receive("é.yaml", b"name: \xe9\r\n").unwrap();
    tablet.receive("copy.json", include_str!("../../../tests/frozen/2/semoir-classe.json")).unwrap();
    assert_eq!((tablet.files(), tablet.children()), (vec!["é.yaml=name: é\n".to_owned()], 5));
}

#[test]
fn the_frozen_parcel_keeps_opening() {
    let mut tablet = Device::with(&[]);
    tablet.receive("parcel.json", include_str!("../../../tests/frozen/2/parcel.json")).unwrap();
    assert_eq!((tablet.files(), tablet.children()), (vec!["zoé.yaml=extends: awale\n".to_owned()], 5));
}
