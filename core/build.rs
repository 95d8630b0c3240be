//! Rebuilds the crate when shipped content is added or removed, which rust-embed cannot see.

fn main() {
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
