//! Printing from the page: what there is to choose from, and a classroom page in pieces that the page may show.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::app::{
    self, App, Document, FileRequest, Host, Output, PageOptions, PageSubject, Printout, Response, catalogue,
};
use crate::class::{Id, read_players};
use crate::games::{Kind, Side};
use crate::lesson::read_theme;
use crate::play::Tree;
use crate::print::{self, Diploma, Page};
use crate::source::{FileKind, Overwrite};
use crate::text::{Result, msg};
use crate::variant::Variant;
use crate::view;
use crate::web::actions::Actor;
use crate::web::views::subject;

/// A page, with all that the leader has chosen for it.
#[derive(Deserialize)]
#[serde(tag = "page", rename_all = "camelCase")]
pub enum Order {
    Rules {
        subject: String,
    },
    Simple {
        subject: String,
    },
    Board {
        subject: String,
    },
    Tiles {
        subject: String,
    },
    Exercises {
        subject: String,
        themes: Vec<String>,
        draws: bool,
    },
    Worksheet {
        subject: String,
        draws: bool,
    },
    Slides {
        subject: String,
    },
    /// A record of the folder, or with a blank `subject` the open game.
    Game {
        subject: String,
        names: Option<[String; 2]>,
    },
    /// A child's, or with a blank `subject` everybody's.
    Diploma {
        subject: String,
    },
    Standings {
        subject: Id,
    },
    /// A list of names, or a table pasted from a spreadsheet.
    Pairings {
        list: String,
        boards: usize,
    },
}

/// What a page can be of.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum List {
    Games,
    Pavings,
    Lessons,
    Records,
    /// The whole class, then each child.
    Children,
    Names,
    Tournaments,
}

fn group(heading: Option<String>, choices: impl IntoIterator<Item = (String, String)>) -> Json {
    let choices: Json =
        choices.into_iter().map(|(name, title)| json!({"name": name, "title": title})).collect();
    json!({"heading": heading, "choices": choices})
}

/// The variants of those kinds, by game; then the folder's own.
pub fn games(host: &Host, is_wanted: impl Fn(Kind) -> bool) -> Result<Vec<Json>> {
    let lang = host.style.lang;
    let title = |variant: &Variant| variant.label.title().get(lang).to_owned();
    let shipped = catalogue::games()?.into_iter().map(|kin| (title(&kin[0]), kin));
    let shelves = shipped.chain([(msg!("page-own").words(lang), catalogue::own_variants(&host.access))]);
    let shelf = |(heading, variants): (String, Vec<Variant>)| {
        let wanted = variants.iter().filter(|variant| is_wanted(variant.rules().kind()));
        group(Some(heading), wanted.map(|variant| (variant.label.reference().to_owned(), title(variant))))
    };
    Ok(shelves.map(shelf).collect())
}

pub fn choices(app: &mut App, list: List, host: &Host) -> Result<Json> {
    let lang = host.style.lang;
    let groups = match list {
        List::Games => games(host, |_| true)?,
        List::Pavings => games(host, |kind| kind == Kind::Kulami)?,
        List::Lessons => {
            let shipped = catalogue::chapters()?.into_iter().map(|chapter| {
                let lessons = chapter
                    .lessons
                    .into_iter()
                    .map(|header| (header.name, header.title.get(lang).to_owned()));
                group(Some(chapter.title.words(lang)), lessons)
            });
            let own = catalogue::own_lessons(&host.access).into_iter();
            let own =
                own.filter_map(|lesson| Some((lesson.origin()?, lesson.header.title.get(lang).to_owned())));
            shipped.chain([group(Some(msg!("page-own").words(lang)), own)]).collect()
        }
        List::Records => {
            let is_open = app.game().is_ok_and(|game| !game.history().is_empty());
            let open = is_open.then(|| (String::new(), msg!("print-screen-game").words(lang)));
            let files = catalogue::own_files(FileKind::Record, &host.access)
                .into_iter()
                .filter(|name| !name.ends_with(".txt"));
            let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
            vec![group(None, open.into_iter().chain(files.map(|name| (name.clone(), stem(&name)))))]
        }
        List::Children | List::Names => {
            let roll = app.class(host)?.roll();
            let each: Vec<_> =
                roll.sorted().into_iter().map(|(id, name)| (id.to_string(), name.to_owned())).collect();
            let all = (matches!(list, List::Children) && !each.is_empty())
                .then(|| (String::new(), msg!("print-whole-class").words(lang)));
            vec![group(None, all.into_iter().chain(each))]
        }
        List::Tournaments => {
            let mut tournaments: Vec<_> = app.class(host)?.tournaments.iter().collect();
            tournaments.sort_by_key(|(_, tournament)| std::cmp::Reverse(tournament.number));
            vec![group(
                None,
                tournaments.into_iter().map(|(id, it)| (id.to_string(), it.title().words(lang))),
            )]
        }
    };
    Ok(json!({"groups": groups}))
}

