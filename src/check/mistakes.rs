//! Models of the mistakes that leave a path legal, but dearer than it should be.

use super::model::{Estimator, Model, MoveCost};
use super::task::{Measure, Task};
use crate::board::Diagonal;
use crate::scene::submission::{Intent, Mistake};
use crate::search::Heuristic;

pub struct MistakeModel {
    pub mistake: Mistake,
    pub model: Model,
    /// Whether the deck seeks boards on which this model fails. The other models fail on those
    /// boards too.
    pub needs_traps: bool,
}

pub fn mistake_models(task: Task) -> Vec<MistakeModel> {
    let correct = task.model();
    let has_diagonals = task.diagonal != Diagonal::Never;
    let mut models = Vec::new();
    let mut add =
        |mistake, model, needs_traps| models.push(MistakeModel { mistake, model, needs_traps });
    if has_diagonals && task.measure().is_some() {
        add(Mistake::NoDiagonals, Model { rule: Diagonal::Never, ..correct.clone() }, false);
    }
    if task.measure() != Some(Measure::Cost) {
        return models;
    }
    let with_heuristic =
        |heuristic| Model { estimator: Estimator::Named(heuristic), ..correct.clone() };
    let allows_any_heuristic = task.intent != Intent::Dijkstra && task.heuristic.is_none();
    let others = [Heuristic::Euclidean, Heuristic::Chebyshev, Heuristic::Zero].map(with_heuristic);
    let admissible =
        std::iter::once(&correct).chain(others.iter().filter(|_| allows_any_heuristic));
    for (index, base) in admissible.cloned().enumerate() {
        add(Mistake::StopsEarly, Model { stops_early: true, ..base.clone() }, index == 0);
        add(Mistake::NeverImproves, Model { updates_open_cells: false, ..base }, index < 2);
    }
    if task.has_costs {
        add(Mistake::WrongCell, Model { move_cost: MoveCost::CellLeft, ..correct.clone() }, true);
        add(Mistake::IgnoresCosts, Model { move_cost: MoveCost::One, ..correct.clone() }, false);
    }
    if has_diagonals {
        add(Mistake::ShortDiagonals, Model { diagonal_length: 1.0, ..correct.clone() }, true);
    }
    if task.intent == Intent::Dijkstra {
        return models;
    }
    if has_diagonals {
        add(Mistake::Overestimates, with_heuristic(Heuristic::Manhattan), true);
    }
    add(Mistake::Overestimates, Model { estimator: Estimator::Squared, ..correct.clone() }, false);
    for weight in [1.2, 1.5, 2.0, 3.0, 5.0, 10.0, 1e3] {
        let needs_traps = weight <= 2.0;
        add(Mistake::Overestimates, Model { weight, ..correct.clone() }, needs_traps);
        let other = if has_diagonals { Heuristic::Manhattan } else { Heuristic::Euclidean };
        add(Mistake::Overestimates, Model { weight, ..with_heuristic(other) }, false);
    }
    models
}
