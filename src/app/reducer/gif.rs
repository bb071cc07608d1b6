//! A run as an animated GIF. A copy of the app, off screen, is stepped through the run and poses for
//! each frame, so the GIF shows whatever the page would.

use super::load::Arrival;
use super::recipes::draft_of;
use super::{Done, Reducer};
use crate::app::editor::Editor;
use crate::app::jobs::JobKind;
use crate::app::library::Library;
use crate::app::timeline::Playhead;
use crate::app::{Action, App, Effect, PictureChoices, TimelineAction, Update, World};
use crate::error::{Result, error};
use crate::render::gif::{Animation, Samples};
use crate::render::list::Sheet;
use crate::render::{Colour, Medium, Output, Palette};
use crate::scene::{Draft, Moment, Step, ViewChange};
use crate::work::Progress;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Carving,
    Search,
}

#[derive(Clone, Copy)]
struct Shot {
    act: Act,
    /// How far through its act it is, from 0 to 1.
    share: f64,
    /// In hundredths of a second. One without is taken first, only for its colours.
    delay: Option<u16>,
}

/// The shots of a film, the last first.
fn shot_list(carves: bool) -> Vec<Shot> {
    let acts = [(Act::Carving, 40, 40), (Act::Search, 90, 250)];
    let acts = &acts[usize::from(!carves)..];
    let samples =
        acts.iter().flat_map(|&(act, ..)| [0.5, 1.0].map(|share| Shot { act, share, delay: None }));
    let frames = acts.iter().flat_map(|&(act, count, hold)| {
        (0..=count).map(move |frame| Shot {
            act,
            share: f64::from(frame) / f64::from(count),
            delay: Some(if frame == count { hold } else { 5 }),
        })
    });
    samples.chain(frames).rev().collect()
}

struct Film {
    stage: App,
    choices: PictureChoices,
    /// Where the time limits fell on screen.
    moment: Moment,
    palette: Palette,
    rasterise: fn(&Sheet) -> Result<Vec<Colour>>,
    shots: Vec<Shot>,
    /// The act on stage, and the step of it that the last frame showed.
    act: Option<Act>,
    shown: Option<u64>,
    samples: Samples,
    /// Whether the search finds no path. The samples tell, before any frame is taken.
    ends_sealed: bool,
    animation: Option<Animation>,
}

impl Film {
    /// Does a little work. Returns whether the last shot has been taken.
    fn work(&mut self, world: World) -> Result<bool> {
        let Some(&shot) = self.shots.last() else { return Ok(true) };
        if self.stage.next_tick() == Some(0) {
            self.stage.apply(Action::Tick, world);
        } else if self.act.replace(shot.act) != Some(shot.act) {
            self.shown = None;
            self.begin(shot.act, world)?;
        } else {
            let (_, length) =
                self.stage.timeline.span().ok_or_else(|| error!("there is no run to save"))?;
            let step = (length as f64 * shot.share) as u64;
            if self.stage.timeline.wanted_step() == step && self.stage.next_tick().is_none() {
                self.take(shot, step)?;
                self.shots.pop();
            } else {
                self.stage.apply(TimelineAction::Seek(step), world);
            }
        }
        Ok(false)
    }

    fn begin(&mut self, act: Act, world: World) -> Result<()> {
        let mut reducer = Reducer { app: &mut self.stage, world, update: Update::default() };
        if act == Act::Search {
            reducer.solve(Playhead::at(Step::At(0)), &self.moment);
            return Ok(());
        }
        reducer.clear_timeline();
        let version = reducer.app.document.version();
        let start = Some(version.board.start());
        let goals = Some(version.board.goals.clone());
        let draft = Draft { start, goals, ..draft_of(version.recipe.clone()) };
        reducer.load(draft, Arrival::Generated)
    }

    fn take(&mut self, shot: Shot, step: u64) -> Result<()> {
        let is_repeat = std::mem::replace(&mut self.shown, shot.delay.map(|_| step)) == Some(step);
        if let (Some(animation), Some(delay), true) = (&mut self.animation, shot.delay, is_repeat) {
            animation.hold(delay);
            return Ok(());
        }
        let size = self.choices.size.pixels().min(Animation::LONGEST_SIDE);
        self.ends_sealed |= self.stage.is_sealed();
        let sheet = self.stage.frame(
            self.choices,
            self.ends_sealed,
            &self.palette,
            Output { size, medium: Medium::Pixels, keeps_cells: false },
        );
        let pixels = (self.rasterise)(&sheet)?;
        let Some(delay) = shot.delay else {
            self.samples.add(&pixels);
            return Ok(());
        };
        let animation = match &mut self.animation {
            Some(animation) => animation,
            none => none.insert(Animation::new(sheet.width, sheet.height, &self.samples)?),
        };
        animation.add(pixels, delay)
    }
}

impl Reducer<'_> {
    pub(super) fn film(&mut self, name: String, choices: PictureChoices) {
        if !self.app.can_film() {
            return;
        }
        self.reveal();
        let app = &*self.app;
        let world = World::bare(self.world.clock);
        let mut stage = App::of(app.document.as_it_stands(), Library::new(world, false));
        // The ranking is no part of the picture, and the stage's jobs are all waited for.
        stage.document.set_view(ViewChange::Rank(false));
        stage.editor = Editor::with_camera(app.editor.camera());
        stage.workbench = app.workbench.clone();
        stage.apply(Action::SetMode(app.mode()), world);
        let shots = shot_list(choices.carving && app.can_film_carving());
        let count = shots.len();
        let moment = Moment { limit_steps: app.moment().limit_steps, ..Moment::default() };
        let mut film = Film {
            stage,
            choices,
            moment,
            palette: Palette::light(),
            rasterise: self.world.rasterise,
            shots,
            act: None,
            shown: None,
            samples: Samples::default(),
            ends_sealed: false,
            animation: None,
        };
        self.app.jobs.start(JobKind::Export, move |slice| {
            let bytes = match film.work(World::bare(&|| slice.now())) {
                Ok(false) => {
                    let fraction = 1.0 - film.shots.len() as f64 / count as f64;
                    return Err(Progress::new("Making the GIF", Some(fraction)));
                }
                Ok(true) => film.animation.take().map_or(Ok(Vec::new()), Animation::finish),
                Err(error) => Err(error),
            };
            let name = name.clone();
            Ok(bytes
                .map_or_else(Done::Failed, |bytes| Done::Effect(Effect::Download { name, bytes })))
        });
    }
}
