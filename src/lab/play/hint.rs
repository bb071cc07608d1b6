//! A hint: the next few cells of the best route from where the player stands.

use super::Game;
use crate::board::{Cell, Diagonal, End};
use crate::lab::trial::Reference;
use crate::search::Searcher;
use crate::work::Slice;

const LENGTH: usize = 12;

pub struct Hint {
    search: Option<Reference>,
    cells: Vec<Cell>,
}

impl Hint {
    pub fn new(game: &Game) -> Self {
        let mut board = game.board().clone();
        board.place(End::Start, game.position());
        let search = Reference::new(&board, Diagonal::Never, &mut Searcher::default());
        Self { search: Some(search), cells: Vec::new() }
    }

    pub fn work(&mut self, slice: Slice) {
        if let Some(optimum) = self.search.as_mut().and_then(|search| search.work(slice)) {
            self.cells = optimum
                .cheapest()
                .iter()
                .flat_map(|route| &route.cells)
                .take(LENGTH + 1)
                .copied()
                .collect();
            self.search = None;
        }
    }

    pub fn is_ready(&self) -> bool {
        self.search.is_none()
    }

    /// What is left of it, which is nothing for a player who has strayed.
    pub fn ahead_of(&self, player: Cell) -> &[Cell] {
        self.cells.iter().position(|&cell| cell == player).map_or(&[], |place| &self.cells[place..])
    }
}
