//! The app's flows, in the user's verbs, with a clock that the test turns.

mod checking;
mod code;
mod crossings;
mod editing;
mod explaining;
mod first_screen;
mod importing;
mod keyboard;
mod making;
mod model;
mod opening;
mod playing;
mod publishing;
mod random;
mod shapes;
mod solving;
mod storage;
mod studying;
mod typing;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{
    Action, App, Bookmark, Dialog, EditorAction, Effect, Host, Listing, Pixel, Row, Status,
    Storage, Tool, Update, Upload,
};
use crate::app::ImportAction;
use crate::board::{Point, in_moves};
use crate::export::{self, Format};
use crate::generate::Recipe;
use crate::options::{Choice, OptionTable};
use crate::quiz::Quiz;
use crate::render::tests::Canvas;
use crate::scene::View;
use crate::search::Options;
use crate::testing::{advance_clock, clock};
use crate::work::finish;
use crate::worker::{OrderFiller, decode};

/// Someone with one tab open.
struct User {
    app: App,
    store: Store,
    worker: OrderFiller,
    /// Every file that the page has offered, by name.
    downloads: BTreeMap<String, Vec<u8>>,
}

/// The browser's storage, calendar and dice, which its tabs share.
#[derive(Clone, Default)]
struct Store {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    date: Rc<Cell<u64>>,
    rolls: Rc<Cell<u32>>,
}

impl Storage for Store {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full.get()
    }
}

/// The action that the control for a setting sends.
fn setting(key: &str, text: &str) -> Action {
    let action = match (key, Choice::find(key), Choice::find(key), Choice::find(key)) {
        (_, Some(key), ..) => Recipe::read(key, text).map(Action::SetRecipe),
        (_, _, Some(key), _) => View::read(key, text).map(Action::SetView),
        (.., Some(key)) => Options::read(key, text).map(|change| Action::SetOption(0, change)),
        ("mode", ..) => Choice::parse(text).map(Action::SetMode),
        _ => Choice::parse(text).map(|solver| Action::SetSolver(0, solver)),
    };
    action.unwrap_or_else(Action::Fail)
}

/// The action that opens files, given by name and text.
fn opening(files: &[(&str, &str)]) -> Action {
    let upload =
        |&(name, text): &(&str, &str)| Rc::new((name.to_owned(), text.to_owned())) as Upload;
    ImportAction::OpenFiles(files.iter().map(upload).collect()).into()
}

impl User {
    /// Opens the page on a link, in a browser of their own.
    fn on(link: &str) -> Self {
        Self::in_tab(&Store::default(), Some(Bookmark::read(link)))
    }

    fn in_tab(store: &Store, bookmark: Option<Bookmark>) -> Self {
        let app = Self::with_host(store, |host| App::new(bookmark, host));
        let mut user = Self {
            app,
            store: store.clone(),
            worker: OrderFiller::default(),
            downloads: BTreeMap::new(),
        };
        user.act(EditorAction::Resize { width: 900, height: 700, ratio: 1.0 });
        user
    }

    fn reload(&mut self) {
        self.send(Action::Leave);
        let left = self.app.parting_bookmark().unwrap().write();
        *self = Self::in_tab(&self.store, Some(Bookmark::read(&left)));
    }

    /// Opens a text board, with spaces between its rows.
    fn with_board(rows: &str) -> Self {
        let mut user = Self::on("seed=otter");
        user.open(&rows.replace(' ', "\n"));
        user
    }

    fn open(&mut self, file: &str) {
        self.act(opening(&[("board.txt", file)]));
    }

