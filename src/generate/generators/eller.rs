//! Eller's algorithm: in each row, join some neighbours that are not yet connected, then open at
//! least one door down from every set. The last row joins whatever is still apart.

use crate::board::Direction::{Down, Left};
use crate::generate::sets::DisjointSets;
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone)]
pub struct Eller {
    steps: usize,
    /// Which rooms of this row are connected, by column.
    sets: DisjointSets,
    /// Which rooms of the next row are connected, by column.
    below: DisjointSets,
    /// For each set, a column where it has gone down.
    gone_down: Vec<Option<usize>>,
    /// For each set, its last column, once the row is joined.
    last_column: Vec<usize>,
}

impl Eller {
    pub fn new(workspace: &Workspace) -> Self {
        let columns = workspace.rooms.columns as usize;
        Self {
            steps: 0,
            sets: DisjointSets::new(columns),
            below: DisjointSets::new(columns),
            gone_down: vec![None; columns],
            last_column: vec![0; columns],
        }
    }

    fn join(
        &mut self,
        column: usize,
        row: u32,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        let room = workspace.rooms.at(column as u32, row);
        workspace.carve(room, Role::Grouped(self.sets.find(column)), listener);
        let sets = [self.sets.find(column.saturating_sub(1)), self.sets.find(column)];
        if sets[0] != sets[1] && (row + 1 == workspace.rooms.rows || workspace.random.chance(50)) {
            let [kept, absorbed] = self.sets.survivor_first(sets, None);
            for column in self.sets.members(absorbed) {
                Event::emit(workspace.rooms.at(column as u32, row), Role::Grouped(kept), listener);
            }
            self.sets.merge([kept, absorbed]);
            workspace.carve(workspace.rooms.door(room, Left).gap, Role::Grouped(kept), listener);
        }
    }

    fn descend(
        &mut self,
        column: usize,
        row: u32,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        let room = workspace.rooms.at(column as u32, row);
        let set = self.sets.find(column);
        Event::emit(room, Role::Floor, listener);
        let behind = workspace.rooms.door(room, Left).gap;
        if behind.is_open(&workspace.grid) {
            Event::emit(behind, Role::Floor, listener);
        }
        let sibling = self.gone_down[set as usize];
        let is_last_chance = sibling.is_none() && self.last_column[set as usize] == column;
        if row + 1 < workspace.rooms.rows && (workspace.random.chance(35) || is_last_chance) {
            if let Some(sibling) = sibling {
                let sets = [self.below.find(sibling), column as u32];
                self.below.merge(self.below.survivor_first(sets, None));
            }
            self.gone_down[set as usize] = Some(column);
            let door = workspace.rooms.door(room, Down);
            workspace.carve(door.gap, Role::Floor, listener);
            workspace.carve(door.to, Role::Grouped(self.below.find(column)), listener);
        }
    }
}

impl Carver for Eller {
    /// Each row is passed twice, a room a step: once to join, once to go down.
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let columns = self.gone_down.len();
        let pass = self.steps / columns;
        let column = self.steps % columns;
        let row = pass as u32 / 2;
        if row == workspace.rooms.rows {
            return false;
        }
        if pass.is_multiple_of(2) {
            self.join(column, row, workspace, listener);
            if column + 1 == columns {
                for column in 0..columns {
                    self.last_column[self.sets.find(column) as usize] = column;
                }
            }
        } else {
            self.descend(column, row, workspace, listener);
            if column + 1 == columns {
                self.sets = std::mem::replace(&mut self.below, DisjointSets::new(columns));
                self.gone_down.fill(None);
            }
        }
        self.steps += 1;
        true
    }
}
