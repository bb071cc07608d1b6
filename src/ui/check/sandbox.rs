//! The page's side of `site/check/`, which is loaded when Check is first entered. Its element
//! `mazelab-run` runs the user's code for as long as it is in the page.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use serde::Deserialize;
use web_sys::Element;

use crate::app::{CheckAction, SandboxCall};
use crate::check::{Outcome, Reply};
use crate::error::{Result, error};
use crate::format::protocol::LONGEST_OUTPUT;
use crate::options::Choice;
use crate::scene::submission::Signature;
use crate::ui::platform::{document, release_file};
use crate::ui::store::Store;

/// An element that leaves the page when this is dropped.
struct AttachedElement {
    element: Element,
    _listener: EventListener,
}

impl AttachedElement {
    fn new(
        tag: &str,
        attributes: &[(&str, &str)],
        event: &'static str,
        handle: impl Fn(&Element) + 'static,
    ) -> Option<Self> {
        let element = document().create_element(tag).ok()?;
        attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
        let target = element.clone();
        let listener = EventListener::new(&element, event, move |_| handle(&target));
        document().head()?.append_child(&element).ok()?;
        Some(Self { element, _listener: listener })
    }
}

impl Drop for AttachedElement {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// What the element adds to a run's outcome. See `site/check/outcome.ts`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RunDetails {
    /// Why no code can run here at all.
    refusal: Option<String>,
    log: String,
    milliseconds: f64,
    signature: Signature,
}

fn reply(run: &Element) -> Result<Reply> {
    let json = run.get_attribute("outcome").unwrap_or_default();
    let RunDetails { refusal, log, milliseconds, signature } =
        serde_json::from_str(&json).unwrap_or_default();
    if let Some(cause) = refusal {
        return Err(error!("Your code cannot be run here: {cause}"));
    }
    let outcome: Outcome = serde_json::from_str(&json).unwrap_or_default();
    Ok(Reply { ending: outcome.into(), log, milliseconds, signature })
}

#[derive(Default)]
pub struct Sandbox {
    script: Option<AttachedElement>,
    has_failed: Rc<Cell<bool>>,
    run: Option<(SandboxCall, AttachedElement)>,
}

impl Sandbox {
    /// Loads the script, and starts or ends a run, as the app now wants.
    pub fn follow(&mut self, store: &Store) {
        let wanted_question = store.app().sandbox_call();
        let shows_code = store.app().shows_code();
        // A script that failed to load is tried again on the next click, or the next visit to the
        // mode.
        if (wanted_question.is_some() || !shows_code) && self.has_failed.take() {
            self.script = None;
        }
        if self.script.is_none() && (shows_code || wanted_question.is_some()) {
            let store = store.clone();
            let has_failed = self.has_failed.clone();
            self.script = AttachedElement::new(
                "script",
                &[("src", &release_file("check.js"))],
                "error",
                move |_| {
                    has_failed.set(true);
                    store.send(CheckAction::Refused(error!(
                        "The page could not load its editor. Check the connection, or reload"
                    )));
                },
            );
        }
        self.run.take_if(|(question, _)| Some(&*question) != wanted_question.as_ref());
        if let (None, Some(question)) = (&self.run, wanted_question) {
            self.run = Self::start(&question, store).map(|run| (question, run));
        }
    }

    fn start(question: &SandboxCall, store: &Store) -> Option<AttachedElement> {
        let attributes = [
            ("code", &*question.code),
            ("language", question.language.id()),
            ("solver", question.intent.id()),
            ("input", &question.input),
            ("milliseconds", &question.milliseconds.to_string()),
            ("longest", &LONGEST_OUTPUT.to_string()),
        ];
        let question = question.clone();
        let store = store.clone();
        AttachedElement::new("mazelab-run", &attributes, "change", move |run| {
            let replied = |reply| CheckAction::Replied(question.clone(), reply);
            store.send(reply(run).map_or_else(CheckAction::Refused, replied));
        })
    }
}
