//! The objects of a game map that mark its start and its goals.

use super::words::split_words;
use crate::board::Point;
use crate::error::{Result, error, quoted};
use crate::format::inquiry::Inquiry;
use crate::format::table::Table;

/// Which end an object marks, going by its name.
pub struct EndRole {
    name: String,
    is_start: bool,
    /// Whether the name is just `start` or `goal`. Such objects win over those with other names.
    is_exact: bool,
}

impl EndRole {
    pub fn from_name(name: &str) -> Option<Self> {
        let joined = split_words(name).concat();
        let plain = joined.trim_end_matches("point").trim_end_matches("position");
        let is_start =
            ["start", "spawn", "player", "playerstart", "playerspawn", "entrance"].contains(&plain);
        let is_goal = ["goal", "end", "exit", "finish", "target"].contains(&plain);
        let is_exact = ["start", "goal"].contains(&joined.as_str());
        (is_start || is_goal).then(|| Self { name: name.into(), is_start, is_exact })
    }
}

/// The objects that may be a map's ends, each with its position in cells.
#[derive(Default)]
pub struct EndMarkers(Vec<(EndRole, [f64; 2])>);

impl EndMarkers {
    pub fn add(&mut self, role: EndRole, position: [f64; 2]) {
        self.0.push((role, position));
    }

    pub fn place_on(&self, table: &mut Table, inquiry: &mut Inquiry) -> Result<()> {
        let cell =
            |[x, y]: [f64; 2]| (x >= 0.0 && y >= 0.0).then_some(Point::new(x as u32, y as u32));
        for (end, is_start) in [("start", true), ("goal", false)] {
            let markers = self.0.iter().filter(|(role, _)| role.is_start == is_start);
            let off_map = || error!("the object {end} lies above or left of the map");
            let exact = markers
                .clone()
                .filter(|(role, _)| role.is_exact)
                .map(|&(_, at)| cell(at).ok_or_else(off_map));
            let mut points = exact.collect::<Result<Vec<_>>>()?;
            let on_map = |at| cell(at).filter(|&point| table.size.check(end, point).is_ok());
            if points.is_empty()
                && let Some((role, point)) =
                    markers.clone().find_map(|(role, at)| Some((role, on_map(*at)?)))
            {
                inquiry
                    .note(format!("The {end} is the object {}, at {point}.", quoted(&role.name)));
                points.push(point);
            }
            if !is_start {
                table.goals = points;
            } else if let [others @ .., last] = &points[..] {
                table.start = Some(*last);
                if !others.is_empty() {
                    inquiry.note(format!(
                        "Several objects are called start: the last was taken, at {last}."
                    ));
                }
            }
        }
        Ok(())
    }
}
