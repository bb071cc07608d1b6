//! What a game adds to the screen.

use super::game::ActiveGame;
use crate::app::App;
use crate::board::{Diagonal, Direction};
use crate::figures::count;
use crate::play::steering::{alignment, heading};
use crate::render::{Caption, CellState, Glide, Overlay, Picture, RouteStyle};
use crate::replay::Journal;
use crate::trial::Optimum;

impl App {
    /// Whether the game is won, and on show beside the solvers.
    pub fn is_reviewing(&self) -> bool {
        self.play.has_arrived() && self.timeline.runs().len() > 1
    }

    /// Whether Easier would give a smaller maze.
    pub fn has_easier_maze(&self) -> bool {
        super::next_maze::has_easier(self.recipe())
    }

    /// The rival's search, while the race is on.
    pub fn rival_journal(&self) -> Option<&Journal> {
        let run =
            self.play.current().filter(|_| self.timeline.runs().is_empty())?.rival.as_ref()?;
        Some(run.solved()?.replay.journal())
    }

    /// The game, if a pane shows it. Only the first does.
    pub(in crate::app) fn game_in(&self, pane: usize) -> Option<&ActiveGame> {
        self.play.current().filter(|_| pane == 0)
    }

    /// Where the player is drawn, while the game is on and its maze is whole.
    pub(in crate::app) fn player_glide(&self) -> Option<Glide> {
        let play = self.play.current()?;
        let is_walking = !play.game.has_arrived() && self.timeline.generation_journal().is_none();
        is_walking.then(|| play.drawn_position(!self.timeline.reduces_motion()).0)
    }

    /// Adds the player's trail, the hint, and the fog or the cells explored.
    pub(in crate::app) fn add_game<'a>(
        &self,
        picture: &mut Picture<'a>,
        play @ ActiveGame { game, .. }: &'a ActiveGame,
    ) {
        let (_, trail_end) = play.drawn_position(!self.timeline.reduces_motion());
        picture.routes.push((game.trail()[..=trail_end].into(), RouteStyle::Trail));
        if game.has_arrived()
            && play.fewest_steps < Some(game.steps())
            && let Some(best) = play.optimum.as_ref().and_then(Optimum::cheapest)
        {
            picture.routes.push((best.cells.as_slice().into(), RouteStyle::Cheapest));
        }
        if play.hint().len() > 1 {
            picture.routes.push((play.hint().into(), RouteStyle::Hint));
        }
        if game.has_arrived() {
            picture.overlay = Some(Overlay::Inside(game.explored(), CellState::Visited(3)));
        } else if self.document.view().fog {
            picture.overlay = Some(Overlay::Outside(game.seen(), CellState::Fog));
        }
    }
}

impl ActiveGame {
    /// The caption of the player's pane, beside the solvers' after a game.
    pub(in crate::app) fn caption(&self) -> Caption {
        let moves = count(self.game.steps() as u64, "move");
        let explored = count(self.game.explored().len() as u64, "cell");
        Caption { title: "You".into(), figures: format!("{moves} · {explored} explored") }
    }

    /// Where the player has come to rest, for a screen reader.
    pub(in crate::app) fn spoken_position(&self) -> Option<String> {
        let is_resting = !self.movement.is_moving(&self.game) && !self.game.has_arrived();
        is_resting.then(|| describe_player(self))
    }
}

/// Where the player stands and can go, in words.
fn describe_player(play @ ActiveGame { game, .. }: &ActiveGame) -> String {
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
