//! `mazelab make`: Make's pages as a PDF.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};
use serde_json::json;

use super::flags::{Flags, flag, solver_flags};
use super::input::{fresh_seed, print_notes, read_source};
use super::output::print;
use super::{files, progress};
use crate::board::Shape;
use crate::error::{Result, error, quoted};
use crate::figures::count;
use crate::format::{link, mask};
use crate::generate::{Outline, Word};
use crate::options::{Choice, Form, OptionTable};
use crate::print::booklet::{Book, PuzzleInfo, Summary};
use crate::print::mazes;
use crate::scene::{Booklet, BookletKey, Draft, Mode};

#[derive(Args)]
pub struct Arguments {
    /// A link to Make's pages, or a link or a file whose board is to be printed. Without one, the
    /// mazes are new
    #[arg(value_name = "LINK")]
    source: Option<String>,
    /// The PDF to write
    #[arg(long, value_name = "FILE.pdf")]
    out: String,
    /// A name or a word for the mazes to fill, in block letters
    #[arg(long, value_name = "TEXT", conflicts_with = "mask", allow_hyphen_values = true)]
    word: Option<String>,
    /// Fill the ground round the figure of --mask instead
    #[arg(long, requires = "mask")]
    invert: bool,
    /// Where the page is published, which QR codes lead to
    #[arg(long, value_name = "URL")]
    address: Option<String>,
    /// Print the number of pages, and each maze's link, level, score and passage width, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MakeFlags,
}

/// The settings that were given: Make's with their text, and the solver's.
struct MakeFlags {
    booklet: Vec<(BookletKey, String)>,
    solver: Flags,
}

/// The options that exercises do without.
const NOT_FOR_EXERCISES: [BookletKey; 5] = [
    BookletKey::Shape,
    BookletKey::Outline,
    BookletKey::Maze,
    BookletKey::Openings,
    BookletKey::EndPictures,
];

fn keys() -> impl Iterator<Item = BookletKey> {
    let is_flag =
        |key: &BookletKey| *key != BookletKey::KeepEnds && !BookletKey::FOR_CUTTING.contains(key);
    BookletKey::ALL.iter().copied().filter(is_flag)
}

/// An option's flag is its key without `make-`.
fn name(key: BookletKey) -> &'static str {
    key.id().trim_start_matches("make-")
}

/// The flag that turns a switch off.
fn negation(key: BookletKey) -> String {
    format!("no-{}", name(key))
}

/// An option's flag. A switch has two, and the help lists the one that changes the default.
fn flags_for(key: BookletKey) -> Vec<Arg> {
    let default = Booklet::default().write(key);
    let plain = flag(name(key), Booklet::form(key), Booklet::help(key), &default);
    if !matches!(Booklet::form(key), Form::Switch) {
        return vec![plain];
    }
    let is_on = default == "1";
    let off = Arg::new(negation(key)).long(negation(key)).action(ArgAction::SetTrue);
    let help = format!("Leave out: {}", key.label().to_lowercase());
    vec![
        plain.hide(is_on),
        off.help(help).help_heading("Settings").conflicts_with(name(key)).hide(!is_on),
    ]
}

