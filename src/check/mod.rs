//! Checking someone else's search: ask it about boards that tell right from wrong, shrink the first
//! that it gets wrong, and name the mistake if its answers show one.
//!
//! Who runs the program is left open, so the command and the page share all of this.

mod deck;
mod diagnosis;
pub mod estimates;
mod expansions;
mod fault;
mod judge;
mod legality;
mod model;
pub mod recording;
mod suspects;
mod task;
#[cfg(test)]
mod tests;

use deck::Deck;
use diagnosis::{Diagnosis, diagnose};
use fault::FaultKind;
pub use judge::{Ending, Judgement, Reply, judge};
pub use task::Task;

use crate::figures::count;
use crate::format::protocol;
use crate::scene::submission::{Intent, Mistake};
use crate::trial::sketch::Sketch;
use crate::work::Progress;

pub const BOARDS: u32 = 80;
/// The same boards every time, so that a mark can be repeated.
pub const SEED: &str = "check";
/// A program that goes wrong early is still asked about so many boards, as evidence of why.
const EVIDENCE: u32 = 48;
const MOST_SHRINKING_RUNS: usize = 400;
/// Each costs the whole time limit.
const MOST_HANGS: usize = 2;
const MOST_TIE_BREAKS: usize = 8;
const SEEKING: &str = "Looking for the cause";

/// Whatever runs the program.
pub trait Runner {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply;
}

/// One board, and what the program made of it.
pub struct Case {
    sketch: Sketch,
    pub reply: Reply,
    pub judgement: Judgement,
}

impl Case {
    pub fn board(&self) -> crate::board::Board {
        self.sketch.board()
    }
}

pub struct Finding {
    /// The smallest board with the fault.
    pub case: Case,
    pub mistake: Option<Mistake>,
}

#[derive(Default)]
pub struct Summary {
    /// How many were asked about, up to and with the first that was answered wrongly.
    pub boards: u32,
    /// Whether the program ever listed its expansions.
    pub has_expansions: bool,
    /// On how many of them a heuristic alone was inconsistent.
    pub inconsistent: u32,
    pub finding: Option<Finding>,
}

impl Summary {
    fn count(&mut self, judgement: &Judgement) {
        self.boards += 1;
        self.has_expansions |= judgement.answer.as_ref().is_some_and(|it| !it.expanded.is_empty());
        if judgement.audit.as_ref().is_some_and(|audit| !audit.inconsistent.is_empty()) {
            self.inconsistent += 1;
        }
    }

    /// What a pass has shown.
    pub fn assurance(&self, task: Task) -> String {
        if task.intent == Intent::Heuristic {
            return match self.inconsistent {
                0 => "The estimate was never too high, and always consistent.".into(),
                boards => format!(
                    "The estimate was never too high. On {} it was inconsistent, so A* must reopen cells.",
                    count(boards.into(), "board")
                ),
            };
        }
        let [path, order] = task.promises();
        let order = if self.has_expansions { order } else { "It listed no expansions to judge." };
        let untried = if task.hides_mistakes() {
            " Some mistakes show only with diagonal moves, so check with those too."
        } else {
            ""
        };
        format!("{path} {order}{untried}")
    }
}

struct Examiner<'a, R> {
    task: Task,
    runner: &'a mut R,
    cases: Vec<Case>,
}

