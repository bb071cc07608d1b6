//! A robot's map as the map server of ROS 2 reads it: a picture, and the YAML that says what its
//! shades mean.

use std::collections::BTreeMap;

use image::{Rgba, RgbaImage};
use saphyr_parser::{Event, Parser};

use super::answers::Answers;
use super::inquiry::Inquiry;
use super::picture::{UNEXPLORED, keeps_unexplored, offer_cell_size};
use super::report::{Meaning, Symbol};
use super::table::{Id, Table};
use super::{Content, base_name};
use crate::board::{Point, Size};
use crate::error::{Error, Result, error, quoted};

/// What a pixel shows is how likely its place is to be occupied, in per cent, or else that nobody
/// knows. Of several pixels in one cell, the greatest counts.
const FREE: Id = 0;
/// The grey in which unknown places are saved, where the thresholds call it free all the same.
const GREY: Id = 100;
const UNKNOWN: Id = 101;
const OCCUPIED: Id = 102;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Between the thresholds, a place is unknown.
    Trinary,
    /// Between the thresholds, a place is partly occupied.
    Scale,
    /// A shade is the per cent itself.
    Raw,
}

pub struct RobotMap {
    /// The path of its picture.
    pub image: String,
    mode: Mode,
    /// Whether light is occupied, rather than dark.
    is_negated: bool,
    free_below: f64,
    occupied_above: f64,
}

/// The plain values of the outermost mapping. Aliases are not followed, so nothing unpacks.
fn fields(yaml: &str) -> Result<BTreeMap<String, String>> {
    const MOST_BYTES: usize = 1 << 16;
    if yaml.len() > MOST_BYTES {
        return Err(error!("the YAML of a robot's map is longer than the limit of 64 KiB"));
    }
    let mut fields = BTreeMap::new();
    let mut key = None;
    let mut depth = 0;
    for event in Parser::new_from_str(yaml) {
        let (event, _) = event.map_err(|failure| error!("the YAML cannot be read: {failure}"))?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => (key, depth) = (None, depth + 1),
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(text, ..) if depth == 1 => match key.take() {
                Some(key) => drop(fields.insert(key, text.into_owned())),
                None => key = Some(text.into_owned()),
            },
            _ => key = None,
        }
    }
    Ok(fields)
}

impl RobotMap {
    pub fn parse(yaml: &str) -> Result<Self> {
        let fields = fields(super::unfenced(yaml))?;
        let field = |key: &str| {
            fields.get(key).ok_or_else(|| error!("the YAML of a robot's map must give {key}"))
        };
        let share = |key: &str| {
            let text = field(key)?;
            let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
            number.ok_or_else(|| error!("{key} {} must be from 0 to 1", quoted(text)))
        };
        let mode = match field("mode").map(|mode| mode.to_lowercase()).as_deref() {
            Ok("trinary") | Err(_) => Mode::Trinary,
            Ok("scale") => Mode::Scale,
            Ok("raw") => Mode::Raw,
            Ok(other) => return Err(error!("mode {} is not trinary, scale or raw", quoted(other))),
        };
        let is_negated = match field("negate").map(|negate| negate.to_lowercase()).as_deref() {
            Ok("0" | "false") | Err(_) => false,
            Ok("1" | "true") => true,
            Ok(other) => return Err(error!("negate {} is not 0 or 1", quoted(other))),
        };
        Ok(Self {
            image: field("image")?.clone(),
            mode,
            is_negated,
            free_below: share("free_thresh")?,
            occupied_above: share("occupied_thresh")?,
        })
    }

    pub fn lacks_its_picture(&self) -> Error {
        let name = quoted(base_name(&self.image));
        error!("the robot's map is in the picture {name}, which must come with it")
    }

    pub fn names_no_picture(&self) -> Error {
        error!("{} is not the picture of a robot's map", quoted(base_name(&self.image)))
    }

    fn shown(&self, Rgba([red, green, blue, alpha]): Rgba<u8>) -> Id {
        let light = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let share = if self.is_negated { light } else { 255.0 - light } / 255.0;
        match self.mode {
            Mode::Raw => match light.round() as Id {
                percent @ ..100 => percent,
                100 => OCCUPIED,
                _ => UNKNOWN,
            },
            _ if alpha < u8::MAX => UNKNOWN,
            _ if share > self.occupied_above => OCCUPIED,
            _ if share < self.free_below && [red, green, blue] == [UNEXPLORED; 3] => GREY,
            _ if share < self.free_below => FREE,
            Mode::Trinary => UNKNOWN,
            Mode::Scale => {
                let part = (share - self.free_below) / (self.occupied_above - self.free_below);
                ((100.0 * part).round() as Id).min(99)
            }
        }
    }

