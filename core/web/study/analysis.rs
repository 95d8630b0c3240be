//! The actions of the analysis board.

use serde::Deserialize;
use serde_json::json;

use super::{ANALYSIS_ADDRESS, Destination};
use crate::app::analysis::{AnalysisJob, AnalysisRequest};
use crate::app::{self, GameRequest, Output, catalogue};
use crate::play::{Mark, NodeId, Tree};
use crate::source::{FileKind, Source, decode};
use crate::text::{Result, msg};
use crate::web::actions::Actor;
use crate::web::protocol::{Tapped, Tone};
use crate::web::views::{Shot, address_of};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    /// Shows a new game of that variant, from that position; or else the open game.
    Analyse {
        variant: Option<String>,
        position: Option<String>,
    },
    /// One of the games that the open one replaced.
    AnalyseEarlier {
        index: usize,
    },
    AnalyseFile {
        file: String,
    },
    AnalyseText {
        text: String,
    },
    /// A file of the device. Each character stands for one of its bytes.
    AnalyseBytes {
        name: String,
        bytes: String,
    },
    ChooseGame {
        number: usize,
    },
    /// `serial` tells the game that `node` belongs to.
    Visit {
        serial: u32,
        node: NodeId,
    },
    Annotate {
        serial: u32,
        node: NodeId,
        sign: String,
        comment: String,
    },
    Explore {
        tapped: Tapped,
    },
    Promote,
    CutLine,
    GraftLine,
    Think {
        thought: AnalysisJob,
    },
    Review,
    FindBetter,
    RevealBetter,
    PlayFromHere,
    RecordText,
    SaveRecord {
        to: Destination,
    },
}

impl Action {
    pub fn is_interruptible(&self) -> bool {
        matches!(self, Action::Think { .. })
    }

    pub fn depends_on_view(&self) -> bool {
        matches!(self, Action::Explore { .. } | Action::Promote | Action::CutLine | Action::RevealBetter)
    }
}

impl Actor<'_> {
    pub(super) fn analyse(&mut self, action: &Action) -> Result<()> {
        let request = match action {
            Action::Analyse { variant, position } => {
                self.choose_subject(variant.as_deref(), position.as_deref())?;
                self.report.address = position.as_ref().map(|_| ANALYSIS_ADDRESS.to_owned());
                AnalysisRequest::Begin
            }
            Action::AnalyseEarlier { index } => return self.open_record(GameRequest::Recall(*index)),
            Action::AnalyseFile { file } => {
                let source = FileKind::Record.find(file, &self.host.access)?;
                return self.open_record(AnalysisRequest::Read(source, 1));
            }
            Action::AnalyseText { text } => {
                let name = msg!("analysis-pasted").words(self.host.style.lang);
                let source = Source::new(&name, &decode(text.as_bytes()));
                return self.open_record(AnalysisRequest::Read(source, 1));
            }
            Action::AnalyseBytes { name, bytes } => {
                let bytes: Vec<u8> = bytes.chars().map(|byte| byte as u8).collect();
                return self.open_record(AnalysisRequest::Read(Source::of_bytes(name, &bytes)?, 1));
            }
            Action::ChooseGame { number } => AnalysisRequest::Choose(*number),
            Action::Visit { serial, .. } | Action::Annotate { serial, .. }
                if *serial != self.app.analysis()?.1.serial =>
            {
                return Ok(());
            }
            Action::Visit { node, .. } => AnalysisRequest::Visit(*node),
            Action::Annotate { node, sign, comment, .. } => {
                AnalysisRequest::Annotate { node: *node, sign: Mark::read(sign), comment: comment.clone() }
            }
            Action::Explore { tapped } => return self.explore(tapped),
            Action::Promote => AnalysisRequest::Promote,
            Action::CutLine => AnalysisRequest::Cut,
            Action::GraftLine => AnalysisRequest::Graft,
            Action::Think { thought } => return self.send(AnalysisRequest::Run(*thought)),
            Action::Review => return self.send(AnalysisRequest::Run(AnalysisJob::Review)),
            Action::FindBetter => AnalysisRequest::Exercise,
            Action::RevealBetter => AnalysisRequest::Reveal,
            Action::PlayFromHere => {
                self.send(AnalysisRequest::End { is_at_end: false })?;
                self.report.address = address_of(self.app);
                return Ok(());
            }
            Action::RecordText => {
                self.report.feedback().result = Some(json!({"text": self.app.analysed_record()?}));
                return Ok(());
            }
            Action::SaveRecord { to } => {
                let path = FileKind::Record.file_named(&to.name)?;
                return self.save(path, to, |this, path, overwrite| {
                    this.send(AnalysisRequest::Save(path, overwrite))
                });
            }
        };
        self.report.has_acted = true;
        self.send(request)?;
        if let Some(Output::Say(sentence)) = self.report.outputs.last() {
            self.tell(Tone::Plain, [sentence.clone()]);
        }
        Ok(())
    }

    /// With no game at all, the board starts on the first of the shipped ones.
    fn choose_subject(&mut self, variant: Option<&str>, position: Option<&str>) -> Result<()> {
        let game = match variant {
            Some(variant) => self.subject(variant)?,
            None if self.app.game().is_ok() => return Ok(()),
            None => app::open(catalogue::games()?[0][0].label.reference(), self.host)?,
        };
        let game = match position.map(str::trim).filter(|position| !position.is_empty()) {
            Some(position) => game.at_or_start(position)?,
            None => game,
        };
        self.send(GameRequest::Load(Tree::of(game)))
    }

    fn open_record(&mut self, request: impl Into<app::Request>) -> Result<()> {
        self.send(request)?;
        self.report.address = Some(ANALYSIS_ADDRESS.to_owned());
        Ok(())
    }

    /// A wrong answer to an exercise is played out, then taken back.
    fn explore(&mut self, tapped: &Tapped) -> Result<()> {
        let game = self.app.game()?.clone();
        let Some(mv) = self.legal_move(&game, tapped)? else { return Ok(()) };
        self.send(AnalysisRequest::Play(mv))?;
        if self.app.game()?.history() == game.history() {
            let lang = self.host.style.lang;
            self.report.feedback().shots =
                game.turns(&[mv])?.iter().map(|turn| Shot::of(turn, lang)).collect();
        }
        Ok(())
    }

    /// Going back from the analysis board to a game finds that game as it ended.
    pub(in crate::web) fn leave_analysis(&mut self, is_return: bool) -> Result<()> {
        if !self.app.is_analysing() {
            return Ok(());
        }
        self.report.has_acted = true;
        self.send(AnalysisRequest::End { is_at_end: is_return })
    }
}
