//! Opening files: asking for a reading, showing its legend, and taking its board.

use std::rc::Rc;

use super::Reducer;
use super::load::Arrival;
use crate::app::Dialog;
use crate::app::document::Setup;
use crate::app::import::{Awaited, Import, Legend, LegendAction, Request, Upload, preview};
use crate::app::jobs::JobKind;
use crate::board::Diagonal;
use crate::error::{Error, Result, error};
use crate::format::link;
use crate::format::reply::{Found, ReaderReply};
use crate::options::Choice;
use crate::scene::{Booklet, Draft, View};
use crate::work::Progress;

impl Reducer<'_> {
    pub(super) fn open_files(&mut self, files: Vec<Upload>) {
        let earlier = match &self.app.dialog {
            Some(Dialog::Legend(legend)) => Some(legend.request.clone()),
            _ => self.app.document.version().import.as_ref().map(|import| import.request.clone()),
        };
        let unit = self.app.document.settings().options.unit.0.to_string();
        let request = Request { files: files.into(), answers: vec![("unit".into(), unit)] };
        self.ask(Awaited { request, earlier, shows_legend: false });
    }

    pub(super) fn reopen_legend(&mut self) {
        if let Some(import) = self.app.document.version().import.clone() {
            self.ask(Awaited {
                request: import.request.clone(),
                earlier: None,
                shows_legend: true,
            });
        }
    }

    fn ask(&mut self, awaited: Awaited) {
        self.show(None);
        self.begin_loading(None);
        self.app.jobs.wait(JobKind::Load, Progress::new("Reading the file", None));
        self.app.awaited = Some(awaited);
    }

    pub(super) fn change_legend(&mut self, action: LegendAction) -> Result<()> {
        if let Some(Dialog::Legend(legend)) = &mut self.app.dialog {
            legend.handle(action);
        }
        self.open_if_accepted()
    }

    fn open_if_accepted(&mut self) -> Result<()> {
        let Some(Dialog::Legend(legend)) = &mut self.app.dialog else { return Ok(()) };
        if legend.is_behind || !std::mem::take(&mut legend.is_accepted) || legend.preview.is_err() {
            return Ok(());
        }
        let legend = (**legend).clone();
        self.show(None);
        self.open_cells(legend)
    }

    /// A reply that nobody waits for any more is dropped.
    pub(super) fn receive(&mut self, request: Request, reply: ReaderReply) -> Result<()> {
        if self.app.request().is_none_or(|wanted| !wanted.has_files_of(&request)) {
            return Ok(());
        }
        let ReaderReply { name, found, scenario } = reply;
        if !self.app.jobs.is_reading()
            && let Some(Dialog::Legend(legend)) = &mut self.app.dialog
        {
            legend.is_behind = legend.request != request;
            match found {
                Found::Cells(reading) if legend.is_behind => legend.preview = preview(&reading),
                Found::Cells(reading) => {
                    legend.preview = preview(&reading);
                    legend.reading = reading;
                }
                Found::Failure(cause) => legend.preview = Err(Error::new(cause)),
                _ => {}
            }
            return self.open_if_accepted();
        }
        self.app.jobs.cancel(|kind| kind == JobKind::Load);
        self.update.link = true;
        let Some(Awaited { earlier, shows_legend, .. }) = self.app.awaited.take() else {
            return Ok(());
        };
        let refusal = format!("{name} cannot be opened");
        let result = match (found, scenario, earlier) {
            (Found::Cells(reading), scenario, _) => {
                let is_unclear = !reading.report.doubts.is_empty();
                let legend = Legend::new(name, request, reading, scenario);
                if is_unclear || shows_legend {
                    self.show(Some(Dialog::Legend(legend.into())));
                    Ok(())
                } else {
                    self.open_cells(legend)
                }
            }
            (Found::Scene(link), scenario, _) => link::read(&link, self.world.fresh_seed())
                .and_then(|draft| self.import(draft, None, scenario)),
            (Found::Backup(text), ..) => return self.restore(&text),
            (Found::Answer(text), ..) => self.open_answer(&text),
            (Found::NoBoard, Some(text), _) => {
                self.open_scenario(refusal, text);
                return Ok(());
            }
            (Found::NoBoard, None, Some(earlier)) => {
                let files = [&*earlier.files, &request.files].concat().into();
                self.ask(Awaited {
                    request: Request { files, ..earlier },
                    earlier: None,
                    shows_legend: true,
                });
                Ok(())
            }
            (Found::NoBoard, None, None) => {
                Err(error!("it is a tileset or a template. Open it together with its map"))
            }
            (Found::Failure(cause), ..) => Err(Error::new(cause)),
        };
        result.map_err(|error| error.within(refusal))
    }

    /// A file of bare cells leaves the settings as they are.
    fn open_cells(
        &mut self,
        Legend { name, request, reading, scenario, preview, .. }: Legend,
    ) -> Result<()> {
        let Draft { cells, start, goals, .. } = *preview?;
        let Setup { settings, others, view } = self.app.document.setup().clone();
        let draft = Draft {
            cells,
            start,
            goals,
            settings,
            others,
            assumed_rule: reading.rule.as_deref().and_then(Diagonal::find),
            mode: self.app.mode(),
            booklet: Booklet { shape: None, ..self.app.booklet.clone() },
            view: View { example: None, thin_walls: false, ..view },
            ..Draft::new(self.world.fresh_seed())
        };
        self.import(draft, Some(Import { request, name, notes: reading.report.notes }), scenario)
    }

    fn import(
        &mut self,
        draft: Draft,
        import: Option<Import>,
        scenario: Option<String>,
    ) -> Result<()> {
        let arrival = Arrival::Imported {
            draft: draft.clone().into(),
            import: import.map(Rc::new),
            scenario,
        };
        self.load(draft, arrival)
    }
}
