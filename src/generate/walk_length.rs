//! How long a random walk takes to cross the rooms, which is what Wilson's algorithm and Aldous-Broder
//! spend their time on.
//!
//! A walk from one room to another and back is expected to take twice the number of doors, times the
//! resistance between the two if each door were a resistor (Chandra and others, 1989). Each layer of a
//! breadth-first search is a cut between them, and the cuts in series give a lower bound on that
//! resistance (Nash-Williams, 1959).

use super::workspace::Workspace;
use crate::board::Cell;

/// A lower bound on the steps that a walk between two far rooms, and back, is expected to take.
pub fn there_and_back(workspace: &Workspace) -> f64 {
    let (remote, _) = sweep(workspace, workspace.origin);
    let (_, steps) = sweep(workspace, remote);
    steps
}

/// A room that is farthest from `first`, and the bound for a walk between the two.
fn sweep(workspace: &Workspace, first: Cell) -> (Cell, f64) {
    let mut depths = vec![u32::MAX; workspace.grid.layout().len()];
    depths[first.index()] = 0;
    let mut layer = vec![first];
    let mut depth = 0;
    let mut door_sides = 0;
    let mut resistance = 0.0;
    loop {
        depth += 1;
        let mut next_layer = Vec::new();
        let mut cut = 0;
        for &room in &layer {
            for door in &*workspace.doors(room, |_| true) {
                let known = &mut depths[door.to.index()];
                if *known == u32::MAX {
                    *known = depth;
                    next_layer.push(door.to);
                }
                cut += u32::from(*known == depth);
                door_sides += 1;
            }
        }
        if next_layer.is_empty() {
            return (layer[0], f64::from(door_sides) * resistance);
        }
        resistance += 1.0 / f64::from(cut);
        layer = next_layer;
    }
}
