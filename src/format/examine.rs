//! Telling what kind of text a file holds, and handing it to the reader for that kind.

use std::sync::Arc;

use super::answers::Answers;
use super::inquiry::Inquiry;
use super::json::Object;
use super::link::{self, SceneParts};
use super::report::FileReport;
use super::source::{HEAD, Siblings, check_file_size, check_text, unfenced};
use super::table::Table;
use super::tiled::{self, Node};
use super::{conventions, ends, ldtk, legend, moving_ai, protocol, review, scene_file, text};
use crate::board::Diagonal;
use crate::error::{Result, error};
use crate::scene::Draft;

/// The `format` of the file in which the page saves all its boards.
pub const BACKUP: &str = "mazelab-boards";

/// What a file turned out to hold.
pub enum Content {
    /// Bare cells, and how they were read. The draft is an error if this legend makes no board.
    Cells(Result<Box<Draft>>, FileReport),
    /// A link or a scene, with settings of its own.
    Scene(SceneParts),
    /// The queries of a Moving AI scenario.
    Scenario,
    /// The file in which the page saves all its boards.
    Backup,
    /// A tileset or a template, which serves a Tiled map.
    Companion,
    /// What a program answered for a board.
    Answer,
    /// The YAML that says how to read the picture of a robot's map.
    RobotMap,
}

impl Content {
    /// Takes a splitter's table through the legend, the review and the search for ends.
    pub(super) fn from_table(mut table: Table, mut inquiry: Inquiry) -> Self {
        legend::settle(&mut table, &mut inquiry);
        let draft = legend::apply(&table, &inquiry).and_then(|mut marked| {
            review::test_guesses(&marked, &mut inquiry);
            if marked.start.is_none() && marked.goals.is_none() && marked.grid.is_all_walls() {
                return Err(error!(
                    "the board is all walls, so there is no place for a start and a goal"
                ));
            }
            // The benchmark maps are not mazes: an opening at the edge is no entrance.
            if table.rule != Some(Diagonal::NoCorners) && table.tiling.is_none() {
                ends::find(&mut marked, table.gaps, &mut inquiry);
            }
            let mut draft = Draft {
                cells: Some(Arc::new(marked.grid)),
                start: marked.start,
                goals: marked.goals,
                assumed_rule: table.rule,
                ..Draft::new(String::new())
            };
            if let Some(unit) = inquiry.answers.unit {
                draft.settings.options.unit = unit;
            }
            Ok(Box::new(draft))
        });
        review::note_unused_answers(&mut inquiry);
        Self::Cells(draft, inquiry.report)
    }

    /// The board and the notes on it, if nothing is left unclear. `seed` is used if the file names
    /// none.
    pub fn into_board(self, seed: String) -> Result<(Draft, Vec<String>)> {
        let refusal = match self {
            Self::Cells(draft, report) => {
                report.check()?;
                let mut draft = *draft?;
                draft.recipe.seed = seed;
                return Ok((draft, report.notes));
            }
            Self::Scene(parts) => return Ok((parts.into_draft(seed)?, Vec::new())),
            Self::Scenario => "this is a scenario file, which holds queries but no board",
            Self::Backup => "this file holds all the boards of a browser: open it in the web page",
            Self::Companion => "this is a tileset or a template: open the map that uses it",
            Self::Answer => "this is a program's answer, with no board: open it in the web page",
            Self::RobotMap => "this describes a robot's map, whose cells are in a picture",
        };
        Err(error!("{refusal}"))
    }
}

/// Reads text in any of the formats.
pub fn examine(text: &str, answers: &Answers, siblings: Siblings) -> Result<Content> {
    check_file_size(text.len() as u64)?;
    check_text(text)?;
    let text = unfenced(text);
    let head = &text.trim_start()[..text.trim_start().floor_char_boundary(HEAD)];
    let begins_with = |first: char, second: fn(char) -> bool| {
        head.strip_prefix(first).is_some_and(|rest| rest.trim_start().starts_with(second))
    };
    let mut inquiry = Inquiry::new(answers);
    let table = if head.is_empty() {
        return Err(error!("the file is empty"));
    } else if protocol::answer_in(text).is_some() {
        return Ok(Content::Answer);
    } else if begins_with('{', |second| second == '"')
        && let Some(object) = as_object(text)?
    {
        match object.text("format").as_deref() {
            Some("mazelab") => return scene_file::read(&object).map(Content::Scene),
            Some(BACKUP) => return Ok(Content::Backup),
            _ if ["nodes", "edges"].iter().all(|key| object.raw(key).is_some()) => {
                return Err(error!(
                    "it is a graph, which has no grid: export the board as JSON instead"
                ));
            }
            _ if ROBOT_KEYS.iter().all(|key| object.raw(key).is_some()) => {
                return Ok(Content::RobotMap);
            }
            _ if ldtk::recognises(&object) => ldtk::split(&object, siblings, &mut inquiry)?,
            _ => match Node::Json(object) {
                root if tiled::is_companion(&root) => return Ok(Content::Companion),
                root if tiled::is_map(&root) => tiled::split(&root, siblings, &mut inquiry)?,
                _ => with_guessed_meanings(text::split_json(text, &mut inquiry)?, &mut inquiry),
            },
        }
    } else if begins_with('<', |second| second.is_ascii_alphabetic() || "?!".contains(second)) {
        match &Node::Xml(tiled::parse_xml(text)?.root_element()) {
            root if tiled::is_companion(root) => return Ok(Content::Companion),
            root => tiled::split(root, siblings, &mut inquiry)?,
        }
    } else if let Some(link) = link::find(text) {
        return SceneParts::from_link(link).map(Content::Scene);
    } else if is_robot_map(head) {
        return Ok(Content::RobotMap);
    } else if link::is_address(head) {
        return Err(error!("this is a web address, but not a link to a Mazelab board"));
    } else if moving_ai::recognises(head) {
        moving_ai::split(text)?
    } else if moving_ai::is_scenario(head) {
        return Ok(Content::Scenario);
    } else {
        with_guessed_meanings(text::split(text, &mut inquiry)?, &mut inquiry)
    };
    Ok(Content::from_table(table, inquiry))
}

/// The keys that identify the YAML of a robot's map.
const ROBOT_KEYS: [&str; 2] = ["image", "resolution"];

fn is_robot_map(head: &str) -> bool {
    let has_colon = |(at, key): (usize, &str)| {
        head[at + key.len()..].trim_start_matches(['"', '\'', ' ']).starts_with(':')
    };
    ROBOT_KEYS.iter().all(|key| head.match_indices(key).any(has_colon)) && head.contains("origin")
}

fn with_guessed_meanings(mut table: Table, inquiry: &mut Inquiry) -> Table {
    conventions::guess(&mut table, inquiry);
    table
}

/// The JSON object in `text`, or `None` if its braces hold a list of strings, as in C.
fn as_object(text: &str) -> Result<Option<Object<'_>>> {
    let after_first_string = text.splitn(3, '"').nth(2).unwrap_or(":");
    after_first_string.trim_start().starts_with(':').then(|| Object::parse(text)).transpose()
}
