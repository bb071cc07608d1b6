//! Starting the jobs that save files, and keeping the picture in Export's dialog ready.

use std::future::ready;

use super::Dispatcher;
use crate::app::export::text_file_job;
use crate::app::jobs::JobKind;
use crate::app::{Dialog, Export, PictureChoices, PictureExport, PictureFormat};
use crate::error::Result;
use crate::search::Settings;
use crate::trial::Optimum;

impl Dispatcher<'_> {
    pub(super) fn save_file(&mut self, export: Export) -> Result<()> {
        self.app.messages.notice = None;
        let job = match (export, self.app.exported()) {
            (Export::Link, _) if self.app.make.shows_new_mazes() => {
                let name = "mazelab-pages.link.txt".into();
                self.app.shared_link().map(|link| text_file_job(name, ready(link)))
            }
            (Export::Link, _) => self.app.file_job(export)?,
            (_, Some(exported)) => exported.file_job(export)?,
            (_, None) => None,
        };
        if let Some(job) = job {
            self.app.jobs.start(job);
        }
        Ok(())
    }

    pub(super) fn save_all_boards(&mut self) {
        self.app.messages.notice = None;
        self.save_now();
        let text = self.app.saved.backup(self.host);
        self.app.jobs.start(text_file_job("mazelab-boards.json".into(), ready(text)));
    }

    fn picture(&mut self) -> Option<&mut PictureExport> {
        if let Some(Dialog::Export(picture)) = &mut self.app.dialog { Some(picture) } else { None }
    }

    /// A dialog that has just opened begins with what is on screen.
    pub(super) fn begin_picture(&mut self) {
        self.app.play.lift_fog(self.app.document.board(), self.host);
        self.set_picture(match self.app.make.pages() {
            Some(pages) => PictureChoices {
                solution: pages.shows_answer,
                whole: true,
                ..PictureChoices::default()
            },
            None => self.app.choices_on_screen(),
        });
    }

    pub(super) fn set_picture(&mut self, choices: PictureChoices) {
        let shows_new_mazes = self.app.make.shows_new_mazes();
        let Some(picture) = self.picture() else { return };
        picture.choices = choices;
        picture.pending = None;
        if choices.solution && !shows_new_mazes {
            self.app.play.note_route_shown(self.app.document.board());
        } else {
            self.app.jobs.cancel(JobKind::Solution);
        }
    }

    pub(super) fn forget_solutions(&mut self) {
        self.app.jobs.cancel(JobKind::Solution);
        if let Some(picture) = self.picture() {
            picture.optima.clear();
        }
    }

    pub(super) fn add_solution(&mut self, settings: Settings, optimum: Optimum) {
        let Some(picture) = self.picture() else { return };
        picture.optima.push((settings, optimum));
        if let Some(format) = picture.pending.take() {
            self.save_picture(format);
        }
    }

    /// A picture that lacks its solution is saved when that comes.
    pub(super) fn save_picture(&mut self, format: PictureFormat) {
        self.app.messages.notice = None;
        let must_wait = self.app.awaited_solution().is_some();
        let Some(picture) = self.picture() else { return };
        if must_wait {
            picture.pending = Some(format);
            return;
        }
        let choices = picture.choices;
        let job = self.app.exported().and_then(|app| app.picture_job(choices, format, self.host));
        let Some(job) = job else { return };
        self.app.jobs.start(job);
        if format == PictureFormat::Gif && !self.app.make.shows_new_mazes() {
            self.app.play.note_route_shown(self.app.document.board());
        }
    }
}
