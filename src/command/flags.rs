//! The flags that are settings. They are the keys of a link, but `--mask` names a file.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::files;
use crate::board::{Diagonal, Goals, Point, Shape};
use crate::error::{Result, error};
use crate::format::mask;
use crate::generate::{Recipe, RecipeKey};
use crate::options::{Choice, Form, OptionTable, Value};
use crate::scene::{Booklet, BookletKey, Draft, END_KEYS, Moment, View, ViewKey};
use crate::search::{OptionKey, Options, Settings, Solver};

/// A flag's help, followed by the values that it takes.
pub fn help_with_choices<C: Choice>(what: &str) -> String {
    format!("{what}: {}", C::ALL.iter().map(|value| value.id()).collect::<Vec<_>>().join(", "))
}

pub fn flag(key: &'static str, form: Form, help: &str, default: &str) -> Arg {
    let flag = Arg::new(key).long(key).help_heading("Settings");
    let (name, help) = match form {
        Form::Switch => {
            return flag
                .help(help.to_owned())
                .action(ArgAction::Set)
                .num_args(0)
                .default_missing_value("1");
        }
        Form::Text(pattern) => (pattern, help.to_owned()),
        Form::Menu(values) => {
            let ids: Vec<_> = values.iter().map(|(id, _)| *id).collect();
            ("NAME", format!("{help}: {}", ids.join(", ")))
        }
    };
    let help = if default.is_empty() { help } else { format!("{help} [default: {default}]") };
    flag.help(help).value_name(name).allow_hyphen_values(true)
}

fn flags_of<T: OptionTable>(keys: &[T::Key]) -> Vec<Arg> {
    let to_flag =
        |&key: &T::Key| flag(key.id(), T::form(key), T::help(key), &T::default().write(key));
    keys.iter().map(to_flag).collect()
}

/// The solver and its options.
pub fn solver_flags() -> Vec<Arg> {
    let solver = flag("solver", <&Solver>::form(), "The algorithm", Settings::default().solver.id);
    [vec![solver], flags_of::<Options>(OptionKey::ALL)].concat()
}

fn flags() -> Vec<Arg> {
    let ends = vec![
        flag("start", Point::form(), "From 0,0 at the top left; a wall there is opened", ""),
        flag("goal", Point::form(), "Likewise", ""),
        flag("goals", Goals::form(), "Several, of which the search needs to reach one", "")
            .conflicts_with("goal"),
    ];
    [
        flags_of::<Recipe>(RecipeKey::ALL),
        ends,
        solver_flags(),
        flags_of::<View>(&[ViewKey::ThinWalls]),
        flags_of::<Booklet>(&BookletKey::FOR_CUTTING),
    ]
    .concat()
}

/// The settings that were given, as a link would hold them.
#[derive(Default)]
pub struct Flags(Vec<(String, String)>);

impl Flags {
    /// Those of `flags` that the command line has.
    pub fn given(matches: &ArgMatches, flags: Vec<Arg>) -> Self {
        let given = |flag: Arg| {
            let key = flag.get_id().to_string();
            let value = matches.get_one::<String>(&key)?.clone();
            Some((key, value))
        };
        Self(flags.into_iter().filter_map(given).collect())
    }

