//! `cargo html`: builds the engine as WebAssembly, and packs it with the page into `semoir.html` and `site/`.
//!
//! `cargo html FILE.wasm` packs an engine that is built already, for whoever is changing only the page.

mod bundle;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// Searches and scripts recurse. Only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 16 << 20;

fn main() -> ExitCode {
    match pack() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn pack() -> Result<()> {
    let given = env::args_os().nth(1).map(std::path::absolute).transpose()?;
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.."))?;
    let target = target_folder()?;
    let engine = given.map_or_else(|| build_engine(&target), Ok)?;
    let engine = fs::read(&engine).map_err(|error| format!("{}: {error}", engine.display()))?;
    let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
    zipped.write_all(&engine)?;
    let html = page(&base85(&zipped.finish()?))?;
    let (file, site) = (target.join("semoir.html"), target.join("site"));
    fs::write(&file, &html)?;
    write_site(&site, &html)?;
    eprintln!("{} ({:.1} MB)\n{}", file.display(), html.len() as f64 / 1e6, site.display());
    Ok(())
}

fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| usual.into()))
}

fn target_folder() -> Result<PathBuf> {
    let arguments = ["metadata", "--no-deps", "--format-version", "1"];
    let output = tool("CARGO", "cargo").args(arguments).stderr(Stdio::inherit()).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().ok_or("cargo names no target folder")?.into())
}

fn build_engine(target: &Path) -> Result<PathBuf> {
    let library = tool("RUSTC", "rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if !Path::new(String::from_utf8_lossy(&library.stdout).trim()).is_dir() {
        return Err(format!(
            "Rust's WebAssembly target is missing. Install it, then try again.\n\
             Il manque la cible WebAssembly de Rust. Installez-la, puis réessayez.\n\n    \
             rustup target add {TARGET}\n"
        )
        .into());
    }
    let status = tool("CARGO", "cargo")
        .args(["rustc", "--locked", "--package", "semoir", "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "wasm", "--target", TARGET, "--"])
        .arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}"))
        .arg("-Clink-arg=--compress-relocations")
        .env_remove("SEMOIR_HTML")
        .status()?;
    if !status.success() {
        return Err("the engine could not be built".into());
    }
    Ok(target.join(TARGET).join("wasm/semoir.wasm"))
}

/// With the line ends that a browser will see, since the policy holds a hash of the text.
fn read(path: impl AsRef<Path>) -> Result<String> {
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.as_ref().display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// Text to stand inside an element that takes no escapes.
fn raw(text: String) -> Result<String> {
    match ["</script", "</style", "<!--"].into_iter().find(|mark| text.contains(mark)) {
        Some(mark) => Err(format!("the page's sources cannot be inlined, as they contain {mark}").into()),
        None => Ok(text),
    }
}

/// Five characters for each four bytes, where base64 takes five and a third: first their number, then the bytes. The
/// digits go from `#` to `x`, but for `<`. `page/engine.js` reads them.
fn base85(bytes: &[u8]) -> String {
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    let digits = |word: u32| [4, 3, 2, 1, 0].map(|power| b'#' + (word / 85_u32.pow(power) % 85) as u8);
    let words = std::iter::once(bytes.len() as u32).chain(bytes.chunks(4).map(word));
    words.flat_map(digits).map(|code| char::from(code + u8::from(code >= b'<'))).collect()
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64.encode(Sha256::digest(text)))
}

/// The served page's scripts and styles, in `file.html`.
fn page(engine: &str) -> Result<String> {
    let (page, own) = (Path::new("core/web/page"), Path::new("core/tablet/page"));
    let index = read(page.join("index.html"))?;
    let sheets =
        index.split(r#"<link rel="stylesheet" href=""#).skip(1).filter_map(|it| it.split('"').next());
    let style = raw(sheets.map(|sheet| read(page.join(sheet))).collect::<Result<_>>()?)?;
    let (served_line, own_line) = (page.join("line.js"), own.join("line.js"));
    let source = |path: &Path| read(path);
    let script = raw(bundle::bundle(&page.join("main.js"), [&served_line, &own_line], &source)?)?;
    let worker = raw(bundle::bundle(&own.join("worker.js"), [&served_line, &own_line], &source)?)?;
    let slides = raw(read("core/print/templates/slides.js")?)?;
    let values = [
        ("scripts", format!("{} {}", hash(&script), hash(&slides))),
        ("styles", hash(&style)),
        ("icon", BASE64.encode(read(page.join("favicon.svg"))?)),
        ("style", style),
        ("engine", engine.to_owned()),
        ("worker", worker),
        ("slides", slides),
        ("script", script),
    ];
    let template = read(own.join("file.html"))?;
    let mut pieces = template.split("{{");
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        html += &values.iter().find(|(known, _)| *known == name).ok_or("file.html has an unknown slot")?.1;
        html += rest;
    }
    Ok(html)
}

/// The same file, with what makes it an application that is installed and then works offline.
fn write_site(site: &Path, html: &str) -> Result<()> {
    let sources = Path::new("core/tablet/site");
    fs::create_dir_all(site)?;
    fs::write(site.join("index.html"), html)?;
    for name in ["icon.png", "manifest.json"] {
        fs::copy(sources.join(name), site.join(name))?;
    }
    // A browser takes a new version only if this file has changed.
    let version = BASE64.encode(Sha256::digest(html));
    Ok(fs::write(
        site.join("offline.js"),
        read(sources.join("offline.js"))?.replace("{{version}}", &version),
    )?)
}
