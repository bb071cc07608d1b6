//! The boards and the code that the browser keeps: the work on each as it changes, and any under a
//! name.

mod backup;
mod best_times;
mod bookmark;
mod code;
mod handler;
mod listing;
mod naming;
mod record;
mod records;
mod revealed;
mod saved_work;
mod thumbnail;

pub use best_times::BestTime;
#[cfg(test)]
pub use best_times::fingerprint;
pub use bookmark::Bookmark;
pub use handler::{StorageAction, StorageContext, StorageResult};
pub use listing::{Listing, Row, SaveState};
#[cfg(test)]
pub use records::Records;
pub use revealed::Revealed;
pub use saved_work::SavedWork;
