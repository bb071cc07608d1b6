//! A search's events in words. Each sentence comes with its line of pseudocode, so the two agree.

use super::notation::addition;
use super::{Figure, Inspector};
use crate::board::{Cost, End, Point, in_moves};
use crate::figures::{count, decimal};
use crate::lesson::{SortKey, Statement};
use crate::scene::Part;
use crate::search::{
    Aim, Event, Guarantee, JoinReason, Meeting, Node, PLAIN_WEIGHT, PopReason, PushReason,
    Relaxation, RelaxationResult, Stop, Ties,
};

/// A sentence, with the line of pseudocode that it is about.
type Remark = (Statement, String);

pub struct Explanation {
    pub text: String,
    /// The line that the text ends on.
    pub line: Option<Statement>,
}

fn format_cost(cost: Cost) -> String {
    decimal(in_moves(cost))
}

impl Inspector {
    pub fn explain(&self, part: Part) -> Explanation {
        let ending = || self.last_step.stop.map(|stop| self.explain_ending(stop));
        let remarks = match self.edge(part) {
            Some((edge, meeting)) => vec![
                Some(self.explain_relaxation(edge)),
                meeting.map(|meeting| self.explain_meeting(&meeting)),
            ],
            None if part == Part::Take => vec![self.explain_first_event()],
            None if part != Part::Whole && self.last_step.stop.is_some() => vec![ending()],
            None => {
                let mut meetings =
                    self.last_step.edges.iter().filter_map(|(_, meeting)| meeting.as_ref());
                let best = meetings.rfind(|meeting| meeting.beaten_by.is_none());
                vec![
                    self.explain_first_event(),
                    best.map(|meeting| self.explain_meeting(meeting)),
                    ending(),
                ]
            }
        };
        let (lines, sentences): (Vec<_>, Vec<_>) = remarks.into_iter().flatten().unzip();
        let line = lines.last().copied();
        let text = match line {
            None => "Nothing has happened yet.".into(),
            Some(Statement::Meet) if self.last_step.stop.is_none() => {
                sentences.join(" ") + " That is not yet sure to be the best, so the search goes on."
            }
            Some(_) => sentences.join(" "),
        };
        Explanation { text, line }
    }

    /// The goals that the search heads for.
    fn goals(&self) -> Vec<Point> {
        self.problem().goals.iter().map(|goal| self.point(goal)).collect()
    }

    /// Describes what the step did first.
    fn explain_first_event(&self) -> Option<Remark> {
        let goal = match self.goals()[..] {
            [only] => only.to_string(),
            ref all => format!("all {} goals", all.len()),
        };
        let start = self.board.start();
        let first =
            self.last_step.events.iter().find(|event| !matches!(event, Event::CutOff(_)))?;
        Some(match *first {
            Event::Queued { .. } if self.settings.options.bidirectional => (
                Statement::Begin,
                format!("S's side begins with {start} waiting, and G's with {goal}."),
            ),
            Event::Queued { node, .. } if node.side == End::Goal => (
                Statement::Begin,
                format!("The search begins with {goal} waiting, and works backwards."),
            ),
            Event::Queued { .. } => {
                (Statement::Begin, format!("The search begins with the start, {start}, waiting."))
            }
            Event::Expanded(node) => {
                (Statement::Take, self.turn_prefix(&node) + &self.explain_expansion(&node))
            }
            Event::Round(round) if round.number == 1 => {
                let threshold = format_cost(round.threshold);
                (Statement::Deepen, format!("The first threshold is the start's f, {threshold}."))
            }
            Event::Round(round) => (
                Statement::Deepen,
                format!(
                    "The last round found nothing, so the threshold rises to {}, the least f that \
                     it cut off, and {start} is pushed again.{}",
                    format_cost(round.threshold),
                    self.explain_cut_offs()
                ),
            ),
            Event::Pushed { node, why, .. } => self.explain_push(&node, why),
            Event::Popped { cell, why, .. } => {
                let cell = self.point(cell);
                let top = self.waiting.first().map_or(start, |top| self.point(top.cell));
                let popped =
                    self.last_step.events.iter().filter_map(|event| event.subject()).count();
                let text = match why {
                    PopReason::NothingToTry => {
                        format!("{cell} has no neighbour left to try, so it is popped.")
                    }
                    PopReason::Loop => format!(
                        "The wall leads from {cell} back to {top}, so the route drops {}.",
                        count(popped as u64, "cell")
                    ),
                    PopReason::AllChalked => format!(
                        "Every passage from {cell} is chalked, so the walker goes back to {top}."
                    ),
                };
                (Statement::Pop, text)
            }
            Event::TurnedBack { cell, direction: way } => {
                let [from, to] = [cell, self.board.grid.next(cell, way)].map(|at| self.point(at));
                let text =
                    format!("The passage from {from} meets chalk at {to}, so the walker returns.");
                (Statement::TurnBack, text)
            }
            Event::Filled { cell } => (
                Statement::Fill,
                format!("{} has one way out at most, so it is filled.", self.point(cell)),
            ),
            _ => return None,
        })
    }

