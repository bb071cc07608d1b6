//! `mazelab solve`.

use std::io::{self, Write};
use std::pin::pin;

use serde::{Serialize, Serializer};

use super::input::{self, ReadBoard};
use super::output::{self, print};
use super::progress;
use crate::board::{Point, Size};
use crate::error::Result;
use crate::figures::{decimal, duration, grouped};
use crate::scene::Scene;
use crate::search::{FlowField, Outcome, Problem, Route};
use crate::trial::trace::Trace;
use crate::trial::{Report, Trial, Verdict};
use crate::work::finish;

pub fn run(input: &ReadBoard, json: bool, trace: bool) -> Result<bool> {
    let scene = &input.scene;
    let mut trial = Trial::new(&scene.board, &scene.settings, input.moment.limit(0))?;
    if !json {
        input::print_notes(&input.notes);
    }
    if trace {
        return print_trace(scene, trial);
    }
    let report = progress::drive(async |pacer| trial.run(pacer).await);
    if json {
        output::stream(|out| write_json(input, &report, out))?;
    } else {
        print(&as_text(scene, &report))?;
    }
    Ok(report.outcome == Outcome::Found)
}

/// The rows follow the timed search slice by slice, so that the first come at once, and all work
/// stops when the reader leaves.
fn print_trace(scene: &Scene, mut trial: Trial) -> Result<bool> {
    let mut trace = Trace::new(&finish(Problem::new(&scene.board, &scene.settings)), 0);
    let steps = trial.steps.clone();
    let pacer = progress::pacer();
    let mut search = pin!(trial.run(&pacer));
    loop {
        let report = progress::work_for_a_slice(search.as_mut());
        let found = report.map(|report| report.outcome == Outcome::Found);
        trace.length = steps.get();
        let is_read =
            output::stream(|out| trace.try_for_each(|rows| out.write_all(rows.as_bytes())))?;
        if found.is_some() || !is_read {
            return Ok(found.unwrap_or(true));
        }
    }
}

fn cost(route: Option<&Route>) -> Option<f64> {
    route.map(Route::cost_in_moves)
}

#[derive(Serialize)]
struct Json<'a> {
    status: &'static str,
    cost: Option<f64>,
    best_cost: Option<f64>,
    path: Vec<[u16; 2]>,
    expanded: u64,
    milliseconds: f64,
    notes: &'a [String],
    guessed_ends: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<CellTable<'a, Option<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<CellTable<'a, Option<[u32; 2]>>>,
}

/// Something of each cell of a flow field, written a row at a time.
struct CellTable<'a, T>(&'a FlowField, Size, fn(&FlowField, Point) -> T);

impl<T: Serialize> Serialize for CellTable<'_, T> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let Self(field, size, value) = *self;
        let row = |y| (0..size.width()).map(|x| value(field, Point::new(x, y))).collect::<Vec<_>>();
        out.collect_seq((0..size.height()).map(row))
    }
}

fn write_json(input: &ReadBoard, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let cells = report.route.as_ref().map_or(&[][..], |route| &route.cells);
    let points = cells.iter().map(|&cell| input.scene.board.layout().point(cell));
    let field = report.field.as_ref();
    let size = input.scene.board.size();
    let object = Json {
        status: report.outcome.id(),
        cost: cost(report.route.as_ref()),
        best_cost: cost(report.optimum.cheapest()),
        path: points.map(|at| [at.x as u16, at.y as u16]).collect(),
        expanded: report.stats.expanded,
        milliseconds: report.milliseconds,
        notes: &input.notes,
        guessed_ends: input.has_guessed_ends,
        distances: field.map(|field| CellTable(field, size, FlowField::distance)),
        next: field
            .map(|field| CellTable(field, size, |field, at| field.next(at).map(|to| [to.x, to.y]))),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

fn as_text(scene: &Scene, report: &Report) -> String {
    let Scene { board, settings, .. } = scene;
    let verdict = Verdict::new(board, settings, report);
    let is_any_angle = settings.solver.is_any_angle();
    let rows = [
        ("solver", Some(settings.solver.name.to_owned())),
        (
            "board",
            Some(format!("{}, from {} to {}", board.size_text(), board.start(), board.goals)),
        ),
        ("path cost", cost(report.route.as_ref()).map(decimal)),
        (
            if is_any_angle { "cheapest on grid" } else { "cheapest" },
            cost(report.optimum.cheapest()).map(decimal),
        ),
        (
            if is_any_angle { "straight lines" } else { "moves" },
            report.route.as_ref().map(|route| grouped(route.moves() as u64)),
        ),
        ("cells expanded", Some(grouped(report.stats.expanded))),
        ("largest frontier", Some(grouped(report.stats.largest_frontier.into()))),
        ("rounds", report.stats.round.map(|round| grouped(round.number.into()))),
        ("search time", Some(duration(report.milliseconds))),
    ];
    let table =
        rows.into_iter().filter_map(|(name, value)| Some(format!("{name:<18}{}\n", value?)));
    format!("{}.\n{}\n\n{}", verdict.headline, verdict.reason, table.collect::<String>())
}
