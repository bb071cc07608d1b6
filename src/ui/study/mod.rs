//! Solve and Compare: the panels on a search and its result.

pub mod compare;
pub mod inspect;
pub mod result;
pub mod scenario;