    /// The corner and the sides of the smallest rectangle that holds all that is known.
    fn explored(&self, image: &RgbaImage) -> Option<[[u32; 2]; 2]> {
        let known = image
            .enumerate_pixels()
            .filter(|(.., pixel)| !matches!(self.shown(**pixel), GREY | UNKNOWN));
        let [low, high] =
            known.map(|(x, y, _)| [[x, y]; 2]).reduce(|[low, high], [[x, y], _]| {
                [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
            })?;
        Some([low, [0, 1].map(|axis| high[axis] - low[axis] + 1)])
    }

    /// A pixel is a cell and keeps its coordinates, unless the user says otherwise or it cannot be.
    pub fn examine(&self, image: &RgbaImage, answers: &Answers) -> Result<Content> {
        let mut inquiry = Inquiry::new(answers);
        let size_of = |sides: [u32; 2], side: u32| {
            let [width, height] = sides.map(|pixels| pixels.div_ceil(side).into());
            Size::new(width, height)
        };
        let whole = [[0, 0], [image.width(), image.height()]];
        let fits = size_of(whole[1], answers.cell.unwrap_or(1)).is_ok();
        let explored = self.explored(image).filter(|&explored| explored != whole);
        let [[left, top], sides] =
            explored.filter(|_| !keeps_unexplored(!fits, &mut inquiry)).unwrap_or(whole);
        if [left, top] != [0, 0] {
            inquiry.note(format!("The board begins at the map's pixel {left},{top}."));
        }
        let wanted = answers.cell.unwrap_or(1);
        let side = (wanted..=Size::LONGEST_SIDE as u32)
            .find(|&side| size_of(sides, side).is_ok())
            .unwrap_or(wanted);
        if side > wanted && answers.cell.is_none() {
            let doubt = format!("the map is too large for a cell to be less than {side} pixels");
            inquiry.ask(doubt, "--cell PIXELS");
        }
        offer_cell_size(side, side.max(20), &mut inquiry);

        let board = size_of(sides, side)?;
        let cell = |Point { x, y }| {
            let pixels = |at: u32, axis: usize| at * side..sides[axis].min((at + 1) * side);
            let row =
                |y| pixels(x, 0).map(move |x| self.shown(*image.get_pixel(left + x, top + y)));
            pixels(y, 1).flat_map(row).max().unwrap_or(UNKNOWN)
        };
        let table = Table::new(board, board.points().map(cell).collect(), &symbols(), &[]);
        let is_guess = |symbol: &&Symbol| !answers.legend.contains_key(&symbol.name);
        for Symbol { name, meaning, .. } in table.symbols.iter().filter(is_guess) {
            if name == "unknown" {
                inquiry.note("What the robot's map does not know is wall.");
            } else if name == "grey" {
                inquiry.note(format!(
                    "With a free_thresh of {}, the map server takes the unexplored grey for free, so it is floor.",
                    self.free_below
                ));
            } else if matches!(meaning, Meaning::Cost(_)) {
                inquiry.note("A cell that is partly occupied costs its per cent.");
            }
        }
        // A robot does not come in at the edge of its map.
        Ok(Content::of(Table { gaps: Some(Vec::new()), ..table }, inquiry))
    }
}

/// For each thing that a pixel can show.
fn symbols() -> Vec<Symbol> {
    let symbol = |shown| match shown {
        FREE => Symbol::new("free", Meaning::Floor, true),
        GREY => Symbol::new("grey", Meaning::Floor, true),
        UNKNOWN => Symbol::new("unknown", Meaning::Wall, true),
        OCCUPIED => Symbol::new("occupied", Meaning::Wall, true),
        percent => {
            let cost = Meaning::of_cost(percent.into()).unwrap_or(Meaning::Wall);
            Symbol::new(format!("{percent}%"), cost, true)
        }
    };
    (FREE..=OCCUPIED).map(symbol).collect()
}
