//! The flags that are settings. They have the same names and values as in a link.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use crate::board::Diagonal;
use crate::choice::Choice;
use crate::error::{Result, error};
use crate::generate::{Generator, Pick, Recipe};
use crate::scene::{Draft, Moment};
use crate::search::{Heuristic, Settings, Solver, Ties};

pub fn listed<C: Choice>(what: &str) -> String {
    format!("{what}: {}", C::ALL.iter().map(|value| value.id()).collect::<Vec<_>>().join(", "))
}

/// Each setting's key, the name of its value (none for a switch), and its help.
fn settings() -> Vec<(&'static str, Option<&'static str>, String)> {
    vec![
        ("maze", Some("NAME"), listed::<&Generator>("How to make the board")),
        ("size", Some("WxH"), "Its size in cells, walls included [default: 41x31]".into()),
        (
            "seed",
            Some("TEXT"),
            "Any text; the same seed gives the same board [default: fresh]".into(),
        ),
        ("loops", Some("PERCENT"), "How many of a maze's dead ends to open [default: 0]".into()),
        ("origin", Some("X,Y"), "The room where carving begins [default: 1,1]".into()),
        ("pick", Some("RULE"), listed::<Pick>("Which room growing-tree carves from")),
        ("start", Some("X,Y"), "From 0,0 at the top left; a wall there is opened".into()),
        ("goal", Some("X,Y"), "Likewise".into()),
        ("solver", Some("NAME"), listed::<&Solver>("The algorithm")),
        ("heuristic", Some("NAME"), listed::<Heuristic>("The estimate")),
        ("weight", Some("NUMBER"), "What A* multiplies the estimate by, from 1 to 100".into()),
        ("diagonal", Some("RULE"), listed::<Diagonal>("Diagonal moves")),
        ("bidirectional", None, "Search from both ends".into()),
        ("ties", Some("RULE"), listed::<Ties>("Which of equal cells goes first")),
        ("order", Some("URDL"), "The order in which neighbours are tried. dfs pushes one at a time, so for a course that \
             pushes them all at once, reverse it [default: urdl]".into()),
        ("thin-walls", None, "Draw walls as thin lines, in SVG and in a link".into()),
        ("time-limit", Some("SECONDS"), "How long IDA* may compute [default: 10]".into()),
    ]
}

/// The settings that were given, as a link would hold them.
pub struct Flags(Vec<(&'static str, String)>);

impl Flags {
    pub fn has(&self, wanted: &str) -> bool {
        self.0.iter().any(|(key, _)| *key == wanted)
    }

    /// Lays the flags over a draft, and refuses any that would have no effect on it.
    pub fn over(&self, mut draft: Draft) -> Result<Draft> {
        for (key, value) in &self.0 {
            draft.set(key, value)?;
            // A step that a link names belongs to the run that the link describes.
            draft.moment = Moment::default();
        }
        for (key, value) in &self.0 {
            // A solver that takes no diagonal rule moves straight, so it can be asked to.
            let holds_anyway = (*key, value.as_str()) == ("diagonal", Diagonal::Never.id());
            if Settings::KEYS.contains(key) && !draft.settings.takes(key) && !holds_anyway {
                let solver = draft.settings.solver;
                if solver.options.contains(key) {
                    return Err(error!(
                        "--{key} has no effect on {} unless --ties is oldest or newest",
                        solver.id
                    ));
                }
                let options: Vec<_> = solver.options.iter().map(|key| format!("--{key}")).collect();
                let takes =
                    if options.is_empty() { "no options".into() } else { options.join(", ") };
                return Err(error!("--{key} does not apply to {}, which takes {takes}", solver.id));
            }
            if Recipe::KEYS.contains(key) && draft.cells.is_some() {
                return Err(error!("--{key} does not apply to a source that brings its own cells"));
            }
        }
        Ok(draft)
    }
}

impl Args for Flags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(settings().into_iter().map(|(key, value, help)| {
            let flag = Arg::new(key).long(key).help(help).help_heading("Settings");
            match value {
                Some(name) => flag.value_name(name).allow_hyphen_values(true),
                None => flag.action(ArgAction::Set).num_args(0).default_missing_value("1"),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given =
            |(key, ..): (&'static str, _, _)| Some((key, matches.get_one::<String>(key)?.clone()));
        Ok(Self(settings().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
