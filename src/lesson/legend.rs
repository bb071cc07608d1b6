//! The entries of a legend, which says what the colours, lines and numbers on a board mean.

use crate::generate::Shading;

/// A swatch, and its meaning in a few words.
pub type LegendEntry = (Swatch, &'static str);

/// A sample of something that is drawn on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swatch {
    // The colours of cells.
    Wall,
    Costly,
    Visited,
    VisitedFromGoal,
    Stack,
    Depth,
    Held,
    Grouped,
    Heat,
    Abandoned,
    Filled,
    Reachable,
    Noted,
    Tight,
    Fog,

    // Rings and lines.
    Waiting,
    WaitingFromGoal,
    Path,
    Cheapest,
    Trail,
    Jump,
    Branch,
    FlowArrow,
    ParentArrow,

    // Markers.
    Start,
    Goal,
    Player,
    Rival,
    Meeting,
    Landmark,
    Nearest,
    Latest,
    Focus,

    // What is written in cells, each with a sample of its text.
    Figure(&'static str),
    Cost(&'static str),
    Distance(&'static str),
}

impl From<Shading> for Swatch {
    fn from(shading: Shading) -> Self {
        match shading {
            Shading::ByDepth => Self::Stack,
            Shading::BySet => Self::Grouped,
            Shading::Highlighted => Self::Noted,
        }
    }
}

/// Drops each entry whose swatch an earlier one has.
pub fn distinct(entries: impl IntoIterator<Item = LegendEntry>) -> Vec<LegendEntry> {
    let mut kept: Vec<LegendEntry> = Vec::new();
    for entry in entries {
        if kept.iter().all(|(swatch, _)| *swatch != entry.0) {
            kept.push(entry);
        }
    }
    kept
}
