//! Files. Each is made by a job or by the worker, from a copy of what is on screen.

use std::fmt::Write;
use std::rc::Rc;

use super::{Done, Reducer};
use crate::app::activity::ScenarioResults;
use crate::app::jobs::JobKind;
use crate::app::{Effect, Export, Solved};
use crate::error::{Result, error};
use crate::export::Format;
use crate::figures::grouped;
use crate::format::scenario::Query;
use crate::format::{link, protocol};
use crate::scene::{Moment, Scene};
use crate::trial::trace::Trace;
use crate::work::Progress;
use crate::work::pause;
use crate::worker::order::Order;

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
        let status = answer.outcome.id();
        let cost = answer.cost.map(|cost| cost.to_string()).unwrap_or_default();
        let matches = answer.matches(query);
        let expanded = answer.expanded;
        let time = answer.milliseconds;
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
        let scene = self.app.scene();
        let moment = self.app.moment();
        let stem = self.app.file_stem();
        match export {
            Export::Board(format) => self.export_scene(scene, format),
            Export::Code(format, settings) => {
                self.export_scene(Scene { settings, ..scene }, format);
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
                let Some(Solved { report, .. }) = self.app.timeline.solved() else { return Ok(()) };
                if report.steps > LONGEST_TRACE {
                    return Err(error!(
                        "The page saves traces of up to {} steps. The command can save longer ones",
                        grouped(LONGEST_TRACE)
                    ));
                }
                let trace = Trace::new(&report.problem, report.steps);
                self.download(&format!("{stem}-trace.csv"), async { Ok(joined(trace).await) });
            }
            Export::Question => {
                self.app.check_board()?;
                let line = protocol::question(&scene.board, self.app.task().diagonal) + "\n";
                self.download(&format!("{stem}-input.json"), async { Ok(line) });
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

    fn export_scene(&mut self, scene: Scene, format: Format) {
        let name = format!("{}.{}", self.app.file_stem(), format.about().0);
        let progress = Progress::new(format!("Writing {name}"), None);
        self.app.jobs.spawn(JobKind::Export, progress, async move {
            Done::Linked(name, format, link::write(&scene, &Moment::default()).await)
        });
    }

    pub(super) fn order_file(&mut self, name: String, format: Format, link: String) {
        let progress = Progress::new(format!("Writing {name}"), None);
        self.app.jobs.place(
            JobKind::File,
            progress,
            Order { link: link.into(), file: Some((name, format)) },
        );
    }

    /// What nobody waits for any more is dropped.
    pub(super) fn deliver(&mut self, order: Order, result: Result<Rc<Vec<u8>>>) -> Result<()> {
        match (self.app.jobs.settle(&order), order.file) {
            (false, _) => {}
            (true, None) => self.show_mazes(result)?,
            (true, Some((name, _))) => {
                self.update
                    .effects
                    .push(Effect::Download { name, bytes: Rc::unwrap_or_clone(result?) });
            }
        }
        Ok(())
    }
}
