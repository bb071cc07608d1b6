//! Models of the mistakes that leave a path legal, but dearer than it should be.

use super::model::{Estimator, Model, Pays};
use super::task::{Measure, Task};
use crate::board::Diagonal;
use crate::scene::submission::{Intent, Mistake};
use crate::search::Heuristic;

pub struct Suspect {
    pub mistake: Mistake,
    pub model: Model,
    /// Whether boards are sought that it fails on. The others fail on those too.
    pub is_hunted: bool,
}

pub fn suspects(task: Task) -> Vec<Suspect> {
    let right = task.model();
    let has_diagonals = task.diagonal != Diagonal::Never;
    let mut all = Vec::new();
    let mut add = |mistake, model, is_hunted| all.push(Suspect { mistake, model, is_hunted });
    if has_diagonals && task.measure().is_some() {
        add(Mistake::NoDiagonals, Model { rule: Diagonal::Never, ..right.clone() }, false);
    }
    if task.measure() != Some(Measure::Cost) {
        return all;
    }
    let with = |named| Model { estimate: Estimator::Named(named), ..right.clone() };
    let is_free = task.intent != Intent::Dijkstra && task.heuristic.is_none();
    let others = [Heuristic::Euclidean, Heuristic::Chebyshev, Heuristic::Zero].map(with);
    let sound = std::iter::once(&right).chain(others.iter().filter(|_| is_free));
    for (place, base) in sound.cloned().enumerate() {
        add(Mistake::StopsEarly, Model { stops_early: true, ..base.clone() }, place == 0);
        add(Mistake::NeverImproves, Model { improves: false, ..base }, place < 2);
    }
    if task.has_costs {
        add(Mistake::WrongCell, Model { pays: Pays::CellLeft, ..right.clone() }, true);
        add(Mistake::IgnoresCosts, Model { pays: Pays::One, ..right.clone() }, false);
    }
    if has_diagonals {
        add(Mistake::ShortDiagonals, Model { diagonal_length: 1.0, ..right.clone() }, true);
    }
    if task.intent == Intent::Dijkstra {
        return all;
    }
    if has_diagonals {
        add(Mistake::Overestimates, with(Heuristic::Manhattan), true);
    }
    add(Mistake::Overestimates, Model { estimate: Estimator::Squared, ..right.clone() }, false);
    for (weight, is_hunted) in [
        (1.2, true),
        (1.5, true),
        (2.0, true),
        (3.0, false),
        (5.0, false),
        (10.0, false),
        (1e3, false),
    ] {
        add(Mistake::Overestimates, Model { weight, ..right.clone() }, is_hunted);
        let other = if has_diagonals { Heuristic::Manhattan } else { Heuristic::Euclidean };
        add(Mistake::Overestimates, Model { weight, ..with(other) }, false);
    }
    all
}