    /// Does what the browser's reader would, if there is anything for it to do.
    fn serve_reading(&mut self) -> bool {
        let is_settled =
            matches!(&self.app.dialog, Some(Dialog::Legend(legend)) if !legend.is_behind);
        let Some(request) = self.app.file_request().filter(|_| !is_settled) else {
            return false;
        };
        let mut intake = crate::Intake::default();
        for file in &*request.files {
            let (name, text): &(String, String) = file.downcast_ref().unwrap();
            intake.add_text(name, text.clone());
        }
        let reply = intake.read(&serde_json::to_string(&request.answers).unwrap());
        self.send(ImportAction::Read(request, Rc::new(decode(&reply).unwrap())));
        true
    }

    fn serve_order(&mut self) -> bool {
        let Some(order) = self.app.orders().next() else { return false };
        let result = self.worker.fill(order.bytes(), "https://example.org/");
        self.send(Action::WorkerReplied(order, result.map(Rc::new)));
        true
    }

    /// Each look at the clock takes a moment, as work does.
    fn with_host<T>(storage: &Store, work: impl FnOnce(Host) -> T) -> T {
        work(Host {
            clock: clock::<250>,
            date: &|| storage.date.replace(storage.date.get() + 1),
            entropy: &|| storage.rolls.replace(storage.rolls.get() + 1),
            storage,
            rasterise: |sheet| Ok(Canvas::of(sheet).pixels),
        })
    }

    /// Sends an action, and nothing more.
    fn send(&mut self, action: impl Into<Action>) -> Update {
        let update = Self::with_host(&self.store, |host| self.app.apply(action, host));
        for effect in &update.effects {
            if let Effect::Download { name, bytes } = effect {
                self.downloads.insert(name.clone(), bytes.clone());
            }
        }
        update
    }

    /// Sends an action, and lets slow work finish.
    fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        while self.serve_reading() || self.serve_order() || self.app.next_tick() == Some(0) {
            self.send(Action::Tick);
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = clock::<0>() + milliseconds;
        while clock::<0>() < end {
            advance_clock(16.0);
            self.act(Action::Tick);
        }
    }

    fn set(&mut self, key: &str, value: &str) {
        self.act(setting(key, value));
    }

    fn pixel(&self, (x, y): (u32, u32)) -> Pixel {
        let (x, y) = self.app.viewport().centre(Point::new(x, y));
        (x.into(), y.into())
    }

    fn press(&self, pointer: i32, cell: (u32, u32)) -> EditorAction {
        EditorAction::Press { pointer, at: self.pixel(cell), tool: None, is_finger: false }
    }

    fn drag(&mut self, tool: Tool, cells: &[(u32, u32)]) {
        self.act(EditorAction::Pick(tool));
        self.act(self.press(1, cells[0]));
        for &cell in &cells[1..] {
            self.act(EditorAction::Drag { pointer: 1, at: self.pixel(cell) });
        }
        self.act(EditorAction::Release { pointer: 1 });
    }

    /// The board as text, with spaces between its rows.
    fn sees(&self) -> String {
        let text = finish(export::write(&self.app.scene(), Format::Text)).unwrap();
        text.trim().replace('\n', " ")
    }

    fn status(&self) -> &'static str {
        Status::id(self.app.status())
    }

    /// The cost of the path on screen.
    fn cost(&self) -> Option<f64> {
        Some(in_moves(self.app.timeline.runs().first()?.finished()?.report.route.as_ref()?.cost))
    }

    fn step(&self) -> u64 {
        self.app.timeline.span().unwrap().0
    }

    fn link(&self) -> String {
        self.app.link().unwrap()
    }

    fn quiz(&self) -> &Quiz {
        self.app.quiz.current().unwrap()
    }

    /// Opens the list of boards, unless it is open.
    fn rows(&mut self) -> Vec<Row> {
        if self.app.dialog.is_none() {
            self.act(Action::Show(Dialog::Boards(Listing::default())));
        }
        let Some(Dialog::Boards(listing)) = &self.app.dialog else { panic!("another dialog") };
        listing.rows.clone()
    }

    fn error(&self) -> String {
        self.app.messages.notice.as_ref().map(|notice| notice.error.to_string()).unwrap_or_default()
    }
}
