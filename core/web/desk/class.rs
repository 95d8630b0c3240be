//! The screens of the class: its children, what they have done, and what to work on.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use crate::app::{Adjustments, App, Host};
use crate::class::{AGES, Class, Id, Idea, Report, Roll, Studied, Subject, Trouble, set_aside_files};
use crate::games::{Chance, Side};
use crate::text::{Arg, Lang, Result, msg};
use crate::view;

/// Each child's id, name and badge, in alphabetical order.
pub(super) fn tags(class: &Class, roll: &Roll) -> Vec<(Id, Json)> {
    let tag = |(id, name)| (id, json!({"id": id, "name": name, "badge": class.children[&id].badge}));
    roll.sorted().into_iter().map(tag).collect()
}

pub fn who(class: &Class) -> Json {
    json!({"children": tags(class, &class.roll()).into_iter().map(|(_, tag)| tag).collect::<Json>()})
}

/// The names of those at the screen, if there are any.
pub fn learners(app: &mut App, host: &Host) -> Option<String> {
    let seated = Some(app.seated().to_vec()).filter(|seated| !seated.is_empty())?;
    let roll = app.class(host).ok()?.roll();
    Some(Arg::all(seated.into_iter().filter_map(|child| roll.name(child))).words(host.style.lang))
}

/// Who has each side of the open game: the computer, and those at the screen, who play it as a team or else one another.
pub fn players(app: &mut App, host: &Host) -> [Option<String>; 2] {
    let computer = app.table().ok().and_then(|table| Some(table.opponent.as_ref()?.side));
    let (team, seated) = (learners(app, host), app.seated().to_vec());
    let roll = team.as_ref().and_then(|_| app.class(host).ok()).map(Class::roll);
    Side::BOTH.map(|side| match computer {
        Some(own) if own == side => Some(msg!("print-souvenir-computer").words(host.style.lang)),
        Some(_) => team.clone(),
        None => Some(roll.as_ref()?.name(*seated.get(side as usize)?)?.to_owned()),
    })
}

/// What the game's screen shows of the class: which of two children has which side, and the tournament to go back to.
pub fn fixture(app: &mut App, host: &Host) -> Option<Json> {
    let kind = app.table().ok().filter(|table| table.opponent.is_none())?.tree.game().kind();
    let [Some(first), Some(second)] = players(app, host) else { return None };
    let seat = |name, side| msg!("print-souvenir-seat", name, side = view::side(kind, side));
    let (first, second) = (seat(first, Side::First), seat(second, Side::Second));
    let versus = msg!("print-souvenir-players", first, second);
    Some(json!({"versus": versus.words(host.style.lang), "tournament": app.fixture()}))
}

/// For the home screen and the course: who is at the screen, their stars, and what they might do next. `None` when there is
/// no class, or none that can be read: the leader's own screen says why.
pub fn seat(app: &mut App, host: &Host) -> Option<Json> {
    let (lang, names, seated) = (host.style.lang, learners(app, host), app.seated().to_vec());
    let class = app.class(host).ok().filter(|class| !class.children.is_empty())?;
    let reports = class.reports(seated.iter().copied());
    let reports: Vec<&Report> = reports.values().collect();
    // A pair has the stars that both have earned.
    let stars = |lesson: &str| {
        let earned =
            |report: &&Report| report.finished().find(|it| it.lesson.name == lesson).map_or(0, |it| it.stars);
        reports.iter().map(earned).min()
    };
    let studied = reports.iter().flat_map(|report| &report.lessons);
    let unfinished = reports.iter().filter_map(|report| report.unfinished()).find_map(|Studied { lesson, latest, .. }| {
        let (_, number, _) = class.bookmark(&seated, &lesson.name, latest.1.steps)?;
        let what = msg!("resume-lesson", title = &lesson.title.text(), number);
        Some(json!({"text": msg!("menu-resume", what).words(lang), "address": format!("/lesson/{}", lesson.name)}))
    });
    Some(json!({
        "names": names,
        "badges": seated.iter().filter_map(|child| class.children.get(child)).map(|child| child.badge).collect::<Json>(),
        "stars": studied.map(|it| (it.lesson.name.clone(), stars(&it.lesson.name))).collect::<Json>(),
        "unfinished": unfinished,
        "troubles": troubles(reports.iter().flat_map(|report| &report.troubles).map(|it| ("", it)), host),
    }))
}

