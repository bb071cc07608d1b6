//! The corridors that join the parts of an outline.

use std::collections::VecDeque;

use crate::board::{Cell, CellSet, Grid};
use crate::generate::sets::DisjointSets;

/// How a flood from all the covered rooms at once came to a room.
#[derive(Clone, Copy)]
struct FloodStep {
    /// The index of the nearest covered room.
    source: u32,
    distance: u32,
    from: Cell,
}

/// Whether each cell is one of the `covered` rooms, or of the shortest corridors that join them up.
/// Wherever two floods meet there is a possible corridor, and Kruskal's algorithm picks among
/// those.
pub fn connect_rooms(whole: &Grid, covered: &[Cell]) -> Vec<bool> {
    let mut reached = vec![None; whole.layout().len()];
    let mut is_kept = vec![false; reached.len()];
    for (source, &room) in (0..).zip(covered) {
        reached[room.index()] = Some(FloodStep { source, distance: 0, from: room });
        is_kept[room.index()] = true;
    }
    let mut queue = VecDeque::from(covered.to_vec());
    let mut parts = DisjointSets::new(covered.len());
    let mut join = |sources: [u32; 2]| {
        let sets = sources.map(|source| parts.find(source as usize));
        let were_apart = sets[0] != sets[1];
        if were_apart {
            parts.merge(parts.survivor_first(sets, None));
        }
        were_apart
    };
    // The possible corridors, grouped by length.
    let mut corridors = Vec::<Vec<_>>::new();
    while let Some(room) = queue.pop_front() {
        let Some(here) = reached[room.index()] else { continue };
        for (_, next) in whole.neighbours(room) {
            let Some(there) = reached[next.index()] else {
                reached[next.index()] =
                    Some(FloodStep { distance: here.distance + 1, from: room, ..here });
                queue.push_back(next);
                continue;
            };
            let length = (here.distance + there.distance) as usize;
            let sources = [here.source, there.source];
            if length == 0 {
                join(sources);
            } else if here.source != there.source {
                corridors.resize_with(corridors.len().max(length + 1), Vec::new);
                corridors[length].push((sources, [room, next]));
            }
        }
    }
    for (sources, ends) in corridors.into_iter().flatten() {
        if !join(sources) {
            continue;
        }
        for mut room in ends {
            while !is_kept[room.index()] {
                is_kept[room.index()] = true;
                room = reached[room.index()].map_or(room, |reached| reached.from);
            }
        }
    }
    is_kept
}

/// The rooms of a shortest corridor between two parts that touches no other room of `taken`. Of
/// equal ones, it begins at the earliest room of `from`. It is empty if there is none.
pub fn corridor_between(whole: &Grid, from: &[Cell], to: &[Cell], taken: &[Cell]) -> Vec<Cell> {
    let set_of = |rooms: &[Cell]| CellSet::of(whole.layout(), rooms);
    let targets = set_of(to);
    let mut obstacles = set_of(taken);
    for &room in from.iter().chain(to) {
        obstacles.remove(room);
    }
    let mut seen = set_of(taken);
    // Each room in the order in which it was reached, with the index of the room before it.
    let mut flood: Vec<_> = from.iter().map(|&room| (room, None)).collect();
    let mut index = 0;
    while let Some(&(room, _)) = flood.get(index) {
        for (_, next) in whole.neighbours(room) {
            if targets.contains(next) {
                let trail = std::iter::successors(Some(index), |&index| flood[index].1);
                return trail.filter(|&at| at >= from.len()).map(|at| flood[at].0).collect();
            }
            let is_clear = || whole.neighbours(next).all(|(_, beside)| !obstacles.contains(beside));
            if !seen.contains(next) && is_clear() {
                seen.insert(next);
                flood.push((next, Some(index)));
            }
        }
        index += 1;
    }
    Vec::new()
}
