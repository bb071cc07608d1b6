//! The quiz: which cell will be expanded next?

use crate::board::{Cell, STRAIGHT};
use crate::lesson::SortKey;
use crate::scene::Moment;
use crate::search::{Node, Settings};
use crate::study::Inspector;

/// A cell picked again this soon is one pick, and no answer to a question not yet seen.
const DOUBLE_CLICK_MILLISECONDS: f64 = 500.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Quiz {
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
    /// The comment on the last answer.
    pub feedback: Option<String>,
    began_midway: bool,
    /// The cell last picked on the board, and when.
    last_pick: Option<(Cell, f64)>,
}

/// Whether a node counts as tied with the head of the queue. Figures are shown to two decimals, so
/// nobody can be asked to tell closer ones apart.
fn is_tied(head: &Node, other: &Node) -> bool {
    other.priority - head.priority < STRAIGHT
}

impl Quiz {
    pub const QUESTIONS: usize = 10;

    /// A quiz from the step that a moment names, with its answers behind it.
    pub fn resumed(moment: &Moment) -> Self {
        let answers = moment.answers.clone();
        Self { answers, began_midway: moment.step.is_some(), ..Self::default() }
    }

    /// Whether the quiz began after the search's last question, so that nothing was asked.
    pub fn began_too_late(&self, inspector: &Inspector) -> bool {
        self.began_midway && self.answers.is_empty() && self.is_over(inspector)
    }

    /// Whether a pick on the board is the second half of a double click.
    pub fn is_repeat(&mut self, cell: Cell, now: f64) -> bool {
        let last = self.last_pick.replace((cell, now));
        last.is_some_and(|(last, then)| last == cell && now - then <= DOUBLE_CLICK_MILLISECONDS)
    }

    /// Whether a quiz is possible, which takes a solver that chooses from a queue.
    pub fn suits(settings: &Settings) -> bool {
        settings.solver.lesson().suits_quiz
    }

    /// Whether the next step is worth asking about: some waiting cell would be a wrong answer.
    pub fn has_question(inspector: &Inspector) -> bool {
        let ends = inspector.waiting.first().zip(inspector.waiting.last());
        inspector.last_step.stop.is_none()
            && ends.is_some_and(|(first, last)| !is_tied(first, last))
    }

    pub fn is_over(&self, inspector: &Inspector) -> bool {
        self.answers.len() >= Self::QUESTIONS || inspector.last_step.stop.is_some()
    }

    pub fn question(inspector: &Inspector) -> String {
        let name = inspector.settings.solver.name;
        let task = if inspector.settings.options.bidirectional {
            let side = inspector.turn().initial();
            format!("It is {side}'s turn. Pick the cell that {name} expands next on {side}'s side.")
        } else {
            format!("Pick the cell that {name} expands next.")
        };
        task + " Any cell that ties for it is right."
    }

    pub fn score(&self) -> usize {
        self.answers.iter().filter(|&&right| right).count()
    }

    /// Grades a pick. Any cell that ties with the head of the queue is right. A cell that is not in
    /// the queue is taken for a slip, and `false` returned.
    pub fn answer(&mut self, inspector: &Inspector, cell: Cell) -> bool {
        let picked = inspector.waiting.iter().find(|node| node.cell == cell);
        let Some((head, node)) = inspector.waiting.first().zip(picked) else { return false };
        let [point, first] = [node, head].map(|node| inspector.point(node.cell));
        let [sum, least] = [node, head].map(|node| inspector.notation.sum(node));
        let wins = if inspector.settings.solver.lesson().sort_key == SortKey::Moves {
            "is nearest"
        } else {
            "has the lowest"
        };
        let best = format!("{first} {wins}{}: {least}.", inspector.side_suffix(head));
        self.answers.push(is_tied(head, node));
        self.feedback = Some(if node == head {
            best
        } else if node.priority == head.priority {
            format!("{point} ties, at {sum}. The solver's own rule for ties takes {first}.")
        } else if is_tied(head, node) {
            format!(
                "{point} is too close to call, at {sum}. By less than 0.01, {first} comes first."
            )
        } else {
            format!("{point} waits at {sum}, but {best}")
        });
        true
    }
}
