//! The pages on show in Make, and the jobs that have the worker make them.

use std::rc::Rc;

use super::MakeAction;
use crate::app::export::download_job;
use crate::app::jobs::{Job, JobContext, JobKind, JobResult};
use crate::app::{App, EditorAction, Host};
use crate::error::Result;
use crate::format::link;
use crate::print::booklet::{PuzzleInfo, Summary};
use crate::work::{Clock, Progress};
use crate::worker::{PaperStep, Preview, Product, Request, decode, decode_head};

/// The pages, and which of their mazes is on show.
#[derive(Default)]
pub struct MakePages {
    /// The last pages that were made, which stay on show while others are.
    pub made: Option<Result<Rc<Preview>>>,
    /// The link that the worker was given, if that is the one that the choices now give.
    pub(super) ordered: Option<String>,
    /// The link to the board that Make was entered with. If that is on the pages, it is shown first.
    pub(super) entered_with: Option<String>,
    /// What was asked of the pages while they were still being made.
    pub(super) deferred: Option<MakeAction>,
    pub picked: usize,
    pub shows_answer: bool,
    /// An app that has the picked maze as its board, for Export; and that maze's link.
    for_export: Option<(String, Box<App>)>,
}

impl MakePages {
    pub fn preview(&self) -> Option<&Rc<Preview>> {
        self.made.as_ref()?.as_ref().ok()
    }

    pub fn summary(&self) -> Option<&Summary> {
        Some(&self.preview()?.summary)
    }

    pub fn picked_maze(&self) -> Option<&PuzzleInfo> {
        self.summary()?.mazes.get(self.picked)
    }

    /// The index of the page on show.
    pub fn shown_page(&self) -> Option<usize> {
        let pages = self.summary()?.pages.iter().enumerate();
        let mut with_maze = pages.filter(|(_, page)| page.mazes.contains(&self.picked));
        let shown = if self.shows_answer { with_maze.next_back() } else { with_maze.next() };
        shown.map(|(index, _)| index)
    }

    pub(super) fn show(&mut self, made: Result<Preview>) {
        let mazes = made.as_ref().map_or(&[][..], |preview| &preview.summary.mazes);
        let entered_with = self.entered_with.take().filter(|_| self.made.is_none());
        let is_board = |maze: &PuzzleInfo| {
            entered_with.as_ref().is_some_and(|link| link::have_same_board(link, &maze.link))
        };
        let last = mazes.len().saturating_sub(1);
        self.picked = mazes.iter().position(is_board).unwrap_or(self.picked.min(last));
        self.made = Some(made.map(Rc::new));
    }

    /// Makes the picked maze the board of an app of its own, solved, unless it is that already.
    pub(in crate::app) fn prepare_export(&mut self, clock: Clock) {
        let Some(link) = self.picked_maze().map(|maze| maze.link.clone()) else { return };
        if self.app_for_export().is_none() {
            let mut app = App::posed(&format!("{link}&mode=solve&inspect=0&step=end"), clock);
            app.apply(
                EditorAction::Resize { width: 960, height: 720, ratio: 1.0 },
                Host::bare(clock),
            );
            self.for_export = Some((link, Box::new(app)));
        }
    }

    pub(in crate::app) fn app_for_export(&self) -> Option<&App> {
        let (link, app) = self.for_export.as_ref()?;
        (*link == self.picked_maze()?.link).then_some(app)
    }
}

/// Has the worker make something of a link to Make, and reports its progress.
async fn order(product: Product, link: String, job: &JobContext) -> Result<Vec<u8>> {
    let mut request = Request::BeginPaper { product, link };
    loop {
        let reply = job.ask_worker(&request).await?;
        match decode_head(&reply)? {
            (PaperStep::Working { text, fraction }, _) => {
                job.pacer.report(Progress::new(text, fraction));
            }
            (PaperStep::Done, bytes) => return Ok(bytes.to_vec()),
        }
        request = Request::ContinuePaper(product);
    }
}

pub(super) fn preview_job(link: String) -> Job {
    let job = Job::new(JobKind::Booklet, async move |job| {
        let reply = order(Product::Preview, link, &job).await;
        Ok(JobResult::Make(reply.and_then(|bytes| decode(&bytes))))
    });
    job.labelled("Making the pages")
}

pub(super) fn pdf_job(link: String, name: String) -> Job {
    download_job(name, async move |job| order(Product::Pdf, link, job).await)
}
