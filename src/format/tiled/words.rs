//! What the names in game maps usually mean.

use crate::board::Point;
use crate::error::{Result, error, quoted};
use crate::format::inquiry::Inquiry;
use crate::format::table::Table;

/// The words of a name such as `isSolid`, `ge_collide` or `Walls 2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars().take(100) {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn mentions(name: &str, stems: &str) -> bool {
    let is_form = |word: &String| {
        let is_ending = |rest: &str| ["", "s", "d", "ed", "ing"].contains(&rest);
        stems.split(' ').any(|stem| word.strip_prefix(stem).is_some_and(is_ending))
    };
    words(name).iter().any(is_form)
}

/// Whether a name is, or denies, one of `stems`.
fn says(name: &str, stems: &str) -> Option<bool> {
    mentions(name, stems)
        .then(|| !mentions(name, "no non none not false off") && !name.ends_with("=0"))
}

/// Whether a name says outright that what bears it collides, or that it does not.
fn on_collision(name: &str) -> Option<bool> {
    let stems = "collide collision collider collidable solid obstacle impassable unwalkable blocked blocking";
    says(name, stems).max(says(name, "walkable passable").map(|is_open| !is_open))
}

pub fn is_collision(name: &str) -> bool {
    on_collision(name) == Some(true)
}

/// What a property says of collision, if anything.
pub fn collides(name: &str, value: &str) -> Option<bool> {
    on_collision(&format!("{name}={value}"))
}

pub fn is_wall(name: &str) -> bool {
    is_collision(name) || says(name, "wall block") == Some(true)
}

/// Whether a name suggests something that cannot be walked through.
pub fn is_blocking(name: &str) -> bool {
    is_wall(name)
        || says(name, "water lava brick rock tree cliff fence building platform") == Some(true)
}

/// Whether a name suggests something that is walked on, or under.
pub fn is_ground(name: &str) -> bool {
    mentions(
        name,
        "ground floor grass path road walkable background bg below above over top decor decoration shadow",
    )
}

pub fn is_cost(name: &str) -> bool {
    mentions(name, "cost")
}

/// What an object is for, by its name.
pub struct ObjectRole {
    name: String,
    is_start: bool,
    /// Whether it is called just `start` or `goal`.
    is_exact: bool,
}

impl ObjectRole {
    pub fn of(name: &str) -> Option<Self> {
        let joined = words(name).concat();
        let plain = joined.trim_end_matches("point").trim_end_matches("position");
        let is_start =
            ["start", "spawn", "player", "playerstart", "playerspawn", "entrance"].contains(&plain);
        let is_goal = ["goal", "end", "exit", "finish", "target"].contains(&plain);
        let is_exact = ["start", "goal"].contains(&joined.as_str());
        (is_start || is_goal).then(|| Self { name: name.into(), is_start, is_exact })
    }
}

/// The objects that may be a map's ends, each with its place in cells.
#[derive(Default)]
pub struct Ends(Vec<(ObjectRole, [f64; 2])>);

impl Ends {
    pub fn add(&mut self, role: ObjectRole, place: [f64; 2]) {
        self.0.push((role, place));
    }

    pub fn place(&self, table: &mut Table, inquiry: &mut Inquiry) -> Result<()> {
        let cell =
            |[x, y]: [f64; 2]| (x >= 0.0 && y >= 0.0).then_some(Point::new(x as u32, y as u32));
        for (end, is_start) in [("start", true), ("goal", false)] {
            let all = self.0.iter().filter(|(role, _)| role.is_start == is_start);
            let left = || error!("the object {end} lies above or left of the map");
            let exact = all
                .clone()
                .filter(|(role, _)| role.is_exact)
                .map(|&(_, at)| cell(at).ok_or_else(left));
            let mut points = exact.collect::<Result<Vec<_>>>()?;
            let on_map = |at| cell(at).filter(|&point| table.size.check(end, point).is_ok());
            if points.is_empty()
                && let Some((role, point)) =
                    all.clone().find_map(|(role, at)| Some((role, on_map(*at)?)))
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
