//! What the user does to the list of boards: keep, update, rename, delete, and undo.

use super::bookmark::{RecordStamp, SaveSlot};
use super::listing::Listing;
use super::record::{Record, fresh_key};
use super::saved_work::{SavedWork, later_than};
use crate::app::document::BoardId;
use crate::app::host::Host;
use crate::error::{Result, error, quoted};

impl SavedWork {
    /// Trims a name, and refuses one that is empty or that a record not under `own_key` has.
    fn check_name(&self, name: &str, own_key: Option<&str>, host: Host) -> Result<String> {
        let name = name.trim();
        let is_taken = |(key, record): &(String, Record)| {
            record.name.as_deref() == Some(name) && Some(key.as_str()) != own_key
        };
        if name.is_empty() {
            Err(error!("Give the board a name"))
        } else if self.records.all(host).iter().any(is_taken) {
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
        host: Host,
    ) -> Result<()> {
        let SaveSlot { autosave: work, named_save: named } = self.slot(id);
        let name = self.check_name(name, named.as_ref().map(|stamp| stamp.key.as_str()), host)?;
        let updated = named.and_then(|stamp| Some((self.records.get(&stamp.key, host)?, stamp)));
        let (key, time) = match updated.filter(|(earlier, _)| earlier.name.as_ref() == Some(&name))
        {
            None => (fresh_key(host), None),
            Some((earlier, stamp)) if earlier.time != stamp.time => {
                return Err(error!(
                    "{} has been changed since this board came from it: choose another name",
                    quoted(&name)
                ));
            }
            Some((earlier, RecordStamp { key, time })) => {
                if earlier.link != record.link {
                    listing.replaced.insert(key.clone(), earlier);
                }
                (key, time)
            }
        };
        let time = Some(later_than(time, host));
        self.records.put(
            &key,
            Record { name: Some(name), time, is_user_edited: true, ..record },
            host,
        );
        self.slots.insert(
            id,
            SaveSlot {
                autosave: work.clone(),
                named_save: Some(RecordStamp { key: key.clone(), time }),
            },
        );
        self.flush(host);
        // Once the board is stored under its name, its unnamed record has nothing more to keep
        // safe.
        let is_safe = !self.records.is_unsaved(&key)
            || self.records.is_unsaved(&work.key)
                && Record::read(host.storage, &work.key).is_none();
        if is_safe && self.own_record(&work, host).is_some() {
            self.records.remove(&work.key, host);
        }
        Ok(())
    }

    pub fn rename(
        &mut self,
        key: &str,
        name: &str,
        listing: &mut Listing,
        host: Host,
    ) -> Result<()> {
        let name = Some(self.check_name(name, Some(key), host)?);
        self.records.put(
            key,
            Record { name: name.clone(), ..self.existing_record(key, host)? },
            host,
        );
        listing.replaced.entry(key.to_owned()).and_modify(|earlier| earlier.name = name);
        for slot in self.slots.values_mut().filter(|slot| slot.autosave.key == key) {
            slot.named_save = Some(slot.autosave.clone());
        }
        Ok(())
    }

    pub fn delete(&mut self, key: &str, listing: &mut Listing, host: Host) {
        if let Some(record) = self.records.get(key, host) {
            listing.replaced.insert(key.to_owned(), record);
        }
        self.records.remove(key, host);
        self.last_board.take_if(|(offered, _)| offered == key);
    }

    /// Puts back what a key held before it was deleted or updated.
    pub fn undo(&mut self, key: &str, listing: &mut Listing, host: Host) -> Result<()> {
        let Some(earlier) = listing.replaced.get(key).cloned() else { return Ok(()) };
        if let Some(name) = &earlier.name {
            self.check_name(name, Some(key), host)?;
        }
        listing.replaced.remove(key);
        let named = self.slots.values_mut().filter_map(|slot| slot.named_save.as_mut());
        for stamp in named.filter(|stamp| stamp.key == key) {
            stamp.time = earlier.time;
        }
        // Work that has been saved under the key since then must not be written over.
        let is_taken = self.records.get(key, host).is_some_and(|now| now.name.is_none());
        let key = if is_taken { earlier.fresh_key(host) } else { key.to_owned() };
        self.records.put(&key, earlier, host);
        Ok(())
    }
}
