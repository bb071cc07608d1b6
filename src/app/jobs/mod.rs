//! All slow work, in one list. A job is an `async` closure that [pauses](crate::work::pause). It works
//! for a slice at a time, stands still while it waits for the browser, and is cancelled by being
//! dropped.

mod kind;
mod mailbox;
mod requests;
mod result;

use std::pin::Pin;
use std::rc::Rc;

pub use kind::{JobKind, Scope};
use mailbox::Mailbox;
pub use requests::{FileRequest, Question, Upload};
pub use result::JobResult;

use crate::check::Reply;
use crate::error::Result;
use crate::format::reply::ReaderReply;
use crate::work::{Clock, Pacer, Progress, Slice};
use crate::worker::order::Order;

/// What a job is lent while it runs.
pub struct JobContext {
    pub pacer: Pacer,
    /// Runs the user's code.
    pub sandbox: Mailbox<Question, Reply>,
    /// Writes files and makes booklets, on another thread.
    pub worker: Mailbox<Order, Result<Rc<Vec<u8>>>>,
    /// Reads files, on another thread.
    pub reader: Mailbox<FileRequest, Rc<ReaderReply>>,
}

impl JobContext {
    fn is_waiting(&self) -> bool {
        self.sandbox.is_waiting() || self.worker.is_waiting() || self.reader.is_waiting()
    }

    fn has_reply(&self) -> bool {
        self.sandbox.has_reply() || self.worker.has_reply() || self.reader.has_reply()
    }
}

/// Picks one of a job's mailboxes.
type PickMailbox<Request, Reply> = fn(&JobContext) -> &Mailbox<Request, Reply>;

type Work = Pin<Box<dyn Future<Output = Result<JobResult>>>>;

/// Slow work that has yet to be started.
pub struct Job {
    kind: JobKind,
    label: String,
    begin: Box<dyn FnOnce(Rc<JobContext>) -> Work>,
}

impl Job {
    pub fn new(
        kind: JobKind,
        work: impl AsyncFnOnce(Rc<JobContext>) -> Result<JobResult> + 'static,
    ) -> Self {
        Self { kind, label: String::new(), begin: Box::new(|context| Box::pin(work(context))) }
    }

    /// Sets what the progress bar says until the work itself reports.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }
}

struct RunningJob {
    kind: JobKind,
    context: Rc<JobContext>,
    work: Work,
}

pub struct Jobs {
    clock: Clock,
    /// Oldest first.
    running: Vec<RunningJob>,
    turn: usize,
}

impl Jobs {
    pub fn new(clock: Clock) -> Self {
        Self { clock, running: Vec::new(), turn: 0 }
    }

    pub fn start(&mut self, Job { kind, label, begin }: Job) {
        let context = Rc::new(JobContext {
            pacer: Pacer::new(self.clock),
            sandbox: Mailbox::default(),
            worker: Mailbox::default(),
            reader: Mailbox::default(),
        });
        context.pacer.report(Progress::new(label, None));
        self.running.push(RunningJob { kind, work: begin(context.clone()), context });
    }

    pub fn has(&self, kind: JobKind) -> bool {
        self.running.iter().any(|job| job.kind == kind)
    }

    pub fn cancel(&mut self, kind: JobKind) {
        self.running.retain(|job| job.kind != kind);
    }

    pub fn cancel_scope(&mut self, scope: Scope) {
        self.running.retain(|job| job.kind.scope() != scope);
    }

    /// Whether any job could work now, rather than wait for the browser.
    pub fn has_work(&self) -> bool {
        self.running.iter().any(|job| !job.context.is_waiting())
    }

    /// The oldest request that waits in one kind of mailbox.
    pub fn request<Request: Clone + PartialEq, Reply: Clone>(
        &self,
        mailbox: PickMailbox<Request, Reply>,
    ) -> Option<Request> {
        self.running.iter().find_map(|job| mailbox(&job.context).request())
    }

    /// Hands a reply to the job that waits for it, and says whether there was one.
    pub fn deliver<Request: Clone + PartialEq, Reply: Clone>(
        &self,
        mailbox: PickMailbox<Request, Reply>,
        request: &Request,
        reply: &Reply,
    ) -> bool {
        self.running.iter().any(|job| mailbox(&job.context).deliver(request, reply))
    }

    /// The job that the user is waiting for: the oldest of the kind that was last started.
    pub fn awaited(&self) -> Option<(JobKind, Progress)> {
        let kind = self.running.iter().rfind(|job| job.kind.is_awaited())?.kind;
        let job = self.running.iter().find(|job| job.kind == kind)?;
        Some((kind, job.context.pacer.progress()))
    }

    /// Lets one job of a `wanted` kind work for a slice, and gives its result if it finishes.
    pub fn work(&mut self, slice: Slice, wanted: fn(JobKind) -> bool) -> Option<Result<JobResult>> {
        let index = self.next_to_work(wanted)?;
        let RunningJob { context, work, .. } = &mut self.running[index];
        let result = slice.poll_while(work.as_mut(), || !context.is_waiting())?;
        self.running.remove(index);
        Some(result)
    }

    /// A job whose reply has come goes first. Otherwise the kinds take turns, and jobs of one kind go
    /// in order.
    fn next_to_work(&mut self, wanted: fn(JobKind) -> bool) -> Option<usize> {
        let can_work = |job: &RunningJob| wanted(job.kind) && !job.context.is_waiting();
        let answered = self.running.iter().position(|job| can_work(job) && job.context.has_reply());
        if answered.is_some() {
            return answered;
        }
        let mut kinds: Vec<_> =
            self.running.iter().filter(|job| can_work(job)).map(|job| job.kind).collect();
        kinds.dedup();
        self.turn = self.turn.wrapping_add(1);
        let kind = kinds[self.turn.checked_rem(kinds.len())?];
        self.running.iter().position(|job| job.kind == kind && can_work(job))
    }
}
