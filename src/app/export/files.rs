//! The board, its path and its trace as files.

use std::fmt::Write;
use std::future::ready;

use super::choices::Export;
use crate::app::App;
use crate::app::jobs::{Job, JobContext, JobKind, JobResult};
use crate::app::outbox::Effect;
use crate::app::study::ScenarioResults;
use crate::board::{Cell, Layout};
use crate::error::{Result, error};
use crate::export::{Format, file_stem};
use crate::figures::grouped;
use crate::format::scenario::Query;
use crate::format::{link, protocol};
use crate::options::Choice;
use crate::scene::{Moment, Scene};
use crate::trial::trace::Trace;
use crate::work::pause;
use crate::worker::Request;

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

async fn path_csv(layout: Layout, cells: Vec<Cell>) -> String {
    let rows =
        |cells: &[Cell]| cells.iter().map(|&cell| layout.point(cell).to_string() + "\n").collect();
    joined(std::iter::once("x,y\n".into()).chain(cells.chunks(1 << 10).map(rows))).await
}

/// Offers a file, once `write` has given its bytes.
pub fn download_job(
    name: String,
    write: impl AsyncFnOnce(&JobContext) -> Result<Vec<u8>> + 'static,
) -> Job {
    let label = format!("Writing {name}");
    let job = Job::new(JobKind::Export, async move |job| {
        Ok(JobResult::Effect(Effect::Download { name, bytes: write(&job).await? }))
    });
    job.labelled(label)
}

/// Offers some text as a file, once it is written.
pub fn text_file_job(name: String, text: impl Future<Output = String> + 'static) -> Job {
    download_job(name, async move |_| Ok(text.await.into_bytes()))
}

/// Has the worker write the board of a link as a file.
pub fn board_file_job(
    stem: &str,
    format: Format,
    link: impl Future<Output = String> + 'static,
) -> Job {
    let name = format!("{stem}.{}", format.extension_and_description().0);
    download_job(name, async move |job| {
        job.ask_worker(&Request::File { link: link.await, format: format.id().into() }).await
    })
}

async fn link_to(scene: Scene, moment: Moment) -> String {
    link::write(&scene, &moment).await
}

impl App {
    /// The job that writes a file, unless there is nothing to write.
    pub(in crate::app) fn file_job(&self, export: Export) -> Result<Option<Job>> {
        let scene = self.scene();
        let stem = file_stem(&scene);
        Ok(Some(match export {
            Export::Board(format) => {
                board_file_job(&stem, format, link_to(scene, Moment::default()))
            }
            Export::Code(format, settings) => board_file_job(
                &stem,
                format,
                link_to(Scene { settings, ..scene }, Moment::default()),
            ),
            Export::Link => {
                text_file_job(format!("{stem}.link.txt"), link_to(scene, self.moment()))
            }
            Export::Path => {
                let cells = self.route().map(|route| route.cells.clone()).unwrap_or_default();
                text_file_job(format!("{stem}-path.csv"), path_csv(*scene.board.layout(), cells))
            }
            Export::Trace => {
                let Some(solved) = self.timeline.solved() else { return Ok(None) };
                if solved.report.steps > LONGEST_TRACE {
                    return Err(error!(
                        "The page saves traces of up to {} steps. The command can save longer ones",
                        grouped(LONGEST_TRACE)
                    ));
                }
                let trace = Trace::new(&solved.report.problem, solved.report.steps);
                text_file_job(format!("{stem}-trace.csv"), joined(trace))
            }
            Export::ProgramInput => {
                self.ensure_checkable()?;
                let line = protocol::board_as_json(&scene.board, self.task().diagonal) + "\n";
                text_file_job(format!("{stem}-input.json"), ready(line))
            }
            Export::ScenarioResults => {
                let text = self.scenario_results().map(results_csv).unwrap_or_default();
                text_file_job(format!("{stem}-scenario.csv"), ready(text))
            }
        }))
    }
}
