//! Fitting a model of the search to the program's answers.
//!
//! For each mistake, the best model that makes it (the champion) is set against the best that does not
//! (the rival). While the answers leave that open, the program is run on a board on which the two
//! differ. A mistake is named if the champion explains nearly all the answers, and the rival clearly
//! fewer.

use std::rc::Rc;

use super::experiment::{Difference, simplest};
use super::{DIAGNOSING, Observation};
use crate::board::Board;
use crate::check::case::Case;
use crate::check::examiner::{Examiner, Runner};
use crate::check::expansions::ExpansionChecker;
use crate::check::fault::FaultKind;
use crate::check::mistakes::{MODELLED, all_models};
use crate::check::model::{Model, TieBreak};
use crate::check::summary::NamedMistake;
use crate::check::task::Task;
use crate::check::traps::BoardFinder;
use crate::scene::submission::Mistake;
use crate::trial::small_board::SmallBoard;
use crate::work::{Progress, pause};

/// A model shares neither a program's ties nor its exact weight, so it may miss one answer for each
/// so many wrong ones.
const WRONG_ANSWERS_PER_MISS: usize = 10;
/// The rival must miss this many answers more than the champion, and two more for each that the
/// champion misses.
const LEAD: usize = 4;
/// For each mistake: the most experiments, and the most that may turn out otherwise than the champion
/// predicts.
const MOST_EXPERIMENTS: usize = 40;
const MOST_SETBACKS: usize = 5;
/// For how many rounds an experiment is sought. Most mistakes are not there, and some can never show,
/// so the longer search is kept for one that an answer already speaks for.
const FEW_ROUNDS: usize = 6;
const MANY_ROUNDS: usize = 40;

/// A model, and how it has done on the first `seen` observations.
struct Candidate {
    model: Model,
    mistake_count: usize,
    seen: usize,
    misses: usize,
}

struct Contest {
    champion: Model,
    /// `None` if every rival is too far behind to matter.
    rival: Option<Model>,
    /// Whether the rival misses at least two answers fewer than the champion.
    is_lost: bool,
}

struct Fit {
    task: Task,
    candidates: Vec<Candidate>,
    observations: Vec<Observation>,
    finder: BoardFinder,
}

pub async fn name_mistakes(
    examiner: &mut Examiner<'_, impl Runner>,
    task: Task,
    observations: Vec<Observation>,
) -> Vec<NamedMistake> {
    // Experiments are costly, and the deck has already set a trap for each model.
    if !observations.iter().any(|observation| is_misled(&observation.mended)) {
        return Vec::new();
    }
    let candidate = |model: Model| Candidate {
        mistake_count: model.mistakes().count(),
        model,
        seen: 0,
        misses: 0,
    };
    let candidates = all_models(task).into_iter().map(candidate).collect();
    let mut observations: Vec<_> = observations.into_iter().filter(is_telling).collect();
    // Wrong answers rule most models out at once.
    crate::sorting::sort_by_key(&mut observations, |observation| !is_misled(&observation.mended));
    let mut fit =
        Fit { task, candidates, observations, finder: BoardFinder::new(task, DIAGNOSING) };

    for mistake in MODELLED {
        fit.investigate(examiner, mistake).await;
    }
    // A later experiment may have changed the best model.
    let Some((best, _)) = fit.best(|_| true, fit.allowed_misses()).await else { return Vec::new() };
    for mistake in best.mistakes() {
        fit.investigate(examiner, mistake).await;
    }
    let mut named = Vec::new();
    for mistake in MODELLED {
        if let Some(Contest { champion, rival: None, .. }) = fit.contest(mistake).await
            && let Some(example) = fit.example(examiner, mistake, &champion).await
        {
            named.push(NamedMistake { mistake, example });
        }
    }
    named
}

/// Whether an answer says anything about how the program searches.
fn is_telling(Observation { mended, .. }: &Observation) -> bool {
    mended.needs_moves() && mended.judgement.answer.is_some()
}

/// Whether a case is wrong in a way that a model can be.
fn is_misled(case: &Case) -> bool {
    matches!(case.judgement.kind(), Some(FaultKind::Suboptimal | FaultKind::OutOfTurn))
}

/// Whether a model could have given a case's answer: an equal path, and the same order of expansions
/// if that was the fault.
async fn explains(task: Task, model: &Model, Case { board, judgement, .. }: &Case) -> bool {
    pause().await;
    if let (Some(FaultKind::OutOfTurn), Some(answer)) = (judgement.kind(), &judgement.answer) {
        let mut checker = ExpansionChecker::new(task, model, board);
        return checker.first_fault(&answer.expanded).await.is_none();
    }
    judgement.is_legal && model.could_find(board, &judgement.path)
}

impl Fit {
    fn allowed_misses(&self) -> usize {
        let wrong = self.observations.iter().filter(|observation| is_misled(&observation.mended));
        wrong.count() / WRONG_ANSWERS_PER_MISS
    }

