//! Our A* beside the `pathfinding` crate's, natively, on the speed set. Every cost is checked.

use std::time::Instant;

use mazelab::{Board, Point, Searcher, Settings};
use serde_json::Value;

type Query = (Point, Point, f64);
type Failure = Box<dyn std::error::Error>;

/// The crate gets integer costs too, and the same estimate.
const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

fn queries(scenario: &str, wanted: usize) -> Result<Vec<Query>, Failure> {
    let rows: Vec<_> = scenario.lines().skip(1).filter(|row| !row.trim().is_empty()).collect();
    let query = |number: usize| {
        let fields: Vec<_> = rows[number * rows.len() / wanted].split_whitespace().collect();
        let point =
            |at: usize| Ok::<_, Failure>(Point::new(fields[at].parse()?, fields[at + 1].parse()?));
        Ok((point(4)?, point(6)?, fields[8].parse()?))
    };
    (0..wanted).map(query).collect()
}

/// Seconds for all the queries: the best of three passes.
fn time(queries: &[Query], mut solve: impl FnMut(Point, Point) -> Option<f64>) -> f64 {
    let pass = |_| {
        let began = Instant::now();
        for &(start, goal, published) in queries {
            let cost = solve(start, goal);
            assert!(
                cost.is_some_and(|cost| (cost - published).abs() <= 0.0051),
                "{start} to {goal}"
            );
        }
        began.elapsed().as_secs_f64()
    };
    (0..3).map(pass).fold(f64::INFINITY, f64::min)
}

/// The open cells inside a frame of walls, so that the crate's successors need no edge tests.
struct Framed {
    open: Vec<bool>,
    stride: i32,
}

impl Framed {
    fn new(map: &Board) -> Self {
        let stride = map.width() + 2;
        let point = |cell: u32| {
            Point::new((cell % stride).wrapping_sub(1), (cell / stride).wrapping_sub(1))
        };
        let open = (0..stride * (map.height() + 2)).map(|cell| map.cost(point(cell)).is_some());
        Self { open: open.collect(), stride: stride as i32 }
    }

    fn solve(&self, start: Point, goal: Point) -> Option<f64> {
        const MOVES: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let [start, goal] = [start, goal].map(|at| (at.x as i32 + 1, at.y as i32 + 1));
        let open = |x: i32, y: i32| self.open[(y * self.stride + x) as usize];
        let successors = |&(x, y): &(i32, i32)| {
            let legal = move |&(dx, dy): &(i32, i32)| {
                open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy)
            };
            let edge =
                move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL });
            MOVES.into_iter().filter(legal).map(edge)
        };
        let octile = |&(x, y): &(i32, i32)| {
            let (dx, dy) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
            STRAIGHT * dx.max(dy) + (DIAGONAL - STRAIGHT) * dx.min(dy)
        };
        let (_, cost) = pathfinding::prelude::astar(&start, successors, octile, |&at| at == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}

fn main() -> Result<(), Failure> {
    let folder = std::env::var("MAZELAB_MAPS").unwrap_or("../shared/maps".into());
    let set: Value = serde_json::from_str(include_str!("speed-set.json"))?;
    let names: Vec<String> = serde_json::from_value(set["maps"].clone())?;
    let mut settings = Settings::default();
    settings.set("diagonal", "no-corners")?;

    let mut product = 1.0;
    for name in &names {
        let read = |ending| std::fs::read_to_string(format!("{folder}/{name}.{ending}"));
        let map: Board = read("map")?.parse()?;
        let queries = queries(&read("map.scen")?, serde_json::from_value(set["queries"].clone())?)?;
        let mut searcher = Searcher::default();
        let ours = time(&queries, |start, goal| {
            Some(searcher.find_path(&map.with_ends(start, goal).ok()?, &settings).ok()??.1)
        });
        let framed = Framed::new(&map);
        let theirs = time(&queries, |start, goal| framed.solve(start, goal));
        let each = 1e6 / queries.len() as f64;
        println!(
            "{name:<16}{:>8.0} µs against {:>8.0} µs{:>7.1}×",
            ours * each,
            theirs * each,
            theirs / ours
        );
        product *= theirs / ours;
    }
    let mean = product.powf(1.0 / names.len() as f64);
    println!("A* native, against the pathfinding crate: {mean:.1}×");
    Ok(())
}
