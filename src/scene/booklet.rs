//! What Make puts on paper.

use crate::board::Shape;
use crate::error::{Result, error, quoted};
use crate::generate::{Generator, Mask, Recipe};
use crate::options::{Form, OptionTable, Value, Whole, choices, options, read_decimal};

choices! {
    enum Level as "level" {
        First = ("first", "First steps"),
        Easy = ("easy", "Easy"),
        Medium = ("medium", "Medium"),
        Hard = ("hard", "Hard"),
        Expert = ("expert", "Expert"),
        FirstToEasy = ("first-to-easy", "First steps to easy"),
        EasyToHard = ("easy-to-hard", "Easy to hard"),
        MediumToExpert = ("medium-to-expert", "Medium to expert"),
        All = ("all", "First steps to expert"),
    }
}

choices! {
    enum Paper as "paper" {
        A4 = ("a4", "A4"),
        Letter = ("letter", "Letter"),
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Millimetres(pub f64);

impl Value for Millimetres {
    fn read(key: &str, text: &str) -> Result<Self> {
        let length = read_decimal(text.trim().trim_end_matches("mm"));
        length.filter(|length| (0.0..=1000.0).contains(length)).map(Self).ok_or_else(|| {
            error!("{key} {} must be a number of millimetres, up to 1,000", quoted(text))
        })
    }

    fn write(&self) -> String {
        self.0.to_string()
    }

    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}

options! {
    struct Booklet with BookletKey, BookletChange {
        /// The shape of new mazes. Without one, the board itself is printed
        Shape("make-shape", "Shape") shape: Option<Shape> = None,
        /// What new mazes fill
        Mask("make-mask", "Outline") mask: Option<Mask> = None,
        /// How new mazes are carved
        Maze("make-maze", "Kind") generator: &'static Generator = Recipe::default().generator,
        /// What the seeds of new mazes come from
        Seed("make-seed", "Seed") seed: String = String::new(),
        /// How hard new mazes are
        Level("level", "Level") level: Level = Level::Medium,
        /// How many mazes there are
        Mazes("mazes", "Mazes") mazes: Whole<1, 48> = Whole(1),
        /// How many mazes share a page
        PerPage("per-page", "On each page") per_page: Whole<1, 6> = Whole(1),
        /// Whether a maze is entered and left through its outer wall
        Openings("make-openings", "Entrance and exit") openings: bool = true,
        /// Whether the board's own entrance and exit are beside its start and its goal
        KeepEnds("make-keep-ends", "Beside S and G") keeps_ends: bool = true,
        /// What stands at the top of each page
        Title("title", "Title") title: String = String::new(),
        /// The size of the pages
        Paper("paper", "Paper") paper: Paper = Paper::A4,
        /// Whether a page has a line for a name
        NameLine("name-line", "A line for a name") name_line: bool = false,
        /// Whether the solutions follow
        AnswerPages("answer-pages", "Answer pages") answer_pages: bool = true,
        /// Whether the pages are numbered
        PageNumbers("page-numbers", "Page numbers") page_numbers: bool = true,
        /// Whether each maze has a QR code that opens it as a game
        QrCodes("qr-codes", "A QR code to play each") qr_codes: bool = false,
        /// For --format cut: the millimetres from one room to the next
        RoomWidth("room-width", "Room width, mm") room_width: Millimetres = Millimetres(10.0),
        /// For --format cut: the millimetres across a wall, to get its outline rather than its
        /// centre line
        WallWidth("wall-width", "Wall width, mm") wall_width: Millimetres = Millimetres(0.0),
    }
}

impl Booklet {
    /// The choices that are not the defaults and hold for any board, as a link has them.
    pub fn query(&self) -> String {
        let pairs = self.pairs_where(|key| key != BookletKey::KeepEnds && !self.is_default(key));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
    }
}
