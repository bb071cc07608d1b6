//! What the page reads of Make.

use crate::app::App;

impl App {
    /// Whether the mazes on show in Make are about to be replaced.
    pub fn is_making(&self) -> bool {
        self.make.is_making(&self.jobs)
    }
}
