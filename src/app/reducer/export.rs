//! Files and printed pages. Each is made by a job, from a copy of what is on screen.

use std::fmt::Write;

use super::{Done, Reducer};
use crate::app::activity::ScenarioResults;
use crate::app::jobs::JobKind;
use crate::app::{Dialog, Effect, Export};
use crate::error::{Result, error};
use crate::figures::grouped;
use crate::format::link;
use crate::format::scenario::Query;
use crate::lab::booklet;
use crate::lab::export;
use crate::lab::progress::Progress;
use crate::lab::trace::Trace;
use crate::work::pause;

/// A longer trace would take more memory than a page can count on.
const LONGEST_TRACE: u64 = 200_000;

/// Joins pieces of text, pausing after each.
async fn joined(pieces: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for piece in pieces {
        text += &piece;
        pause().await;
    }
    text
}

fn results_csv(ScenarioResults { queries, answers, .. }: &ScenarioResults) -> String {
    let mut text = String::from(
        "line,start_x,start_y,goal_x,goal_y,published,status,cost,matches,expanded,milliseconds\n",
    );
    for (query @ Query { line, start, goal, cost: published, .. }, answer) in
        queries.iter().zip(answers)
    {
        let (status, cost) =
            (answer.outcome.id(), answer.cost.map(|cost| cost.to_string()).unwrap_or_default());
        let (matches, expanded, time) =
            (answer.matches(query), answer.expanded, answer.milliseconds);
        // Writing to a string cannot fail.
        let _ = writeln!(
            text,
            "{line},{start},{goal},{published},{status},{cost},{matches},{expanded},{time:.3}"
        );
    }
    text
}

impl Reducer<'_> {
    pub(super) fn download(
        &mut self,
        name: &str,
        text: impl Future<Output = Result<String>> + 'static,
    ) {
        let name = name.to_owned();
        self.app.jobs.spawn(
            JobKind::Export,
            Progress::new(format!("Writing {name}"), None),
            async {
                text.await.map_or_else(Done::Failed, |text| {
                    Done::Effect(Effect::Download { name, bytes: text.into_bytes() })
                })
            },
        );
    }

    pub(super) fn export(&mut self, export: Export) -> Result<()> {
        self.app.notice = None;
        let (scene, moment, stem) = (self.app.scene(), self.app.moment(), self.app.file_stem());
        match export {
            Export::Board(format) => {
                self.download(&format!("{stem}.{}", format.about().0), async move {
                    export::write(&scene, format).await
                });
            }
            Export::Picture(format) => self.export_picture(format),
            Export::Link => {
                self.download(&format!("{stem}.link.txt"), async move {
                    Ok(link::write(&scene, &moment).await)
                });
            }
            Export::Path => {
                let cells = self.app.route().map(|route| route.cells.clone()).unwrap_or_default();
                self.download(&format!("{stem}-path.csv"), async move {
                    let rows = |cells: &[_]| {
                        cells
                            .iter()
                            .map(|&cell| scene.board.layout().point(cell).to_string() + "\n")
                            .collect()
                    };
                    Ok(joined(
                        std::iter::once("x,y\n".into()).chain(cells.chunks(1 << 10).map(rows)),
                    )
                    .await)
                });
            }
            Export::Trace => {
                let Some(steps) = self.app.timeline.solved().map(|solved| solved.report.steps)
                else {
                    return Ok(());
                };
                if steps > LONGEST_TRACE {
                    return Err(error!(
                        "The page saves traces of up to {} steps. For more, use mazelab solve --trace",
                        grouped(LONGEST_TRACE)
                    ));
                }
                self.download(&format!("{stem}-trace.csv"), async move {
                    Ok(joined(Trace::new(&scene.board, &scene.settings, steps)).await)
                });
            }
            Export::ScenarioResults => {
                let text = self.app.scenario_results().map(results_csv).unwrap_or_default();
                self.download(&format!("{stem}-scenario.csv"), async { Ok(text) });
            }
            Export::AllBoards => {
                self.save_now();
                let text = self.app.library.backup(self.world);
                self.download("mazelab-boards.json", async { Ok(text) });
            }
        }
        Ok(())
    }

    /// Starts on the mazes of the print view, if that is on show.
    pub(super) fn make_puzzles(&mut self) {
        let Some(Dialog::Print { count, .. }) = self.app.dialog else { return };
        if let Err(refusal) = booklet::check(self.app.document.board().size()) {
            return self.report(Err(refusal));
        }
        self.reveal();
        for number in 1..=count {
            let (scene, fraction) = (self.app.scene(), (number - 1) as f64 / count as f64);
            let progress =
                Progress::new(format!("Making maze {number} of {count}"), Some(fraction));
            self.app.jobs.spawn(JobKind::Print, progress, async move {
                booklet::puzzle(&scene, number).await.map_or_else(Done::Failed, Done::Puzzle)
            });
        }
    }
}
