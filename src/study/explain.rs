//! Why a search did what it did, in a sentence.

use super::inspector::{Inspector, Note, Relaxation};
use crate::board::in_moves;
use crate::figures::{count, decimal};
use crate::search::{Deed, Event, Heuristic, Key, Outcome, Style, Ties};

impl Inspector {
    /// The number that the solver orders by, and how it comes about: `f = 4 + 8 = 12`.
    pub fn sum(&self, note: &Note) -> String {
        let [g, h, f] = [note.g, note.h, note.f].map(decimal);
        match self.settings.solver.key {
            Key::F if self.settings.is_weighted() => {
                format!("f = {g} + {} × {h} = {f}", self.settings.get("weight"))
            }
            Key::F => format!("f = {g} + {h} = {f}"),
            Key::G => format!("g = {g}"),
            Key::H => format!("h = {h}"),
            Key::Arrival => format!("{} out", count(note.g as u64, "move")),
        }
    }

    /// What the letters and the coordinates mean.
    pub fn glossary(&self) -> String {
        let letters = match (self.is_informed(), self.settings.solver.key) {
            (false, _) => "",
            (true, Key::H) => ", and h estimates the rest",
            (true, _) => ", h estimates the rest, and f adds them up",
        };
        format!("g is the cost so far{letters}. A cell is column,row from 0,0 at the top left.")
    }

    pub fn is_informed(&self) -> bool {
        self.settings.heuristic != Heuristic::Zero
    }

    /// The line of pseudocode that this part of the step is on.
    pub fn deed(&self, part: usize) -> Deed {
        if let Some(relaxation) = self.relaxation(part) {
            return if relaxation.is_taken { Deed::Queue } else { Deed::Compare };
        }
        match self.last.events.first() {
            _ if self.last.outcome == Some(Outcome::Found) && part == 0 => Deed::Arrive,
            None => Deed::Begin,
            Some(Event::Round(_)) => Deed::Deepen,
            Some(Event::Pushed { .. } | Event::Held { .. }) => Deed::Push,
            Some(Event::Popped { .. }) => Deed::Pop,
            Some(Event::TurnedBack { .. }) => Deed::TurnBack,
            Some(Event::Filled { .. }) => Deed::Fill,
            Some(Event::Expanded { .. } | Event::Queued { .. }) => Deed::Take,
        }
    }

    /// The neighbour that this part of the step tries.
    pub fn relaxation(&self, part: usize) -> Option<&Relaxation> {
        self.last.relaxations.get(part.checked_sub(2)?)
    }

    pub fn why(&self, part: usize) -> String {
        if let Some(relaxation) = self.relaxation(part) {
            return relaxed(relaxation);
        }
        let point = |cell| self.board.layout().point(cell);
        match (self.last.events.first(), self.settings.solver.style) {
            (None, _) => "Nothing has happened yet. The search begins at the start.".into(),
            (Some(Event::Round(round)), _) => format!(
                "The last round found nothing, so the threshold rises to {}, the least f that passed it.",
                decimal(in_moves(round.threshold))
            ),
            (Some(Event::Pushed { cell, way: None, .. }), _) => {
                format!("{} is the start.", point(*cell))
            }
            (Some(Event::Pushed { cell, .. }), Style::Recursion) => {
                let sum = self.waiting.first().map(|top| self.sum(top)).unwrap_or_default();
                format!("{} is the next neighbour within the threshold: {sum}.", point(*cell))
            }
            (Some(Event::Pushed { cell, .. }), Style::Walk) => {
                format!("The walker's rule leads on to {}.", point(*cell))
            }
            (Some(Event::Pushed { cell, .. }), _) => {
                format!("{} is the first neighbour not yet visited.", point(*cell))
            }
            (Some(Event::Popped { cell, .. }), Style::Walk) => {
                format!("The walker is back on its route, so {} drops off it.", point(*cell))
            }
            (Some(Event::Popped { cell, .. }), _) => {
                format!("{} has no neighbour left to try, so it is popped.", point(*cell))
            }
            (Some(Event::TurnedBack { cell, .. }), _) => {
                format!("A passage from {} ends at chalk, so the walker turns back.", point(*cell))
            }
            (Some(Event::Filled { cell }), _) => {
                format!("{} has one way out at most, so it is filled.", point(*cell))
            }
            _ => self.taken(),
        }
    }

    fn taken(&self) -> String {
        let Some((head, rest)) = self.last.queue.split_first() else {
            return "The start is taken first.".into();
        };
        let (point, sum) = (head.point, self.sum(head));
        let Some(next) = rest.first() else {
            return format!("{point} was the only cell waiting, with {sum}.");
        };
        if self.settings.solver.key == Key::Arrival {
            return format!("{point} had waited longest, at {sum}; {} came next.", next.point);
        }
        let tied = rest.iter().take_while(|note| note.priority == head.priority).count() as u64;
        if tied == 0 {
            return format!(
                "{point} had the lowest, {sum}; next was {} at {}.",
                next.point,
                decimal(next.f)
            );
        }
        let rule = match self.settings.ties {
            Ties::Oldest => "it was queued first".into(),
            Ties::Newest => "it was queued last".into(),
            Ties::LargerCost if head.g > next.g => {
                format!("its g is larger than the {} of {}", decimal(next.g), next.point)
            }
            Ties::LargerCost => format!("it comes before {} in reading order", next.point),
        };
        format!(
            "{point} had the lowest, {sum}, level with {}, and won because {rule}.",
            count(tied, "other")
        )
    }
}

fn relaxed(Relaxation { offered, before, is_taken }: &Relaxation) -> String {
    let (point, g) = (offered.point, decimal(offered.g));
    match before {
        None if *is_taken => format!("{point} is new, so it is queued with g = {g}."),
        Some(old) if *is_taken => {
            format!("{point} is cheaper this way: g falls from {} to {g}.", decimal(old.g))
        }
        Some(old) if !old.is_expanded => {
            format!("{point} would have g = {g} this way, no better than its {}.", decimal(old.g))
        }
        _ => format!("{point} is already expanded, and is left alone."),
    }
}