impl<R: Runner> Examiner<'_, R> {
    /// Asks about a board, which becomes the last of the cases.
    async fn ask(&mut self, sketch: Sketch, progress: Progress) -> Option<FaultKind> {
        let board = sketch.board();
        // A wall under an end has been opened.
        let sketch = Sketch { rows: board.grid.rows().map(<[u8]>::to_vec).collect(), ..sketch };
        let reply = self.runner.ask(protocol::question(&board, self.task.diagonal), progress).await;
        let judgement = judge(self.task, &board, &reply).await;
        let kind = judgement.kind();
        self.cases.push(Case { sketch, reply, judgement });
        kind
    }

    fn hangs(&self) -> usize {
        self.cases.iter().filter(|case| case.reply.ending == Ending::Hung).count()
    }

    /// Takes away whatever the fault of the last case does not need. Gives the smallest case's place.
    async fn shrink(&mut self) -> usize {
        let first = self.cases.len() - 1;
        let mut smallest = first;
        let kind = self.cases[first].judgement.kind();
        // It goes on from the change that last worked, and ends after a whole round in vain.
        let mut next = 0;
        let mut in_vain = 0;
        let mut simpler = self.cases[first].sketch.simpler();
        let mut tried = vec![self.cases[first].board()];
        while in_vain < simpler.len()
            && self.cases.len() - first <= MOST_SHRINKING_RUNS
            && self.hangs() < MOST_HANGS
        {
            next %= simpler.len();
            let sketch = &simpler[next];
            let board = sketch.board();
            let is_new = !tried.contains(&board);
            tried.extend(is_new.then_some(board));
            let size = tried[smallest - first].size();
            let progress = Progress::new(format!("Wrong on {size}: shrinking the board"), None);
            if is_new && self.ask(sketch.clone(), progress).await == kind {
                smallest = self.cases.len() - 1;
                in_vain = 0;
                simpler = self.cases[smallest].sketch.simpler();
            } else {
                next += 1;
                in_vain += 1;
            }
        }
        smallest
    }

    /// While two mistakes explain a case equally well, it asks about boards that tell them apart.
    async fn name_mistake(&mut self, shown: usize, deck: &mut Deck) -> Option<Mistake> {
        for _ in 0..MOST_TIE_BREAKS {
            let models = match diagnose(self.task, &self.cases[shown], &self.cases).await? {
                Diagnosis::Named(mistake) => return Some(mistake),
                Diagnosis::Torn(models) => models,
            };
            let sketch = deck.telling_apart(&models).await.filter(|_| self.hangs() == 0)?;
            self.ask(sketch, Progress::new(SEEKING, None)).await;
        }
        None
    }
}

pub async fn check(task: Task, seed: &str, boards: u32, runner: &mut impl Runner) -> Summary {
    let mut deck = Deck::new(task, seed, boards);
    let mut examiner = Examiner { task, runner, cases: Vec::new() };
    let mut summary = Summary::default();
    let first_fault = loop {
        let Some(sketch) = deck.deal().await else { return summary };
        let asked = summary.boards;
        let text = format!("Right on {}", count(asked.into(), "board"));
        let progress = Progress::new(text, Some(f64::from(asked) / f64::from(boards)));
        // The first boards are evidence enough, and a long check must not fill the memory.
        examiner.cases.truncate(BOARDS as usize);
        let fault = examiner.ask(sketch, progress).await;
        examiner.cases.last().into_iter().for_each(|case| summary.count(&case.judgement));
        if let Some(kind) = fault {
            break kind;
        }
    };
    let smallest = examiner.shrink().await;
    // The search round a heuristic is ours, so it has none of a search's mistakes.
    let is_worth_asking = first_fault != FaultKind::Garbled
        && task.intent != Intent::Heuristic
        && examiner.cases.iter().any(|case| case.judgement.answer.is_some());
    for _ in (summary.boards..EVIDENCE).filter(|_| is_worth_asking) {
        let Some(sketch) = deck.deal().await.filter(|_| examiner.hangs() == 0) else { break };
        examiner.ask(sketch, Progress::new(SEEKING, None)).await;
    }
    let mistake = match first_fault {
        FaultKind::Overestimate => Some(Mistake::Overestimates),
        _ if is_worth_asking => examiner.name_mistake(smallest, &mut deck).await,
        _ => None,
    };
    let case = examiner.cases.swap_remove(smallest);
    Summary { finding: Some(Finding { case, mistake }), ..summary }
}
