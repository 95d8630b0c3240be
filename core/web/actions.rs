//! Each action of the page, as requests to the application.
//! Those of a game are here; the other screens have their own files.

use super::console::Console;
use super::protocol::{Action, Call, NewGame, Paving, Report, ScreenName, Tapped, Tone};
use super::views::{Shot, address_of, variant_name};
use crate::app::{self, App, GameRequest, HeadStart, Host, LayRequest, Opponent, Output, Request, Response};
use crate::games::{Board, Move, Place, Side, Written, kulami, samourai};
use crate::play::Match;
use crate::stage;
use crate::text::{Message, Result, msg};
use crate::view;

pub struct Actor<'a> {
    pub app: &'a mut App,
    pub host: &'a Host,
    pub report: &'a mut Report,
    pub console: &'a mut Console,
}

impl Actor<'_> {
    pub fn act(&mut self, call: &Call) -> Result<()> {
        let is_learning = call.screen == ScreenName::Lesson;
        match &call.action {
            Action::Look => Ok(()),
            Action::Console { text, columns } => {
                let before = address_of(self.app);
                self.report.has_acted = !text.is_empty();
                let (transcript, lang) = self.console.hear(self.app, self.host, text, *columns, is_learning);
                (self.report.console, self.report.lang) = (Some(transcript), Some(lang));
                self.report.address = address_of(self.app).filter(|after| Some(after) != before.as_ref());
                Ok(())
            }
            Action::Resume => {
                self.send(Request::Resume)?;
                self.report.address = address_of(self.app);
                Ok(())
            }
            Action::Class { request } => self.class(request.clone()),
            Action::Print { order } => self.print(order),
            Action::Transfer { request } => self.transfer(request),
            Action::Begin(settings) => self.begin(settings),
            Action::Study(action) => self.study(action, call),
            _ if call.screen.shows_draft() => self.draft(call),
            action if is_learning => self.learn(action),
            action => self.play(action),
        }
    }

    /// Makes a request, and keeps for the reply what the view will not show by itself.
    pub(super) fn send(&mut self, request: impl Into<Request>) -> Result<()> {
        let Response { outputs, outcome } = self.app.handle(request, self.host);
        for output in &outputs {
            match output {
                Output::Warning(warning) => (self.host.warn)(warning),
                Output::Hint(mv, sentences) => {
                    self.tell(Tone::Hint, sentences.clone());
                    self.report.feedback().pointed = mv.map(stage::taps).unwrap_or_default();
                }
                _ => {}
            }
        }
        self.report.has_acted |= outputs.iter().any(|output| !matches!(output, Output::Hint(..)));
        self.report.outputs.extend(outputs);
        outcome
    }

    pub(super) fn tell(&mut self, tone: Tone, sentences: impl IntoIterator<Item = Message>) {
        let (lang, feedback) = (self.host.style.lang, self.report.feedback());
        feedback.tone = tone;
        feedback.sentences.extend(sentences.into_iter().map(|sentence| sentence.words(lang)));
    }

    fn begin(&mut self, settings: &NewGame) -> Result<()> {
        let side = |index: u8| Side::BOTH[usize::from(index.min(1))];
        let computer = settings.computer.as_ref().map(|(level, index)| {
            Ok::<_, crate::text::Problem>(Opponent {
                player: app::read_player(level, self.host)?,
                side: side(*index),
            })
        });
        let head_start = settings.head_start.map(|(seeds, index)| HeadStart { seeds, side: side(index) });
        let game = self.subject(&settings.variant)?;
        self.send(GameRequest::Begin { game, opponent: computer.transpose()?, head_start })?;
        self.report.address = address_of(self.app);
        match settings.paving {
            Paving::Ready => {}
            Paving::Random => self.send(LayRequest::Random)?,
            Paving::ByHand => {
                self.send(LayRequest::Begin)?;
                self.report.address = Some(format!("/pave/{}", variant_name(self.app.game()?)));
            }
        }
        Ok(())
    }

    pub(super) fn subject(&self, variant: &str) -> Result<Match> {
        super::views::subject(self.app, variant, self.host)
    }

    fn open(&mut self, variant: &str, is_return: bool) -> Result<()> {
        self.leave_analysis(is_return)?;
        let is_open = |app: &App, name: &str| app.game().is_ok_and(|game| variant_name(game) == name);
        if is_open(self.app, variant) {
            return Ok(());
        }
        let earlier = self.app.replaced().position(|table| variant_name(table.tree.game()) == variant);
        if let Some(index) = earlier.filter(|_| is_return) {
            return self.send(GameRequest::Recall(index));
        }
        // The same variant has several spellings, which only reading it brings together.
        let game = app::open(variant, self.host)?;
        if is_open(self.app, variant_name(&game)) {
            Ok(())
        } else {
            self.send(GameRequest::begin(game, None))
        }
    }

    fn play(&mut self, action: &Action) -> Result<()> {
        match action {
            Action::Open { variant, is_return } => self.open(variant, *is_return),
            Action::Move { tapped } => {
                let table = self.app.table()?;
                if table.is_computers_turn() {
                    return Ok(());
                }
                let Some(mv) = self.legal_move(&table.tree.game().clone(), tapped)? else { return Ok(()) };
                self.send(GameRequest::play([Written::Exact(mv)]))
            }
            Action::Reply => self.send(GameRequest::Reply),
            // The game that this one replaced is reached by Back, not by taking moves back.
            Action::Undo if self.app.table()?.has_own_move() => self.send(GameRequest::Undo(Some(1))),
            Action::Hint => self.send(GameRequest::Hint),
            Action::Rematch => self.send(GameRequest::Restart),
            Action::Again => self.show_again(&self.app.game()?.clone()),
            Action::BeginLaying { variant } => {
                self.open(variant, true)?;
                if self.app.laying().is_some() { Ok(()) } else { self.send(LayRequest::Begin) }
            }
            Action::Lay { corners: [one, other] } => self.lay(
                LayRequest::Tile(kulami::GRID.read(one)?, kulami::GRID.read(other)?),
                std::slice::from_ref(other),
            ),
            Action::TakeBackTile => self.lay(LayRequest::TakeBack, &[]),
            Action::CompletePaving => self.lay(LayRequest::Complete, &[]),
            _ => Ok(()),
        }
    }

    /// A tile that does not fit is a refusal like another, shown on `tapped`.
    fn lay(&mut self, request: LayRequest, tapped: &[String]) -> Result<()> {
        if self.app.laying().is_some()
            && let Err(problem) = self.send(request)
        {
            self.tell(Tone::Refused, [problem.cause().clone()]);
            self.report.feedback().refused = tapped.to_vec();
        }
        self.report.address = address_of(self.app).filter(|_| self.app.laying().is_none());
        Ok(())
    }

    pub(super) fn show_again(&mut self, game: &Match) -> Result<()> {
        let lang = self.host.style.lang;
        self.report.feedback().shots.extend(game.last_turn()?.map(|turn| Shot::of(&turn, lang)));
        Ok(())
    }

    /// The move that was tapped. If the taps name none, the reply says why.
    pub(super) fn tapped_move(&mut self, game: &Match, tapped: &Tapped) -> Result<Option<Move>> {
        let (board, names) = match tapped {
            Tapped::Text(text) => return game.read_exact_move(text).map(Some),
            Tapped::Places(names) => (game.board(), names),
        };
        let places = names.iter().map(|name| board.read_place(name)).collect::<Result<Vec<_>, _>>()?;
        let why = match (&board, &places[..]) {
            // The name of a pit that is sown the other way round has its `-`.
            (_, &[Place::Pit(_)]) => return game.read_exact_move(&names[0]).map(Some),
            (Board::Kulami(..), &[Place::Square(hole)]) => return Ok(Some(hole.into())),
            (_, &[Place::Square(from), Place::Square(to)]) => {
                return Ok(Some(samourai::Move::Go { from, to }.into()));
            }
            (_, &[Place::Square(square)]) => view::hindrance(&board, square).unwrap_or_else(|| {
                msg!("web-tap-own-samurai", side = view::side(board.kind(), board.turn()))
            }),
            _ => msg!("web-tap-a-pit"),
        };
        self.tell(Tone::Refused, [why]);
        self.report.feedback().refused = names.clone();
        Ok(None)
    }

    /// The same, if the rules allow it.
    pub(super) fn legal_move(&mut self, game: &Match, tapped: &Tapped) -> Result<Option<Move>> {
        let Some(mv) = self.tapped_move(game, tapped)? else { return Ok(None) };
        let Some(refusal) = game.refusal(mv)? else { return Ok(Some(mv)) };
        // The board shows the legal moves, so the sentence that lists them is left out.
        self.tell(Tone::Refused, game.explain(mv, &refusal)?.into_iter().take(1));
        self.report.feedback().refused = stage::refusal(&game.board(), mv, &refusal);
        Ok(None)
    }
}
