//! Rebuilds the crate when shipped content is added or removed, which rust-embed cannot see; and builds in the
//! `semoir.html` that `SEMOIR_HTML` names, if any.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=SEMOIR_HTML");
    let html = env::var("SEMOIR_HTML").map_or(Vec::new(), |path| {
        println!("cargo::rerun-if-changed={path}");
        fs::read(&path).unwrap_or_else(|error| panic!("SEMOIR_HTML names {path}: {error}"))
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("semoir.html"), html).expect("OUT_DIR can be written");

    for folder in [
        "rules",
        "scripts",
        "lessons",
        "core/text/fr",
        "core/text/en",
        "core/print/templates",
        "core/web/page",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