    fn turn_prefix(&self, node: &Node) -> String {
        if self.settings.options.bidirectional {
            format!("{}'s turn: ", node.side.initial())
        } else {
            String::new()
        }
    }

    fn explain_expansion(&self, head: &Node) -> String {
        let point = self.point(head.cell);
        let sum = self.notation.sum(head);
        let rest = match self.last_step.queue.as_slice() {
            [] => return format!("The filling is over, so the search takes the start, {point}."),
            [_] => return format!("{point} was the only cell waiting, with {sum}."),
            [_, rest @ ..] => rest,
        };
        let next = &rest[0];
        let other = self.point(next.cell);
        if self.settings.solver.lesson().sort_key == SortKey::Moves {
            return format!("{point} had waited longest, with {sum}; {other} came next.");
        }
        let tied = rest.iter().take_while(|node| node.priority == head.priority).count() as u64;
        if tied == 0 {
            let next = match Figure::F.formatted(next) {
                same if same == Figure::F.formatted(head) => ", higher by less than 0.01".into(),
                figure => format!(" at {figure}"),
            };
            return format!("{point} had the lowest, {sum}; next was {other}{next}.");
        }
        let rule = match self.settings.options.ties {
            Ties::Oldest => "it was queued first".into(),
            Ties::Newest => "it was queued last".into(),
            Ties::LargerCost if head.g > next.g => format!("its g is larger than that of {other}"),
            Ties::LargerCost => format!("it comes before {other} in reading order"),
        };
        format!(
            "{point} had the lowest, {sum}, level with {}, and won because {rule}.",
            count(tied, "other")
        )
    }

    fn explain_relaxation(
        &self,
        Relaxation { offer, shortcut, result: ruling }: &Relaxation,
    ) -> Remark {
        let g = format_cost(offer.g);
        let (line, text) = match ruling {
            RelaxationResult::New => {
                (Statement::Queue, format!("is new, so it is queued with g = {g}."))
            }
            RelaxationResult::Cheaper(old) => {
                let fall = match format_cost(old.node.g) {
                    same if same == g => "by less than 0.01,".into(),
                    old => format!("from {old}"),
                };
                (Statement::Queue, format!("is cheaper this way: g falls {fall} to {g}."))
            }
            RelaxationResult::NoCheaper(old) => (
                Statement::Compare,
                format!(
                    "already waits with g = {}, and this way's {g} is no better.",
                    format_cost(old.node.g)
                ),
            ),
            RelaxationResult::OverBudget => {
                let is_estimated = offer.h > 0 && !self.settings.heuristic_overestimates();
                let (figure, cost) =
                    if is_estimated { ("g + h", offer.g + offer.h) } else { ("g", offer.g) };
                let cost = format_cost(cost);
                (
                    Statement::Skip,
                    format!("would have {figure} = {cost}, which is over the budget."),
                )
            }
            RelaxationResult::Expanded(old) if offer.g < old.node.g => (
                Statement::Skip,
                "is already expanded, and is left alone though this way is cheaper.".into(),
            ),
            RelaxationResult::Expanded(_) => {
                (Statement::Skip, "is already expanded, and is left alone.".into())
            }
        };
        let sight = shortcut.filter(|_| line != Statement::Skip).map(|from| {
            format!(" That is in a straight line from {}, which sees it.", self.point(from))
        });
        let turn = self.turn_prefix(offer);
        let point = self.point(offer.cell);
        (line, format!("{turn}{point} {text}{}", sight.unwrap_or_default()))
    }

    fn explain_meeting(
        &self,
        &Meeting { cell, halves: [near, far], beaten_by }: &Meeting,
    ) -> Remark {
        let path = self.notation.measured(&addition(near, PLAIN_WEIGHT, far), near + far);
        let kept = beaten_by.map(|best| {
            format!(
                " The earlier one of {} is kept.",
                self.notation.measured(&format_cost(best), best)
            )
        });
        let point = self.point(cell);
        (
            Statement::Meet,
            format!("The sides meet at {point}, on a path of {path}.{}", kept.unwrap_or_default()),
        )
    }

