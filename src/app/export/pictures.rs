//! The jobs that save what is on screen as a picture.

use super::choices::{PictureChoices, PictureFormat};
use super::files::text_file_job;
use crate::app::App;
use crate::app::host::Host;
use crate::app::jobs::{Job, JobKind, JobResult};
use crate::app::outbox::Effect;
use crate::format::link;
use crate::options::Choice;
use crate::render::{Medium, Output, svg};
use crate::scene::Moment;
use crate::trial::optimum;

impl App {
    /// The search for a solution, if the picture wants one that nothing on screen has.
    pub(in crate::app) fn solution_job(&self) -> Option<Job> {
        let settings = self.awaited_solution().filter(|_| !self.jobs.has(JobKind::Solution))?;
        let board = self.document.board().clone();
        let job = Job::new(JobKind::Solution, async move |_| {
            Ok(JobResult::Solution(settings, optimum(&board, &settings).await))
        });
        Some(job.labelled("Finding the solution"))
    }

    /// There is no job for a GIF if there is no search to show.
    pub(in crate::app) fn picture_job(
        &self,
        choices: PictureChoices,
        format: PictureFormat,
        host: Host,
    ) -> Option<Job> {
        let name = format!("{}.{}", self.picture_stem(choices, format), format.id());
        let sheet = |medium| self.sheet(choices, Output::file(choices.size.pixels(), medium));
        match format {
            PictureFormat::Png => {
                let sheet = sheet(Medium::Pixels);
                let scene = self.scene_in_picture(choices);
                let label = format!("Writing {name}");
                let job = Job::new(JobKind::Export, async move |_| {
                    let link = match scene {
                        Some(scene) => Some(link::write(&scene, &Moment::default()).await),
                        None => None,
                    };
                    Ok(JobResult::Effect(Effect::DownloadPng { name, sheet, link }))
                });
                Some(job.labelled(label))
            }
            PictureFormat::Svg => {
                let sheet = sheet(Medium::Vectors);
                Some(text_file_job(name, async move { svg::write(&sheet).await }))
            }
            PictureFormat::Gif => self.can_save_gif().then(|| self.gif_job(name, choices, host)),
        }
    }
}