    /// Of the models that `is_wanted` accepts, the one with the fewest misses and then the fewest
    /// mistakes, if it has at most `most_misses`. A model is tried only for as long as it is the best.
    async fn best(
        &mut self,
        is_wanted: impl Fn(&Model) -> bool,
        most_misses: usize,
    ) -> Option<(Model, usize)> {
        let mut wanted: Vec<_> =
            self.candidates.iter_mut().filter(|candidate| is_wanted(&candidate.model)).collect();
        crate::sorting::sort_by_key(&mut wanted, |candidate| candidate.mistake_count);
        for misses in 0..=most_misses {
            for candidate in &mut wanted {
                while candidate.misses <= misses {
                    let Some(Observation { mended, .. }) = self.observations.get(candidate.seen)
                    else {
                        return Some((candidate.model.clone(), candidate.misses));
                    };
                    candidate.seen += 1;
                    candidate.misses +=
                        usize::from(!explains(self.task, &candidate.model, mended).await);
                }
            }
        }
        None
    }

    /// `None` if no model with the mistake fits the answers.
    async fn contest(&mut self, mistake: Mistake) -> Option<Contest> {
        let (champion, misses) =
            self.best(|model| model.makes(mistake), self.allowed_misses()).await?;
        let needed_lead = LEAD + 2 * misses;
        let rival = self.best(|model| !model.makes(mistake), misses + needed_lead - 1).await;
        let is_lost = rival.as_ref().is_some_and(|(_, rival_misses)| rival_misses + 1 < misses);
        Some(Contest { champion, rival: rival.map(|(model, _)| model), is_lost })
    }

    /// Runs the program on boards that would show a mistake, until that is settled either way.
    async fn investigate(&mut self, examiner: &mut Examiner<'_, impl Runner>, mistake: Mistake) {
        let mut setbacks = 0;
        for _ in 0..MOST_EXPERIMENTS {
            let Some(Contest { champion, rival: Some(rival), is_lost: false }) =
                self.contest(mistake).await
            else {
                return;
            };
            if setbacks > MOST_SETBACKS || examiner.has_given_up() {
                return;
            }
            let task = self.task;
            let is_suspected = !self.examples(mistake, &champion).await.is_empty();
            let rounds = if is_suspected { MANY_ROUNDS } else { FEW_ROUNDS };
            let ties = self.likeliest_ties(&champion);
            let difference = Difference {
                task,
                champion: &champion,
                ties,
                rival: &rival,
                has_hung: examiner.has_hung(),
            };
            let known: Vec<_> = self.observations.iter().map(|it| &it.mended).collect();
            let Some(board) = difference.new_board(&mut self.finder, &known, rounds).await else {
                return;
            };
            let case = examiner.ask(board, Progress::new(DIAGNOSING, None)).await;
            let observation = Observation::new(task, case).await;
            let is_as_predicted = explains(task, &champion, &observation.mended).await
                && !explains(task, &rival, &observation.mended).await;
            setbacks += usize::from(!is_as_predicted);
            self.observations.extend(Some(observation).filter(is_telling));
        }
    }

    /// The ways of breaking ties with which a model gives the most of the program's answers.
    fn likeliest_ties(&self, model: &Model) -> Vec<TieBreak> {
        let agreements = TieBreak::ALL.map(|ties| {
            let agrees = |Observation { mended, .. }: &&Observation| {
                mended.judgement.is_legal
                    && model.finds_equal(ties, &mended.board, &mended.judgement.path)
            };
            self.observations.iter().filter(agrees).count()
        });
        let most = agreements.iter().max();
        let counted = TieBreak::ALL.into_iter().zip(&agreements);
        counted.filter(|&(_, count)| Some(count) == most).map(|(ties, _)| ties).collect()
    }

    /// The wrong answers that the champion explains, but would not without the mistake.
    async fn examples(&self, mistake: Mistake, champion: &Model) -> Vec<Rc<Case>> {
        let without_mistake = champion.without(mistake, self.task);
        let mut examples = Vec::new();
        for observation in self.observations.iter().filter(|it| is_misled(&it.mended)) {
            if explains(self.task, champion, &observation.mended).await
                && !explains(self.task, &without_mistake, &observation.mended).await
            {
                examples.push(observation.actual.clone());
            }
        }
        examples
    }

    /// The case that shows a mistake best: the one that the user sees, or else a small one on which
    /// the program would not have gone wrong in that way without the mistake.
    async fn example(
        &mut self,
        examiner: &mut Examiner<'_, impl Runner>,
        mistake: Mistake,
        champion: &Model,
    ) -> Option<Rc<Case>> {
        let task = self.task;
        let without_mistake = champion.without(mistake, task);
        let ties = self.likeliest_ties(champion);
        let examples = self.examples(mistake, champion).await;
        let first = &self.observations.first()?.actual;
        if examples.first().is_some_and(|example| Rc::ptr_eq(example, first)) {
            return Some(first.clone());
        }
        // On the best example, no other fault hides this one.
        let smallest = examples.into_iter().min_by_key(|case| (!is_misled(case), case.area()))?;
        let difference =
            Difference { task, champion, ties, rival: &without_mistake, has_hung: false };
        let holds = |board: &Board| difference.shows_on(board) && difference.misleads_on(board);
        let simpler = simplest(SmallBoard::from_board(&smallest.board), holds).await.board();
        if simpler == smallest.board || examiner.has_given_up() {
            return Some(smallest);
        }
        let case = examiner.ask(simpler, Progress::new(DIAGNOSING, None)).await;
        let shows_it = is_misled(&case) && !explains(task, &without_mistake, &case).await;
        Some(if shows_it { case } else { smallest })
    }
}
