//! Saving what is on screen as a picture.

use super::{Done, Reducer};
use crate::app::jobs::JobKind;
use crate::app::{Dialog, Effect, PictureChoices, PictureFormat};
use crate::format::link;
use crate::options::Choice;
use crate::render::{Medium, Output, Palette, svg};
use crate::scene::Moment;
use crate::trial::optimum;
use crate::work::Progress;

impl Reducer<'_> {
    /// A dialog that has just opened begins with what is on screen.
    pub(super) fn begin_publication(&mut self) {
        if matches!(self.app.dialog, Some(Dialog::Export(_))) {
            self.lift_fog();
            self.set_picture(self.app.as_on_screen());
        }
    }

    pub(super) fn set_picture(&mut self, choices: PictureChoices) {
        if let Some(Dialog::Export(publication)) = &mut self.app.dialog {
            publication.choices = choices;
            publication.pending = None;
            self.app.jobs.cancel(|kind| kind == JobKind::Solution && !choices.solution);
            if choices.solution {
                self.reveal();
            }
        }
    }

    pub(super) fn forget_solutions(&mut self) {
        self.app.jobs.cancel(|kind| kind == JobKind::Solution);
        if let Some(Dialog::Export(publication)) = &mut self.app.dialog {
            publication.optima.clear();
        }
    }

    /// Starts to look for a solution, if the picture wants one that nothing on screen has.
    pub(super) fn seek_solution(&mut self) {
        if let Some(task) = self.app.unsolved_task()
            && !self.app.jobs.has(|kind| kind == JobKind::Solution)
        {
            let work = optimum(self.app.document.board(), &task);
            let progress = Progress::new("Finding the solution", None);
            self.app.jobs.spawn(JobKind::Solution, progress, async move {
                Done::Solution(task, work.await)
            });
        }
    }

    pub(super) fn export_picture(&mut self, format: PictureFormat) {
        let must_wait = self.app.unsolved_task().is_some();
        let Some(Dialog::Export(publication)) = &mut self.app.dialog else { return };
        if must_wait {
            publication.pending = Some(format);
            return;
        }
        let choices = publication.choices;
        let name = format!("{}.{}", self.app.picture_stem(choices, format), format.id());
        let sheet = |medium| {
            let output = Output { size: choices.size.pixels(), medium, keeps_cells: true };
            self.app.sheet(choices, &Palette::light(), output)
        };
        match format {
            PictureFormat::Png => {
                let sheet = sheet(Medium::Pixels);
                let scene = self.app.scene_in_picture(choices);
                let progress = Progress::new(format!("Writing {name}"), None);
                self.app.jobs.spawn(JobKind::Export, progress, async move {
                    let link = match scene {
                        Some(scene) => Some(link::write(&scene, &Moment::default()).await),
                        None => None,
                    };
                    Done::Effect(Effect::DownloadPng { name, sheet, link })
                });
            }
            PictureFormat::Svg => {
                let sheet = sheet(Medium::Vectors);
                self.download(&name, async move { Ok(svg::write(&sheet).await) });
            }
            PictureFormat::Gif => self.film(name, choices),
        }
    }
}
