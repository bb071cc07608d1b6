//! Opening files: asking the browser for a reading, showing its legend, and taking its board.

mod legend;
mod view;

use std::rc::Rc;

use legend::preview;
pub use legend::{Legend, LegendAction};

use super::action::Action;
use super::check::CheckAction;
use super::dialog::Dialog;
use super::document::{BoardId, Document, Import, Setup};
use super::host::Host;
use super::jobs::{FileRequest, Job, JobKind, JobResult, Jobs, Upload};
use super::loading::{Load, LoadPurpose};
use super::outbox::{Followup, Outbox};
use super::storage::StorageAction;
use super::study::StudyAction;
use crate::board::Diagonal;
use crate::error::{Error, Result, error};
use crate::format::link;
use crate::format::reply::{Found, ReaderReply};
use crate::options::Choice;
use crate::scene::{Booklet, Draft, Mode, View};

#[derive(Clone)]
pub enum ImportAction {
    OpenFiles(Vec<Upload>),
    /// The browser has had some files read.
    Read(FileRequest, Rc<ReaderReply>),
    /// Reads the board's file again, and shows its legend.
    ReopenLegend,
    Legend(LegendAction),
    /// Puts away the notes on how the board was read.
    HideNotes,
}

/// Why some files are being read.
struct Opening {
    request: FileRequest,
    /// The files that these may be meant to join, if they turn out to hold no board.
    earlier: Option<FileRequest>,
    /// Whether the legend is to be shown even if nothing is unclear.
    shows_legend: bool,
}

/// What the reader made of some files, before the user gave any answer.
pub struct FirstReading {
    opening: Opening,
    reply: ReaderReply,
}

pub struct ImportContext<'a> {
    pub document: &'a Document,
    pub dialog: &'a mut Option<Dialog>,
    /// A file of bare cells leaves the mode and the booklet as they are.
    pub mode: Mode,
    pub booklet: &'a Booklet,
    pub jobs: &'a Jobs,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

#[derive(Default)]
pub struct ImportState {
    notes_hidden_for: Option<BoardId>,
}

impl ImportState {
    /// How the board came from its file, until the user puts that away.
    pub fn on_show<'a>(&self, document: &'a Document) -> Option<&'a Import> {
        let version = document.version();
        version.import.as_deref().filter(|_| self.notes_hidden_for != Some(version.id))
    }

    pub fn handle(&mut self, action: ImportAction, context: &mut ImportContext) -> Result<()> {
        let version = context.document.version();
        let request_of_board = version.import.as_ref().map(|import| import.request.clone());
        match action {
            ImportAction::OpenFiles(files) => {
                let earlier =
                    context.legend().map(|legend| legend.request.clone()).or(request_of_board);
                let unit = context.document.settings().options.unit.0.to_string();
                let request =
                    FileRequest { files: files.into(), answers: vec![("unit".into(), unit)] };
                context.read(Opening { request, earlier, shows_legend: false });
            }
            ImportAction::ReopenLegend => {
                if let Some(request) = request_of_board {
                    context.read(Opening { request, earlier: None, shows_legend: true });
                }
            }
            ImportAction::Read(request, reply) => {
                if !context.jobs.deliver(|job| &job.reader, &request, &reply) {
                    context.update_legend(&request, Rc::unwrap_or_clone(reply).found)?;
                }
            }
            ImportAction::Legend(action) => {
                if let Some(legend) = context.legend() {
                    legend.handle(action);
                }
                context.open_if_accepted()?;
            }
            ImportAction::HideNotes => self.notes_hidden_for = Some(version.id),
        }
        Ok(())
    }
}

