//! Make mode: its choices, the orders for its mazes, and the ways in and out of it.

use std::rc::Rc;

use super::Reducer;
use crate::app::document::Worth;
use crate::app::jobs::JobKind;
use crate::app::{Activity, Bookmark, Effect, MakeAction, World};
use crate::board::Shape;
use crate::error::{Result, error};
use crate::export::Format;
use crate::format::link;
use crate::options::OptionTable;
use crate::print::booklet::Puzzles;
use crate::scene::{Booklet, BookletChange, Draft, Mode};
use crate::work::Progress;
use crate::worker::order::Order;

const STORAGE_KEY: &str = "mazelab.make";
const ADDRESS_KEY: &str = "mazelab.address";

pub fn remembered_address(world: World) -> String {
    world.storage.get(ADDRESS_KEY).unwrap_or_default()
}

/// The choices of the last visit, but for the seed.
pub fn remembered_booklet(world: World) -> Booklet {
    let draft =
        world.storage.get(STORAGE_KEY).and_then(|query| link::read(&query, String::new()).ok());
    draft.map_or_else(Booklet::default, |draft| draft.booklet)
}

impl Reducer<'_> {
    pub(super) fn make(&mut self, action: MakeAction) -> Result<()> {
        let is_making = self.app.is_making();
        let Activity::Make(make) = &mut self.app.activity else { return Ok(()) };
        // Any other choice means that the user has thought again.
        make.pending = None;
        if is_making && matches!(action, MakeAction::Open(_) | MakeAction::Cut | MakeAction::Print)
        {
            make.pending = Some(action);
            return Ok(());
        }
        match (action, make.picked_maze()) {
            (MakeAction::Set(change), _) => self.set_booklet(change),
            (MakeAction::NewMazes, _) => {
                self.set_booklet(BookletChange::Seed(self.world.fresh_seed()));
            }
            (MakeAction::Show { maze, is_answer }, _) => {
                make.picked = maze;
                make.shows_answer = is_answer;
            }
            (MakeAction::Open(mode), Some(puzzle)) => {
                let link = (!puzzle.is_own).then(|| puzzle.link.clone());
                self.leave_entry();
                let Some(link) = link else {
                    self.set_mode(mode);
                    return Ok(());
                };
                let draft = Draft { mode, ..link::read(&link, String::new())? };
                let draft = Draft { settings: self.app.document.setup().settings, ..draft };
                self.show(None);
                self.open_draft(draft, Bookmark::default(), false)?;
            }
            (MakeAction::Cut, Some(puzzle)) => {
                let Booklet { room_width, wall_width, .. } = self.app.booklet;
                let link = format!(
                    "{}&{}",
                    puzzle.link,
                    Booklet { room_width, wall_width, ..Booklet::default() }.query()
                );
                let name = format!("mazelab-maze-{}.{}", make.picked + 1, Format::Cut.about().0);
                self.app.notice = None;
                self.order_file(name, Format::Cut, link);
            }
            (MakeAction::Print, Some(_)) => self.update.effects.push(Effect::Print),
            (_, None) => {}
        }
        Ok(())
    }

    pub(super) fn set_booklet(&mut self, change: BookletChange) {
        use BookletChange::{
            KeepEnds, Level, Mask, Maze, Mazes, Openings, QrCodes, Seed, Shape as OfRooms,
        };
        let booklet = &mut self.app.booklet;
        if matches!(
            change,
            KeepEnds(_)
                | Level(_)
                | Mask(_)
                | Maze(_)
                | Mazes(_)
                | Openings(_)
                | QrCodes(_)
                | Seed(_)
                | OfRooms(_)
        ) {
            self.app.activity.forget_findings();
        }
        if matches!(change, Mask(Some(_)))
            && booklet.shape.is_none_or(|shape| shape == Shape::Circle)
        {
            booklet.shape = Some(Shape::Square);
        }
        booklet.apply(change);
        // Choices that cannot be kept cost no work, so nothing is said.
        self.world
            .storage
            .set(STORAGE_KEY, &Booklet { seed: String::new(), ..booklet.clone() }.query());
        self.app.booklet_board = Some(self.app.document.version().id);
        self.app.notice = None;
        self.update.link = true;
        self.seed_booklet();
    }

    fn seed_booklet(&mut self) {
        if self.app.booklet.seed.is_empty() && self.app.booklet.shape.is_some() {
            self.app.booklet.seed = self.world.fresh_seed();
        }
    }

    /// Whoever brings a board of their own to Make has come to print that.
    pub(super) fn suit_booklet(&mut self) {
        let version = self.app.document.version();
        if self.app.booklet_board.replace(version.id) != Some(version.id) {
            let is_their_own = version.worth != Worth::Remakeable || !version.recipe.is_plain();
            self.app.booklet.shape.take_if(|_| is_their_own);
            self.app.booklet.keeps_ends = true;
            self.seed_booklet();
        }
    }

    pub(super) fn order_mazes(&mut self) {
        let Some(make) = self.app.activity.make() else { return };
        let is_of_board = self.app.booklet.shape.is_none();
        if !make.is_ordered {
            let link = if is_of_board { self.app.link() } else { Some(self.app.booklet.query()) };
            self.app.jobs.cancel(|kind| kind == JobKind::Booklet);
            let (Some(link), Activity::Make(make)) = (link, &mut self.app.activity) else { return };
            make.is_ordered = true;
            self.update.controls = true;
            self.app.jobs.place(
                JobKind::Booklet,
                Progress::default(),
                Order { link: link.into(), file: None },
            );
        }
        if is_of_board && self.app.booklet.answer_pages && self.update.link {
            self.reveal();
        }
    }

    pub(super) fn show_mazes(&mut self, json: Result<Rc<Vec<u8>>>) -> Result<()> {
        let Activity::Make(make) = &mut self.app.activity else { return Ok(()) };
        let read = |json: Rc<Vec<u8>>| {
            serde_json::from_slice::<Puzzles>(&json)
                .map_err(|_| error!("Mazelab has been updated. Reload the page"))
        };
        make.made = Some(json.and_then(read).map(Rc::new));
        make.picked = make.picked.min(make.puzzles().map_or(0, |all| all.mazes.len() - 1));
        make.pending.take().map_or(Ok(()), |action| self.make(action))
    }

    pub(super) fn set_public_address(&mut self, address: String) {
        // An address that cannot be kept is asked for again, so nothing is said.
        self.world.storage.set(ADDRESS_KEY, &address);
        self.app.public_address = address;
        if self.app.mode() == Mode::Make {
            self.app.activity.forget_findings();
        }
    }

    pub(super) fn leave_entry(&mut self) {
        if let Some((bookmark, link)) = self.app.bookmark().zip(self.app.link()) {
            self.update.effects.push(Effect::LeaveEntry(bookmark.into(), link));
        }
    }

    /// Back and Forward between Make and the same board only change the mode, and leave undo alone.
    pub(super) fn revisit(&mut self, bookmark: Bookmark) {
        let is_same = bookmark.slot.is_some()
            && self.app.link().is_some_and(|own| link::have_one_board(&own, &bookmark.link));
        let draft = is_same.then(|| link::read(&bookmark.link, String::new()).ok()).flatten();
        let Some(Draft { mode, moment, .. }) = draft.filter(|draft| {
            (draft.mode == Mode::Make) != (self.app.mode() == Mode::Make)
                && draft.settings == self.app.document.settings()
        }) else {
            return self.open_bookmark(bookmark, false);
        };
        self.show(None);
        self.leave_version();
        if matches!(mode, Mode::Solve | Mode::Compare) {
            self.enter(mode, &moment);
        } else {
            self.switch_to(mode);
        }
    }
}
