//! Diplomas, a sheet for each child, which say only what the class has noted.

use minijinja::{Value, context};

use super::svg;
use crate::class::{Class, Id};
use crate::text::{Lang, Message, Result, Text, msg};

/// What a sheet has room for. Of more, it keeps the latest.
const MOST_LESSONS: usize = 24;
const MOST_PLACINGS: usize = 3;

pub struct Diploma {
    name: String,
    /// The finished lessons with their stars, the earliest first.
    lessons: Vec<(Text, u8)>,
    feats: Vec<Message>,
}

impl Diploma {
    /// That child's, or else everybody's.
    pub fn of(class: &Class, child: Option<Id>) -> Result<Vec<Diploma>> {
        let roll = class.roll();
        let children: Vec<Id> = match child {
            Some(child) => vec![child],
            None => roll.sorted().into_iter().map(|(child, _)| child).collect(),
        };
        if children.is_empty() {
            return Err(msg!("class-empty").into());
        }
        let (reports, placings) = (class.reports(children.iter().copied()), class.placings(true));
        let diploma = |id: &Id| {
            let report = &reports[id];
            let mut lessons: Vec<(Text, u8)> = report
                .finished()
                .take(MOST_LESSONS)
                .map(|studied| (studied.lesson.title.text(), studied.stars))
                .collect();
            lessons.reverse();
            let placings = placings.get(id).into_iter().flatten().take(MOST_PLACINGS).cloned();
            let feats = report.feats().into_iter().chain(placings).collect();
            Ok(Diploma { name: class.child(*id)?.name.clone(), lessons, feats })
        };
        children.iter().map(diploma).collect()
    }
}

pub fn values(diplomas: &[Diploma], lang: Lang) -> Value {
    /// In characters: a longer name is set in smaller type.
    const SHORT_NAME: usize = 18;
    let sheet = |Diploma { name, lessons, feats }: &Diploma| {
        context! {
            name,
            is_long => name.chars().count() > SHORT_NAME,
            feats => feats.iter().map(|feat| feat.words(lang)).collect::<Value>(),
            lessons => lessons.iter().map(|(title, stars)| context! { title => title.get(lang), stars }).collect::<Value>(),
        }
    };
    context! {
        title => msg!("print-diploma").words(lang),
        garland => svg::garland(),
        diplomas => diplomas.iter().map(sheet).collect::<Value>(),
    }
}
