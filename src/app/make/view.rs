//! What the page reads of Make.

use crate::app::App;
use crate::app::jobs::JobKind;
use crate::work::Progress;

impl App {
    /// Whether the pages on show in Make are about to be replaced.
    pub fn is_making(&self) -> bool {
        self.make.is_making(&self.jobs)
    }

    /// How far the next pages have come.
    pub fn progress_of_pages(&self) -> Option<Progress> {
        self.jobs.progress_of(JobKind::Booklet)
    }

    /// The app whose board Export saves. In Make that has the maze on the page, once there is one.
    pub fn exported(&self) -> Option<&Self> {
        match self.make.pages() {
            Some(_) if self.is_making() => None,
            Some(pages) if self.make.shows_another_maze() => pages.app_for_export(),
            _ => Some(self),
        }
    }

    /// The fragment of the link that Share gives. Pages of new mazes go without the board behind them.
    pub fn shared_link(&self) -> Option<String> {
        let Some(pages) = self.make.pages().filter(|_| self.make.shows_new_mazes()) else {
            return self.link();
        };
        let of_maze = pages.picked_maze().and_then(|maze| maze.link_to_pages.clone());
        of_maze.or_else(|| pages.ordered.clone()).filter(|_| !self.is_making())
    }
}
