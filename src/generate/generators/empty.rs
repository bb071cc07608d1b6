//! The empty board, which is finished before the first step.

use crate::generate::workspace::{Carver, Event, Workspace};
use crate::work::Listener;

#[derive(Clone)]
pub struct Empty;

impl Carver for Empty {
    fn step(&mut self, _: &mut Workspace, _: &mut impl Listener<Event>) -> bool {
        false
    }
}
