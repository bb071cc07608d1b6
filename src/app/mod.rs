//! The app without its browser: parts that each own their state, and the reducer that joins them.
//!
//! Components show this state and send [`Action`]s. Each is answered with an [`Update`], which says
//! what changed and what the browser must do.

mod action;
mod activity;
mod dialog;
mod document;
mod editor;
mod import;
mod jobs;
mod library;
mod reducer;
#[cfg(test)]
mod tests;
mod timeline;
mod view;
mod workbench;
mod world;

use std::rc::Rc;
use std::sync::Arc;

pub use action::{Action, Effect, Export, PictureFormat, Update};
pub use activity::{
    Activity, Check, CheckAction, GameAction, GameState, Highlight, Make, MakeAction, Play,
    Unranked,
};
use activity::{Pauses, Revealed};
pub use dialog::{Dialog, PictureChoices, Publication};
use document::{BoardId, Document};
use editor::Editor;
pub use editor::{EditorAction, Pixel, Tool};
use import::Awaited;
pub use import::{Import, Legend, LegendAction, Request, Upload};
use jobs::Jobs;
use library::Library;
pub use library::{Bookmark, LibraryAction, Listing, Row, Standing};
use reducer::{Done, Intro, Reducer, Typing};
use timeline::Timeline;
pub use timeline::{Motion, Run, Solved, TimelineAction};
pub use view::Status;
use workbench::Workbench;
pub use workbench::{CodeOrigin, Question, Template};
pub use world::{Storage, World};

use crate::board::Grid;
use crate::error::Error;
use crate::generate::Recipe;
use crate::scene::Booklet;
use crate::study::Metrics;
use crate::work::Clock;

pub struct App {
    pub document: Document,
    pub editor: Editor,
    pub timeline: Timeline,
    pub activity: Activity,
    /// What Make puts on paper, and the board that was there when its shape was chosen.
    pub booklet: Booklet,
    booklet_board: Option<BoardId>,
    /// Where the user says that the page is published. It may be empty.
    pub public_address: String,
    pub workbench: Workbench,
    typing: Option<Typing>,
    pauses: Pauses,
    revealed: Revealed,
    intro: Intro,
    pub library: Library,
    jobs: Jobs<Done>,
    /// The recipe of the board that was last asked for, which the controls show while it is made.
    next_recipe: Option<Recipe>,
    /// The cells as a link holds them, and the grid that they were packed from.
    packed: Option<(Arc<Grid>, Rc<str>)>,
    /// The files that were last asked for. They count only while a job waits for them.
    awaited: Option<Awaited>,
    /// The board whose notes have been put away.
    hushed: Option<BoardId>,
    /// The last board that a check or a hunt has found.
    small_board: Option<BoardId>,
    pub dialog: Option<Dialog>,
    /// Those of the board, once they are worked out. A player is not told.
    pub metrics: Option<Metrics>,
    pub notice: Option<Notice>,
    /// What there is to say about the last thing that was asked for.
    pub remark: Option<String>,
}

/// An error on show.
pub struct Notice {
    pub error: Error,
    /// Whether it is about a link, which must then stay in the address bar to be corrected.
    is_about_link: bool,
}

impl App {
    /// Opens on `bookmark` if there is one that works, and else on a fresh maze.
    pub fn new(mut bookmark: Option<Bookmark>, world: World) -> Self {
        let mut app =
            Self::of(Document::new(world.fresh_seed()), Library::new(world, bookmark.is_none()));
        if let Some(bookmark) = &mut bookmark {
            app.library.inherit(std::mem::take(&mut bookmark.unsaved), world);
        }
        app.booklet = reducer::remembered_booklet(world);
        app.public_address = reducer::remembered_address(world);
        if let Some(program) = app.library.open_last_code(world) {
            app.workbench.replace(program, CodeOrigin::Saved);
        }
        app.count_earlier_code(world);
        if bookmark.is_none() {
            app.intro = Intro::Awaited;
        }
        app.apply(bookmark.map_or(Action::Tick, Action::Begin), world);
        app
    }

    fn of(document: Document, library: Library) -> Self {
        Self {
            document,
            editor: Editor::default(),
            timeline: Timeline::default(),
            activity: Activity::default(),
            booklet: Booklet::default(),
            booklet_board: None,
            public_address: String::new(),
            workbench: Workbench::default(),
            typing: None,
            pauses: Pauses::default(),
            revealed: Revealed::default(),
            intro: Intro::Over,
            library,
            jobs: Jobs::default(),
            next_recipe: None,
            packed: None,
            awaited: None,
            hushed: None,
            small_board: None,
            dialog: None,
            metrics: None,
            notice: None,
            remark: None,
        }
    }

    fn count_earlier_code(&mut self, world: World) {
        let on_show = usize::from(self.workbench.origin == CodeOrigin::Saved);
        self.workbench.has_earlier = self.library.shelf().code_keys(world).len() > on_show;
    }

    /// A small scene with all its work done, to take a picture of.
    pub fn posed(link: &str, clock: Clock) -> Self {
        let world = World::bare(clock);
        let mut app = Self::new(Some(Bookmark::read(link)), world);
        while app.next_tick() == Some(0) {
            app.apply(Action::Tick, world);
        }
        app
    }

    /// An action that fails leaves its message, and changes nothing else.
    pub fn apply(&mut self, action: impl Into<Action>, world: World) -> Update {
        Reducer::run(self, action.into(), world)
    }
}
