//! The rules for those who cannot read: one page of five or six large pictures, with a short sentence under each.
//!
//! It shows the opening, a move, up to three rules and how the game is won. The rule card has all the rest.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use super::example::Example;
use super::hunt::{self, Find, play_at_random};
use super::notes;
use super::topics::Sought;
use crate::games::sowing::Event;
use crate::games::{End, FixedRule, Hook, Kind, Outcome, Place, Seed, kulami, samourai, sowing};
use crate::play::{Match, Turn};
use crate::print::caption;
use crate::print::svg::{self, Diagram, Purpose, Svg};
use crate::search::{Limits, Stop};
use crate::text::{Lang, Message, Result, msg};
use crate::view::{self, Card, Picture, Subject};

const FEWEST_PICTURES: usize = 5;
const MOST_RULES: usize = 3;

/// In characters. An author's longer account of a hook would not fit under its picture.
const LONGEST_SENTENCE: usize = 330;

/// How a game is won is shown by the commonest ending of this many random games, each given up after that many moves.
const SAMPLE_GAMES: usize = 12;
const LONGEST_GAME: usize = 1500;

struct Panel {
    drawing: Svg,
    words: String,
    /// A pictogram of `templates/simple.html`, for what the board cannot show.
    sign: Option<&'static str>,
}

struct Page<'a> {
    game: Match,
    card: Card,
    lang: Lang,
    limits: &'a Limits,
}

pub fn values(game: &Match, lang: Lang, limits: &Limits) -> Result<(Value, Option<Stop>)> {
    let page = Page { game: game.restarted()?, card: Card::of(game, lang), lang, limits };
    let (finds, stop) = hunt::hunt(&page.game, &page.subjects(), limits)?;
    let _enforced = limits.enforce();
    let (kind, start) = (game.kind(), Diagram::bare(game.opening(), Purpose::Show));
    let find = |subject: Subject| finds.iter().find(|find| find.subject == subject);
    let (ending, victory) = page.victory()?;

    let usual_move = match find(basics(kind)[0]) {
        Some(find) => Some(find.game.clone().play(find.mv)?),
        None => page.game.options()?.into_iter().next(),
    };
    let opening = page.said(if game.has_own_start() || kind == Kind::Samourai {
        "simple-set-up"
    } else if kind == Kind::Sowing {
        "simple-seeds"
    } else {
        "simple-marbles"
    });
    let mut panels = vec![Panel { drawing: start.draw(lang), words: opening, sign: None }];
    panels.extend(usual_move.iter().map(|turn| page.played(turn, page.sentence(basics(kind)[0]))));

    for (subject, words) in page.main_rules(&finds, ending) {
        panels.push(match find(subject) {
            Some(find) => page.example(find, words)?,
            None => Panel { drawing: start.draw(lang), words, sign: Some("special") },
        });
    }
    page.pad(&mut panels, usual_move.as_ref())?;
    panels.push(victory);

    let panel =
        |Panel { drawing, words, sign }| context! { drawing, length => words.chars().count(), words, sign };
    let values = context! {
        title => &page.card.title,
        family => kind.name(),
        legend => svg::legend([&start], lang),
        panels => panels.into_iter().map(panel).collect::<Value>(),
    };
    Ok((values, stop))
}

/// How a move is played, then the rules that no game of the family can do without.
fn basics(kind: Kind) -> Vec<Subject> {
    use Subject::{Fixed, Key};
    match kind {
        Kind::Sowing => vec![Fixed(FixedRule::Sow), Key(sowing::KEYS.capture), Key(sowing::KEYS.relay)],
        Kind::Kulami => {
            vec![Fixed(FixedRule::InLine), Key(kulami::KEYS.blocked_tiles), Fixed(FixedRule::TileScore)]
        }
        Kind::Samourai => {
            vec![Fixed(FixedRule::StraightLine), Fixed(FixedRule::Distance), Fixed(FixedRule::FirstSquare)]
        }
    }
}