impl ImportContext<'_> {
    fn legend(&mut self) -> Option<&mut Legend> {
        if let Some(Dialog::Legend(legend)) = self.dialog { Some(legend) } else { None }
    }

    fn read(&mut self, opening: Opening) {
        let job = Job::new(JobKind::Load, async move |job| {
            let reply = Rc::unwrap_or_clone(job.reader.ask(opening.request.clone()).await);
            Ok(JobResult::Import(Box::new(FirstReading { opening, reply })))
        });
        self.out.then_act(Action::CloseDialog);
        self.out.then(Followup::Load(Load::file(job.labelled("Reading the file"))));
    }

    /// Takes a new reading of the files in the legend's dialog. One of any other files is dropped.
    fn update_legend(&mut self, request: &FileRequest, found: Found) -> Result<()> {
        let Some(legend) = self.legend().filter(|legend| legend.request.has_files_of(request))
        else {
            return Ok(());
        };
        legend.is_behind = legend.request != *request;
        match found {
            Found::Cells(reading) => {
                legend.preview = preview(&reading);
                if !legend.is_behind {
                    legend.reading = reading;
                }
            }
            Found::Failure(cause) => legend.preview = Err(Error::new(cause)),
            _ => {}
        }
        self.open_if_accepted()
    }

    fn open_if_accepted(&mut self) -> Result<()> {
        let Some(legend) = self.legend().filter(|legend| legend.is_accepted && !legend.is_behind)
        else {
            return Ok(());
        };
        legend.is_accepted = false;
        if legend.preview.is_err() {
            return Ok(());
        }
        let legend = legend.clone();
        self.out.then_act(Action::CloseDialog);
        self.open_cells(legend)
    }

    pub fn receive(&mut self, FirstReading { opening, reply }: FirstReading) -> Result<()> {
        let ReaderReply { name, found, scenario } = reply;
        let refusal = format!("{name} cannot be opened");
        let result = match found {
            Found::Cells(reading) => {
                let is_unclear = !reading.report.doubts.is_empty();
                let legend = Legend::new(name, opening.request, reading, scenario);
                if is_unclear || opening.shows_legend {
                    self.out.then_act(Action::Show(Dialog::Legend(legend.into())));
                    return Ok(());
                }
                self.open_cells(legend)
            }
            Found::Scene(link) => link::read(&link, self.host.fresh_seed())
                .and_then(|draft| self.load(draft, None, scenario)),
            Found::NoBoard if scenario.is_none() => self.join_earlier_files(opening),
            Found::Failure(cause) => Err(Error::new(cause)),
            Found::NoBoard => {
                self.out.then_act(StudyAction::OpenScenario {
                    text: scenario.unwrap_or_default(),
                    refusal,
                });
                return Ok(());
            }
            Found::Backup(text) => {
                self.out.then_act(StorageAction::Restore(text));
                return Ok(());
            }
            Found::Answer(text) => {
                self.out.then_act(CheckAction::OpenAnswer { text, refusal });
                return Ok(());
            }
        };
        result.map_err(|error| error.within(refusal))
    }

    /// Reads a tileset or a template together with the map that was opened before it.
    fn join_earlier_files(&mut self, Opening { request, earlier, .. }: Opening) -> Result<()> {
        let earlier = earlier.ok_or_else(|| {
            error!("it is a tileset or a template. Open it together with its map")
        })?;
        let files = [&*earlier.files, &request.files].concat().into();
        self.read(Opening {
            request: FileRequest { files, ..earlier },
            earlier: None,
            shows_legend: true,
        });
        Ok(())
    }

    /// Opens a file of bare cells, which leaves the settings as they are.
    fn open_cells(&mut self, legend: Legend) -> Result<()> {
        let Legend { name, request, reading, scenario, preview, .. } = legend;
        let Draft { cells, start, goals, .. } = *preview?;
        let Setup { settings, other_panes, view } = self.document.setup().clone();
        let draft = Draft {
            cells,
            start,
            goals,
            settings,
            other_panes,
            assumed_rule: reading.rule.as_deref().and_then(Diagonal::find),
            mode: self.mode,
            booklet: Booklet { shape: None, ..self.booklet.clone() },
            view: View { example: None, thin_walls: false, ..view },
            ..Draft::new(self.host.fresh_seed())
        };
        self.load(draft, Some(Import { request, name, notes: reading.report.notes }), scenario)
    }

    fn load(
        &mut self,
        draft: Draft,
        import: Option<Import>,
        scenario: Option<String>,
    ) -> Result<()> {
        let purpose = LoadPurpose::Imported { import: import.map(Rc::new), scenario };
        self.out.then(Followup::Load(Load::board(draft, purpose)?));
        Ok(())
    }
}
