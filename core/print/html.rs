//! The templates, compiled into the binary. Whatever they are given is escaped, drawings aside.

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
