//! The app without its browser: all of its state, and the one reducer that changes it.
//!
//! Components show this state and send [`Action`]s. Time and chance come in through [`World`], so
//! every flow can be tested natively.

mod action;
mod cursor;
mod editing;
mod gestures;
mod keeping;
mod loading;
mod picturing;
mod playback;
mod playhead;
mod playing;
mod run;
mod scenario;
mod setting;
mod showing;
mod speaking;
mod studying;
#[cfg(test)]
mod tests;
mod undoing;

pub use action::{Action, Pixel, Sheet, Tool};
use cursor::Cursor;
use gestures::Gesture;
use keeping::Keeping;
pub use keeping::Kept;
pub use loading::Import;
use loading::Loading;
pub use picturing::Marker;
use playback::Stage;
pub use playhead::Motion;
use playhead::Playhead;
pub use playing::Play;
pub use run::{Run, Solved};
pub use scenario::Scenario;
pub use showing::Status;
use studying::Study;
use undoing::Memento;

use crate::board::{History, Point};
use crate::error::{Error, Result};
use crate::format::link;
use crate::generate::seed_from;
use crate::lab::render::{Damage, Viewport};
use crate::lab::study::{Metrics, Survey};
use crate::scene::{Build, Draft, Mode, Scene};
use crate::storage::Storage;
use crate::work::{Clock, Slice};

/// What the app needs from outside.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub clock: Clock<'a>,
    /// Fresh random bits, for new seeds only.
    pub entropy: &'a dyn Fn() -> u32,
    pub storage: &'a dyn Storage,
}

impl World<'_> {
    fn fresh_seed(self) -> String {
        seed_from((self.entropy)())
    }
}

/// How long one action may work. Half a frame leaves the other half for drawing.
const SLICE_MILLISECONDS: f64 = 7.0;
/// The first maze has loops, so that solvers differ on it.
const FIRST_LOOPS: u8 = 40;

pub struct App {
    pub scene: Scene,
    pub viewport: Viewport,
    tool: Tool,
    /// The cost that the cost tool paints.
    pub brush: u8,
    pub error: Option<Error>,
    /// Present in play mode.
    pub play: Option<Play>,
    pub sheet: Option<Sheet>,
    pub study: Study,
    /// A file that is waiting for the user to say how it should be read.
    pub import: Option<Import>,
    pub scenario: Option<Scenario>,
    pub keeping: Keeping,
    hover: Option<Point>,
    cursor: Cursor,
    /// Whether the user's system asks for less movement.
    reduces_motion: bool,
    has_picked_speed: bool,
    survey: Option<Survey>,
    history: History<Memento>,
    gesture: Option<Gesture>,
    loading: Option<Loading>,
    stage: Stage,
    playhead: Playhead,
    damage: Damage,
    /// When last drawn: how many runs were at their end, and whether the timeline was midway and
    /// the board had a wash.
    finale: (usize, bool, bool),
}

impl App {
    /// Opens on a fresh maze, or on `link` if there is one that works.
    pub fn new(link: Option<&str>, world: World) -> Self {
        let mut draft = Draft::new(world.fresh_seed());
        draft.recipe.loops.0 = FIRST_LOOPS;
        let scene = Build::new(draft).expect("the defaults are valid").finish();
        let mut app = Self {
            viewport: Viewport::new(scene.board.size()),
            scene,
            tool: Tool::Wall,
            brush: 5,
            error: None,
            play: None,
            sheet: None,
            study: Study::default(),
            import: None,
            scenario: None,
            keeping: Keeping::default(),
            hover: None,
            cursor: Cursor::default(),
            reduces_motion: false,
            has_picked_speed: false,
            survey: None,
            history: History::default(),
            gesture: None,
            loading: None,
            stage: Stage::Still,
            playhead: Playhead::default(),
            damage: Damage::All,
            finale: (0, false, false),
        };
        app.error = link.and_then(|link| app.open_first_link(link, world).err());
        app.apply(Action::Tick, world);
        app.keeping.offer = link.is_none().then(|| Kept::newest(world.storage)).flatten();
        app
    }

    /// The reducer. An action that fails leaves its message, and changes nothing else.
    pub fn apply(&mut self, action: Action, world: World) {
        let slice = Slice::new(world.clock, SLICE_MILLISECONDS);
        if !matches!(action, Action::Tick | Action::Drag { .. } | Action::Autosave) {
            self.damage = Damage::All;
        }
        if action.ends_a_dialog() {
            (self.sheet, self.import) = (None, None);
        }
        if !matches!(
            action,
            Action::Tick | Action::Autosave | Action::MoveCursor { draws: true, .. }
        ) {
            self.cursor.is_mid_stroke = false;
        }
        if action.moves_the_timeline() {
            if self.scene.mode == Mode::Quiz {
                return;
            }
            (self.study.part, self.study.remark) = (0, None);
        }
        if let Err(error) = self.reduce(action, world) {
            self.error = Some(error);
        }
        self.load(slice);
        if let Err(error) = self.play_on(slice, world) {
            self.error = Some(error);
        }
        self.advance(slice);
        self.study_on(slice);
        if let Some(batch) = self.scenario.as_mut().and_then(|scenario| scenario.batch.as_mut()) {
            batch.work(slice);
        }
        self.survey(slice);
    }

