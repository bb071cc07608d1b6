//! What Make puts on paper.

use super::paper::Paper;
use crate::board::Shape;
use crate::error::{Result, error, quoted};
use crate::generate::{Generator, Outline, Recipe};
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
    enum Ink as "ink" {
        Colour = ("colour", "Colour"),
        Black = ("black", "Black only"),
    }
}

choices! {
    /// What stands at the entrance of a maze, and what waits at its exit.
    enum EndPictures as "end-pictures" {
        None = ("none", "None"),
        Mouse = ("mouse", "Mouse and cheese"),
        Bee = ("bee", "Bee and flower"),
        Rocket = ("rocket", "Rocket and Earth"),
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
        /// Give searches to trace by hand, in place of mazes: astar, dijkstra, greedy, bfs or dfs
        Exercise("exercise", "Exercises") exercise: bool = false,
        /// A picture whose figure new mazes fill, or a text board whose walls they fill
        Outline("make-mask", "Outline") outline: Option<Outline> = None,
        /// How new mazes are carved. Only the kinds that are mazes will do
        Maze("make-maze", "Kind") generator: &'static Generator = Recipe::default().generator,
        /// What the seeds of new mazes come from
        Seed("make-seed", "Seed") seed: String = String::new(),
        /// How hard new mazes are, or how long exercises are
        Level("level", "Level") level: Level = Level::Medium,
        /// How many mazes there are, up to 200
        Mazes("mazes", "Mazes") mazes: Whole<1, 200> = Whole(1),
        /// How many mazes share a page, up to 6
        PerPage("per-page", "On each page") per_page: Whole<1, 6> = Whole(1),
        /// How many answers share a page, up to 12. Without it, as many as mazes do
        AnswersPerPage("answers-per-page", "Answers per page") answers_per_page: Option<Whole<1, 12>> = None,
        /// Whether a maze is entered and left through its outer wall
        Openings("make-openings", "Entrance and exit") openings: bool = true,
        /// Whether the board's own entrance and exit are beside its start and its goal
        KeepEnds("make-keep-ends", "Beside S and G") keeps_ends: bool = true,
        /// The small pictures at a maze's entrance and exit
        EndPictures("end-pictures", "Pictures") end_pictures: EndPictures = EndPictures::None,
        /// What stands at the top of each page
        Title("title", "Title") title: String = String::new(),
        /// The size of the pages: a name, or a width and a height in millimetres
        Paper("paper", "Paper") paper: Paper = Paper::A4,
        /// The inside margin, in millimetres. Left and right pages then mirror each other
        Gutter("gutter", "Inside margin, mm") gutter: Option<Millimetres> = None,
        /// What the pages are printed with
        Ink("ink", "Ink") ink: Ink = Ink::Colour,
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
        /// For --format cut: the whole width of the finished piece in millimetres, which then
        /// decides the room width
        CutWidth("cut-width", "Finished width, mm") cut_width: Option<Millimetres> = None,
        /// For --format cut: the millimetres that the cut itself takes away
        Kerf("kerf", "Kerf, mm") kerf: Millimetres = Millimetres(0.0),
    }
}

impl BookletKey {
    /// The measures for cutting, which hold outside Make too.
    pub const FOR_CUTTING: [Self; 4] =
        [Self::RoomWidth, Self::WallWidth, Self::CutWidth, Self::Kerf];
}

impl Booklet {
    /// The most mazes that a link of version 2 can ask for.
    pub const MOST_MAZES_IN_VERSION_2: u8 = 48;

    /// The shape of the new mazes, unless the pages hold the board or exercises.
    pub fn shape_of_new_mazes(&self) -> Option<Shape> {
        self.shape.filter(|_| !self.exercise)
    }

    /// How many answers share a page.
    pub fn answers_on_a_page(&self) -> u8 {
        self.answers_per_page.map_or(self.per_page.0, |answers| answers.0)
    }

    /// Whether the pages hold new mazes or exercises, and not the board.
    pub fn has_new_mazes(&self) -> bool {
        self.shape.is_some() || self.exercise
    }

    /// Whether an option has a key or a value that version 2 of links lacked.
    pub(super) fn needs_version_3(&self, key: BookletKey) -> bool {
        use BookletKey::{
            AnswersPerPage, CutWidth, EndPictures, Exercise, Gutter, Ink, KeepEnds, Kerf,
        };
        match key {
            BookletKey::Outline => self.outline.as_ref().and_then(Outline::word).is_some(),
            BookletKey::Mazes => self.mazes.0 > Self::MOST_MAZES_IN_VERSION_2,
            BookletKey::Paper => self.paper.name().is_none(),
            AnswersPerPage | CutWidth | EndPictures | Exercise | Gutter | Ink | KeepEnds | Kerf => {
                true
            }
            _ => false,
        }
    }

    /// The wanted choices that are not the defaults and hold for any board, as a link has them.
    pub fn query_where(&self, is_wanted: impl Fn(BookletKey) -> bool) -> String {
        let is_written =
            |key| is_wanted(key) && key != BookletKey::KeepEnds && !self.is_default(key);
        let pairs = self.pairs_where(is_written);
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
    }
}
