//! What a whole check came to.

use std::rc::Rc;

use super::advice::Advice;
use super::case::Case;
use super::estimates::astar;
use super::marks::Marks;
use super::model::{Estimator, Model, ModelFrontier, TOLERANCE, TieBreak};
use super::task::{Measure, Task};
use crate::board::Board;
use crate::figures::{count, grouped};
use crate::format::protocol::Coordinates;
use crate::scene::submission::{Intent, Mistake};
use crate::search::Heuristic;

/// A mistake, with a case that shows it.
pub struct NamedMistake {
    pub mistake: Mistake,
    pub example: Rc<Case>,
}

pub struct Finding {
    /// The smallest board with the first fault.
    pub case: Rc<Case>,
    /// Those that `case` shows come first.
    pub mistakes: Vec<NamedMistake>,
    pub advice: Vec<Advice>,
}

impl Finding {
    /// `case`, and then each other example once.
    pub fn cases(&self) -> Vec<&Rc<Case>> {
        let mut cases = vec![&self.case];
        for NamedMistake { example, .. } in &self.mistakes {
            if !cases.iter().any(|case| Rc::ptr_eq(case, example)) {
                cases.push(example);
            }
        }
        cases
    }

    /// Every mistake, with those first for which `case` is the example.
    pub fn mistakes_from(&self, case: &Rc<Case>) -> Vec<Mistake> {
        let (shown, others): (Vec<_>, Vec<_>) =
            self.mistakes.iter().partition(|named| Rc::ptr_eq(&named.example, case));
        shown.into_iter().chain(others).map(|named| named.mistake).collect()
    }
}

/// How many cells were expanded, over the boards for which the program listed them. The goal, which
/// may be left out, is not counted.
#[derive(Default)]
struct Effort {
    program: u64,
    reference: u64,
    /// The fewest that any search without an estimate could expand.
    without_estimate: u64,
}

pub struct Summary {
    /// The task, with the signature that the program turned out to have.
    pub task: Task,
    /// Of all the boards if the plan said so, and otherwise of those up to the first fault.
    pub marks: Marks,
    /// `None` if the program passed.
    pub finding: Option<Finding>,
    effort: Effort,
    /// On how many boards the estimate was inconsistent, when the program is only a heuristic.
    inconsistent: u32,
}

fn distinct_before_goal(board: &Board, expanded: &[Coordinates]) -> u64 {
    let goal = board.goal().into();
    let cells = expanded.iter().filter(|&&at| at != goal).map(|at| (at.0, at.1));
    cells.collect::<std::collections::BTreeSet<_>>().len() as u64
}

/// Counts the cells that are cheaper to reach than the goal.
fn cells_nearer_than_goal(task: Task, case: &Case) -> u64 {
    let dijkstra = Model::astar(task.diagonal, Estimator::Named(Heuristic::Zero));
    let cost = dijkstra.path_cost(&case.board, &case.judgement.best_path);
    let mut frontier = ModelFrontier::new(&dijkstra, &case.board, TieBreak::Oldest);
    let mut cells = 0;
    while let Some(cell) = frontier.next_to_expand()
        && frontier.priority(cell) < cost - TOLERANCE
    {
        frontier.expand(cell);
        cells += 1;
    }
    cells
}

impl Summary {
    pub(super) fn new(task: Task) -> Self {
        Self {
            task,
            marks: Marks::default(),
            finding: None,
            effort: Effort::default(),
            inconsistent: 0,
        }
    }

    /// Adds a right case to the figures that a pass reports.
    pub(super) async fn measure(&mut self, case: &Case) {
        let Case { board, judgement, .. } = case;
        if judgement.audit.as_ref().is_some_and(|audit| !audit.inconsistent.is_empty()) {
            self.inconsistent += 1;
        }
        if let Some(answer) = &judgement.answer
            && !answer.expanded.is_empty()
            && case.needs_moves()
        {
            let reference = astar(&self.task.model(), board).await;
            self.effort.program += distinct_before_goal(board, &answer.expanded);
            self.effort.reference += distinct_before_goal(board, &reference.expanded);
            self.effort.without_estimate += cells_nearer_than_goal(self.task, case);
        }
    }

    /// Says what passing the check has shown.
    pub fn assurance(&self) -> String {
        let task = self.task;
        if task.intent == Intent::Heuristic {
            let consistency = match self.inconsistent {
                0 => ", and always consistent.".into(),
                boards => format!(
                    ". On {} it was inconsistent, so A* must reopen cells.",
                    count(boards.into(), "board")
                ),
            };
            return format!("The estimate was never too high{consistency}{}", self.comparison());
        }
        let [path, order] = task.promises();
        let order = if self.effort.program > 0 {
            order
        } else if task.intent == Intent::AStar {
            "It listed no expansions, so nothing shows that it uses an estimate."
        } else {
            "It listed no expansions to judge."
        };
        let untried = if task.may_hide_mistakes() {
            " Some mistakes show only with diagonal moves: if it can make those, check with them too."
        } else {
            ""
        };
        format!("{path} {order}{}{untried}", self.comparison())
    }

    /// How the program's expansions compare with the reference's. Depth-first search has no number
    /// that is better than another.
    fn comparison(&self) -> String {
        let Effort { program, reference, without_estimate } = self.effort;
        let task = self.task;
        if program == 0 || task.intent == Intent::Dfs {
            return String::new();
        }
        let counts = format!(
            " It expanded {}, where Mazelab's own search expands {}",
            count(program, "cell"),
            grouped(reference)
        );
        let should_save = task.measure() == Some(Measure::Cost)
            && task.intent != Intent::Dijkstra
            && task.heuristic != Some(Heuristic::Zero);
        if !should_save {
            format!("{counts}.")
        } else if program >= without_estimate {
            format!("{counts}. Its estimate saves nothing: Dijkstra's algorithm expands no more.")
        } else {
            format!("{counts}, and one with no estimate {}.", grouped(without_estimate))
        }
    }
}
