//! The user's code among the records. Typing follows one record, as drawing does, and any other code
//! that was ever typed keeps its own.

use super::bookmark::RecordStamp;
use super::record::{Record, V2_CODE};
use super::saved_work::{SavedWork, later_than};
use crate::app::host::Host;
use crate::scene::submission::Submission;
use crate::sorting::sort_by_key;

impl SavedWork {
    /// Every version of the code, with the one that was typed in last at the front.
    fn code_records(&self, host: Host) -> Vec<(String, Record)> {
        let mut all = self.records.read(self.records.code_keys(host), host);
        // Version 2 kept no times, but its keys tell which came last.
        sort_by_key(&mut all, |(key, record)| (std::cmp::Reverse(record.time), key != V2_CODE));
        all
    }

    /// Opens the code under a key. Typing then goes on in that record.
    pub fn open_code(&mut self, key: &str, host: Host) -> Option<Submission> {
        let record = self.records.get(key, host)?;
        let program = record.program()?;
        self.code = Some(RecordStamp { key: key.to_owned(), time: record.time });
        Some(program)
    }

    /// Opens the user's code that this tab last showed, or else that was last typed in.
    pub fn open_last_code(&mut self, host: Host) -> Option<Submission> {
        let shown = self.code.take().and_then(|stamp| self.open_code(&stamp.key, host));
        shown.or_else(|| self.open_code(&self.code_records(host).first()?.0, host))
    }

    /// Looks for a record with a program's code. Typing goes on from it if there is one.
    pub fn find_code(&mut self, program: &Submission, host: Host) -> bool {
        let has_code = |(_, record): &(String, Record)| {
            record.program().is_some_and(|saved| saved.code == program.code)
        };
        let duplicate = self.code_records(host).into_iter().find(has_code);
        duplicate.is_some_and(|(key, _)| self.open_code(&key, host).is_some())
    }

    /// Leaves the code's record as it is, so that the next save begins another.
    pub fn leave_code(&mut self) {
        self.code = None;
    }

    /// Whether another tab has typed over the record of this tab's code.
    pub fn is_code_superseded(&self, host: Host) -> bool {
        self.code.as_ref().is_some_and(|stamp| self.has_changed(stamp, host))
    }

    /// Writes code over its own earlier state, and over nothing else. Only code that `is_typed` gets a
    /// new time, so a menu changed in an idle tab does not make its code the newest.
    pub fn save_code(&mut self, program: &Submission, is_typed: bool, host: Host) {
        let own_key = |saved: &Self| {
            let stamp = saved.code.as_ref()?;
            saved.own_record(stamp, host).map(|_| stamp.key.clone())
        };
        // Code that is already saved under a name needs no second record, and that record changes
        // only when asked to.
        if own_key(self).is_none() && self.find_code(program, host) && own_key(self).is_none() {
            return;
        }
        let mut record = Record::for_code(program);
        let key = own_key(self).unwrap_or_else(|| record.fresh_key(host));
        let last_time = self.code.as_ref().and_then(|stamp| stamp.time);
        record.time = if is_typed { Some(later_than(last_time, host)) } else { last_time };
        self.code = Some(RecordStamp { key: key.clone(), time: record.time });
        self.records.put(&key, record, host);
        self.flush(host);
    }
}
