//! The goals of a board.

use std::sync::Arc;

use super::Point;
use crate::error::{Result, error};
use crate::options::{Form, Value};

/// One point or more, in reading order, and none twice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Goals(Arc<[Point]>);

impl Goals {
    /// Each goal slows a search a little, and lengthens its link.
    pub const MOST: usize = 1000;

    /// Takes no more of `points` than it needs to refuse them.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Result<Self> {
        let points: Vec<_> = points.into_iter().take(Self::MOST + 1).collect();
        if !(1..=Self::MOST).contains(&points.len()) {
            return Err(error!("there must be from 1 to 1,000 goals"));
        }
        // The list is short, and a sort for points would add 2 kB to each download.
        let reading_order = |point: &Point| (point.y, point.x);
        let mut sorted = Vec::with_capacity(points.len());
        for point in points {
            if let Err(index) = sorted.binary_search_by_key(&reading_order(&point), reading_order) {
                sorted.insert(index, point);
            }
        }
        Ok(Self(sorted.into()))
    }

    /// These goals, each at the point that `moved` gives. Goals that land together become one.
    pub fn map(&self, moved: impl Fn(Point) -> Point) -> Self {
        Self::new(self.iter().copied().map(moved)).expect("there are as many as before")
    }
}

impl From<Point> for Goals {
    fn from(only: Point) -> Self {
        Self(Arc::new([only]))
    }
}

impl std::ops::Deref for Goals {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl Value for Goals {
    fn read(key: &str, text: &str) -> Result<Self> {
        let pairs = text.trim().trim_end_matches(';').split(';').take(Self::MOST + 1);
        Self::new(pairs.map(|pair| Point::read(key, pair)).collect::<Result<Vec<_>>>()?)
    }

    fn write(&self) -> String {
        self.iter().map(Point::to_string).collect::<Vec<_>>().join(";")
    }

    fn form() -> Form {
        Form::Text("X,Y;X,Y")
    }
}

/// The goals as a sentence names them: the only goal's point, or how many there are.
impl std::fmt::Display for Goals {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match **self {
            [only] => only.fmt(out),
            ref goals => write!(out, "any of {} goals", goals.len()),
        }
    }
}

/// The start and the goals that are given, each labelled "start" or "goal".
pub fn named_ends(
    start: Option<Point>,
    goals: Option<&Goals>,
) -> impl Iterator<Item = (&'static str, Point)> + Clone {
    let goals = goals.into_iter().flat_map(|goals| goals.iter().map(|&goal| ("goal", goal)));
    start.map(|start| ("start", start)).into_iter().chain(goals)
}