/// The message that says a rule in fewer words than the card. Like the card's, it sees every key.
fn short_message(subject: Subject) -> Option<&'static str> {
    use Subject::{Fixed, Key};
    let short = [
        (Fixed(FixedRule::Sow), "simple-sow"),
        (Key(sowing::KEYS.capture), "simple-capture"),
        (Key(sowing::KEYS.capture_chain), "simple-chain"),
        (Key(sowing::KEYS.relay), "simple-relay"),
        (Key(sowing::KEYS.nda), "simple-nda"),
        (Key(sowing::KEYS.leave_one), "simple-single-seed"),
        (Key(sowing::KEYS.capture_in_passing), "simple-in-passing"),
        (Key(sowing::KEYS.claim_count), "simple-claim"),
        (Key(sowing::KEYS.grand_slam), "simple-grand-slam"),
        (Key(sowing::KEYS.pie), "simple-pie"),
        (Key(sowing::KEYS.rounds), "simple-rounds"),
        (Key(sowing::KEYS.feeding), "simple-feeding"),
        (Key(sowing::KEYS.protected_pit), "simple-protected-pit"),
        (Fixed(FixedRule::InLine), "simple-in-line"),
        (Fixed(FixedRule::LastMarble), "simple-last-marble"),
        (Fixed(FixedRule::TileScore), "simple-tile-score"),
        (Key(kulami::KEYS.blocked_tiles), "simple-closed-tiles"),
        (Key(kulami::KEYS.area_bonus), "simple-area"),
        (Key(kulami::KEYS.chain_bonus), "simple-chains"),
        (Fixed(FixedRule::StraightLine), "simple-straight-line"),
        (Fixed(FixedRule::Distance), "simple-distance"),
        (Fixed(FixedRule::FirstSquare), "simple-first-square"),
        (Fixed(FixedRule::IkiZumari), "simple-iki-zumari"),
        (Key(samourai::KEYS.anzen_uses), "simple-anzen"),
    ];
    short.into_iter().find(|(other, _)| *other == subject).map(|(_, id)| id)
}