    fn explain_push(&self, node: &Node, why: PushReason) -> Remark {
        let point = self.point(node.cell);
        let from = self.waiting.get(1).map_or(point, |below| self.point(below.cell));
        let (line, text) = match why {
            PushReason::Start => (Statement::Begin, format!("It begins at the start, {point}.")),
            PushReason::FirstUnvisited => (
                Statement::Push,
                format!("{point} is the first neighbour of {from} not yet visited."),
            ),
            PushReason::WithinThreshold(threshold) => (
                Statement::Push,
                format!(
                    "{point} is the next neighbour of {from} within the threshold of {}: {}.",
                    format_cost(threshold),
                    self.notation.sum(node)
                ),
            ),
            PushReason::SeekingWall => (
                Statement::SeekWall,
                format!("No wall is beside {from}, so the walker goes straight on to {point}."),
            ),
            PushReason::AlongWall => (
                Statement::Push,
                format!("The wall on the walker's left leads from {from} to {point}."),
            ),
            PushReason::Unchalked => (
                Statement::Push,
                format!("The passage from {from} to {point} is new, so it is chalked."),
            ),
        };
        (line, text + &self.explain_cut_offs())
    }

    fn explain_cut_offs(&self) -> String {
        let cells = self.last_step.events.iter().filter_map(|event| match event {
            Event::CutOff(node) => {
                Some(format!("{} at f = {}", self.point(node.cell), Figure::F.formatted(node)))
            }
            _ => None,
        });
        let cells = cells.collect::<Vec<_>>().join(" and ");
        if cells.is_empty() { cells } else { format!(" The threshold cuts off {cells}.") }
    }

    /// Why the search stopped, and what the budget or `straight` then made of its path.
    fn explain_ending(&self, stop: Stop) -> Remark {
        let (line, text) = self.explain_stop(stop);
        let has_path =
            matches!(stop, Stop::AtGoal | Stop::Joined { .. } | Stop::Covered { has_start: true });
        let afterword = if has_path && !self.has_path() {
            " But its path costs more than the budget."
        } else if has_path && self.problem().options.straight {
            " Of all paths of that cost, one with the fewest turns is drawn."
        } else {
            ""
        };
        (line, text + afterword)
    }

    fn explain_stop(&self, stop: Stop) -> Remark {
        let within = self.settings.within_budget();
        let no_path =
            |cause: &str| (Statement::RunOut, format!("{cause}, so there is no path{within}."));
        match stop {
            Stop::AtGoal => (
                Statement::Arrive,
                match &self.goals()[..] {
                    [only] if self.problem().aim != Aim::Goals => {
                        format!("It has reached {only}, which is as near to a goal as it can get.")
                    }
                    [only] => format!("It has reached the goal, {only}, so the search is done."),
                    all => format!(
                        "It has reached one of the {} goals, so the search is done.",
                        all.len()
                    ),
                },
            ),
            Stop::Joined { cell, cost, grounds } => {
                let (line, cause) = self.explain_grounds(grounds);
                let path = self.notation.measured(&format_cost(cost), cost);
                let point = self.point(cell);
                (
                    line,
                    format!("{cause} So the search stops with the path of {path} through {point}."),
                )
            }
            Stop::QueueEmpty(side) if self.settings.options.bidirectional => {
                no_path(&format!("{}'s queue is empty and the sides have not met", side.initial()))
            }
            Stop::QueueEmpty(_) => no_path("The queue is empty"),
            Stop::Covered { has_start } => {
                let end = if has_start {
                    "The path follows them from the start."
                } else {
                    "The start has none, so there is no path."
                };
                (Statement::Arrive, format!("The queue is empty, and all arrows are drawn. {end}"))
            }
            Stop::ClosedEnd(End::Start) => no_path("The unit does not fit at the start"),
            Stop::ClosedEnd(End::Goal) => no_path("The unit fits at no goal"),
            Stop::StackEmpty => no_path("The stack is empty"),
            Stop::NothingCutOff => no_path("This round's threshold cut nothing off"),
            Stop::AllChalked => no_path("The start has no passage left to try"),
            Stop::WalledIn => no_path("The start is walled in"),
            Stop::Circled => {
                let text = "Its next move would repeat its first along the wall, so it gives up.";
                (Statement::GiveUp, text.into())
            }
        }
    }

    fn explain_grounds(&self, grounds: JoinReason) -> Remark {
        let text = match grounds {
            JoinReason::HeadsAddUp([near, far]) => format!(
                "The two queues' lowest g add up to {}, and no path still unseen can beat that.",
                addition(near, PLAIN_WEIGHT, far)
            ),
            JoinReason::HeadReaches(head) => format!(
                "The lowest f in {}'s queue is {}, {}",
                head.side.initial(),
                Figure::F.formatted(&head),
                if self.settings.guarantee() == Guarantee::Cheapest {
                    "and no path still unseen can beat that."
                } else {
                    "which promises nothing better, though this estimate can be too high."
                }
            ),
            JoinReason::FirstContact => {
                "This solver looks no further once the sides have met.".into()
            }
            JoinReason::QueueEmpty(side) => {
                return (Statement::RunOut, format!("{}'s queue is empty.", side.initial()));
            }
        };
        (Statement::Settle, text)
    }
}
