//! All slow work, in one list. A job works for a slice at a time, says how far it has come, and is
//! cancelled by being dropped.

use std::rc::Rc;

use super::document::BoardId;
use super::workbench::{Desk, Question};
use crate::check::Reply;
use crate::work::Slice;
use crate::work::{Poll, Progress};
use crate::worker::order::Order;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    /// Reading a file, or making a board.
    Load,
    Search,
    FindStep,
    Counterexample,
    /// Checking the user's own search.
    Check,
    Ranking,
    Scenario,
    Overestimates,
    Metrics,
    BestRoute,
    Hint,
    Rival,
    /// Finding the path for a picture.
    Solution,
    Export,
    /// Waiting for the worker to write a file, or to make the mazes of a booklet.
    File,
    Booklet,
    Thumbnail,
    Autosave(BoardId),
    Keep,
    /// Packing cells that are not saved, for the link's sake.
    Pack,
}

/// What a job depends on. A change to that cancels it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Board,
    Search,
    Activity,
    Dialog,
    /// It has its own copy of all that it needs.
    Nothing,
}

impl JobKind {
    pub fn scope(self) -> Scope {
        match self {
            Self::Metrics => Scope::Board,
            Self::Search
            | Self::FindStep
            | Self::Counterexample
            | Self::Check
            | Self::Ranking
            | Self::Overestimates => Scope::Search,
            Self::BestRoute | Self::Hint | Self::Rival | Self::Booklet => Scope::Activity,
            Self::Solution | Self::Thumbnail => Scope::Dialog,
            Self::Load
            | Self::Scenario
            | Self::Export
            | Self::File
            | Self::Autosave(_)
            | Self::Keep
            | Self::Pack => Scope::Nothing,
        }
    }

    /// Whether someone is waiting for it, so that its progress is shown and it can be cancelled.
    fn is_awaited(self) -> bool {
        use JobKind::{
            Check, Counterexample, Export, File, FindStep, Load, Ranking, Scenario, Search,
            Solution,
        };
        matches!(
            self,
            Load | Search
                | FindStep
                | Counterexample
                | Check
                | Ranking
                | Scenario
                | Solution
                | Export
                | File
        )
    }
}

type Work<T> = Box<dyn FnMut(Slice) -> Poll<T>>;

struct Job<T> {
    kind: JobKind,
    progress: Progress,
    /// Nothing, if the work is done outside the app.
    work: Option<Work<T>>,
    order: Option<Order>,
    desk: Option<Rc<Desk>>,
}

impl<T> Job<T> {
    fn question(&self) -> Option<Question> {
        self.desk.as_ref()?.question()
    }

    fn can_work(&self) -> bool {
        self.work.is_some() && self.question().is_none()
    }
}

pub struct Jobs<T> {
    list: Vec<Job<T>>,
    turn: usize,
}

impl<T> Default for Jobs<T> {
    fn default() -> Self {
        Self { list: Vec::new(), turn: 0 }
    }
}

impl<T> Jobs<T> {
    pub fn start(&mut self, kind: JobKind, work: impl FnMut(Slice) -> Poll<T> + 'static) {
        self.list.push(Job {
            kind,
            progress: Progress::default(),
            work: Some(Box::new(work)),
            order: None,
            desk: None,
        });
    }

    /// Starts work that stands still while a question waits on its desk.
    pub fn converse(
        &mut self,
        kind: JobKind,
        desk: Rc<Desk>,
        work: impl Future<Output = T> + 'static,
    ) {
        let mut work = Box::pin(work);
        let own = desk.clone();
        self.start(kind, move |slice| {
            let result = slice.poll_while(work.as_mut(), || own.question().is_none());
            result.ok_or_else(|| own.progress.borrow().clone())
        });
        if let Some(job) = self.list.last_mut() {
            job.desk = Some(desk);
        }
    }

    pub fn question(&self) -> Option<Question> {
        self.list.iter().find_map(Job::question)
    }

    pub fn on_reply(&self, question: &Question, reply: &Reply) {
        self.list
            .iter()
            .filter_map(|job| job.desk.as_ref())
            .for_each(|desk| desk.on_reply(question, reply));
    }

    /// Stands for work that the browser does, so that it is shown and cancelled like any other.
    pub fn wait(&mut self, kind: JobKind, progress: Progress) {
        self.list.push(Job { kind, progress, work: None, order: None, desk: None });
    }

    /// The same, for what the worker makes.
    pub fn place(&mut self, kind: JobKind, progress: Progress, order: Order) {
        self.list.push(Job { kind, progress, work: None, order: Some(order), desk: None });
    }

    /// The oldest order that is not filled yet.
    pub fn order(&self) -> Option<&Order> {
        self.list.iter().find_map(|job| job.order.as_ref())
    }

    /// Ends the wait for an order, and says whether there was one.
    pub fn settle(&mut self, order: &Order) -> bool {
        let place = self.list.iter().position(|job| job.order.as_ref() == Some(order));
        place.map(|place| self.list.remove(place)).is_some()
    }

    pub fn is_reading(&self) -> bool {
        self.list.iter().any(|job| job.work.is_none() && job.order.is_none())
    }

    pub fn has_work(&self) -> bool {
        self.list.iter().any(Job::can_work)
    }

    /// Starts work whose progress nobody is shown.
    pub fn start_quietly(
        &mut self,
        kind: JobKind,
        mut work: impl FnMut(Slice) -> Option<T> + 'static,
    ) {
        self.start(kind, move |slice| work(slice).ok_or_else(Progress::default));
    }

    /// Starts work that [pauses](crate::work::pause).
    pub fn spawn(
        &mut self,
        kind: JobKind,
        progress: Progress,
        work: impl Future<Output = T> + 'static,
    ) {
        let mut work = Box::pin(work);
        self.start(kind, move |slice| slice.poll(work.as_mut()).ok_or_else(|| progress.clone()));
    }

    pub fn has(&self, wanted: impl Fn(JobKind) -> bool) -> bool {
        self.list.iter().any(|job| wanted(job.kind))
    }

    pub fn cancel(&mut self, unwanted: impl Fn(JobKind) -> bool) {
        self.list.retain(|job| !unwanted(job.kind));
    }

    /// The job that is being waited for. The newest kind comes first.
    pub fn awaited(&self) -> Option<(JobKind, &Progress)> {
        let newest = self.list.iter().rfind(|job| job.kind.is_awaited())?;
        self.list.iter().find(|job| job.kind == newest.kind).map(|job| (job.kind, &job.progress))
    }

    /// Lets one of the `wanted` jobs work, and gives its result if it finishes. Jobs of one kind go
    /// in order, and the kinds take turns.
    pub fn work(&mut self, slice: Slice, wanted: impl Fn(JobKind) -> bool) -> Option<T> {
        let working = self.list.iter().filter(|job| job.can_work());
        let mut kinds: Vec<_> = working.map(|job| job.kind).filter(|&kind| wanted(kind)).collect();
        kinds.dedup();
        self.turn = self.turn.wrapping_add(1);
        let kind = kinds[self.turn.checked_rem(kinds.len())?];
        let place = self.list.iter().position(|job| job.kind == kind && job.can_work())?;
        let job = &mut self.list[place];
        let result = job.work.as_mut()?(slice).map_err(|progress| job.progress = progress).ok()?;
        self.list.remove(place);
        Some(result)
    }
}
