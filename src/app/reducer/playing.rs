//! The game: its moves, its hints, its rival and its end.

use super::{Done, Reducer};
use crate::app::jobs::JobKind;
use crate::app::timeline::{Playhead, Run};
use crate::app::{Activity, App, GameAction};
use crate::board::{Diagonal, Direction};
use crate::error::{Result, error};
use crate::lab::progress::Progress;
use crate::lab::replay::JOURNAL_BUDGET;
use crate::lab::trial::{Reference, cheapest_route};
use crate::scene::{Limit, Moment, Race, Step};
use crate::search::{ASTAR, BFS, Searcher, Settings};
use crate::work::Slice;

impl Reducer<'_> {
    pub(super) fn play(&mut self, action: GameAction) {
        let (board, runs) = (self.app.question().0, self.app.document.view().run);
        let Some(play) = self.app.activity.play_mut() else { return };
        match action {
            GameAction::Steer { way, run } => play.steer(way, run != runs, (self.world.clock)()),
            GameAction::LetGo(way) => play.movement.release(way),
            GameAction::Hint => {
                play.was_helped = true;
                self.app.jobs.cancel(|kind| kind == JobKind::Hint);
                self.app.jobs.spawn(JobKind::Hint, Progress::default(), async move {
                    Done::Hint(cheapest_route(&board, Diagonal::Never).await)
                });
            }
        }
    }

    pub(super) fn swipe(&mut self, way: Direction, runs: bool) {
        if let Some(play) = self.app.activity.play_mut() {
            play.steer(way, runs, (self.world.clock)());
            play.movement.release(Some(way));
        }
    }

    /// The next rival runs on the same clock, as if it had set off with the first move.
    pub(super) fn drop_rival(&mut self) {
        self.app.jobs.cancel(|kind| kind == JobKind::Rival);
        if self.app.activity.play_mut().is_some_and(|play| play.rival.take().is_some()) {
            self.redraw();
        }
    }

    pub(super) fn start_game_jobs(&mut self) {
        let App { activity: Activity::Play(play), document, jobs, .. } = &mut *self.app else {
            return;
        };
        if play.optimum.is_none() && !jobs.has(|kind| kind == JobKind::BestRoute) {
            let mut reference =
                Reference::new(document.board(), Diagonal::Never, &mut Searcher::default());
            jobs.start_quietly(JobKind::BestRoute, move |slice| {
                reference.work(slice).map(Done::BestRoute)
            });
        }
        if play.rival.is_none() && document.view().race != Race::Off {
            let rival = play
                .rival
                .insert(Run::new(document.board(), document.settings().moving(Diagonal::Never)));
            if rival.is_pending() {
                let mut work = rival.job(Limit::CLOCK, true, JOURNAL_BUDGET / 4);
                jobs.start(JobKind::Rival, move |slice| work(slice).map(Done::Rival));
            }
        }
    }

    pub(super) fn play_on(&mut self, slice: Slice) -> Result<()> {
        let Some(play) = self.app.activity.play_mut() else { return Ok(()) };
        let played = play.advance(slice, self.app.document.view().race);
        let is_over = played.has_moved && play.game.has_arrived();
        let is_kept = !is_over
            || play.was_helped
            || play.best.offer(self.world.storage, play.game.milliseconds());
        self.update.damage.merge(played.damage);
        if played.has_glided {
            self.redraw();
            self.app.editor.follow(&self.app.document, self.app.player_pixel());
        }
        if played.has_moved {
            self.everything_changed();
            self.clear_timeline();
        }
        if is_over {
            self.review();
        }
        if is_kept {
            Ok(())
        } else {
            Err(error!("Your time was not kept: the browser's storage is full or blocked"))
        }
    }

    /// Sets the player's walk beside the searches of BFS and A*.
    fn review(&mut self) {
        let runs =
            [&BFS, &ASTAR].map(|solver| Run::new(self.app.document.board(), Settings::of(solver)));
        self.start_runs(runs.into(), Playhead::at(Step::End), &Moment::default());
        self.app.editor.fit();
    }
}
