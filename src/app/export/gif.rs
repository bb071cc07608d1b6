//! A run as an animated GIF. A copy of the app, off screen, is stepped through the run and poses for
//! each frame, so the GIF shows whatever the page would. The worker encodes the frames.

use std::rc::Rc;

use super::choices::PictureChoices;
use crate::app::dispatch::Dispatcher;
use crate::app::editor::Editor;
use crate::app::jobs::{Job, JobContext, JobKind, JobResult};
use crate::app::storage::SavedWork;
use crate::app::{Action, App, Effect, Host, TimelineAction};
use crate::error::{Result, error};
use crate::lesson::LegendEntry;
use crate::render::gif::Animation;
use crate::render::list::Sheet;
use crate::render::{Output, Palette, SheetContents};
use crate::scene::{Moment, ViewChange};
use crate::work::{Progress, pause};
use crate::worker::{Order, Request};

const LABEL: &str = "Making the GIF";

/// In hundredths of a second, as are all the delays.
const FRAME_DELAY: u16 = 5;

/// One stretch of the animation.
#[derive(Clone, Copy)]
struct Sequence {
    is_carving: bool,
    /// The frames after the first.
    frames: u16,
    last_delay: u16,
}

const CARVING: Sequence = Sequence { is_carving: true, frames: 40, last_delay: 40 };
const SEARCH: Sequence = Sequence { is_carving: false, frames: 90, last_delay: 250 };

/// The app off screen, and how to take a picture of it.
struct Stage {
    app: App,
    host: Host<'static>,
    job: Rc<JobContext>,
    choices: PictureChoices,
    /// Where the time limits fell on screen.
    moment: Moment,
    /// The legend of every frame, which the samples make up.
    legend: Vec<LegendEntry>,
    /// Whether the search finds no path. The samples tell, before any frame is taken.
    ends_sealed: bool,
}

impl Stage {
    /// Lets the app finish all its work. What it wants of the worker goes by way of this job.
    async fn settle(&mut self) {
        loop {
            let order = self.app.orders().next();
            if let Some(order) = order {
                let reply = self.job.worker.ask(order.clone()).await;
                self.app.apply(Action::WorkerReplied(order, reply), self.host);
            } else if self.app.next_tick() == Some(0) {
                self.app.apply(Action::Tick, self.host);
                pause().await;
            } else {
                return;
            }
        }
    }

    async fn begin(&mut self, sequence: Sequence) -> Result<()> {
        self.settle().await;
        let mut dispatcher = Dispatcher::new(&mut self.app, self.host);
        if sequence.is_carving {
            dispatcher.replay_carving()?;
        } else {
            dispatcher.open_search(&self.moment);
        }
        self.settle().await;
        Ok(())
    }

    /// The step that lies a `share` of the way through the sequence on stage.
    fn step_at(&self, share: f64) -> Result<u64> {
        let scale = self.app.timeline.scale().ok_or_else(|| error!("there is no run to save"))?;
        Ok(scale.step((scale.last_position() as f64 * share) as u64))
    }

    async fn pose_at(&mut self, step: u64) {
        self.app.apply(TimelineAction::Seek(step), self.host);
        self.settle().await;
        pause().await;
    }

    fn frame(&self) -> Sheet {
        let size = self.choices.size.pixels().min(Animation::LONGEST_SIDE);
        let contents = SheetContents {
            panes: self.app.frame_panes(self.choices, self.ends_sealed),
            legend: self.legend.clone(),
            viewport: self.app.picture_viewport(self.choices),
        };
        contents.draw(Palette::light(), Output::resampled(size, size))
    }

    /// Adds to the legend whatever is new in the present pose.
    fn extend_legend(&mut self) {
        let panes = self.app.frame_panes(self.choices, self.ends_sealed);
        for entry in self.app.full_legend(&panes) {
            // A carving and a search may each have a meaning for one swatch.
            if !self.legend.contains(&entry) {
                self.legend.push(entry);
            }
        }
    }

    /// Sends the worker a sheet's pixels, with what to do with them.
    async fn send(&self, request: &Request, sheet: &Sheet) -> Result<()> {
        let order = Order::with_pixels(request, &(self.host.rasterise)(sheet)?);
        self.job.worker.ask(order).await.map(drop)
    }

    /// The palette and the legend are chosen for what there is in the middle and at the end of each sequence.
    async fn send_samples(&mut self, sequences: &[Sequence]) -> Result<()> {
        for &sequence in sequences {
            self.begin(sequence).await?;
            for share in [0.5, 1.0] {
                self.pose_at(self.step_at(share)?).await;
                self.ends_sealed |= self.app.is_sealed();
                if self.choices.is_explained {
                    self.extend_legend();
                }
                self.send(&Request::SampleGif, &self.frame()).await?;
            }
        }
        Ok(())
    }

    async fn film(&mut self, sequences: &[Sequence]) -> Result<Vec<u8>> {
        self.job.ask_worker(&Request::BeginGif).await?;
        self.send_samples(sequences).await?;
        let total: u16 = sequences.iter().map(|sequence| sequence.frames + 1).sum();
        let mut taken = 0;
        for &sequence in sequences {
            // A search alone is still on stage from its samples.
            if sequences.len() > 1 {
                self.begin(sequence).await?;
            }
            let mut last_step = None;
            for frame in 0..=sequence.frames {
                self.job
                    .pacer
                    .report(Progress::new(LABEL, Some(f64::from(taken) / f64::from(total))));
                taken += 1;
                let delay =
                    if frame == sequence.frames { sequence.last_delay } else { FRAME_DELAY };
                let step = self.step_at(f64::from(frame) / f64::from(sequence.frames))?;
                if last_step == Some(step) {
                    self.job.ask_worker(&Request::HoldFrame { delay }).await?;
                    continue;
                }
                last_step = Some(step);
                self.pose_at(step).await;
                let sheet = self.frame();
                self.send(
                    &Request::AddFrame { width: sheet.width, height: sheet.height, delay },
                    &sheet,
                )
                .await?;
            }
        }
        self.job.ask_worker(&Request::FinishGif).await
    }
}

impl App {
    pub(super) fn gif_job(&self, name: String, choices: PictureChoices, host: Host) -> Job {
        let host = Host { rasterise: host.rasterise, ..Host::bare(host.clock) };
        let mut app = Self::with_document(
            self.document.without_history(),
            SavedWork::new(host, false),
            host.clock,
        );
        // The ranking is no part of the picture, and the stage's jobs are all waited for.
        app.document.set_view(ViewChange::Rank(false));
        app.editor = Editor::with_camera(self.editor.camera());
        app.check = self.check.for_posing();
        app.apply(Action::SetMode(self.mode), host);
        let carves = choices.carving && self.can_replay_carving();
        let sequences: &[Sequence] = if carves { &[CARVING, SEARCH] } else { &[SEARCH] };
        let moment = Moment { limit_steps: self.moment().limit_steps, ..Moment::default() };
        let job = Job::new(JobKind::Export, async move |job| {
            let legend = Vec::new();
            let mut stage = Stage { app, host, job, choices, moment, legend, ends_sealed: false };
            let bytes = stage.film(sequences).await?;
            Ok(JobResult::Effect(Effect::Download { name, bytes }))
        });
        job.labelled(LABEL)
    }
}
