//! A robot's map as the map server of ROS 2 reads it: a picture, and the YAML that says what its
//! shades mean.

use image::{Rgba, RgbaImage};
use saphyr_parser::{Event, Parser};

use super::answers::Answers;
use super::examine::Content;
use super::inquiry::Inquiry;
use super::picture::{UNEXPLORED, explored, offer_cell_size};
use super::report::{Meaning, Symbol};
use super::source::{base_name, unfenced};
use super::table::{SymbolId, Table};
use crate::board::{Point, Size};
use crate::error::{Error, Result, error, quoted};

/// A pixel's occupancy is the chance in per cent that its place is occupied, or one of the values
/// above 99. Of several pixels in one cell, the greatest counts.
const FREE: SymbolId = 0;
/// The grey in which unknown places are saved, if the thresholds nonetheless call it free.
const GREY: SymbolId = 100;
const UNKNOWN: SymbolId = 101;
const OCCUPIED: SymbolId = 102;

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
    /// The path of the map's picture.
    pub image: String,
    mode: Mode,
    /// Whether light is occupied, rather than dark.
    is_negated: bool,
    free_below: f64,
    occupied_above: f64,
}

/// The scalar fields of the outermost mapping. Aliases are not followed, so a small file cannot
/// expand into a large one.
fn fields(yaml: &str) -> Result<Vec<(String, String)>> {
    const MOST_BYTES: usize = 1 << 16;
    if yaml.len() > MOST_BYTES {
        return Err(error!("the YAML of a robot's map is longer than the limit of 64 KiB"));
    }
    let mut fields = Vec::new();
    let mut key = None;
    let mut depth = 0;
    for event in Parser::new_from_str(yaml) {
        let (event, _) = event.map_err(|failure| error!("the YAML cannot be read: {failure}"))?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                key = None;
                depth += 1;
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(text, ..) if depth == 1 => match key.take() {
                Some(key) => fields.push((key, text.into_owned())),
                None => key = Some(text.into_owned()),
            },
            _ => key = None,
        }
    }
    Ok(fields)
}

impl RobotMap {
    pub fn parse(yaml: &str) -> Result<Self> {
        let fields = fields(unfenced(yaml))?;
        let field = |key: &str| {
            let text = fields.iter().rfind(|(name, _)| name == key).map(|(_, text)| text);
            text.ok_or_else(|| error!("the YAML of a robot's map must give {key}"))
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

    fn occupancy(&self, Rgba([red, green, blue, alpha]): Rgba<u8>) -> SymbolId {
        let light = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let share = if self.is_negated { light } else { 255.0 - light } / 255.0;
        match self.mode {
            Mode::Raw => match light.round() as SymbolId {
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
                ((100.0 * part).round() as SymbolId).min(99)
            }
        }
    }

    /// Reads the map's picture. A pixel is a cell and keeps its coordinates, unless the user says
    /// otherwise or the board would be too large.
    pub fn examine(&self, image: &RgbaImage, answers: &Answers) -> Result<Content> {
        let mut inquiry = Inquiry::new(answers);
        let size_of = |sides: [u32; 2], side: u32| {
            let [width, height] = sides.map(|pixels| pixels.div_ceil(side).into());
            Size::new(width, height)
        };
        let whole = [0..image.width() as usize, 0..image.height() as usize];
        let fits = size_of([image.width(), image.height()], answers.cell.unwrap_or(1)).is_ok();
        let is_explored = |x: usize, y: usize| {
            !matches!(self.occupancy(*image.get_pixel(x as u32, y as u32)), GREY | UNKNOWN)
        };
        let area = match explored::bounds(&whole, is_explored) {
            Some(bounds) if !explored::keeps_margin(fits, &mut inquiry) => bounds,
            _ => whole,
        };
        let [left, top] = area.each_ref().map(|range| range.start as u32);
        let sides = area.each_ref().map(|range| range.len() as u32);
        if [left, top] != [0, 0] {
            inquiry.note(format!("The board begins at the map's pixel {left},{top}."));
        }
        let requested = answers.cell.unwrap_or(1);
        let side = (requested..=Size::LONGEST_SIDE as u32)
            .find(|&side| size_of(sides, side).is_ok())
            .unwrap_or(requested);
        if side > requested && answers.cell.is_none() {
            let doubt = format!("the map is too large for a cell to be less than {side} pixels");
            inquiry.ask(doubt, "--cell PIXELS");
        }
        offer_cell_size(side, side.max(20), &mut inquiry);

        let board = size_of(sides, side)?;
        let cell = |Point { x, y }| {
            let pixels = |at: u32, axis: usize| at * side..sides[axis].min((at + 1) * side);
            let row =
                |y| pixels(x, 0).map(move |x| self.occupancy(*image.get_pixel(left + x, top + y)));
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
        Ok(Content::from_table(Table { gaps: Some(Vec::new()), ..table }, inquiry))
    }
}

/// The symbol for each value of occupancy.
fn symbols() -> Vec<Symbol> {
    let symbol = |occupancy| match occupancy {
        FREE => Symbol::new("free", Meaning::Floor, true),
        GREY => Symbol::new("grey", Meaning::Floor, true),
        UNKNOWN => Symbol::new("unknown", Meaning::Wall, true),
        OCCUPIED => Symbol::new("occupied", Meaning::Wall, true),
        percent => {
            let cost = Meaning::from_cost(percent.into()).unwrap_or(Meaning::Wall);
            Symbol::new(format!("{percent}%"), cost, true)
        }
    };
    (FREE..=OCCUPIED).map(symbol).collect()
}
