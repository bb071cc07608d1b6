//! Check mode: what can be done there, and what the last check has shown.

use crate::app::workbench::{Question, Template};
use crate::check::Reply;
use crate::error::Error;
use crate::options::choices;
use crate::scene::submission::SubmissionChange;

#[derive(Clone)]
pub enum CheckAction {
    Type(String),
    Set(SubmissionChange),
    StartFrom(Template),
    /// Brings back the user's own code, in place of a link's.
    BringBack,
    /// Leaves the answers of a program outside the page.
    ReturnToCode,
    /// Runs the code on the board on screen.
    Run,
    /// Runs it on the boards of a check.
    Check,
    /// The browser has run the code.
    Replied(Question, Reply),
    /// The browser cannot run any code, for this reason.
    Refused(Error),
    Highlight(Highlight),
    /// Puts the run beside Mazelab's own.
    Compare,
}

choices! {
    /// The cells of a heuristic that are coloured.
    #[derive(Default)]
    enum Highlight as "highlight" {
        #[default]
        TooHigh = ("too-high", "Estimate too high"),
        Inconsistent = ("inconsistent", "Estimate inconsistent"),
        Nothing = ("nothing", "Just the search"),
    }
}

#[derive(Default)]
pub struct Check {
    /// The headline and the particulars, until the code or the task changes.
    pub pass: Option<(String, String)>,
    pub highlight: Highlight,
}
