//! The empty board, which is finished before the first step.

use crate::generate::site::{Carver, Event, Site};
use crate::work::Listener;

#[derive(Clone)]
pub struct Empty;

impl Carver for Empty {
    fn step(&mut self, _: &mut Site, _: &mut impl Listener<Event>) -> bool {
        false
    }
}