impl Actor<'_> {
    /// A page that a limit cut short is still shown.
    pub(in crate::web) fn print(&mut self, order: &Order) -> Result<()> {
        let (page, lang) = (self.page(order)?, self.host.style.lang);
        let players = if let Page::Game(tree) = &page {
            let player = |side| json!({"side": view::side(tree.game().kind(), side).words(lang), "name": print::player(tree, side)});
            Some(Side::BOTH.map(player))
        } else {
            None
        };
        let request = FileRequest {
            document: Document::Page(Box::new(page), None),
            path: None,
            overwrite: Overwrite::Never,
        };
        let Response { outputs, outcome } = self.app.handle(request, self.host);
        for output in outputs {
            if let Output::Text(html) = output {
                let print::Pieces { style, body } = print::Pieces::of(&html);
                self.report.feedback().sheet =
                    Some(json!({"style": style, "body": body, "players": players}));
            }
        }
        outcome
    }

    fn page(&mut self, order: &Order) -> Result<Page> {
        let host = self.host;
        let of_game = |printout: Printout, name: &str, options: PageOptions| {
            printout.page(PageSubject::Game(&Tree::of(subject(self.app, name, host)?)), &options, host)
        };
        let of_file = |printout: Printout, name: &String, options: PageOptions| {
            printout.page(PageSubject::Words(std::slice::from_ref(name)), &options, host)
        };
        let plain = PageOptions::default();
        Ok(match order {
            Order::Rules { subject } => of_game(Printout::Rules, subject, plain)?,
            Order::Simple { subject } => {
                of_game(Printout::Rules, subject, PageOptions { is_simple: true, ..plain })?
            }
            Order::Board { subject } => of_game(Printout::Board, subject, plain)?,
            Order::Tiles { subject } => of_game(Printout::Tiles, subject, plain)?,
            Order::Exercises { subject, themes, draws } => {
                let themes = themes.iter().map(|theme| read_theme(theme)).collect::<Result<_>>()?;
                of_game(Printout::Worksheet, subject, PageOptions { themes, draws: *draws, ..plain })?
            }
            Order::Worksheet { subject, draws } => {
                of_file(Printout::Worksheet, subject, PageOptions { draws: *draws, ..plain })?
            }
            Order::Slides { subject } => of_file(Printout::Slides, subject, plain)?,
            Order::Game { subject, names } => {
                let mut tree = if subject.is_empty() {
                    self.open_game()?
                } else {
                    app::load_record(subject, None, host)?
                };
                names.iter().for_each(|[first, second]| print::name_players(&mut tree, [first, second]));
                Page::Game(tree)
            }
            Order::Diploma { subject } => {
                let child = (!subject.is_empty()).then(|| Id::try_from(subject.clone())).transpose();
                Page::Diplomas(Diploma::of(
                    self.app.class(host)?,
                    child.map_err(|_| msg!("class-no-child"))?,
                )?)
            }
            Order::Standings { subject } => {
                let class = self.app.class(host)?;
                Page::Standings(Box::new(class.tournament(*subject)?.clone()), class.roll())
            }
            Order::Pairings { list, boards } => {
                Page::Tournament { names: read_players(list), boards: Some(*boards) }
            }
        })
    }

    /// Unless it names its players, they are the computer and those at the screen.
    fn open_game(&mut self) -> Result<Tree> {
        let mut tree = self.app.table()?.tree.clone();
        if Side::BOTH.iter().all(|&side| print::player(&tree, side).is_none()) {
            let [first, second] = super::class::players(self.app, self.host).map(Option::unwrap_or_default);
            print::name_players(&mut tree, [&first, &second]);
        }
        Ok(tree)
    }
}