    fn reduce(&mut self, action: Action, world: World) -> Result<()> {
        match action {
            Action::Tick => {}
            Action::Set(key, text) => self.set(key, &text)?,
            Action::Adopt(settings) => self.adopt_fix(settings),
            Action::NewMaze => self.new_maze(world)?,
            Action::NextMaze(change) => self.next_maze(change, world)?,
            Action::OpenLink(link) => self.open_link(&link, world)?,
            Action::OpenFile { name, bytes } => self.open_file(&name, &bytes, world)?,
            Action::Resolve(place) => self.resolve(place)?,
            Action::OpenPicture(bitmap) => self.import = Some(Import::Picture(bitmap)),
            Action::OpenCells(grid) => self.open_cells(grid, world)?,
            Action::PickQuery(text) => self.pick_query(&text)?,
            Action::RunScenario => self.run_scenario()?,
            Action::Autosave => self.autosave(world)?,
            Action::Keep(name) => self.error = self.keep(&name, world.storage).err(),
            Action::Forget(key) => world.storage.remove(&key),
            Action::Fail(message) => return Err(Error(message)),
            Action::Dismiss => self.error = None,
            Action::Show(sheet) => self.sheet = sheet,
            Action::ReduceMotion(reduces) => self.reduces_motion = reduces,

            Action::Pick(tool) => self.tool = tool,
            Action::Brush(text) => self.set_brush(&text)?,
            Action::Press { pointer, at, tool } => self.press(pointer, at, tool),
            Action::Drag { pointer, at } => self.drag(pointer, at, (world.clock)()),
            Action::Release { pointer } => self.release(pointer, (world.clock)()),
            Action::ShowCursor { pane, is_shown } => {
                (self.cursor.pane, self.cursor.is_shown) = (pane, is_shown);
            }
            Action::MoveCursor { way, draws } => self.move_cursor(way, draws),
            Action::CursorTo(end) => self.place_cursor(self.scene.board.end(end)),
            Action::PressCursor(tool) => self.press_cursor(tool, (world.clock)()),
            Action::Cancel { pointer } => self.cancel(pointer),
            Action::Undo => self.travel(History::undo),
            Action::Redo => self.travel(History::redo),
            Action::ClearBoard => self.clear_board(),
            Action::SpreadEnds => self.spread_ends()?,

            Action::Resize { width, height, ratio } => self.viewport.resize(width, height, ratio),
            Action::Zoom(factor, about) => {
                self.viewport.zoom(factor, about.unwrap_or(self.focus()));
            }
            Action::Fit => self.viewport.fit(),

            Action::Toggle => self.toggle(),
            Action::Reverse => self.reverse(),
            Action::StepForward => self.step_forward(),
            Action::StepBack => self.seek(self.wanted_step().saturating_sub(1)),
            Action::Seek(step) => self.seek(step),
            Action::Skip => self.skip(),
            Action::Stop => {
                (self.loading, self.scene.view.rank) = (None, false);
                self.scenario.iter_mut().for_each(|scenario| scenario.batch = None);
                self.stop();
            }

            Action::Steer { way, run } => self.steer(way, run, (world.clock)()),
            Action::LetGo(way) => self.play.iter_mut().for_each(|play| play.movement.release(way)),
            Action::Hint => self.hint(),
            Action::RestartGame => self.new_game(),

            Action::Hover(at) => {
                self.hover = at.and_then(|at| self.point_under(at));
            }
            Action::Answer(point) => self.answer(point),
            Action::StepInto => self.step_into(),
            Action::SeekExpansion(point) => self.seek_step(Some(point)),
            Action::SeekDifference => self.seek_step(None),
            Action::FindCounterexample => self.hunt(&world.fresh_seed()),
            Action::SetOther(place, key, text) => self.set_other(place, key, &text)?,
            Action::AddOther => {
                self.add_other();
                self.search_changed();
            }
            Action::RemoveOther(place) => {
                if place < self.scene.others.len() && self.scene.others.len() > 1 {
                    self.scene.others.remove(place);
                    self.search_changed();
                }
            }
        }
        Ok(())
    }

    /// The board's character, once it is worked out. A player is not told.
    pub fn metrics(&self) -> Option<&Metrics> {
        self.survey.as_ref()?.metrics()
    }

    fn needs_survey(&self) -> bool {
        self.play.is_none()
            && self.metrics().is_none()
            && (self.scene.view.heat || !self.is_gesturing())
    }

    fn survey(&mut self, slice: Slice) {
        if self.needs_survey() && !slice.is_over() {
            let (board, heat) = (&self.scene.board, self.scene.view.heat);
            self.survey.get_or_insert_with(|| Survey::new(board, heat)).work(slice);
        }
    }
}
