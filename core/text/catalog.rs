//! The Fluent files of both languages, compiled into the binary.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rust_embed::Embed;

use super::Lang;

#[derive(Embed)]
#[folder = "core/text/fr"]
struct French;

#[derive(Embed)]
#[folder = "core/text/en"]
struct English;

type Bundle = FluentBundle<FluentResource>;

/// The words of a message or of one of its attributes, if the language has it.
pub fn format(lang: Lang, id: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
    let bundle = bundle(lang);
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
    Some(words)
}

/// The ids of the messages that start so.
pub fn ids_with_prefix(prefix: &str) -> Vec<String> {
    let ids = |file: rust_embed::EmbeddedFile| {
        let text = String::from_utf8_lossy(&file.data);
        let defined =
            text.lines().filter(|line| line.starts_with(prefix)).filter_map(|line| line.split_once(" ="));
        defined.map(|(id, _)| id.to_owned()).collect::<Vec<_>>()
    };
    French::iter().filter_map(|name| French::get(&name)).flat_map(ids).collect()
}

fn bundle(lang: Lang) -> &'static Bundle {
    static FRENCH: OnceLock<Bundle> = OnceLock::new();
    static ENGLISH: OnceLock<Bundle> = OnceLock::new();
    match lang {
        Lang::Fr => FRENCH.get_or_init(|| load::<French>(lang, Some(french_spacing))),
        Lang::En => ENGLISH.get_or_init(|| load::<English>(lang, None)),
    }
}

fn load<Files: Embed>(lang: Lang, typography: Option<fn(&str) -> Cow<str>>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Isolation marks show as stray characters on terminals.
    bundle.set_use_isolating(false);
    bundle.set_transform(typography);
    for file in Files::iter().filter_map(|name| Files::get(&name)) {
        let resource = FluentResource::try_new(String::from_utf8_lossy(&file.data).into_owned());
        let added = resource.map(|resource| bundle.add_resource(resource)).map_err(|(_, errors)| errors);
        debug_assert!(matches!(added, Ok(Ok(()))), "{added:?}");
    }
    bundle
}

/// The French files are typed with plain spaces and apostrophes; readers get the typographic ones.
fn french_spacing(text: &str) -> Cow<'_, str> {
    let mut text = text.replace('\'', "’").replace("« ", "«\u{a0}");
    for mark in [':', ';', '!', '?', '»', '%'] {
        text = text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}"));
    }
    Cow::Owned(text)
}
