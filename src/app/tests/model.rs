//! Random actions in two tabs, held against a simple model of undo, redo and storage.

use super::{Action, Store, Tool, User};
use crate::app::storage::Records;
use crate::app::{StorageAction, TimelineAction};
use crate::board::{Board, FLOOR, Point, WALL};
use crate::generate::Random;
use crate::testing::open;

#[derive(Clone)]
struct State {
    board: Board,
    /// Which of the tab's boards this is a state of.
    identity: usize,
    /// Whether it was drawn or opened, and whether a generator began it.
    is_work: bool,
    is_generated: bool,
}

/// The boards that must be found among the saved: the last work on each, until someone goes on from it.
type Owed = Vec<Board>;

struct Tab {
    user: User,
    past: Vec<State>,
    present: State,
    future: Vec<State>,
    is_sliding: bool,
    /// The last work on each identity.
    last_work: Vec<Option<Board>>,
    /// The boards that it has gone on from while storage was full. They are replaced once there is room.
    replaced: Vec<Board>,
}

impl Tab {
    fn new(store: &Store) -> Self {
        let mut user = User::in_tab(store, None);
        user.set("size", "13x11");
        user.reload();
        let present = State {
            board: user.app.document.board().clone(),
            identity: 0,
            is_work: false,
            is_generated: true,
        };
        Self {
            user,
            past: Vec::new(),
            present,
            future: Vec::new(),
            is_sliding: false,
            last_work: vec![None],
            replaced: Vec::new(),
        }
    }

    fn board(&self) -> Board {
        self.user.app.document.board().clone()
    }

    fn go_on(&mut self, state: State) {
        self.past.push(std::mem::replace(&mut self.present, state));
        self.future.clear();
    }

    /// Takes on the board that the app has made or read.
    fn begin(&mut self, is_work: bool) {
        self.last_work.push(None);
        let is_generated = self.user.link().contains("maze=");
        self.go_on(State {
            board: self.board(),
            identity: self.last_work.len() - 1,
            is_work,
            is_generated,
        });
    }

    /// Work replaces the last work on its identity, and nothing else. So does undoing all of it.
    fn save(&mut self, owed: &mut Owed) {
        if self.present.is_work {
            let last = self.last_work[self.present.identity].replace(self.present.board.clone());
            owed.retain(|board| Some(board) != last.as_ref());
            owed.push(self.present.board.clone());
            self.replaced.retain(|board| *board != self.present.board);
            self.replaced.extend(
                last.filter(|last| self.user.store.is_full.get() && *last != self.present.board),
            );
        } else if let Some(undone) = self.last_work[self.present.identity].clone() {
            owed.retain(|board| *board != undone);
            self.replaced.extend(self.user.store.is_full.get().then_some(undone));
        }
    }

    fn draw(&mut self, random: &mut Random) {
        let mut board = self.present.board.clone();
        let size = self.user.app.viewport().board_size;
        let point = Point::new(random.within(0..size.width()), random.within(0..size.height()));
        let (tool, value) =
            if board.cost(point).is_some() { (Tool::Wall, WALL) } else { (Tool::Erase, FLOOR) };
        // Between thin walls a click goes for the nearest wall, which the model knows nothing of.
        if self.user.app.viewport().has_thin_walls {
            self.user.set("thin-walls", "0");
        }
        self.user.drag(tool, &[(point.x, point.y)]);
        board.paint(point, value);
        if board != self.present.board {
            self.go_on(State { board, is_work: true, ..self.present });
        }
    }

    fn slide(&mut self, loops: usize, was_sliding: bool) {
        self.user.set("loops", &loops.to_string());
        self.is_sliding = self.present.is_generated;
        if !self.present.is_generated {
            self.begin(false);
        } else if was_sliding {
            self.present.board = self.board();
        } else {
            self.go_on(State { board: self.board(), ..self.present });
        }
    }

