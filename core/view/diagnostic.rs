//! A problem as it is shown: its cause, the line at fault, and what to do.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Ink, Style};
use crate::text::{Location, Problem, Severity, msg, printable};

impl Style {
    pub fn problem(&self, problem: &Problem) -> String {
        let cause = problem.cause().clone();
        let headline = match problem.severity() {
            Severity::Warning => self.paint(Ink::Wood, &self.say(msg!("problem-warning", cause))),
            Severity::Unusable => self.paint(Ink::Bad, &self.say(msg!("problem-error", cause))),
            Severity::Refused | Severity::Limit => self.paint(Ink::Bad, &self.say(cause)),
        };
        let advice = problem.advice(self.lang).into_iter().map(|advice| self.say(advice));
        let parts = [headline].into_iter().chain(problem.location().map(|at| self.snippet(at))).chain(advice);
        parts.collect::<Vec<_>>().join("\n")
    }

    fn snippet(&self, at: &Location) -> String {
        let quote = printable(&at.quote);
        let start = quote.char_indices().nth(at.column - 1).map_or(quote.len(), |(start, _)| start);
        let word = quote[start..]
            .find(|c: char| c.is_whitespace() || "(:,;".contains(c))
            .unwrap_or(quote.len() - start);
        let annotation = AnnotationKind::Primary.span(start..start + word);
        let snippet =
            Snippet::source(&quote).line_start(at.line).path(printable(&at.file)).annotation(annotation);
        let renderer = if self.color { Renderer::styled() } else { Renderer::plain() };
        renderer.term_width(self.width).render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}
