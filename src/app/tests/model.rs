//! Random actions in two tabs, held against a simple model of undo, redo and storage.

use std::collections::BTreeMap;

use super::{Action, Store, Tool, User};
use crate::app::library::Record;
use crate::app::{LibraryAction, Standing, TimelineAction};
use crate::board::{Board, FLOOR, Point, WALL};
use crate::generate::Random;

#[derive(Clone)]
struct State {
    board: Board,
    /// Which of the tab's boards this is a state of.
    identity: usize,
    /// Whether it was drawn or opened, and whether a generator began it.
    is_work: bool,
    is_generated: bool,
}

/// Each record's link, with how often it has been written.
type Records = Vec<(String, usize)>;

struct Tab {
    user: User,
    past: Vec<State>,
    present: State,
    future: Vec<State>,
    is_sliding: bool,
    /// For each identity: its record and the writing of it that this tab knows, once it has one.
    homes: Vec<Option<(usize, usize)>>,
    unsaved: BTreeMap<usize, String>,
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
            homes: vec![None],
            unsaved: BTreeMap::new(),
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
    fn begin(&mut self, is_work: bool, home: Option<(usize, usize)>) {
        self.homes.push(home);
        let is_generated = self.user.link().contains("maze=");
        self.go_on(State {
            board: self.board(),
            identity: self.homes.len() - 1,
            is_work,
            is_generated,
        });
    }

    /// Work goes over its own last writing, and otherwise into a record of its own.
    fn save(&mut self, identity: usize, link: String, records: &mut Records) {
        let home = self.homes[identity].filter(|&(place, writing)| records[place].1 == writing);
        self.unsaved.remove(&identity);
        match home {
            Some((place, _)) if records[place].0 == link => {}
            _ if self.user.store.is_full.get() => drop(self.unsaved.insert(identity, link)),
            Some((place, writing)) => {
                records[place] = (link, writing + 1);
                self.homes[identity] = Some((place, writing + 1));
            }
            None => {
                self.homes[identity] = Some((records.len(), 0));
                records.push((link, 0));
            }
        }
    }

    fn draw(&mut self, random: &mut Random) {
        let mut board = self.present.board.clone();
        let point = Point::new(random.within(0..board.width()), random.within(0..board.height()));
        let (tool, value) =
            if board.cost(point).is_some() { (Tool::Wall, WALL) } else { (Tool::Erase, FLOOR) };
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
            self.begin(false, None);
        } else if was_sliding {
            self.present.board = self.board();
        } else {
            self.go_on(State { board: self.board(), ..self.present });
        }
    }

    fn open_saved(&mut self, random: &mut Random, records: &Records) {
        let rows = self.user.rows();
        let is_unique = |link: &str| records.iter().filter(|(other, _)| other == link).count() == 1;
        let rows: Vec<_> = rows
            .iter()
            .filter(|row| row.standing == Standing::Saved && is_unique(&row.record.link))
            .collect();
        let Some(row) = random.pick(&rows) else { return self.user.act(Action::CloseDialog) };
        self.user.act(LibraryAction::Open(row.key.clone()));
        let place = records.iter().position(|(link, _)| *link == row.record.link).unwrap();
        self.begin(true, Some((place, records[place].1)));
    }

    /// Does something in the app and in the model.
    fn meddle(&mut self, random: &mut Random, turn: usize, records: &mut Records) {
        let (was_sliding, before) = (
            std::mem::take(&mut self.is_sliding),
            (self.past.len(), self.user.app.board_bookmark().unwrap().link),
        );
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
                self.begin(false, None);
            }
            15 => {
                self.user.act(Action::ClearBoard);
                self.is_sliding = was_sliding && self.board() == self.present.board;
                if self.board() != self.present.board {
                    self.begin(false, None);
                }
            }
            16 => {
                // Each file is another board.
                self.user.open(&(".".repeat(5 + turn) + "\n").repeat(5));
                self.begin(true, None);
            }
            17 => {
                self.open_saved(random, records);
                self.is_sliding = was_sliding && self.past.len() == before.0;
                return;
            }
            18 => {
                self.user.reload();
                (self.past, self.future) = Default::default();
                self.unsaved.retain(|&identity, _| {
                    identity == self.present.identity && self.present.is_work
                });
                return;
            }
            _ => {
                self.user.act(TimelineAction::Skip);
                self.is_sliding = was_sliding;
            }
        }
        let link = self.user.app.board_bookmark().unwrap().link;
        if self.present.is_work && before != (self.past.len(), link.clone()) {
            self.save(self.present.identity, link, records);
        }
    }
}

#[test]
fn undo_redo_and_storage_do_as_the_model_does_through_reloads_two_tabs_and_a_full_store() {
    let mut writings = 0;
    for round in 0..60 {
        let (mut random, store, mut records) =
            (Random::new(&round.to_string()), Store::default(), Records::new());
        let mut tabs = [Tab::new(&store), Tab::new(&store)];
        for turn in 0..59 {
            tabs[random.below(2)].meddle(&mut random, turn, &mut records);
            if random.chance(8) && store.is_full.replace(!store.is_full.get()) {
                for tab in &mut tabs {
                    tab.user.act(LibraryAction::Refresh);
                    tab.unsaved
                        .clone()
                        .into_iter()
                        .for_each(|(identity, link)| tab.save(identity, link, &mut records));
                }
            }
            for Tab { user: User { app, .. }, past, present, future, unsaved, .. } in &tabs {
                let seen =
                    (app.document.can_undo(), app.document.can_redo(), app.library.has_unsaved());
                assert_eq!(
                    seen,
                    (!past.is_empty(), !future.is_empty(), !unsaved.is_empty()),
                    "{round}, {turn}"
                );
                assert!(*app.document.board() == present.board, "{round}, {turn}");
            }
            let mut stored: Vec<_> =
                Record::all(&store).into_iter().map(|(_, record)| record.link).collect();
            let mut modelled: Vec<_> = records.iter().map(|(link, _)| link.clone()).collect();
            stored.sort();
            modelled.sort();
            assert_eq!(stored, modelled, "{round}, {turn}");
        }
        writings += records.iter().map(|(_, writing)| writing).sum::<usize>();
    }
    assert!(writings > 300, "{writings}");
}
