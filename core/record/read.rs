//! From a record's tags and moves to a game.

use super::Record;
use super::moves::Builder;
use super::syntax::{Parsed, Tag, location, parse};
use crate::games::{Chance, Hook, Kind, Rules, Seed};
use crate::play::{Label, Match, Setting};
use crate::sandbox::{Code, RhaiHooks};
use crate::source::{Access, FileKind, Source, check_format};
use crate::text::{Problem, Result, Severity, Text, excerpt, fold, msg, printable};
use crate::variant::{Change, Variant, change_rules};

/// What an OGN file is played by.
pub(super) const OGN_VARIANT: &str = "awale-abapa";

/// The tags that are written again from the game, folded, besides those of the hooks.
const OWN_TAGS: [&str; 12] = [
    "format", "variant", "title", "titleen", "about", "abouten", "family", "rules", "start", "position",
    "fen", "result",
];

pub fn read(
    source: &Source,
    number: Option<usize>,
    prepare: impl FnOnce(Match) -> Result<Match>,
) -> Result<(Record, Option<Problem>)> {
    let (parsed, others) = choose_game(source, number)?;
    if parsed.tags.is_empty() && !parsed.has_moves() {
        return Err(msg!("record-empty", file = &source.name).into());
    }
    let mut builder =
        Builder::new(source, &parsed.tokens, prepare(Tags { source, tags: &parsed.tags }.game()?)?);
    let refusal = builder.build()?;
    let (mut tree, mut warnings) = (builder.tree, builder.warnings);
    warnings.extend(others);
    let is_own = |tag: &Tag| {
        OWN_TAGS.contains(&tag.name.as_str()) || tag.name.strip_prefix("hook").and_then(Hook::named).is_some()
    };
    // In a record that semoir did not write, these tags mean something else than they will when it writes it.
    let is_ours = parsed.tags.iter().any(|tag| tag.name == "family");
    let clashes = |tag: &Tag| {
        !is_ours
            && (["title", "about"].contains(&tag.name.as_str())
                || (tag.name == "rules" && !tag.value.contains('=')))
    };
    let kept = |tag: &Tag| match is_own(tag) {
        true => clashes(tag).then(|| (format!("Original{}", tag.written_name), tag.value.clone())),
        false => Some((tag.written_name.clone(), tag.value.clone())),
    };
    tree.tags = parsed.tags.iter().filter_map(kept).collect();
    let tagged = parsed.tags.iter().find(|tag| tag.name == "result").map(|tag| tag.value.as_str());
    let result = tagged.into_iter().chain(parsed.result).find(|result| *result != "*");
    tree.agreed_result = result
        .filter(|_| refusal.is_none() && !tree.game().is_over())
        .map(|result| (tree.here(), result.to_owned()));
    Ok((Record { tree, warnings }, refusal))
}

/// Where each game of a file starts. One that cannot be read is counted, but hides those after it.
fn starts(source: &Source) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), |&start| parse(source, start).ok()?.next)
}

pub fn count_games(source: &Source) -> usize {
    starts(source).count()
}

/// The game of that number in the file; or else the first, with a warning if others follow.
fn choose_game(source: &Source, number: Option<usize>) -> Result<(Parsed<'_>, Option<Problem>)> {
    let Some(number) = number else {
        let first = parse(source, 0)?;
        let warning = first.next.map(|second| {
            let cause = msg!("record-more-games", count = count_games(source));
            Problem::new(Severity::Warning, cause).at(location(source, second))
        });
        return Ok((first, warning));
    };
    let start = number.checked_sub(1).and_then(|index| starts(source).nth(index));
    Ok((
        parse(
            source,
            start.ok_or_else(|| msg!("record-no-such-game", number, count = count_games(source)))?,
        )?,
        None,
    ))
}

struct Tags<'a> {
    source: &'a Source,
    tags: &'a [Tag],
}

