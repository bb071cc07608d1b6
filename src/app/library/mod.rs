//! The boards that the browser keeps: each one's work as it changes, and any under a name.

mod backup;
mod best_times;
mod bookmark;
mod listing;
mod record;

use std::collections::BTreeMap;

pub use backup::restore;
pub use best_times::BestTime;
pub use bookmark::{Bookmark, Slot};
pub use listing::{Listing, Row, Standing, thumbnail};
pub use record::Record;
use record::fresh_key;

use super::document::BoardId;
use super::world::World;
use crate::error::{Error, Result, error, quoted};

/// Boards that were opened and never edited exist elsewhere, so only this many are kept. Work is
/// never dropped.
const MOST_COPIES: usize = 12;

/// Each but the first and the last names a storage key.
#[derive(Clone)]
pub enum LibraryAction {
    /// Keeps the board on screen under a name, or updates the one of that name that it came from.
    Keep(String),
    Open(String),
    Rename(String, String),
    Delete(String),
    /// Takes back a deletion or an update.
    Undo(String),
    /// Another tab has changed what is stored.
    Refresh,
}

pub struct Library {
    /// With a board's id, this makes the key that it is first saved under.
    prefix: String,
    slots: BTreeMap<BoardId, Slot>,
    /// Work for which storage had no room. It is tried again whenever there may be some.
    unsaved: BTreeMap<BoardId, Record>,
    has_asked_to_persist: bool,
    /// The key and the size of the last board that was worked on, while the page is as it opened.
    offer: Option<(String, String)>,
}

fn no_room(what: &str) -> Error {
    error!("{what}: the browser's storage is full or blocked")
}

impl Library {
    pub fn new(world: World, makes_offer: bool) -> Self {
        let newest = || {
            Record::all(world.storage).into_iter().next().map(|(key, record)| (key, record.size))
        };
        Self {
            prefix: fresh_key(world),
            slots: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            has_asked_to_persist: false,
            offer: makes_offer.then(newest).flatten(),
        }
    }

    pub fn offer(&self) -> Option<&(String, String)> {
        self.offer.as_ref()
    }

