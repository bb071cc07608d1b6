//! The page's reader, which works apart from the page and is loaded when it is first needed.
//!
//! It is given the files that were opened together. One of them is the subject, and the others may
//! serve it, as tilesets do. The subject is then read once for each set of answers.

use std::cell::{OnceCell, RefCell};

use image::RgbaImage;

use super::answers::Answers;
use super::file::{self, PictureFile};
use super::inquiry::listed;
use super::link::Parts;
use super::reply::{Found, ReaderReply, Reading};
use super::report::FileReport;
use super::robot::RobotMap;
use super::{Content, LARGEST_FILE, base_name, protocol};
use crate::error::{Error, Result, error, quoted};
use crate::options::Choice;
use crate::scene::{Build, Draft};

const MOST_FILES: usize = 600;

enum Body {
    Text(String),
    Pixels(RgbaImage),
    Refused(Error),
}

/// The parts that the files play, by their places.
#[derive(Default)]
struct Cast {
    subject: Option<usize>,
    scenario: Option<usize>,
    unopened: Vec<usize>,
}

/// Files that were opened together.
#[derive(Default)]
pub struct Intake {
    files: Vec<(String, Body)>,
    bytes: u64,
    cast: OnceCell<Cast>,
}

impl Intake {
    /// Whether a file that begins so is a picture.
    #[must_use]
    pub fn is_picture(head: &[u8]) -> bool {
        file::picture_format(head).is_some()
    }

    /// Whether a file of this size may be read.
    pub fn admit(&mut self, name: &str, bytes: u64) -> bool {
        let refusal = super::check_file_size(bytes).err().or_else(|| {
            self.bytes += bytes;
            (self.files.len() >= MOST_FILES || self.bytes > 2 * LARGEST_FILE)
                .then(|| error!("the limit for files opened together is {MOST_FILES}, and 128 MiB"))
        });
        refusal.map(|refusal| self.add(name, Body::Refused(refusal))).is_none()
    }

    fn add(&mut self, name: &str, body: Body) {
        self.files.push((name.into(), body));
        self.cast.take();
    }

    /// Adds a file that the browser could not read.
    pub fn refuse(&mut self, name: &str, cause: &str) {
        self.add(name, Body::Refused(error!("{cause}")));
    }

    /// Adds a file of text.
    pub fn add_text(&mut self, name: &str, text: String) {
        self.add(name, Body::Text(text));
    }

    /// Which of these pictures is worth decoding, once the texts are in: the one that a robot's map
    /// names, or the first if nothing else opens. Beside a game's map they are only its tilesets.
    pub fn choose_picture(&self, names: &[String]) -> Option<usize> {
        if names.is_empty() {
            return None;
        }
        if let Some((_, Body::Text(text))) = self.cast().subject.map(|place| &self.files[place]) {
            match super::examine(text, &Answers::default(), &|path| self.text_of(path, &|_| ())) {
                Ok(Content::RobotMap) => {
                    let map = RobotMap::parse(text).ok()?;
                    return names.iter().position(|name| name == base_name(&map.image));
                }
                Ok(_) => return None,
                Err(_) => {}
            }
        }
        Some(0)
    }

    /// Adds a picture.
    pub fn add_picture(&mut self, name: &str, bytes: &[u8]) {
        let body = match file::picture_format(bytes).map(|format| file::picture(bytes, format)) {
            None => Body::Refused(error!("it is not a picture of a known kind")),
            Some(Ok(PictureFile::Stamped(link))) => Body::Text(link.into()),
            Some(Ok(PictureFile::Pixels(image))) => Body::Pixels(image),
            Some(Err(refusal)) => Body::Refused(refusal),
        };
        self.add(name, body);
    }

