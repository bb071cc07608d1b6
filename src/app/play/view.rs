//! What a game adds to the screen.

use super::game::ActiveGame;
use crate::app::App;
use crate::board::{Diagonal, Direction};
use crate::play::steering::{alignment, heading};
use crate::render::{CellState, Overlay, Picture, RouteStyle};
use crate::replay::Journal;
use crate::trial::Optimum;

impl App {
    /// Whether the game is won, and on show beside the solvers.
    pub fn is_reviewing(&self) -> bool {
        self.play.has_arrived() && self.timeline.runs().len() > 1
    }

    /// The rival's search, while the race is on.
    pub fn rival_journal(&self) -> Option<&Journal> {
        let run =
            self.play.current().filter(|_| self.timeline.runs().is_empty())?.rival.as_ref()?;
        Some(run.solved()?.replay.journal())
    }

    /// Adds the player's trail, the hint, and the fog or the cells explored.
    pub(in crate::app) fn add_game<'a>(
        &self,
        picture: &mut Picture<'a>,
        play @ ActiveGame { game, .. }: &'a ActiveGame,
    ) {
        picture.routes.push((
            game.trail()[..=play.shown(!self.timeline.reduces_motion()).1].into(),
            RouteStyle::Trail,
        ));
        let best = play.optimum.as_ref().and_then(Optimum::cheapest);
        let best = best.filter(|_| game.has_arrived() && play.fewest_steps < Some(game.steps()));
        picture
            .routes
            .extend(best.map(|best| (best.cells.as_slice().into(), RouteStyle::Cheapest)));
        picture
            .routes
            .extend((play.hint().len() > 1).then(|| (play.hint().into(), RouteStyle::Hint)));
        if game.has_arrived() {
            picture.overlay = Some(Overlay::Inside(game.explored(), CellState::Visited(3)));
        } else if self.document.view().fog {
            picture.overlay = Some(Overlay::Outside(game.seen(), CellState::Fog));
        }
    }
}

/// Where the player stands and can go, in words for a screen reader.
pub fn describe_player(play @ ActiveGame { game, .. }: &ActiveGame) -> String {
    const NAMES: [&str; 8] =
        ["up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"];
    let grid = &game.board().grid;
    // A door is named after the key that points most nearly at it.
    let name = |door: Direction| {
        let cosine =
            |key: &u32| alignment(grid, game.cell(), door, heading(Direction::from_bits(*key)));
        NAMES[(0..8).max_by(|a, b| cosine(a).total_cmp(&cosine(b))).unwrap_or(0) as usize]
    };
    let open: Vec<_> = grid.moves(game.cell(), Diagonal::Never).iter().map(name).collect();
    let open = if open.is_empty() { "nowhere".into() } else { open.join(", ") };
    let advice = play.hint().get(1).and_then(|&next| grid.direction_between(game.cell(), next));
    let advice =
        advice.map(|direction| format!(" Hint: go {}.", name(direction))).unwrap_or_default();
    format!("You are at {}. Open: {open}.{advice}", game.position())
}
