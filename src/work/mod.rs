//! What all stepwise work shares: listeners, time slices, pauses and checkpoints.

mod checkpoints;
mod mailbox;
mod pacer;
mod pause;
mod slice;

pub use checkpoints::{Checkpoints, Snapshot};
pub use mailbox::Mailbox;
pub use pacer::{Pacer, Progress};
pub use pause::{finish, pause, resume};
pub use slice::{Clock, Slice};

/// Hears what an algorithm does. `()` hears nothing, and compiles away.
pub trait Listener<Event> {
    fn on_event(&mut self, event: Event);

    /// Whether it wants any event. Telling one can take work that the compiler may not drop.
    #[inline(always)]
    fn hears(&self) -> bool {
        true
    }

    /// Whether it also wants the events that take work of their own to tell.
    #[inline(always)]
    fn wants_detail(&self) -> bool {
        true
    }
}

impl<Event> Listener<Event> for () {
    #[inline(always)]
    fn on_event(&mut self, _: Event) {}

    #[inline(always)]
    fn hears(&self) -> bool {
        false
    }

    #[inline(always)]
    fn wants_detail(&self) -> bool {
        false
    }
}

impl<Event> Listener<Event> for Vec<Event> {
    fn on_event(&mut self, event: Event) {
        self.push(event);
    }
}

impl<Event> Listener<Event> for &mut dyn Listener<Event> {
    fn on_event(&mut self, event: Event) {
        (**self).on_event(event);
    }

    fn wants_detail(&self) -> bool {
        (**self).wants_detail()
    }
}
