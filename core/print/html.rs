//! The templates, compiled into the binary. Whatever they are given is escaped, drawings aside.

use std::borrow::Cow;

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, Value};
use rust_embed::Embed;

use crate::text::{Lang, Message};

#[derive(Embed)]
#[folder = "core/print/templates"]
struct Templates;

/// Besides `values`, a template sees `lang`, and `t(id)` for a message that has no argument.
pub fn fill(template: &str, values: Value, lang: Lang) -> String {
    let render = || -> Result<String, Error> {
        let mut environment = Environment::new();
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.set_loader(|name| {
            Ok(Templates::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned()))
        });
        environment.add_global("lang", lang.code());
        environment.add_function("t", move |id: String| Message::new(id).words(lang));
        environment.get_template(template)?.render(values)
    };
    render().expect("the templates are valid, and no value can make one fail")
}

/// A page taken apart, to be shown inside another whose content security policy allows no style or script in markup.
pub struct Pieces<'a> {
    pub style: &'a str,
    /// Without its script and its print button. Each `style` attribute is renamed `data-style`.
    pub body: String,
}

impl<'a> Pieces<'a> {
    /// Users' text is escaped, so the tags and quotes that are looked for can only be the templates' own.
    pub fn of(page: &'a str) -> Pieces<'a> {
        let between = |text: &'a str, start: &str, end: &str| {
            let (before, rest) = text.split_once(start)?;
            let (inside, after) = rest.split_once(end)?;
            Some((before, inside, after))
        };
        let style = between(page, "<style>", "</style>").map_or("", |(_, style, _)| style);
        let body = between(page, "<body>", "</body>").map_or("", |(_, body, _)| body);
        let body = between(body, "<script", "</script>").map_or(body, |(before, ..)| before);
        let (before, _, after) = between(body, "<nav><button", "</nav>").unwrap_or((body, "", ""));
        Pieces { style, body: [before, after].concat().replace(" style=\"", " data-style=\"") }
    }
}

/// The script that [`Pieces`] leaves out of slides.
pub fn slides_script() -> Option<Cow<'static, [u8]>> {
    Templates::get("slides.js").map(|file| file.data)
}
