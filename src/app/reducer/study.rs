//! What is worked out for study.

use super::{Done, Reducer};
use crate::app::document::Worth;
use crate::app::jobs::JobKind;
use crate::app::{Activity, App, Run};
use crate::board::Board;
use crate::figures::{count, grouped};
use crate::scene::{Mode, Source, ViewChange};
use crate::search::{Guarantee, OptionKey, Search, overestimates};
use crate::study::{
    Counterexample, CounterexampleSearch, Ranking, StepFinder, StepQuery, Survey, differences,
};
use crate::work::Progress;

impl Reducer<'_> {
    pub(super) fn start_study_jobs(&mut self) {
        let is_gesturing = self.app.editor.is_gesturing();
        let App { document, activity, jobs, metrics, .. } = &mut *self.app;
        let board = document.board();
        let settings = document.settings();
        let view = document.view();
        let wants_metrics =
            metrics.is_none() && activity.play().is_none() && (view.heat || !is_gesturing);
        if wants_metrics && !jobs.has(|kind| kind == JobKind::Metrics) {
            let mut survey = Survey::new(board, view.heat);
            jobs.start_quietly(JobKind::Metrics, move |slice| {
                survey.work(slice).map(Done::Metrics)
            });
        }
        match activity {
            _ if jobs.has(|kind| matches!(kind, JobKind::Overestimates | JobKind::Ranking)) => {}
            Activity::Solve { overestimates: None, .. }
                if view.inspect && view.overestimates && settings.takes(OptionKey::Heuristic) =>
            {
                let work = overestimates(board, &settings);
                jobs.spawn(JobKind::Overestimates, Progress::default(), async {
                    Done::Overestimates(work.await)
                });
            }
            Activity::Compare { ranking: None } if view.rank => {
                let problem = self.app.contenders()[0].effective();
                let mut ranking = Ranking::new(self.app.document.board(), problem);
                self.app.jobs.start(JobKind::Ranking, move |slice| {
                    let rows = ranking.work(slice).map(Done::Ranking);
                    rows.ok_or_else(|| {
                        Progress::new("Ranking the solvers", Some(ranking.fraction()))
                    })
                });
            }
            _ => {}
        }
    }

    pub(super) fn zoom_to_numbers(&mut self) {
        let point = self.app.inspected_cell().unwrap_or(self.app.document.board().start());
        self.app.editor.close_in(self.app.viewport(), point);
        self.redraw();
    }

    pub(super) fn find_step(&mut self, sought: StepQuery) {
        let board = self.app.document.board();
        let runs = self.app.timeline.runs();
        let Some((_, length)) = self.app.timeline.span().filter(|_| !runs.is_empty()) else {
            return;
        };
        let otherwise = match sought {
            StepQuery::Expansion(cell) => {
                format!("This search never expands {}.", board.layout().point(cell))
            }
            StepQuery::FirstDifference => {
                let routes = runs.iter().filter_map(|run| run.solved()?.report.route.as_ref());
                let paths: Vec<_> = routes.map(|route| route.cells.as_slice()).collect();
                differences::no_difference(board, &self.app.lettered(), &paths)
            }
        };
        let searches =
            runs.iter().filter_map(Run::solved).map(|it| Search::for_problem(&it.report.problem));
        let mut finder = StepFinder::new(searches.collect(), sought, length);
        self.app.remark = None;
        self.app.jobs.cancel(|kind| kind == JobKind::FindStep);
        self.app.jobs.start(JobKind::FindStep, move |slice| match finder.work(slice) {
            Some(found) => {
                Ok(found.map_or_else(|_| Done::Remark(otherwise.clone()), Done::FoundStep))
            }
            None => Err(Progress::new("Looking for the step", Some(finder.fraction()))),
        });
    }

    pub(super) fn find_counterexample(&mut self) {
        if self.app.mode() != Mode::Solve
            || self.app.jobs.has(|kind| kind == JobKind::Counterexample)
        {
            return;
        }
        let settings = self.app.document.settings();
        let is_futile = matches!(settings.guarantee(), Guarantee::Cheapest | Guarantee::NoLonger);
        self.app.remark =
            is_futile.then(|| format!("No counterexample exists. {}", settings.proof()));
        if is_futile {
            return;
        }
        let mut hunt = CounterexampleSearch::new(&settings, &self.world.fresh_seed());
        self.app.jobs.start(JobKind::Counterexample, move |slice| {
            match (hunt.work(slice), hunt.tried) {
                (Some(Counterexample::Found(board)), tried) => {
                    Ok(Done::FoundCounterexample { board, tried })
                }
                (Some(Counterexample::NoneFound), tried) => Ok(Done::Remark(format!(
                    "None of {} random boards is a counterexample. A rarer one may exist.",
                    grouped(tried.into())
                ))),
                (None, tried) => {
                    let fraction = f64::from(tried) / f64::from(CounterexampleSearch::MOST_BOARDS);
                    Err(Progress::new(
                        format!("Tried {}", count(tried.into(), "board")),
                        Some(fraction),
                    ))
                }
            }
        });
    }

    /// Goes on to a board that was found by a hunt or a check. It takes the place of the last such
    /// board, unless that has been drawn on, so that one Undo leads to the user's own.
    pub(super) fn show_small_board(&mut self, board: Board) {
        let mode = self.app.mode();
        let document = &mut self.app.document;
        let is_spare = self.app.small_board == Some(document.version().id)
            && document.version().worth != Worth::Drawn;
        let mut version =
            document.fresh(board, document.version().recipe.clone(), Source::File, Worth::Opened);
        // It is a counterexample only under the rule that it was found with.
        version.assumed_rule = document.assumed_rule();
        self.app.small_board = Some(version.id);
        if is_spare {
            self.leave_version();
            self.app.document.travel(true, mode);
        }
        self.commit(version);
        self.app.editor.fit();
        self.app.document.set_view(ViewChange::ThinWalls(false));
    }

    pub(super) fn show_counterexample(&mut self, board: Board, tried: u32) {
        let size = board.size();
        let settings = self.app.document.settings();
        self.show_small_board(board);
        // It is of squares, which bring back any settings that another shape had set aside.
        if self.app.document.settings() != settings {
            self.app.document.change_pane(0, |own| *own = settings);
        }
        self.solve_at_once();
        let tried = count(tried.into(), "random board");
        self.app.remark = Some(format!(
            "Found after {tried}, and shrunk to {size}. Undo brings your board back."
        ));
    }
}
