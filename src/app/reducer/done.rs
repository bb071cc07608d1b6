//! The results of jobs, and where each goes.

use std::sync::Arc;

use super::Reducer;
use super::load::Loaded;
use super::storage::PackedScene;
use crate::app::activity::ScenarioResults;
use crate::app::document::Scenario;
use crate::app::workbench::Attempt;
use crate::app::{Activity, Dialog, Effect, Solved, TimelineAction};
use crate::board::{Board, CellSet, Grid};
use crate::check::{Summary, Task};
use crate::error::{Error, Result};
use crate::export::Format;
use crate::search::Settings;
use crate::study::{Metrics, Rank};
use crate::trial::Optimum;

pub enum Done {
    ReadScenario(Scenario),
    Loaded(Box<Loaded>),
    Solved(usize, Box<Solved>),
    /// The user's own search, with its answer if that is new.
    Judged(Box<Solved>, Option<Box<Attempt>>),
    Checked(Task, Box<Summary>),
    FoundStep(u64),
    FoundCounterexample {
        board: Board,
        tried: u32,
    },
    Remark(String),
    Ranking(Vec<Rank>),
    ScenarioResults(ScenarioResults),
    Overestimates(CellSet),
    Metrics(Metrics),
    BestRoute(Optimum),
    /// The way on for a player, who is shown it or led along it.
    Help {
        best: Optimum,
        leads: bool,
    },
    Solution(Settings, Optimum),
    Rival(Box<Solved>),
    Effect(Effect),
    /// The link to a board that is to be written as a file of this name.
    Linked(String, Format, String),
    Thumbnail(String, Option<Arc<Grid>>),
    Packed(Box<PackedScene>),
    Failed(Error),
}

impl Done {
    fn shows_on_the_board(&self) -> bool {
        match self {
            Self::Metrics(metrics) => !metrics.distances.is_empty(),
            Self::Solved(..)
            | Self::Judged(..)
            | Self::Overestimates(_)
            | Self::BestRoute(_)
            | Self::Help { .. }
            | Self::Rival(_) => true,
            _ => false,
        }
    }
}

impl Reducer<'_> {
    pub(super) fn finish(&mut self, done: Done) -> Result<()> {
        // The address waits for some jobs.
        self.update.controls = true;
        self.update.link = true;
        if done.shows_on_the_board() {
            self.redraw();
        }
        match (done, &mut self.app.activity, &mut self.app.dialog) {
            (Done::ReadScenario(scenario), ..) => self.show_query(scenario)?,
            (Done::Loaded(loaded), ..) => self.arrive(*loaded),
            (Done::Solved(pane, solved), ..) => self.app.timeline.set_solved(pane, solved),
            (Done::Judged(solved, attempt), ..) => {
                if let Some(attempt) = attempt {
                    self.app.workbench.record(*attempt);
                }
                self.app.timeline.set_solved(0, solved);
            }
            (Done::Checked(task, summary), ..) => self.show_summary(task, *summary),
            (Done::FoundStep(step), ..) => self.steer_timeline(TimelineAction::Seek(step)),
            (Done::FoundCounterexample { board, tried }, ..) => {
                self.show_counterexample(board, tried);
            }
            (Done::Metrics(metrics), ..) => self.app.metrics = Some(metrics),
            (Done::Remark(text), ..) => self.app.remark = Some(text),
            (Done::Effect(effect), ..) => self.update.effects.push(effect),
            (Done::Packed(packed), ..) => self.save(*packed)?,
            (Done::Failed(error), ..) => return Err(error),
            (Done::Overestimates(cells), Activity::Solve { overestimates, .. }, _) => {
                *overestimates = Some(cells);
            }
            (Done::ScenarioResults(all), Activity::Solve { results, .. }, _) => {
                *results = Some(all);
            }
            (Done::Ranking(rows), Activity::Compare { ranking }, _) => *ranking = Some(rows),
            (Done::BestRoute(optimum), Activity::Play(play), _) => play.set_optimum(optimum),
            (Done::Help { best: Optimum::Cheapest(route), leads }, Activity::Play(play), _) => {
                play.help(&route.cells, leads, (self.world.clock)());
                // A hint shows a few steps, and so spoils this game alone.
                if leads {
                    self.reveal();
                }
            }
            (Done::Solution(task, optimum), _, Some(Dialog::Export(publication))) => {
                publication.optima.push((task, optimum));
                if let Some(format) = publication.pending.take() {
                    self.export_picture(format);
                }
            }
            (Done::Rival(solved), Activity::Play(play), _) => {
                if let Some(rival) = &mut play.rival {
                    rival.solved = Some(solved);
                }
            }
            (Done::Linked(name, format, link), ..) => self.order_file(name, format, link),
            (Done::Thumbnail(link, Some(grid)), _, Some(Dialog::Boards(listing))) => {
                listing.set_thumbnail(&link, &grid);
            }
            _ => {}
        }
        Ok(())
    }
}
