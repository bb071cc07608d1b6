//! The quiz: which cell will be expanded next?

use crate::board::Cell;
use crate::search::{Key, Settings, Style};
use crate::study::Inspector;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Quiz {
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
    /// What there is to say about the last one.
    pub feedback: Option<String>,
}

impl Quiz {
    pub const QUESTIONS: usize = 10;

    /// Only a solver that chooses from a queue sets such questions.
    pub fn suits(settings: &Settings) -> bool {
        matches!(settings.solver.style, Style::Queue | Style::Jumps)
    }

    /// Whether the next step is worth asking about: some waiting cell would be a wrong answer.
    pub fn has_question(inspector: &Inspector) -> bool {
        let ends = inspector.waiting.first().zip(inspector.waiting.last());
        inspector.last.outcome.is_none()
            && ends.is_some_and(|(first, last)| first.priority != last.priority)
    }

    pub fn is_over(&self, inspector: &Inspector) -> bool {
        self.answers.len() >= Self::QUESTIONS || inspector.last.outcome.is_some()
    }

    pub fn score(&self) -> usize {
        self.answers.iter().filter(|&&right| right).count()
    }

    /// Marks a pick. Any cell that ties with the head of the queue is right. A cell that is not in
    /// the queue is taken for a slip, and `false` returned.
    pub fn answer(&mut self, inspector: &Inspector, cell: Cell) -> bool {
        let picked = inspector.waiting.iter().find(|note| note.cell == cell);
        let Some((head, note)) = inspector.waiting.first().zip(picked) else { return false };
        let (point, sum, is_right) =
            (note.point, inspector.sum(head), note.priority == head.priority);
        let least = if inspector.settings.solver.key == Key::Arrival {
            "is nearest"
        } else {
            "has the lowest"
        };
        let best = format!("{} {least}: {sum}.", head.point);
        self.answers.push(is_right);
        self.feedback = Some(if cell == head.cell {
            best
        } else if is_right {
            format!(
                "{point} ties, at {}. The solver's own rule for ties takes {}.",
                inspector.sum(note),
                head.point
            )
        } else {
            format!("{point} waits at {}, but {best}", inspector.sum(note))
        });
        true
    }
}
