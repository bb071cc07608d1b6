//! The app's flows, in the user's verbs, with a clock that the test turns.

mod editing;
mod keyboard;
mod opening;
mod playing;
mod random;
mod solving;
mod studying;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Action, App, Pixel, Status, Tool, World};
use crate::board::{Point, in_moves};
use crate::storage::Storage;
use crate::work::finish;

struct User {
    app: App,
    time: Cell<f64>,
    shelf: Shelf,
}

/// The browser's storage.
#[derive(Clone, Default)]
struct Shelf {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_blocked: bool,
}

impl Storage for Shelf {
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
        if !self.is_blocked {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_blocked
    }
}

impl User {
    /// Opens the page on a link.
    fn on(link: &str) -> Self {
        let (time, shelf) = (Cell::new(0.0), Shelf::default());
        let app = Self::in_world(&time, &shelf, |world| App::new(Some(link), world));
        let mut user = Self { app, time, shelf };
        user.act(Action::Resize { width: 900, height: 700, ratio: 1.0 });
        user
    }

    /// Opens a text board, with spaces between its rows.
    fn with_board(rows: &str) -> Self {
        let mut user = Self::on("seed=otter");
        user.act(Action::OpenFile {
            name: "board.txt".into(),
            bytes: rows.replace(' ', "\n").into(),
        });
        user
    }

    /// Each look at the clock takes a moment, as work does.
    fn in_world<T>(time: &Cell<f64>, storage: &Shelf, work: impl FnOnce(World) -> T) -> T {
        work(World {
            clock: &|| time.replace(time.get() + 0.25),
            entropy: &|| time.get() as u32,
            storage,
        })
    }

    /// Sends an action, and nothing more.
    fn send(&mut self, action: Action) {
        Self::in_world(&self.time, &self.shelf, |world| self.app.apply(action, world));
    }

    /// Sends an action, and lets slow work finish.
    fn act(&mut self, action: Action) {
        self.send(action);
        while self.app.next_tick() == Some(0) {
            self.send(Action::Tick);
        }
    }

    fn wait(&mut self, milliseconds: f64) {
        let end = self.time.get() + milliseconds;
        while self.time.get() < end {
            self.time.set(self.time.get() + 16.0);
            self.act(Action::Tick);
        }
    }

    fn set(&mut self, key: &'static str, value: &str) {
        self.act(Action::Set(key, value.into()));
    }

    fn pixel(&self, (x, y): (u32, u32)) -> Pixel {
        let (x, y) = self.app.viewport.centre(Point::new(x, y));
        (x.into(), y.into())
    }

    fn drag(&mut self, tool: Tool, cells: &[(u32, u32)]) {
        self.act(Action::Pick(tool));
        self.act(Action::Press { pointer: 1, at: self.pixel(cells[0]), tool: None });
        for &cell in &cells[1..] {
            self.act(Action::Drag { pointer: 1, at: self.pixel(cell) });
        }
        self.act(Action::Release { pointer: 1 });
    }

    /// The board as text, with spaces between its rows.
    fn sees(&self) -> String {
        let text =
            finish(crate::lab::export::write(&self.app.scene, crate::lab::export::Format::Text))
                .unwrap();
        text.trim().replace('\n', " ")
    }

    fn status(&self) -> &'static str {
        Status::id(self.app.status())
    }

    /// The cost of the path on screen.
    fn cost(&self) -> Option<f64> {
        Some(in_moves(self.app.runs().first()?.finished()?.report.route.as_ref()?.cost))
    }

    fn step(&self) -> u64 {
        self.app.timeline().unwrap().0
    }

    fn link(&mut self) -> String {
        self.app.link(usize::MAX).unwrap()
    }

    fn error(&self) -> String {
        self.app.error.as_ref().map(ToString::to_string).unwrap_or_default()
    }
}
