//! All slow work, in one list. A job is an `async` closure that [pauses](crate::work::pause). It works
//! for a slice at a time, stands still while it waits for the browser, and is cancelled by being
//! dropped.

mod kind;
mod requests;
mod result;

use std::pin::Pin;
use std::rc::Rc;

pub use kind::{JobKind, Scope};
pub use requests::{FileRequest, SandboxCall, Upload};
pub use result::JobResult;

use crate::check::Reply;
use crate::error::Result;
use crate::format::reply::ReaderReply;
use crate::work::{Clock, Mailbox, Pacer, Progress, Slice};
use crate::worker::{Order, Request};

/// What a job is lent while it runs.
pub struct JobContext {
    pub pacer: Pacer,
    /// Runs the user's code.
    pub sandbox: Mailbox<SandboxCall, Reply>,
    /// Fills orders, on another thread.
    pub worker: Mailbox<Order, Result<Rc<Vec<u8>>>>,
    /// Reads files, on another thread.
    pub reader: Mailbox<FileRequest, Rc<ReaderReply>>,
}

impl JobContext {
    /// Has the worker do something, and gives the bytes of its reply.
    pub async fn ask_worker(&self, request: &Request) -> Result<Vec<u8>> {
        self.worker.ask(Order::new(request)).await.map(Rc::unwrap_or_clone)
    }

    fn is_waiting(&self) -> bool {
        self.sandbox.is_waiting() || self.worker.is_waiting() || self.reader.is_waiting()
    }

    fn has_reply(&self) -> bool {
        self.sandbox.has_reply() || self.worker.has_reply() || self.reader.has_reply()
    }
}

/// Picks one of a job's mailboxes.
type PickMailbox<Q, R> = fn(&JobContext) -> &Mailbox<Q, R>;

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

    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// The indices of the jobs that could work now. Jobs of one kind go in order, so only the oldest of
    /// each can, unless it waits for the browser.
    fn ready(&self) -> impl Iterator<Item = usize> {
        (0..self.running.len()).filter(|&index| {
            let job = &self.running[index];
            let is_oldest = self.running[..index].iter().all(|earlier| earlier.kind != job.kind);
            is_oldest && !job.context.is_waiting()
        })
    }

    pub fn has_work(&self) -> bool {
        self.ready().next().is_some()
    }

    /// The orders that jobs wait for, in the order of the jobs.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.running.iter().filter_map(|job| job.context.worker.request())
    }

    /// The oldest request that waits in one kind of mailbox.
    pub fn request<Q: Clone + PartialEq, R: Clone>(&self, mailbox: PickMailbox<Q, R>) -> Option<Q> {
        self.running.iter().find_map(|job| mailbox(&job.context).request())
    }

    /// Hands a reply to the job that waits for it, and says whether there was one.
    pub fn deliver<Q: Clone + PartialEq, R: Clone>(
        &self,
        mailbox: PickMailbox<Q, R>,
        request: &Q,
        reply: &R,
    ) -> bool {
        self.running.iter().any(|job| mailbox(&job.context).deliver(request, reply))
    }

    /// The job that the user is waiting for: the oldest of the kind that was last started.
    pub fn awaited(&self) -> Option<(JobKind, Progress)> {
        let kind = self.running.iter().rfind(|job| job.kind.is_awaited())?.kind;
        Some((kind, self.progress_of(kind)?))
    }

    /// How far the oldest job of a kind has come.
    pub fn progress_of(&self, kind: JobKind) -> Option<Progress> {
        self.running.iter().find(|job| job.kind == kind).map(|job| job.context.pacer.progress())
    }

    /// Lets one job of a `wanted` kind work for a slice, and gives its result if it finishes.
    pub fn work(&mut self, slice: Slice, wanted: fn(JobKind) -> bool) -> Option<Result<JobResult>> {
        let index = self.next_to_work(wanted)?;
        let RunningJob { context, work, .. } = &mut self.running[index];
        let result = slice.poll_while(work.as_mut(), || !context.is_waiting())?;
        self.running.remove(index);
        Some(result)
    }

    /// A job whose reply has come goes first. Otherwise the kinds take turns.
    fn next_to_work(&mut self, wanted: fn(JobKind) -> bool) -> Option<usize> {
        let ready: Vec<_> =
            self.ready().filter(|&index| wanted(self.running[index].kind)).collect();
        self.turn = self.turn.wrapping_add(1);
        let in_turn = ready[self.turn.checked_rem(ready.len())?];
        let answered = ready.into_iter().find(|&index| self.running[index].context.has_reply());
        Some(answered.unwrap_or(in_turn))
    }
}
