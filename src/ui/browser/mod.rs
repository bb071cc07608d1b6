//! The browser's side of the app: events that become actions, and effects that are carried out.

pub mod address;
pub mod effects;
pub mod files;
pub mod history;
pub mod keys;
pub mod orders;
pub mod outline;
