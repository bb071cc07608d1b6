//! The pseudocode of a search with its options.

use crate::lesson::Statement::{
    Begin, Compare, ForEach, Meet, Queue, Repeat, RunOut, Settle, Skip, Take,
};
use crate::lesson::{CodeLine, SortKey, lines};
use crate::search::{Settings, StoppingRule};

/// The solver's pseudocode. In a search from both ends, its expansion is put inside a loop in which
/// the sides take turns.
pub fn pseudocode(settings: &Settings) -> Vec<CodeLine> {
    let options = settings.effective();
    let lesson = settings.solver.lesson();
    let mut code = (lesson.code)();
    if options.budget.is_set() {
        for (_, text) in &mut code {
            *text = text.replace("if it is expanded:", "if expanded or over budget:");
        }
    }
    if !options.bidirectional {
        return code;
    }
    code.retain(|(statement, _)| matches!(statement, Take | ForEach | Skip | Compare | Queue));
    let settle = match StoppingRule::new(lesson.sort_key != SortKey::H, options.heuristic) {
        StoppingRule::HeadsAddUp => "  if lowest g + g ≥ best: done",
        StoppingRule::HeadReaches => "  if a lowest f ≥ best: done",
        StoppingRule::FirstContact => "  if they have met: done",
    };
    let before =
        [(Begin, "queue S and G, one on each side"), (Repeat, "repeat, each side in turn:")];
    let after = [
        (Meet, "      if met: keep the best path"),
        (Settle, settle),
        (RunOut, "  if a queue is empty: stop"),
    ];
    [lines(&before), code, lines(&after)].concat()
}
