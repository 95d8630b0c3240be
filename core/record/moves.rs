//! From a record's tokens to a tree of moves.

use super::syntax::{Token, location, parse};
use crate::games::{Board, Written};
use crate::play::{Annotation, Match, Tree};
use crate::source::Source;
use crate::text::vocabulary::SWAP;
use crate::text::{Message, Problem, Result, Severity, msg};

/// Locating a warning takes a pass over the file, and more than these would not be read.
const MOST_WARNINGS: usize = 10;

/// Reads one line of moves as it is typed at the prompt, with marks and comments: `C!? {A trap.} a`.
/// `None` if it is anything else.
pub fn read_annotated(game: &Match, text: &str) -> Option<Vec<(Written, Annotation)>> {
    let source = Source::new("", text);
    let parsed = parse(&source, 0).ok().filter(|parsed| parsed.tags.is_empty() && parsed.result.is_none())?;
    let (mut moves, mut annotations) = (Vec::new(), Vec::<Annotation>::new());
    for token in parsed.tokens {
        match token {
            Token::Moves { text, .. } => {
                moves.extend(game.board().read_moves(text).ok()?);
                annotations.resize_with(moves.len(), Annotation::default);
            }
            Token::Mark(mark) => annotations.last_mut()?.mark(mark),
            Token::Comment(comment) => annotations.last_mut()?.comment(&comment),
            Token::Open { .. } | Token::Close => return None,
        }
    }
    Some(Written::loosen(moves).into_iter().zip(annotations).collect())
}

pub struct Builder<'a> {
    source: &'a Source,
    tokens: &'a [Token<'a>],
    /// By token: the moves that it stands for.
    written: Vec<Result<Vec<Written>, Message>>,
    pub tree: Tree,
    pub warnings: Vec<Problem>,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Source, tokens: &'a [Token<'a>], game: Match) -> Builder<'a> {
        let written = read_all(tokens, &game.board());
        Builder { source, tokens, written, tree: Tree::of(game), warnings: Vec::new() }
    }

    /// Adds every line to the tree, and stops at the end of the main one. Returns the refusal that cut it short, if any.
    pub fn build(&mut self) -> Result<Option<Problem>> {
        for index in own_line(self.tokens, 0) {
            if let (Token::Moves { at, .. }, Err(cause)) = (&self.tokens[index], &self.written[index]) {
                return Err(Problem::from(cause.clone()).at(location(self.source, *at)));
            }
        }
        // For each variation that is open: how many moves come before it, and the move that it replaces.
        let mut variations = Vec::new();
        // What comes before a variation's first move is said of that move.
        let mut early: Option<Annotation> = None;
        let (mut index, mut refusal) = (0, None);
        while let Some(token) = self.tokens.get(index) {
            match token {
                Token::Moves { at, .. } => match self.play(index, *at) {
                    Ok(true) if self.written[index].as_ref().is_ok_and(Vec::is_empty) => {}
                    Ok(true) => self.tree.annotation().add(early.take().unwrap_or_default()),
                    outcome => {
                        refusal = outcome.err();
                        break;
                    }
                },
                Token::Mark(mark) => early.as_mut().unwrap_or(self.tree.annotation()).mark(*mark),
                Token::Comment(text) => early.as_mut().unwrap_or(self.tree.annotation()).comment(text),
                Token::Open { close, text, at } => {
                    let replaced = if early.is_some() { None } else { self.tree.back() };
                    if self.can_play(index + 1) {
                        variations.push((self.tree.depth(), replaced, early.replace(Annotation::default())));
                    } else {
                        replaced.map(|mv| self.tree.play(mv)).transpose()?;
                        early.as_mut().unwrap_or(self.tree.annotation()).comment(text);
                        self.warn(msg!("record-bad-variation"), *at);
                        index = *close;
                    }
                }
                Token::Close => {
                    let (depth, replaced, outer) = variations.pop().unwrap_or_default();
                    self.tree.rewind(depth);
                    replaced.map(|mv| self.tree.play(mv)).transpose()?;
                    self.tree.annotation().add(std::mem::replace(&mut early, outer).unwrap_or_default());
                }
            }
            if self.tree.depth() == 0 {
                self.tree.annotation().spell_out_marks();
            }
            index += 1;
        }
        self.tree.prefer_first_branches();
        Ok(refusal)
    }

    /// Plays a token's moves. False if the game was over before them: the rest of the record is then a comment.
    fn play(&mut self, index: usize, at: usize) -> Result<bool> {
        for written in self.written[index].clone().unwrap_or_default() {
            if self.tree.game().is_over() {
                let rest: Vec<String> = self.tokens[index..].iter().map(spell).collect();
                self.tree.annotation().comment(&rest.join(" "));
                self.warn(msg!("record-after-end", moves = self.tree.depth()), at);
                return Ok(false);
            }
            let mv = self.tree.game().resolve(written);
            self.tree.play(mv).map_err(|problem| problem.at(location(self.source, at)))?;
        }
        Ok(true)
    }

    /// Whether all the moves of the line that starts at that token can be played from the present position.
    fn can_play(&mut self, first: usize) -> bool {
        let lists: Result<Vec<_>, _> =
            own_line(self.tokens, first).map(|index| self.written[index].clone()).collect();
        lists.is_ok_and(|lists| self.tree.allows(&lists.concat()))
    }

    fn warn(&mut self, cause: Message, at: usize) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Problem::new(Severity::Warning, cause).at(location(self.source, at)));
        }
    }
}

/// The indices of a line's tokens, from `first` to its end, without the variations inside it.
fn own_line(tokens: &[Token], first: usize) -> impl Iterator<Item = usize> {
    let next = |&index: &usize| match tokens.get(index)? {
        Token::Open { close, .. } => Some(close + 1),
        _ => Some(index + 1),
    };
    std::iter::successors(Some(first), next)
        .take_while(|&index| !matches!(tokens.get(index), None | Some(Token::Close)))
}

/// The moves of each token. Pits all in one letter case are the mover's: the main line is judged by itself for that,
/// and the variations with it.
fn read_all(tokens: &[Token], board: &Board) -> Vec<Result<Vec<Written>, Message>> {
    let text = |index: usize| if let Token::Moves { text, .. } = tokens[index] { text } else { "" };
    // Beside moves written with letters, a bare number is a move's number that lost its dot.
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let names_a_pit = |text: &str| !is_number(text.trim_end_matches('-')) && !SWAP.has(text);
    let has_letters = own_line(tokens, 0).any(|index| names_a_pit(text(index)));
    let read =
        |text: &str| if has_letters && is_number(text) { Ok(Vec::new()) } else { board.read_moves(text) };
    let mut written: Vec<_> = (0..tokens.len()).map(|index| read(text(index))).collect();
    for indices in [Vec::from_iter(0..tokens.len()), own_line(tokens, 0).collect()] {
        let together = indices.iter().flat_map(|&index| written[index].clone().unwrap_or_default());
        let mut loosened = Written::loosen(together.collect()).into_iter();
        for index in indices {
            written[index].iter_mut().flatten().zip(&mut loosened).for_each(|(old, new)| *old = new);
        }
    }
    written
}

fn spell(token: &Token) -> String {
    match token {
        Token::Moves { text, .. } => (*text).to_owned(),
        Token::Mark(mark) => mark.to_string(),
        Token::Comment(comment) => comment.trim().to_owned(),
        Token::Open { .. } => "(".to_owned(),
        Token::Close => ")".to_owned(),
    }
}