pub fn class(class: &Class, host: &Host) -> Json {
    let (lang, roll) = (host.style.lang, class.roll());
    let reports = class.reports(class.children.keys().copied());
    let entry = |(id, mut tag): (Id, Json)| {
        let report = &reports[&id];
        tag["stars"] = json!(report.stars());
        tag["troubles"] = json!(report.troubles.len());
        tag["doing"] = json!(doing(report, lang));
        tag["age"] = json!(class.children[&id].age.map(|age| msg!("class-age", age).words(lang)));
        tag
    };
    let named = roll
        .sorted()
        .into_iter()
        .flat_map(|(id, name)| reports[&id].troubles.iter().map(move |it| (name, it)));
    let aside = set_aside_files(host.access.files());
    json!({
        "heading": msg!("class-size", count = class.children.len()).words(lang),
        "children": tags(class, &roll).into_iter().map(entry).collect::<Json>(),
        "troubles": troubles(named, host),
        "setAside": (!aside.is_empty()).then(|| msg!("class-set-aside", files = Arg::all(aside)).words(lang)),
    })
}

/// In a few words: what is under way, or else how much is done.
fn doing(report: &Report, lang: Lang) -> String {
    let words = match report.unfinished() {
        Some(Studied { lesson, latest: (_, run), .. }) => {
            msg!("class-under-way", title = &lesson.title.text(), step = run.step, steps = run.steps)
        }
        None => report.feats().into_iter().next().unwrap_or_else(|| msg!("class-nothing-yet")),
    };
    words.words(lang)
}

pub fn child(class: &Class, id: Id, host: &Host) -> Result<Json> {
    let (lang, child, reports) = (host.style.lang, class.child(id)?, class.reports([id]));
    let report = &reports[&id];
    let lesson = |Studied { lesson, latest: (_, run), stars }: &Studied| {
        json!({
            "name": lesson.name,
            "title": lesson.title.text().get(lang),
            "stars": stars,
            "step": run.stars.is_none().then(|| msg!("lesson-step", number = run.step, count = run.steps).words(lang)),
        })
    };
    let placings = class.placings(false).remove(&id).unwrap_or_default();
    Ok(json!({
        "title": class.roll().name(id),
        "name": child.name,
        "age": child.age,
        "ages": AGES.collect::<Json>(),
        "badge": child.badge,
        "feats": report.feats().iter().chain(&placings).map(|feat| feat.words(lang)).collect::<Json>(),
        "lessons": report.lessons.iter().map(lesson).collect::<Json>(),
        "troubles": troubles(report.troubles.iter().map(|trouble| ("", trouble)), host),
        "removal": msg!("class-removal", name = &child.name).words(lang),
    }))
}

/// By game, then by idea, the most shared first. Each trouble comes with its child's name, or a blank one if that is known.
fn troubles<'a>(troubles: impl Iterator<Item = (&'a str, &'a Trouble<'a>)>, host: &Host) -> Json {
    type Sharers<'a> = Vec<(&'a str, &'a Trouble<'a>)>;
    /// More would bury the other ideas. Each child's own screen has theirs.
    const MOST_NAMED: usize = 12;
    let lang = host.style.lang;
    let mut games: BTreeMap<&str, (&Subject, BTreeMap<Idea, Sharers>)> = BTreeMap::new();
    for (name, trouble) in troubles {
        let (_, ideas) = games.entry(&trouble.game.name).or_insert((trouble.game, BTreeMap::new()));
        ideas.entry(trouble.idea).or_default().push((name, trouble));
    }
    let game = |(subject, ideas): (&Subject, BTreeMap<Idea, Sharers>)| {
        // Its file may be gone, or have other rules by now.
        let quiet = Host { warn: std::sync::Arc::new(|_| {}), ..host.clone() };
        let opened = Adjustments::default().open(&subject.name, &Chance::default(), &quiet);
        let possible = opened.map(|game| game.ask().themes()).unwrap_or_default();
        let theme =
            |idea: Idea| idea.theme().filter(|theme| possible.contains(theme)).map(|theme| theme.name());
        let mut ideas: Vec<(Idea, Sharers)> = ideas.into_iter().collect();
        ideas.sort_by_key(|(_, sharers)| std::cmp::Reverse(sharers.len()));
        let idea = |(idea, sharers): &(Idea, Sharers)| {
            let names = sharers.iter().take(MOST_NAMED).map(|&(name, _)| Arg::from(name));
            let others = sharers.len().saturating_sub(MOST_NAMED);
            let detail = match sharers[0] {
                ("", &Trouble { missed, asked, .. }) => msg!("class-missed", missed, asked).into(),
                _ => Arg::all(names.chain((others > 0).then(|| msg!("class-others", count = others).into()))),
            };
            json!({
                "label": idea.label().words(lang),
                "detail": detail.words(lang),
                "theme": theme(*idea),
                "lesson": sharers.iter().find_map(|(_, trouble)| trouble.lesson).map(|lesson| &lesson.name),
            })
        };
        json!({"name": subject.name, "title": subject.title.text().get(lang), "ideas": ideas.iter().map(idea).collect::<Json>()})
    };
    games.into_values().map(game).collect()
}
