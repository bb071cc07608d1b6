//! The app without its browser.
//!
//! Components show this state and send [`Action`]s. Each is answered with an [`Update`], which says
//! what changed and what the browser must do. Each mode has a folder with its state, its actions and
//! their handler. `dispatch` routes an action to its owner, and lends that the parts which it may touch.

// What every mode works with.
mod action;
mod dialog;
mod document;
mod editor;
mod export;
mod host;
mod intro;
mod jobs;
mod loading;
mod messages;
mod mode_rules;
mod outbox;
mod paused;
mod searching;
mod storage;
mod timeline;

// The modes. Solve and Compare share `study`.
mod check;
mod import;
mod make;
mod play;
mod quiz;
mod study;

mod dispatch;
#[cfg(test)]
mod tests;
mod view;

pub use action::Action;
use check::CheckState;
pub use check::{CheckAction, CheckReport, CodeOrigin, Highlight, Template};
pub use dialog::Dialog;
use dispatch::{Dispatcher, Typing};
use document::Document;
pub use document::Import;
use editor::Editor;
pub use editor::{EditorAction, Pixel, Tool, ZOOM_STEP};
pub use export::{Export, PictureChoices, PictureExport, PictureFormat};
pub use host::{Host, Storage};
use import::ImportState;
pub use import::{ImportAction, Legend, LegendAction};
use intro::Intro;
use jobs::Jobs;
pub use jobs::{FileRequest, SandboxCall, Upload};
use loading::Loading;
use make::MakeState;
pub use make::{MakeAction, MakePages};
use messages::Messages;
pub use outbox::{Effect, Update};
use paused::PausedActivities;
use play::PlayState;
pub use play::{ActiveGame, GameState, PlayAction, Unranked};
pub use quiz::QuizAction;
use quiz::QuizState;
use storage::SavedWork;
pub use storage::{Bookmark, Listing, Row, SaveState, StorageAction};
pub use study::StudyAction;
use study::StudyState;
use timeline::Timeline;
pub use timeline::{Motion, Run, TimeScale, TimelineAction};
pub use view::Status;

use crate::scene::Mode;
use crate::work::Clock;

pub struct App {
    pub document: Document,
    pub editor: Editor,
    pub timeline: Timeline,
    pub saved: SavedWork,
    pub dialog: Option<Dialog>,
    pub messages: Messages,
    jobs: Jobs,
    loading: Loading,
    typing: Option<Typing>,
    intro: Intro,

    mode: Mode,
    paused: PausedActivities,
    pub study: StudyState,
    pub play: PlayState,
    pub quiz: QuizState,
    pub make: MakeState,
    pub check: CheckState,
    import: ImportState,
}

impl App {
    /// Opens on `bookmark` if there is one that works, and else on a fresh maze.
    pub fn new(mut bookmark: Option<Bookmark>, host: Host) -> Self {
        let document = Document::new(host.fresh_seed());
        let mut saved = SavedWork::new(host, bookmark.is_none());
        if let Some(bookmark) = &mut bookmark {
            saved.inherit(std::mem::take(&mut bookmark.unsaved), host);
        }
        let mut app = Self {
            make: MakeState::remembered(host),
            check: CheckState::remembered(&mut saved, host),
            intro: if bookmark.is_some() { Intro::Over } else { Intro::Awaited },
            ..Self::with_document(document, saved, host.clock)
        };
        app.apply(bookmark.map_or(Action::Tick, Action::Begin), host);
        app
    }

    fn with_document(document: Document, saved: SavedWork, clock: Clock) -> Self {
        Self {
            document,
            editor: Editor::default(),
            timeline: Timeline::default(),
            saved,
            dialog: None,
            messages: Messages::default(),
            jobs: Jobs::new(clock),
            loading: Loading::default(),
            typing: None,
            intro: Intro::Over,
            mode: Mode::Solve,
            paused: PausedActivities::default(),
            study: StudyState::default(),
            play: PlayState::default(),
            quiz: QuizState::default(),
            make: MakeState::default(),
            check: CheckState::default(),
            import: ImportState::default(),
        }
    }

    /// An app that has opened a link to a small scene and done all its work, to take a picture of.
    pub fn posed(link: &str, clock: Clock) -> Self {
        let host = Host::bare(clock);
        let mut app = Self::new(Some(Bookmark::read(link)), host);
        while app.next_tick() == Some(0) {
            app.apply(Action::Tick, host);
        }
        app
    }

    /// An action that fails leaves its message, and changes nothing else.
    pub fn apply(&mut self, action: impl Into<Action>, host: Host) -> Update {
        Dispatcher::run(self, action.into(), host)
    }
}
