//! The page's file reader, which runs in a worker and is loaded when it is first needed.
//!
//! The reader is given the files that were opened together. One of them is the main file, and the
//! others may serve it, as tilesets do. The main file is read again for each set of answers.

use std::cell::{OnceCell, RefCell};

use image::RgbaImage;

use super::answers::Answers;
use super::examine::{Content, examine};
use super::file::{self, PictureFile};
use super::inquiry::listed;
use super::link::SceneParts;
use super::protocol;
use super::reply::{Found, ReaderReply, Reading};
use super::report::FileReport;
use super::robot::RobotMap;
use super::source::{LARGEST_FILE, base_name, check_file_size, unfenced};
use crate::error::{Error, Result, error, quoted};
use crate::options::Choice;
use crate::scene::{Build, Draft};

const MOST_FILES: usize = 600;

enum Body {
    Text(String),
    Pixels(RgbaImage),
    Refused(Error),
}

/// The role of each file, by its index.
#[derive(Default)]
struct Roles {
    main: Option<usize>,
    scenario: Option<usize>,
    /// Other boards, and refused files, which the main file does not use.
    unopened: Vec<usize>,
}

/// Files that were opened together.
#[derive(Default)]
pub struct Intake {
    files: Vec<(String, Body)>,
    bytes: u64,
    roles: OnceCell<Roles>,
}

impl Intake {
    /// Whether a file that begins with these bytes is a picture.
    #[must_use]
    pub fn is_picture(head: &[u8]) -> bool {
        file::picture_format(head).is_some()
    }

    /// Whether a file of this size may be read. If not, it is added as refused.
    pub fn admit(&mut self, name: &str, bytes: u64) -> bool {
        let checked = self.reserve(bytes);
        if let Err(refusal) = &checked {
            self.add(name, Body::Refused(refusal.clone()));
        }
        checked.is_ok()
    }

    /// Counts a file against the limits.
    fn reserve(&mut self, bytes: u64) -> Result<()> {
        check_file_size(bytes)?;
        self.bytes += bytes;
        if self.files.len() >= MOST_FILES || self.bytes > 2 * LARGEST_FILE {
            return Err(error!("the limit for files opened together is {MOST_FILES}, and 128 MiB"));
        }
        Ok(())
    }