impl Args for MakeFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        let of_solver = solver_flags().into_iter().map(|flag| flag.help_heading("With --exercise"));
        command.args(keys().flat_map(flags_for)).args(of_solver)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for MakeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = |key| {
            let is_off =
                matches!(Booklet::form(key), Form::Switch) && matches.get_flag(&negation(key));
            let text = matches.get_one::<String>(name(key)).cloned();
            Some((key, if is_off { "0".into() } else { text? }))
        };
        Ok(Self {
            booklet: keys().filter_map(given).collect(),
            solver: Flags::given(matches, solver_flags()),
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Arguments {
    fn outline_of_file(&self, path: &str) -> Result<Outline> {
        let mask = files::parse_file(path, |bytes| mask::of_file(bytes)?.for_link())?;
        Ok(if self.invert { mask.inverted()? } else { mask }.into())
    }

    /// The source, with the flags over whatever it says itself.
    fn draft(&self) -> Result<(Draft, Vec<String>)> {
        let (mut draft, notes) = match &self.source {
            Some(source) => read_source(source)?,
            None => (Draft::new(String::new()), Vec::new()),
        };
        if !draft.shows_new_mazes() {
            draft.booklet.seed = fresh_seed()?;
        }
        let booklet = &mut draft.booklet;
        for (key, text) in &self.flags.booklet {
            match key {
                BookletKey::Outline => booklet.outline = Some(self.outline_of_file(text)?),
                &key => booklet.apply(Booklet::read_as(key, &format!("--{}", name(key)), text)?),
            }
        }
        if let Some(word) = &self.word {
            booklet.outline =
                Some(Outline::Word(Word::new(word).map_err(|error| error.within("--word"))?));
        }
        if self.source.is_none() || self.gives_outline() {
            booklet.shape.get_or_insert(Shape::Square);
        }
        draft.mode = Mode::Make;
        self.check(&draft.booklet)?;
        if draft.booklet.exercise {
            // The search is on boards of its own.
            let plain = Draft { settings: draft.settings, ..Draft::new(String::new()) };
            draft.settings = self.flags.solver.apply_to(plain)?.settings;
        }
        Ok((draft, notes))
    }

    fn has(&self, key: BookletKey) -> bool {
        self.flags.booklet.iter().any(|(given, _)| *given == key)
    }

    fn gives_outline(&self) -> bool {
        self.word.is_some() || self.has(BookletKey::Outline)
    }

    /// Refuses a flag that these pages cannot obey.
    fn check(&self, booklet: &Booklet) -> Result<()> {
        let first_given =
            |keys: &[BookletKey]| keys.iter().copied().find(|&key| self.has(key)).map(name);
        if booklet.exercise {
            let word = self.word.as_ref().map(|_| "word");
            if let Some(flag) = first_given(&NOT_FOR_EXERCISES).or(word) {
                return Err(error!("--{flag} does not apply to exercises"));
            }
        } else if let Some(flag) = self.flags.solver.first() {
            return Err(error!("--{flag} applies only with --exercise"));
        } else if let Some(shape) = booklet.shape {
            if shape == Shape::Circle && self.gives_outline() {
                return Err(error!("a circle takes no word or mask: choose another shape"));
            }
            if self.has(BookletKey::Maze)
                && mazes::recipe(booklet, shape).generator != booklet.generator
            {
                return Err(error!("--maze {} cannot carve these mazes", booklet.generator.id));
            }
        } else if let Some(flag) =
            first_given(&[BookletKey::Level, BookletKey::Seed, BookletKey::Maze])
        {
            return Err(error!(
                "--{flag} is for new mazes, and this prints the source's own board: add --shape"
            ));
        }
        if booklet.qr_codes && self.address.is_none() {
            return Err(error!(
                "QR codes need --address, where the page is published; --no-qr-codes leaves them out"
            ));
        }
        Ok(())
    }

    /// The page's address without any fragment, or empty text.
    fn address(&self) -> Result<&str> {
        let Some(address) = self.address.as_deref() else { return Ok("") };
        if !link::is_address(address)
            || address.contains(char::is_whitespace)
            || address.ends_with("://")
        {
            return Err(error!(
                "--address {} is not a web address, such as https://example.org/mazelab/",
                quoted(address)
            ));
        }
        Ok(address.split('#').next().unwrap_or(address))
    }
}

fn as_json(summary: &Summary, address: &str) -> String {
    let maze = |maze: &PuzzleInfo| {
        json!({
            "link": format!("{address}{}", maze.link),
            "level": maze.level().map(Choice::id),
            "score": maze.score,
            "passage_mm": (f64::from(maze.passage) * 100.0).round() / 100.0,
        })
    };
    let mazes: Vec<_> = summary.mazes.iter().map(maze).collect();
    json!({ "pages": summary.pages.len(), "mazes": mazes }).to_string()
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let address = arguments.address()?;
    let (draft, mut notes) = arguments.draft()?;
    let wanted = usize::from(draft.booklet.mazes.0);
    let noun = if draft.booklet.exercise { "exercise" } else { "maze" };
    let (summary, pdf) = progress::drive(async |pacer| {
        let book = Book::make(draft, address, pacer).await?;
        book.to_pdf(pacer).await.map(|pdf| (book.summary, pdf))
    })?;
    let out = &arguments.out;
    std::fs::write(out, pdf).map_err(|failure| error!("cannot write {out}: {failure}"))?;

    if summary.mazes.len() < wanted {
        notes.push(
            "This board has no seed that more mazes could come from, so it is printed once.".into(),
        );
    }
    if arguments.has(BookletKey::EndPictures) && !summary.mazes[0].has_openings {
        notes
            .push("--end-pictures has no effect on a maze without an entrance and an exit.".into());
    }
    print_notes(&[&notes[..], &summary.notes_on_mazes, &summary.notes_on_pages].concat());
    let report = if arguments.json {
        as_json(&summary, address)
    } else {
        let pages = count(summary.pages.len() as u64, "page");
        format!("{out}: {} on {pages}", count(summary.mazes.len() as u64, noun))
    };
    print(&(report + "\n"))?;
    Ok(true)
}