impl Tags<'_> {
    /// Reads a tag's value with `read`, whose error is placed on the tag.
    fn read<T>(&self, name: &str, read: impl FnOnce(&str, &Tag) -> Result<T>) -> Result<Option<T>> {
        let mut named = self.tags.iter().filter(|tag| tag.name == name);
        let Some(tag) = named.next() else { return Ok(None) };
        if let Some(again) = named.find(|again| again.value != tag.value) {
            return Err(Problem::from(msg!("yaml-duplicate", key = name)).at(location(self.source, again.at)));
        }
        read(tag.value.trim(), tag).map(Some).map_err(|problem| problem.at(location(self.source, tag.at)))
    }

    fn text(&self, name: &str) -> Result<Option<Text>> {
        let [plain, english] = [name.to_owned(), format!("{name}en")]
            .map(|name| self.read(&name, |value, _| Ok(value.to_owned())));
        let english = english?;
        Ok(plain?
            .map(|plain| english.map_or_else(|| Text::plain(&plain), |english| Text::both(&plain, &english))))
    }

    fn game(&self) -> Result<Match> {
        self.read("format", |value, _| check_format(value))?;
        let family = self.read("family", |value, _| {
            Ok(Kind::named(value).ok_or_else(|| msg!("record-family", name = excerpt(value)))?)
        })?;
        let mut game = match family {
            Some(kind) => Match::new(self.setting(kind)?)?,
            None => self.named_game()?,
        };
        for name in ["fen", "position"] {
            game = self.read(name, |position, _| game.at(position))?.unwrap_or(game);
        }
        Ok(game)
    }

    /// The shipped variant that the record names, with its `Rules` if it has any.
    fn named_game(&self) -> Result<Match> {
        if let Some(tag) = self.tags.iter().find(|tag| tag.name == "start" || tag.name.starts_with("hook")) {
            return Err(Problem::from(msg!("record-needs-family")).at(location(self.source, tag.at)));
        }
        let game = self.read("variant", |name, _| shipped(name))?.map_or_else(|| shipped(OGN_VARIANT), Ok)?;
        // Other programs put the rules' name in this tag, not keys.
        let change = |list: &str| {
            change_rules(&game, &changes(if list.contains('=') { list } else { "" })?, &Chance::default())
        };
        Ok(self.read("rules", |list, _| change(list))?.map_or(game.clone(), |(changed, _)| changed))
    }

    /// The variant, from the record alone.
    fn setting(&self, kind: Kind) -> Result<Setting> {
        let start = |list: &str| {
            let rules = Change::apply(&changes(list)?, &Rules::default_of(kind))?;
            Ok(rules.start(&Seed::default).map_err(|conflict| conflict.message)?)
        };
        let board = self.read("rules", |list, _| start(list))?.map_or_else(|| start(""), Ok)?;
        let opening = self.read("start", |position, _| Ok(board.read(position)?))?.unwrap_or(board);
        let mut hooks = RhaiHooks::default();
        for &hook in Hook::ALL {
            let code = |text: &str, tag: &Tag| Code::on_line(text, location(self.source, tag.at));
            self.read(&format!("hook{}", hook.name()), |text, tag| hooks.set(hook, code(text, tag), kind))?;
        }
        let name = self
            .read("variant", |name, _| Ok(printable(&excerpt(name))))?
            .unwrap_or_else(|| self.source.stem());
        let hooks = hooks.shared();

        // A shipped variant of that name lends its notes, as far as the record's rules agree with it.
        let kin = shipped(&name)
            .ok()
            .filter(|kin| kin.kind() == kind && kin.hook_sources().is_empty() && hooks.is_none());
        // With no title, a name that is not reserved may be that of a user's file.
        let is_meant =
            |kin: &Match| FileKind::Variant.find_reserved(&name).is_some() || kin.rules() == opening.rules();
        let label = match (kin, self.text("title")?) {
            (Some(kin), title) if title == kin.label().title || (title.is_none() && is_meant(&kin)) => {
                let mut label = kin.label().clone();
                label.change(&kin.rules(), &opening.rules());
                label
            }
            (_, title) => Label { name, title, about: self.text("about")?, ..Label::default() },
        };
        Ok(Setting { label, hooks, opening })
    }
}

fn changes(list: &str) -> Result<Vec<Change>> {
    list.split(';').filter(|item| !item.trim().is_empty()).map(Change::parse).collect()
}

/// A record names only shipped variants: it may come from a stranger, and must not lead to other files.
fn shipped(name: &str) -> Result<Match> {
    let name = if ["oware_abapa", "abapa"].contains(&fold(name).as_str()) { OGN_VARIANT } else { name };
    let unknown = || {
        Problem::from(msg!("record-variant", name = excerpt(name))).suggest(name, FileKind::Variant.shipped())
    };
    Variant::read(FileKind::Variant.find_shipped(name).ok_or_else(unknown)?, &Access::default())?.open(
        &[],
        None,
        &Chance::default(),
    )
}