    fn open_saved(&mut self, random: &mut Random) {
        let keys: Vec<_> = self.user.rows().into_iter().map(|row| row.key).collect();
        let Some(key) = random.pick(&keys.iter().collect::<Vec<_>>()) else {
            return self.user.act(Action::CloseDialog);
        };
        self.user.act(Action::OpenSaved(key.clone()));
        self.begin(true);
    }

    /// Does something in the app and in the model.
    fn meddle(&mut self, random: &mut Random, turn: usize, owed: &mut Owed) {
        let was_sliding = std::mem::take(&mut self.is_sliding);
        let before = self.present.clone();
        let changes = self.past.len();
        match random.below(20) {
            0..6 => self.draw(random),
            6..9 => {
                self.user.act(Action::Undo);
                self.future.extend(
                    self.past.pop().map(|state| std::mem::replace(&mut self.present, state)),
                );
            }
            9..11 => {
                self.user.act(Action::Redo);
                self.past.extend(
                    self.future.pop().map(|state| std::mem::replace(&mut self.present, state)),
                );
            }
            11..14 => self.slide(41 + turn % 59, was_sliding),
            14 => {
                self.user.act(Action::NewMaze);
                self.begin(false);
            }
            15 => {
                self.user.act(Action::ClearBoard);
                self.is_sliding = was_sliding && self.board() == self.present.board;
                if self.board() != self.present.board {
                    self.begin(false);
                }
            }
            16 => {
                // Each file is another board.
                self.user.open(&(".".repeat(5 + turn) + "\n").repeat(5));
                self.begin(true);
            }
            17 => {
                self.open_saved(random);
                self.is_sliding = was_sliding && self.past.len() == changes;
            }
            18 => {
                self.user.reload();
                (self.past, self.future) = Default::default();
                self.save(owed);
            }
            _ => {
                self.user.act(TimelineAction::SkipToEnd);
                self.is_sliding = was_sliding;
            }
        }
        if before.identity != self.present.identity && before.is_work {
            owed.push(before.board.clone());
        }
        if (before.identity, before.board) != (self.present.identity, self.board()) {
            self.save(owed);
        }
    }
}

#[test]
fn undo_redo_and_storage_do_as_the_model_does_through_reloads_two_tabs_and_a_full_store() {
    let mut checked = 0;
    let mut warned = 0;
    for round in 0..100 {
        let mut random = Random::new(&round.to_string());
        let store = Store::default();
        let mut owed = Owed::new();
        let mut tabs = [Tab::new(&store), Tab::new(&store)];
        for turn in 0..59 {
            tabs[random.below(2)].meddle(&mut random, turn, &mut owed);
            if random.chance(8) && store.is_full.replace(!store.is_full.get()) {
                for tab in &mut tabs {
                    tab.user.act(StorageAction::Refresh);
                    let replaced = std::mem::take(&mut tab.replaced);
                    owed.retain(|board| !replaced.contains(board));
                }
            }
            // Work is in storage, or else in a tab that says that it is not.
            let mut found = User::with_host(&store, |host| Records::default().all(host));
            let works = tabs.iter().flat_map(|tab| tab.last_work.iter().flatten()).count();
            assert!(found.len() <= works, "{round}, {turn}: more records than boards");
            for Tab { user: User { app, .. }, past, present, future, .. } in &tabs {
                let seen = (app.document.can_undo(), app.document.can_redo(), app.document.board());
                assert!(
                    seen == (!past.is_empty(), !future.is_empty(), &present.board),
                    "{round}, {turn}"
                );
                if app.saved.records().has_unsaved() {
                    assert!(store.is_full.get(), "{round}, {turn}");
                    found.extend(User::with_host(&store, |host| app.saved.records().all(host)));
                    warned += 1;
                }
            }
            let found: Vec<_> = found.iter().map(|(_, record)| open(&record.link).board).collect();
            assert!(
                owed.iter().all(|board| found.contains(board)),
                "{round}, {turn}: work is lost"
            );
            checked += owed.len();
        }
    }
    assert!(checked > 5000 && warned > 500, "{checked}, {warned}");
}
