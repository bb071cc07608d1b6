//! Kruskal's algorithm: try the doors in random order, and open each that joins two sets of rooms.
//! A weave first gets its crossings, which that order would seldom leave room for.

use crate::board::shape::weave;
use crate::board::{CellSet, Direction, Shape};
use crate::generate::rooms::Gap;
use crate::generate::sets::{DisjointSets, prefetch};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

const BATCH: usize = 256;
const CROSSING_PERCENT: usize = 40;

#[derive(Clone)]
pub struct Kruskal {
    undrawn: Vec<Gap>,
    /// The next doors to try, with the very next at the end.
    drawn: Vec<Gap>,
    sets: DisjointSets,
}

/// The doors of crossings, each tunnel before the passage over it. A crossing has eight rooms round
/// it that are no crossings, so its two passages can always be joined.
fn crossings(workspace: &mut Workspace) -> Vec<Gap> {
    let layout = *workspace.grid.layout();
    let mut over = CellSet::new(workspace.grid.layout());
    let mut gaps = Vec::new();
    for room in workspace.rooms.clone().all() {
        let is_free = |cell| workspace.grid.is_inside(cell) && !over.contains(cell);
        let has_room = workspace.grid.neighbours(room).count() == 4
            && Direction::ALL.iter().all(|&direction| is_free(layout.next(room, direction)));
        if has_room && workspace.random.chance(CROSSING_PERCENT) {
            let under =
                if workspace.random.chance(50) { Direction::Right } else { Direction::Down };
            over.insert(room);
            gaps.push(Gap::at_port(layout.next(room, under.opposite()), weave::tunnel(under)));
            gaps.extend([1, 3].map(|turn| Gap::at_port(room, under.turned(turn))));
        }
    }
    gaps
}

impl Kruskal {
    pub fn new(workspace: &mut Workspace) -> Self {
        let mut undrawn = Vec::with_capacity(2 * workspace.rooms.count());
        for room in workspace.rooms.all() {
            undrawn
                .extend(workspace.doors(room, |door| door.to > room).iter().map(|door| door.gap));
        }
        let drawn =
            if workspace.grid.shape() == Shape::Weave { crossings(workspace) } else { Vec::new() };
        Self { undrawn, drawn, sets: DisjointSets::new(workspace.rooms.count()) }
    }

    /// The next door in random order. The doors are scattered in memory. On a large board, waiting
    /// for one at a time would take most of the time, so they are drawn in batches.
    fn next_door(&mut self, workspace: &mut Workspace) -> Option<Gap> {
        if self.drawn.is_empty() {
            let mut ahead = workspace.random.clone();
            let lengths = (1..=self.undrawn.len()).rev().take(BATCH);
            let indices: Vec<_> = lengths.map(|length| ahead.below(length)).collect();
            prefetch(indices.iter().map(|&index| self.undrawn[index].cell().index()));
            self.drawn
                .extend(indices.iter().filter_map(|_| workspace.random.take(&mut self.undrawn)));
            self.drawn.reverse();

            let rooms: Vec<_> = self
                .drawn
                .iter()
                .flat_map(|&gap| workspace.rooms.on_both_sides(&workspace.grid, gap))
                .collect();
            let cells = rooms.iter().copied().chain(self.drawn.iter().map(|gap| gap.cell()));
            prefetch(cells.map(|cell| workspace.grid.get(cell).into()));
            self.sets.prefetch(rooms.iter().map(|&room| workspace.rooms.number(room)).collect());
        }
        self.drawn.pop()
    }
}

impl Carver for Kruskal {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        // The origin's set is shown as finished, and in the end it takes in every other.
        let origin_set = workspace.rooms.number(workspace.origin) as u32;
        let role = |set| if set == origin_set { Role::Floor } else { Role::Grouped(set) };
        while let Some(gap) = self.next_door(workspace) {
            let rooms = workspace.rooms.on_both_sides(&workspace.grid, gap);
            let sets = rooms.map(|room| self.sets.find(workspace.rooms.number(room)));
            let is_barred = |direction| !workspace.grid.can_open(gap.cell(), direction);
            if sets[0] == sets[1] || gap.port().is_some_and(is_barred) {
                continue;
            }
            workspace.carve(gap, Role::Floor, listener);
            let [kept, absorbed] = self.sets.survivor_first(sets, Some(origin_set));
            // Recolouring a whole set is far more work than merging it.
            if listener.wants_detail() {
                for room in self.sets.members(absorbed).map(|number| workspace.rooms.room(number)) {
                    Event::emit(room, role(kept), listener);
                    for door in
                        workspace.doors(room, |door| door.gap.is_open(&workspace.grid)).iter()
                    {
                        Event::emit(door.gap, role(kept), listener);
                    }
                }
            }
            self.sets.merge([kept, absorbed]);
            for room in rooms {
                workspace.carve(room, role(kept), listener);
            }
            return true;
        }
        false
    }
}