    /// Reads the subject. The answers are a JSON list of pairs, and the reply is JSON too.
    #[must_use]
    pub fn read(&self, answers: &str) -> Vec<u8> {
        let Cast { subject, scenario, unopened } = self.cast();
        let text = |place: usize| match &self.files[place].1 {
            Body::Text(text) => text.clone(),
            _ => String::new(),
        };
        let found = |subject| {
            let pairs: Vec<(String, String)> =
                serde_json::from_str(answers).map_err(|failure| error!("{failure}"))?;
            Ok(match self.examine(subject, &Answers::of(&pairs)?, &|_| ())? {
                Content::Cells(draft, mut report) => {
                    let others = listed(unopened.iter().map(|&place| quoted(&self.files[place].0)));
                    let note = format!("One board opens at a time, so this was left: {others}.");
                    report.notes.extend((!others.is_empty()).then_some(note));
                    Found::Cells(reading(draft, report))
                }
                Content::Scene(parts) => Found::Scene(parts.link()),
                Content::Backup => Found::Backup(text(subject)),
                Content::Answer => {
                    let file = text(subject);
                    Found::Answer(
                        protocol::answer_in(super::unfenced(&file)).unwrap_or_default().into(),
                    )
                }
                Content::Scenario | Content::Companion | Content::RobotMap => Found::NoBoard,
            })
        };
        let named = self.files.get(subject.or(*scenario).unwrap_or(0));
        let reply = ReaderReply {
            name: named.map(|(name, _)| name.clone()).unwrap_or_default(),
            found: subject
                .map_or(Ok(Found::NoBoard), found)
                .unwrap_or_else(|error: Error| Found::Failure(error.to_string())),
            scenario: scenario.map(text),
        };
        serde_json::to_vec(&reply).unwrap_or_default()
    }

    /// The file that another names. `used` hears of it.
    fn sibling(&self, path: &str, used: &dyn Fn(usize)) -> Option<&Body> {
        let place = self.files.iter().rposition(|(name, _)| name == base_name(path))?;
        used(place);
        Some(&self.files[place].1)
    }

    fn text_of(&self, path: &str, used: &dyn Fn(usize)) -> Option<String> {
        if let Body::Text(text) = self.sibling(path, used)? { Some(text.clone()) } else { None }
    }

    /// `used` hears of each file that serves this one.
    fn examine(&self, place: usize, answers: &Answers, used: &dyn Fn(usize)) -> Result<Content> {
        let text = match &self.files[place].1 {
            Body::Text(text) => text,
            Body::Pixels(image) => return super::picture::examine(image, answers),
            Body::Refused(refusal) => return Err(refusal.clone()),
        };
        let content = super::examine(text, answers, &|path| self.text_of(path, used))?;
        let Content::RobotMap = content else { return Ok(content) };
        let map = RobotMap::parse(text)?;
        match self.sibling(&map.image, used).ok_or_else(|| map.lacks_its_picture())? {
            Body::Pixels(image) => map.examine(image, answers),
            Body::Text(_) => Err(map.names_no_picture()),
            Body::Refused(refusal) => Err(refusal.clone().within(&map.image)),
        }
    }

    fn cast(&self) -> &Cast {
        self.cast.get_or_init(|| {
            let mut cast = Cast::default();
            let used = RefCell::new(Vec::new());
            let mut boards = Vec::new();
            let mut refused = Vec::new();
            for (place, (_, body)) in self.files.iter().enumerate() {
                if matches!(body, Body::Pixels(_)) {
                    boards.push(place);
                    continue;
                }
                match self
                    .examine(place, &Answers::default(), &|other| used.borrow_mut().push(other))
                {
                    Ok(Content::Scenario) => cast.scenario = Some(place),
                    Ok(Content::Companion) => {}
                    Ok(_) => boards.push(place),
                    Err(_) => refused.push(place),
                }
            }
            let used = used.into_inner();
            let mut rest = boards.into_iter().chain(refused).filter(|place| !used.contains(place));
            cast.subject = rest.next();
            cast.unopened = rest.collect();
            cast
        })
    }
}

/// Finds any missing ends here too, so that the preview shows them.
fn reading(draft: Result<Box<Draft>>, mut report: FileReport) -> Reading {
    let rule =
        draft.as_ref().ok().and_then(|draft| draft.assumed_rule).map(|rule| rule.id().into());
    let board = draft.and_then(|draft| {
        let scene = Build::new((*draft).clone())?.finish();
        report.notes.extend(draft.notes_on_ends(&scene));
        Ok(Parts::of_board(&scene.board).link())
    });
    Reading { board: board.map_err(|error| error.to_string()), rule, report }
}