impl Page<'_> {
    fn sentences(&self) -> impl Iterator<Item = &(Subject, String)> {
        self.card.sections.iter().flat_map(|section| &section.sentences)
    }

    /// The rules that get a picture, in the card's order. First served are those that no game can be played without, then
    /// the special rules, then those that the variant changes. `ending` has the last picture.
    fn main_rules(&self, finds: &[Find], ending: Option<Subject>) -> Vec<(Subject, String)> {
        let (subjects, basics) = (self.subjects(), basics(self.game.kind()));
        let is_special = |subject: &Subject| matches!(subject, Subject::Hook(_) | Subject::IfThen(_));
        let specials = subjects.iter().copied().filter(is_special);
        // What an empty row does matters only in the last moves.
        let changes = self.card.differences.iter().flat_map(|section| &section.sentences).map(|it| it.0);
        let changes = changes.filter(|subject| *subject != Subject::Key(sowing::KEYS.empty_row));
        let mut found: Vec<Subject> = finds.iter().map(|find| find.subject).collect();
        // One round can be played without knowing of the next.
        found.sort_by_key(|subject| *subject == Subject::Key(sowing::KEYS.rounds));
        // The sentences on the usual move and on winning tell these.
        let told = [sowing::KEYS.sow_own_store, sowing::KEYS.misere].map(Subject::Key);
        let is_wanted = |subject: &Subject| {
            (found.contains(subject) || is_special(subject))
                && !told.contains(subject)
                && ![Some(basics[0]), ending].contains(&Some(*subject))
        };
        let candidates = basics.iter().copied().chain(specials).chain(changes).chain(found.iter().copied());
        let mut rules: Vec<(Subject, String)> = Vec::new();
        for subject in candidates.filter(is_wanted) {
            let words = self.sentence(subject);
            if rules.len() < MOST_RULES && rules.iter().all(|(_, other)| *other != words) {
                rules.push((subject, words));
            }
        }
        rules.sort_by_key(|(subject, _)| subjects.iter().position(|other| other == subject));
        rules
    }

    fn subjects(&self) -> Vec<Subject> {
        self.sentences().map(|(subject, _)| *subject).collect()
    }

    fn said(&self, id: &'static str) -> String {
        view::with_rules(Message::new(id), &self.game.rules()).words(self.lang)
    }

    /// Only its author can say what a hook does: in a note on it, or else in the variant's presentation.
    fn sentence(&self, subject: Subject) -> String {
        let on_card =
            || self.sentences().find(|(other, _)| *other == subject).map(|(_, words)| words.clone());
        if subject == Subject::Fixed(FixedRule::Sow) && self.subjects().contains(&Subject::Hook(Hook::Sow)) {
            return self.said("simple-sow-somehow");
        }
        let Subject::Hook(hook) = subject else {
            return short_message(subject).map(|id| self.said(id)).or_else(on_card).unwrap_or_default();
        };
        let note = self.game.label().notes.iter().find(|(name, _)| *name == hook.name());
        let note =
            note.map(|(_, note)| note.get(self.lang)).filter(|note| !notes::is_shipped(note, self.lang));
        let written =
            note.or(self.card.about.as_deref()).filter(|words| words.chars().count() <= LONGEST_SENTENCE);
        written.map_or_else(
            || msg!("card-hook", hook = hook.name(), described = false).words(self.lang),
            str::to_owned,
        )
    }

    fn played(&self, turn: &Turn, words: String) -> Panel {
        let drawing = svg::sowing_move(turn, self.lang).unwrap_or_else(|| {
            let mut diagram = Diagram::before(turn);
            if turn.before.kind() == Kind::Kulami {
                diagram.picture.legal =
                    self.game.on(turn.before.clone()).and_then(|game| game.moves()).unwrap_or_default();
            }
            diagram.draw(self.lang)
        });
        let is_again = turn.sowing_events().iter().any(|event| matches!(event, Event::Again(_)));
        Panel { drawing, words, sign: (is_again && turn.after.ending().is_none()).then_some("again") }
    }

    fn example(&self, find: &Find, words: String) -> Result<Panel> {
        if let Sought::Move(_) | Sought::IfThen(_) = find.sought {
            let turn = find.game.clone().play(find.mv)?;
            if find.subject == Subject::Key(sowing::KEYS.rounds) {
                let refilled = Diagram::bare(turn.after, Purpose::Show);
                return Ok(Panel { drawing: refilled.draw(self.lang), words, sign: None });
            }
            if turn.after.ending().is_none() || find.game.kind() == Kind::Sowing {
                return Ok(self.played(&turn, words));
            }
        }
        let diagram = Example::of(find, self.lang)?.diagrams.pop();
        let drawing =
            diagram.unwrap_or_else(|| Diagram::bare(find.game.board(), Purpose::Show)).draw(self.lang);
        let is_refused = matches!(find.sought, Sought::Refusal(_) | Sought::Forbidden(_));
        Ok(Panel { drawing, words, sign: is_refused.then_some("forbidden") })
    }

    /// A game with few rules has room to show whose places are whose, and taking turns.
    fn pad(&self, panels: &mut Vec<Panel>, usual_move: Option<&Turn>) -> Result<()> {
        let is_short = |panels: &Vec<Panel>| panels.len() + 1 < FEWEST_PICTURES;
        let Some(turn) = usual_move.filter(|_| is_short(panels)) else { return Ok(()) };
        let choice = Diagram::of(Picture::of(&self.game)?);
        panels.insert(
            1,
            Panel { drawing: choice.draw(self.lang), words: self.said("simple-choose"), sign: None },
        );
        if is_short(panels) {
            let reply = self.game.on(turn.after.clone()).and_then(|game| game.options()).unwrap_or_default();
            let words = self.said("simple-turns");
            panels.push(match reply.iter().min_by_key(|reply| reply.events.len()) {
                Some(reply) => self.played(reply, words),
                None => Panel { drawing: Diagram::after(turn).draw(self.lang), words, sign: None },
            });
        }
        Ok(())
    }

    /// The last picture, and the rule that it shows unless that is the count.
    fn victory(&self) -> Result<(Option<Subject>, Panel)> {
        let (dice, mut won) = (&mut Seed::default().dice(), BTreeMap::<End, Vec<Match>>::new());
        for _ in (0..SAMPLE_GAMES).take_while(|_| self.limits.check().is_ok()) {
            let mut game = self.game.clone();
            while game.history().len() < LONGEST_GAME && play_at_random(&mut game, dice).unwrap_or(false) {}
            if let Some(ending) = game.board().ending().filter(|ending| ending.outcome != Outcome::Draw) {
                won.entry(ending.end).or_default().push(game);
            }
        }
        let game = won.into_values().max_by_key(Vec::len).and_then(|games| games.into_iter().next());
        let (game, kind) = (game.unwrap_or_else(|| self.game.clone()), self.game.kind());
        let ending = game.board().ending();
        let subject = match ending.filter(|ending| !ending.counted).map(|ending| ending.end) {
            Some(End::Finish) => Some(Subject::Hook(Hook::Finish)),
            Some(End::Target) => Some(Subject::Key(sowing::KEYS.target)),
            Some(End::EmptyRow) => Some(Subject::Key(sowing::KEYS.empty_row)),
            _ => (kind == Kind::Samourai).then_some(Subject::Fixed(FixedRule::IkiZumari)),
        };
        let has_bonus = self.game.hook_sources().iter().any(|(hook, _)| *hook == Hook::Bonus);
        let count = || {
            self.said(if kind == Kind::Sowing && !has_bonus {
                "simple-most-seeds"
            } else {
                "simple-most-points"
            })
        };
        let words = subject
            .map(|subject| self.sentence(subject))
            .filter(|words| !words.is_empty())
            .unwrap_or_else(count);
        let diagram = match (kind, ending.map(|ending| ending.outcome)) {
            (Kind::Sowing, Some(Outcome::Win(side))) => {
                Diagram::of(Picture { marks: vec![Place::Store(side)], ..Picture::bare(game.board()) })
            }
            (Kind::Kulami, _) => caption::tally(&game)?.0,
            _ => Diagram::bare(game.board(), Purpose::Show),
        };
        Ok((subject, Panel { drawing: diagram.draw(self.lang), words, sign: Some("trophy") }))
    }
}