    /// The name of the first flag, if there is any.
    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|(key, _)| &**key)
    }

    fn among(&self, keys: &[&str]) -> Vec<(&str, &str)> {
        let all = self.0.iter().map(|(key, text)| (&**key, &**text));
        all.filter(|(key, _)| keys.contains(key)).collect()
    }

    /// The flags that place an end, which a file then need not mark.
    pub fn ends(&self) -> Vec<(&str, &str)> {
        self.among(&END_KEYS)
    }

    /// The size of the unit, which any ends that are found in a file have to fit.
    pub fn unit(&self) -> Vec<(&str, &str)> {
        self.among(&[OptionKey::Unit.id()])
    }

    /// Lays the flags over a draft, and refuses any that would have no effect on it.
    pub fn apply_to(&self, mut draft: Draft) -> Result<Draft> {
        for (key, value) in &self.0 {
            if key == RecipeKey::Outline.id() {
                draft.recipe.outline = Some(files::parse_file(value, mask::of_file)?.into());
            } else {
                draft.set(key, value)?;
            }
            // A link's step and its example's caption belong to the run that it describes.
            draft.moment = Moment::default();
            draft.view.example = None;
        }
        for (key, value) in &self.0 {
            if let Some(option) = OptionKey::find(key) {
                Self::check_option(&draft.settings, option, value)?;
            }
            if RecipeKey::find(key).is_some() && draft.cells.is_some() {
                return Err(error!("--{key} does not apply to a source that brings its own cells"));
            }
            Self::check_shape(&draft, key)?;
        }
        self.check_measures(&mut draft.booklet)?;
        Ok(draft)
    }

    /// Notes on the options that the generator does without. Scripts pass them to any generator, so
    /// they are not refused.
    pub fn notes_on_unused(&self, recipe: &Recipe) -> Vec<String> {
        let keys = self.0.iter().filter_map(|(key, _)| RecipeKey::find(key));
        keys.filter(|&key| key != RecipeKey::Seed && !recipe.takes(key))
            .map(|key| format!("--{} has no effect on {}.", key.id(), recipe.generator.id))
            .collect()
    }

    /// Refuses measures for cutting that cannot both be obeyed. A room width replaces a source's
    /// finished width.
    fn check_measures(&self, booklet: &mut Booklet) -> Result<()> {
        let has = |key: BookletKey| !self.among(&[key.id()]).is_empty();
        if has(BookletKey::RoomWidth) && has(BookletKey::CutWidth) {
            return Err(error!("--cut-width decides the room width, so give it or --room-width"));
        } else if has(BookletKey::RoomWidth) {
            booklet.cut_width = None;
        }
        Ok(())
    }

    /// Refuses an option that the solver does not take.
    fn check_option(settings: &Settings, option: OptionKey, value: &str) -> Result<()> {
        let solver = settings.solver;
        // A solver that has a rule or an estimate of its own can be asked for just that.
        let may_be_fixed = option == OptionKey::Diagonal
            || option == OptionKey::Heuristic && solver.is_any_angle();
        if settings.takes(option) || may_be_fixed && value == settings.effective().write(option) {
            return Ok(());
        }
        let key = option.id();
        if option == OptionKey::Straight {
            return settings.check_straight();
        }
        if solver.options.contains(&option) {
            return Err(error!(
                "--{key} has no effect on {} unless --ties is oldest or newest",
                solver.id
            ));
        }
        let takes: Vec<_> = solver.keys().map(|key| format!("--{}", key.id())).collect();
        Err(error!("--{key} does not apply to {}, which takes {}", solver.id, takes.join(", ")))
    }

    /// Refuses a flag that does not suit the board's shape, or its recipe.
    fn check_shape(draft: &Draft, key: &str) -> Result<()> {
        let shape = draft.shape().id();
        let is_square = draft.shape() == Shape::Square;
        let Settings { solver, options, .. } = draft.settings;
        if key == "solver" {
            solver.check_shape(draft.shape())?;
        }
        match (OptionKey::find(key), RecipeKey::find(key)) {
            (Some(OptionKey::Unit), _) if !is_square && options.unit.0 > 1 => Err(error!(
                "--unit does not apply to the shape {shape}: a unit is a square of squares"
            )),
            (Some(OptionKey::Diagonal), _) if !is_square && options.diagonal != Diagonal::Never => {
                Err(error!(
                    "--diagonal does not apply to the shape {shape}, which has no diagonals"
                ))
            }
            (Some(OptionKey::Heuristic), _)
                if !is_square && !options.heuristic.suits_any_shape() =>
            {
                let named = options.heuristic.id();
                Err(error!(
                    "--heuristic {named} does not apply to the shape {shape}, which takes auto, zero or landmarks"
                ))
            }
            (_, Some(RecipeKey::Origin)) if !draft.recipe.is_plain() => {
                Err(error!("--origin applies only to squares without a mask"))
            }
            (_, Some(RecipeKey::Openings)) if !draft.recipe.has_openings() => Err(error!(
                "--openings does not apply to {}, which is no maze",
                draft.recipe.generator.id
            )),
            _ => Ok(()),
        }
    }
}

impl Args for Flags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(flags())
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        Ok(Self::given(matches, flags()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