    fn add(&mut self, name: &str, body: Body) {
        self.files.push((name.into(), body));
        self.roles.take();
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
        if let Some((_, Body::Text(text))) = self.roles().main.map(|index| &self.files[index]) {
            match examine(text, &Answers::default(), &|path| self.sibling_text(path, &|_| ())) {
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
        let body = match file::decode_picture(bytes) {
            Ok(None) => Body::Refused(error!("it is not a picture of a known kind")),
            Ok(Some(PictureFile::Stamped(link))) => Body::Text(link.into()),
            Ok(Some(PictureFile::Pixels(image))) => Body::Pixels(image),
            Err(refusal) => Body::Refused(refusal),
        };
        self.add(name, body);
    }

    /// Reads the main file. The answers are a JSON list of pairs, and the reply is JSON too.
    #[must_use]
    pub fn read(&self, answers: &str) -> Vec<u8> {
        let Roles { main, scenario, .. } = *self.roles();
        let found = match main {
            None => Found::NoBoard,
            Some(main) => self
                .read_main(main, answers)
                .unwrap_or_else(|error| Found::Failure(error.to_string())),
        };
        let named = self.files.get(main.or(scenario).unwrap_or(0));
        let reply = ReaderReply {
            name: named.map(|(name, _)| name.clone()).unwrap_or_default(),
            found,
            scenario: scenario.map(|index| self.text(index).into()),
        };
        postcard::to_allocvec(&reply).unwrap_or_default()
    }

    fn read_main(&self, main: usize, answers: &str) -> Result<Found> {
        let pairs: Vec<(String, String)> =
            serde_json::from_str(answers).map_err(|failure| error!("{failure}"))?;
        Ok(match self.examine(main, &Answers::from_pairs(&pairs)?, &|_| ())? {
            Content::Cells(draft, mut report) => {
                let unopened = &self.roles().unopened;
                if !unopened.is_empty() {
                    let names = listed(unopened.iter().map(|&index| quoted(&self.files[index].0)));
                    let note = format!("One board opens at a time, so this was left: {names}.");
                    report.notes.push(note);
                }
                Found::Cells(reading(draft, report))
            }
            Content::Scene(parts) => Found::Scene(parts.link()),
            Content::Backup => Found::Backup(self.text(main).into()),
            Content::Answer => {
                let answer = protocol::answer_in(unfenced(self.text(main)));
                Found::Answer(answer.unwrap_or_default().into())
            }
            Content::Scenario | Content::Companion | Content::RobotMap => Found::NoBoard,
        })
    }

    /// A file's text, which is empty for a picture or a refused file.
    fn text(&self, index: usize) -> &str {
        if let Body::Text(text) = &self.files[index].1 { text } else { "" }
    }

    /// The file that another names by `path`. `on_use` is called with its index.
    fn sibling(&self, path: &str, on_use: &dyn Fn(usize)) -> Option<&Body> {
        let index = self.files.iter().rposition(|(name, _)| name == base_name(path))?;
        on_use(index);
        Some(&self.files[index].1)
    }

    fn sibling_text(&self, path: &str, on_use: &dyn Fn(usize)) -> Option<String> {
        if let Body::Text(text) = self.sibling(path, on_use)? { Some(text.clone()) } else { None }
    }

    /// Reads one file. `on_use` is called with the index of each file that serves it.
    fn examine(&self, index: usize, answers: &Answers, on_use: &dyn Fn(usize)) -> Result<Content> {
        let text = match &self.files[index].1 {
            Body::Text(text) => text,
            Body::Pixels(image) => return super::picture::examine(image, answers),
            Body::Refused(refusal) => return Err(refusal.clone()),
        };
        let content = examine(text, answers, &|path| self.sibling_text(path, on_use))?;
        let Content::RobotMap = content else { return Ok(content) };
        let map = RobotMap::parse(text)?;
        match self.sibling(&map.image, on_use).ok_or_else(|| map.lacks_its_picture())? {
            Body::Pixels(image) => map.examine(image, answers),
            Body::Text(_) => Err(map.names_no_picture()),
            Body::Refused(refusal) => Err(refusal.clone().within(&map.image)),
        }
    }

    fn roles(&self) -> &Roles {
        self.roles.get_or_init(|| {
            let mut roles = Roles::default();
            let used = RefCell::new(Vec::new());
            let mut boards = Vec::new();
            let mut refused = Vec::new();
            for (index, (_, body)) in self.files.iter().enumerate() {
                if matches!(body, Body::Pixels(_)) {
                    boards.push(index);
                    continue;
                }
                let on_use = |other| used.borrow_mut().push(other);
                match self.examine(index, &Answers::default(), &on_use) {
                    Ok(Content::Scenario) => roles.scenario = Some(index),
                    Ok(Content::Companion) => {}
                    Ok(_) => boards.push(index),
                    Err(_) => refused.push(index),
                }
            }
            let used = used.into_inner();
            let mut rest = boards.into_iter().chain(refused).filter(|index| !used.contains(index));
            roles.main = rest.next();
            roles.unopened = rest.collect();
            roles
        })
    }
}

/// The reply for a file of bare cells. Missing ends are found here, so that the preview shows them.
fn reading(draft: Result<Box<Draft>>, mut report: FileReport) -> Reading {
    let rule =
        draft.as_ref().ok().and_then(|draft| draft.assumed_rule).map(|rule| rule.id().into());
    let board = draft.and_then(|draft| {
        let scene = Build::new((*draft).clone())?.finish();
        report.notes.extend(draft.notes_on_ends(&scene));
        Ok(SceneParts::from_board(&scene.board).link())
    });
    Reading { board: board.map_err(|error| error.to_string()), rule, report }
}