    pub fn withdraw_offer(&mut self) {
        self.offer = None;
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn is_unsaved(&self, id: BoardId) -> bool {
        self.unsaved.contains_key(&id)
    }

    /// True once, for the first work that is worth asking the browser to protect.
    pub fn should_persist(&mut self) -> bool {
        !std::mem::replace(&mut self.has_asked_to_persist, true)
    }

    pub fn slot(&self, id: BoardId) -> Slot {
        let first = || Slot { key: format!("{}.{}", self.prefix, id.0), time: None, named: None };
        self.slots.get(&id).cloned().unwrap_or_else(first)
    }

    pub fn adopt(&mut self, id: BoardId, slot: Slot) {
        self.slots.insert(id, slot);
    }

    /// Writes a board's work over its own earlier work, and over nothing else.
    pub fn autosave(&mut self, id: BoardId, mut record: Record, world: World) {
        let mut slot = self.slot(id);
        let mut stored = Record::read(world.storage, &slot.key);
        if stored.as_ref().is_some_and(|stored| stored.time != slot.time || stored.name.is_some()) {
            (slot.key, slot.time, stored) = (fresh_key(world), None, None);
        }
        let is_first_copy = stored.is_none() && !record.is_drawn;
        let others = if is_first_copy { Record::all(world.storage) } else { Vec::new() };
        self.unsaved.remove(&id);
        match others.iter().find(|(_, other)| other.link == record.link) {
            // A link or a file that is opened again is the same board.
            Some((key, Record { name: Some(_), .. })) => slot.named = Some(key.clone()),
            Some((key, same)) => (slot.key, slot.time) = (key.clone(), same.time),
            None if stored.as_ref().is_some_and(|stored| stored.link == record.link) => {}
            None => {
                record.time = Some((world.date)().max(slot.time.map_or(0, |time| time + 1)));
                record.is_drawn |= stored.is_some_and(|stored| stored.is_drawn);
                if record.write(world.storage, &slot.key) {
                    slot.time = record.time;
                    let copies =
                        others.iter().filter(|(_, other)| other.name.is_none() && !other.is_drawn);
                    copies.skip(MOST_COPIES - 1).for_each(|(key, _)| world.storage.remove(key));
                } else {
                    self.unsaved.insert(id, record);
                }
            }
        }
        self.slots.insert(id, slot);
    }

    pub fn retry(&mut self, world: World) {
        for (id, record) in self.unsaved.clone() {
            self.autosave(id, record, world);
        }
    }

    /// Every board by its key, whether or not storage had room for it.
    fn all(&self, world: World) -> BTreeMap<String, (Record, Standing)> {
        let saved = Record::all(world.storage)
            .into_iter()
            .map(|(key, record)| (key, (record, Standing::Saved)));
        let unsaved = self
            .unsaved
            .iter()
            .map(|(&id, record)| (self.slot(id).key, (record.clone(), Standing::Unsaved)));
        saved.chain(unsaved).collect()
    }

    /// Brings a listing up to date, and returns the links that it lacks a thumbnail of.
    pub fn list(&self, listing: &mut Listing, world: World) -> Vec<String> {
        let new = listing.show(self.all(world), (world.date)());
        new.into_iter().map(|row| row.record.link.clone()).collect()
    }

    pub fn backup(&self, world: World) -> String {
        backup::write(
            self.all(world).into_values().map(|(record, _)| record).collect(),
            world.storage,
        )
    }

    fn find(&self, key: &str, world: World) -> Result<(Record, Standing)> {
        self.all(world)
            .remove(key)
            .ok_or_else(|| error!("That board has been deleted in another tab"))
    }

    /// Edits to a named board are saved beside it, until it is updated.
    pub fn open(&self, key: &str, world: World) -> Result<Bookmark> {
        let (record, standing) = self.find(key, world)?;
        let slot = match record.name {
            None if standing == Standing::Saved => {
                Slot { key: key.to_owned(), time: record.time, named: None }
            }
            _ => Slot {
                key: fresh_key(world),
                time: None,
                named: record.name.is_some().then(|| key.to_owned()),
            },
        };
        Ok(Bookmark::of(record, slot))
    }

    /// Trims a name, and refuses one that is empty or that a board other than `own` has.
    fn check_name(name: &str, own: Option<&str>, world: World) -> Result<String> {
        let name = name.trim();
        let is_taken = |(key, record): &(String, Record)| {
            record.name.as_deref() == Some(name) && Some(key.as_str()) != own
        };
        if name.is_empty() {
            Err(error!("Give the board a name"))
        } else if Record::all(world.storage).iter().any(is_taken) {
            Err(error!("Another board is called {}: choose another name", quoted(name)))
        } else {
            Ok(name.to_owned())
        }
    }

    pub fn keep(
        &mut self,
        id: BoardId,
        name: &str,
        record: Record,
        listing: &mut Listing,
        world: World,
    ) -> Result<()> {
        let slot = self.slot(id);
        let name = Some(Self::check_name(name, slot.named.as_deref(), world)?);
        let own =
            slot.named.clone().and_then(|key| Some((Record::read(world.storage, &key)?, key)));
        let (earlier, key) = own.filter(|(earlier, _)| earlier.name == name).unzip();
        let key = key.unwrap_or_else(|| fresh_key(world));
        let record = Record { name, time: Some((world.date)()), is_drawn: true, ..record };
        if !record.write(world.storage, &key) {
            return Err(no_room("The board was not kept"));
        }
        listing.earlier.extend(
            earlier
                .filter(|earlier| earlier.link != record.link)
                .map(|earlier| (key.clone(), earlier)),
        );
        // Its unnamed twin has nothing more to keep safe.
        if Record::read(world.storage, &slot.key)
            .is_some_and(|twin| twin.name.is_none() && twin.time == slot.time)
        {
            world.storage.remove(&slot.key);
        }
        self.unsaved.remove(&id);
        self.slots.insert(id, Slot { named: Some(key), ..slot });
        Ok(())
    }

    pub fn rename(
        &mut self,
        key: &str,
        name: &str,
        listing: &mut Listing,
        world: World,
    ) -> Result<()> {
        let name = Some(Self::check_name(name, Some(key), world)?);
        let record = Record { name: name.clone(), ..self.find(key, world)?.0 };
        if !record.write(world.storage, key) {
            return Err(no_room("The board was not renamed"));
        }
        listing.earlier.entry(key.to_owned()).and_modify(|earlier| earlier.name = name);
        self.forget_unsaved(key);
        self.slots
            .values_mut()
            .filter(|slot| slot.key == key)
            .for_each(|slot| slot.named = Some(key.to_owned()));
        Ok(())
    }

    fn forget_unsaved(&mut self, key: &str) {
        self.unsaved.retain(|id, _| self.slots.get(id).is_none_or(|slot| slot.key != key));
    }

    pub fn delete(&mut self, key: &str, listing: &mut Listing, world: World) {
        listing.earlier.extend(self.find(key, world).map(|(record, _)| (key.to_owned(), record)));
        world.storage.remove(key);
        self.forget_unsaved(key);
    }

    /// Puts back what a key held before it was deleted or updated.
    pub fn undo(key: &str, listing: &mut Listing, world: World) -> Result<()> {
        let Some(earlier) = listing.earlier.get(key) else { return Ok(()) };
        earlier.name.as_deref().map(|name| Self::check_name(name, Some(key), world)).transpose()?;
        // Work that has been saved under the key since then must not be written over.
        let is_taken = Record::read(world.storage, key).is_some_and(|now| now.name.is_none());
        if !earlier.write(world.storage, &if is_taken { fresh_key(world) } else { key.to_owned() })
        {
            return Err(no_room("The board was not brought back"));
        }
        listing.earlier.remove(key);
        Ok(())
    }
}
