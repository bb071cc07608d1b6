//! Models of the mistakes that leave a path legal, but dearer than it should be.

use super::model::{Estimator, Model, MoveCost, Priority, TOLERANCE, TieBreak, Update};
use super::task::{Measure, Task};
use crate::board::{Board, Cell, Diagonal};
use crate::scene::submission::{Intent, Mistake};
use crate::search::Heuristic;

/// The mistakes that a [`Model`] has a switch for.
pub const MODELLED: [Mistake; 7] = [
    Mistake::IgnoresCosts,
    Mistake::Overestimates,
    Mistake::ShortDiagonals,
    Mistake::WrongCell,
    Mistake::NeverImproves,
    Mistake::StalePriority,
    Mistake::StopsEarly,
];

const WEIGHTS: [f64; 10] = [1.05, 1.1, 1.2, 1.3, 1.4, 1.5, 2.0, 3.0, 5.0, 10.0];

impl Model {
    pub fn makes(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::Overestimates => match self.estimator {
                _ if self.priority != Priority::CostAndEstimate || self.weight > 1.0 => true,
                Estimator::Named(heuristic) => heuristic.overestimates(self.rule),
                Estimator::Squared => true,
                Estimator::Table(_) => false,
            },
            Mistake::StopsEarly => self.stops_early,
            Mistake::NeverImproves => self.update == Update::Nothing,
            Mistake::StalePriority => self.update == Update::NotPriority,
            Mistake::WrongCell => self.move_cost == MoveCost::CellLeft,
            Mistake::IgnoresCosts => self.move_cost == MoveCost::One,
            Mistake::ShortDiagonals => self.diagonal_length <= 1.0,
            _ => false,
        }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        MODELLED.into_iter().filter(|&mistake| self.makes(mistake))
    }

    /// This model with one of its mistakes mended.
    pub fn without(&self, mistake: Mistake, task: Task) -> Self {
        let correct = task.model();
        let model = self.clone();
        match mistake {
            Mistake::Overestimates => Self {
                estimator: correct.estimator,
                weight: 1.0,
                priority: correct.priority,
                ..model
            },
            Mistake::StopsEarly => Self { stops_early: false, ..model },
            Mistake::NeverImproves | Mistake::StalePriority => {
                Self { update: Update::All, ..model }
            }
            Mistake::WrongCell | Mistake::IgnoresCosts => {
                Self { move_cost: correct.move_cost, ..model }
            }
            Mistake::ShortDiagonals => Self { diagonal_length: correct.diagonal_length, ..model },
            _ => model,
        }
    }

    /// Whether this model, with these ties, finds a path that is as good as `path` by its own reckoning.
    pub fn finds_equal(&self, ties: TieBreak, board: &Board, path: &[Cell]) -> bool {
        let [own, other] = [&self.solve(board, ties), path].map(|path| self.path_cost(board, path));
        own.is_infinite() && other.is_infinite() || (own - other).abs() < TOLERANCE
    }

    /// Whether a program like this model could find a path. A model with a weight stands for every
    /// weight from its own up to the next.
    pub fn could_find(&self, board: &Board, path: &[Cell]) -> bool {
        let finds = |model: &Self| {
            TieBreak::with_scrambled().any(|ties| model.finds_equal(ties, board, path))
        };
        let next_weight = WEIGHTS.into_iter().find(|&next| self.weight > 1.0 && next > self.weight);
        let mut heavier =
            next_weight.into_iter().flat_map(|next| [next, self.weight.midpoint(next)]);
        finds(self) || heavier.any(|weight| finds(&Self { weight, ..self.clone() }))
    }

    fn with_heuristic(&self, heuristic: Heuristic) -> Self {
        Self { estimator: Estimator::Named(heuristic), ..self.clone() }
    }
}

/// The models for which the deck seeks traps. Each makes one mistake, which can do harm under the
/// task's rules. Grosser mistakes fail on those boards too.
pub fn models_to_trap(task: Task) -> Vec<Model> {
    if task.measure() != Some(Measure::Cost) {
        return Vec::new();
    }
    let correct = task.model();
    let has_diagonals = task.diagonal != Diagonal::Never;
    let has_estimate = task.intent != Intent::Dijkstra;
    let mut models = Vec::new();
    if has_diagonals || has_estimate {
        models.push(Model { update: Update::Nothing, ..correct.clone() });
        models.push(Model { update: Update::NotPriority, reopens: true, ..correct.clone() });
    }
    if has_diagonals {
        models.push(Model { diagonal_length: 1.0, ..correct.clone() });
    }
    if has_diagonals && task.has_costs {
        models.push(Model { stops_early: true, ..correct.clone() });
        models.push(Model { move_cost: MoveCost::CellLeft, ..correct.clone() });
    }
    if has_estimate && task.heuristic.is_none() {
        let euclidean = correct.with_heuristic(Heuristic::Euclidean);
        if has_diagonals || task.has_costs {
            models.push(Model { update: Update::Nothing, ..euclidean.clone() });
        }
        if has_diagonals {
            models.push(Model { update: Update::NotPriority, reopens: true, ..euclidean });
        }
    }
    if has_estimate && has_diagonals {
        models.push(correct.with_heuristic(Heuristic::Manhattan));
    }
    if has_estimate {
        models.extend([1.2, 1.5, 2.0].map(|weight| Model { weight, ..correct.clone() }));
    }
    models
}

/// Every model that a program may turn out to be: each estimate, with each mix of mistakes.
pub fn all_models(task: Task) -> Vec<Model> {
    use Heuristic::{Chebyshev, Euclidean, Manhattan, Octile, Zero};
    let correct = task.model();
    let has_diagonals = task.diagonal != Diagonal::Never;
    let named = [Manhattan, Euclidean, Octile, Chebyshev, Zero];
    let mut models = Vec::from(named.map(|heuristic| correct.with_heuristic(heuristic)));
    models.push(Model { estimator: Estimator::Squared, ..correct.clone() });
    for &heuristic in &named[..if has_diagonals { 3 } else { 2 }] {
        let base = correct.with_heuristic(heuristic);
        // Of models that fit alike the first is tested, and a higher weight is the easier to test.
        models.extend(WEIGHTS.into_iter().rev().map(|weight| Model { weight, ..base.clone() }));
        models.push(Model { priority: Priority::EstimateAlone, ..base.clone() });
        models.push(Model { priority: Priority::SummedEstimates, ..base });
    }
    // Each call adds a changed copy of every model so far, for each of its changes.
    let mut vary = |changes: &[fn(&mut Model)]| {
        for (model, change) in models
            .clone()
            .iter()
            .flat_map(|model| changes.iter().map(move |change| (model, change)))
        {
            let mut changed = model.clone();
            change(&mut changed);
            models.push(changed);
        }
    };
    vary(&[|model| model.update = Update::Nothing, |model| model.update = Update::NotPriority]);
    vary(&[|model| model.reopens = true]);
    vary(&[|model| model.stops_early = true]);
    if has_diagonals {
        vary(&[|model| model.diagonal_length = 1.0]);
    }
    if task.has_costs {
        vary(&[
            |model| model.move_cost = MoveCost::One,
            |model| model.move_cost = MoveCost::CellLeft,
        ]);
    }
    // A search that never improves a cell has none to reopen.
    models.retain(|model| !(model.reopens && model.update == Update::Nothing));
    models
}
