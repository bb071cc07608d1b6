//! Moving AI scenario files: queries on a map, each with its published cheapest cost.

use super::moving_ai::is_scenario;
use super::source::{numbered_lines, unfenced};
use crate::board::{Board, Grid, Point, Size, WALL};
use crate::error::{Result, error, quoted};
use crate::figures::grouped;
use crate::work::pause;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Query {
    pub line: usize,
    size: Size,
    pub start: Point,
    pub goal: Point,
    pub cost: f64,
}

impl Query {
    /// The map with this query's start and goal, if the query is meant for it.
    pub fn apply_to(&self, map: &Board) -> Result<Board> {
        match self.walled_end(&map.grid)? {
            Some(point) => Err(error!("line {}: {point} is a wall", self.line)),
            None => map.with_ends(self.start, self.goal),
        }
    }

    /// The first of the query's ends that is a wall. Fails if the map is of another size.
    fn walled_end(&self, map: &Grid) -> Result<Option<Point>> {
        let Self { line, size, .. } = *self;
        if size != map.size() {
            return Err(error!("line {line} is for a {size} map, but this one is {}", map.size()));
        }
        Ok([self.start, self.goal].into_iter().find(|&point| map.at(point) == WALL))
    }
}

/// Drops the queries that stand on water or walls, and counts them.
pub fn drop_walled_queries(queries: &mut Vec<Query>, map: &Grid) -> Result<usize> {
    let mut open = Vec::new();
    for query in &*queries {
        if query.walled_end(map)?.is_none() {
            open.push(*query);
        }
    }
    if open.is_empty() {
        return Err(error!("every query stands on a wall, so the scenario is for another map"));
    }
    let dropped = queries.len() - open.len();
    *queries = open;
    Ok(dropped)
}

/// A sentence on the queries that were dropped, if any were.
pub fn note_on_skipped(skipped: usize) -> Option<String> {
    match skipped {
        0 => None,
        1 => Some("Skipped 1 query, which stands on water or a wall.".into()),
        _ => Some(format!(
            "Skipped {} queries, which stand on water or walls.",
            grouped(skipped as u64)
        )),
    }
}

pub async fn read(text: &str) -> Result<Vec<Query>> {
    let mut lines = numbered_lines(unfenced(text)).filter(|(_, line)| !line.trim().is_empty());
    let (number, first) = lines.next().unwrap_or((1, ""));
    if !is_scenario(first) || !matches!(first.split_whitespace().nth(1), Some("1" | "1.0")) {
        return Err(error!(
            "line {number}: a scenario begins \"version 1\", not {}",
            quoted(first)
        ));
    }
    let mut queries = Vec::new();
    for (number, line) in lines {
        queries.push(
            read_query(number, line).map_err(|error| error.within(format!("line {number}")))?,
        );
        pause().await;
    }
    if queries.is_empty() { Err(error!("the scenario has no queries")) } else { Ok(queries) }
}

fn read_query(line: usize, text: &str) -> Result<Query> {
    // Fields are counted from the right, since the map's name may hold spaces. That name is often
    // wrong, and is not used.
    let fields: Vec<_> = text.split_whitespace().rev().take(9).collect();
    let &[cost, goal_y, goal_x, start_y, start_x, height, width, _, _] = fields.as_slice() else {
        return Err(error!("a query has 9 fields, but this has {}", fields.len()));
    };
    let whole = |text: &str| {
        text.parse::<u32>().map_err(|_| error!("{} is not a whole number", quoted(text)))
    };
    let size = Size::new(whole(width)?.into(), whole(height)?.into())?;
    let published = cost.parse().ok().filter(|cost| (0.0..f64::INFINITY).contains(cost));
    Ok(Query {
        line,
        size,
        start: size.check("start", Point::new(whole(start_x)?, whole(start_y)?))?,
        goal: size.check("goal", Point::new(whole(goal_x)?, whole(goal_y)?))?,
        cost: published.ok_or_else(|| error!("{} is not a cost", quoted(cost)))?,
    })
}
