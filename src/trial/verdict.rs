//! A verdict in words on how good a result is and why, found by comparing it with the reference
//! search.

use super::{Optimum, Report};
use crate::board::{Board, Diagonal, End, Shape, WALL, in_moves};
use crate::figures::{count, decimal};
use crate::options::{OptionTable, Whole};
use crate::search::{
    ASTAR, Aim, Budget, Guarantee, Heuristic, OptionKey, Options, Outcome, Problem, Route,
    Settings, Weight,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub tone: Tone,
    pub headline: String,
    pub reason: String,
    pub fix: Option<Fix>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Caution,
}

/// Settings that avoid what the verdict warns of, and a label for the change.
#[derive(Debug, Clone, PartialEq)]
pub struct Fix {
    pub label: String,
    pub settings: Settings,
}

impl Fix {
    fn nearest(settings: &Settings) -> Self {
        Self { label: "Get as near as possible".into(), settings: settings.with_nearest(true) }
    }

    fn no_budget(settings: &Settings) -> Self {
        let options = Options { budget: Budget::UNLIMITED, ..settings.options };
        Self { label: "Lift the budget".into(), settings: Settings { options, ..*settings } }
    }

    /// A* under the rule of movement in effect, with the cheapest path guaranteed. A setting that
    /// the present solver ignores does not take effect again.
    pub fn astar(settings: &Settings) -> Self {
        let is_admissible =
            settings.takes(OptionKey::Heuristic) && !settings.heuristic_overestimates();
        let options = Options {
            heuristic: if is_admissible { settings.options.heuristic } else { Heuristic::Auto },
            weight: Weight::PLAIN,
            time_limit: settings.options.time_limit,
            ..settings.effective()
        };
        Self { label: "Use A*".into(), settings: Settings { solver: &ASTAR, options, ..*settings } }
    }
}

impl Verdict {
    pub fn new(board: &Board, settings: &Settings, report: &Report) -> Self {
        if let Aim::ClosedEnd(end) = report.problem.aim {
            return Self::no_room(board, settings, end);
        }
        match (&report.route, &report.optimum) {
            (Some(route), Optimum::Cheapest(best)) if report.outcome == Outcome::Nearest => {
                Self::for_nearest(board, settings, route, best, report)
            }
            (Some(route), Optimum::Cheapest(best)) if settings.solver.is_any_angle() => {
                Self::for_any_angle(route, best)
            }
            (Some(route), Optimum::Cheapest(best)) => {
                Self::for_path(board, settings, route, best, report)
            }
            _ if report.outcome == Outcome::TimeLimit => {
                Self::out_of_time(settings, &whether_path_exists(report))
            }
            _ if report.outcome == Outcome::GaveUp => Self::gave_up(settings, report),
            (None, Optimum::Sealed(reached)) if settings.options.budget.is_set() => {
                Self::out_of_range(settings, reached.len())
            }
            (None, Optimum::Cheapest(_))
                if settings.options.budget.is_set()
                    && settings.guarantee() != Guarantee::Cheapest =>
            {
                Self::over_budget(settings, report)
            }
            (None, Optimum::Sealed(reached)) => Self {
                tone: Tone::Caution,
                headline: "No path".into(),
                reason: format!(
                    "{} The start can reach {}.",
                    why_unreachable(board, &report.problem),
                    count(reached.len() as u64, "cell")
                ),
                fix: Some(Fix::nearest(settings)),
            },
            _ => Self {
                tone: Tone::Caution,
                headline: "The check failed".into(),
                reason: "The solver and the reference search disagree on whether a path exists. \
                         That is a bug in Mazelab: please report it with this board's link."
                    .into(),
                fix: None,
            },
        }
    }

    fn out_of_range(settings: &Settings, cells_in_range: usize) -> Self {
        Self {
            tone: Tone::Caution,
            headline: "No path within the budget".into(),
            reason: format!(
                "For a cost of {} or less, the start can reach {}.",
                settings.options.write(OptionKey::Budget),
                count(cells_in_range as u64, "cell")
            ),
            fix: Some(Fix::no_budget(settings)),
        }
    }

    /// For a solver that has missed every path within the budget.
    fn over_budget(settings: &Settings, report: &Report) -> Self {
        Self {
            tone: Tone::Caution,
            headline: "It found no path within the budget".into(),
            reason: format!("{} {}", whether_path_exists(report), why_suboptimal(settings)),
            fix: Some(fix_for_cheapest(settings)),
        }
    }

    fn no_room(board: &Board, settings: &Settings, end: End) -> Self {
        let (name, location) = match end {
            End::Start => ("the start", board.start().to_string()),
            End::Goal if board.goals.len() > 1 => ("any goal", board.goals.to_string()),
            End::Goal => ("the goal", board.goal().to_string()),
        };
        let options = Options { unit: Whole(1), ..settings.options };
        Self {
            tone: Tone::Caution,
            headline: format!("No path: no room at {name}"),
            reason: format!(
                "A unit of {0} × {0} cells does not fit with its top left cell on {location}.",
                settings.options.unit.0
            ),
            fix: Some(match end {
                End::Start => Fix {
                    label: "Use a unit of one cell".into(),
                    settings: Settings { options, ..*settings },
                },
                End::Goal => Fix::nearest(settings),
            }),
        }
    }

    fn for_nearest(
        board: &Board,
        settings: &Settings,
        route: &Route,
        best: &Route,
        report: &Report,
    ) -> Self {
        let is_suboptimal = route.cost > best.cost;
        let about_path = match route.moves() {
            0 => "That is the start itself.".into(),
            _ if settings.solver.is_any_angle() => {
                format!("The path there is {}.", any_angle_saving(route, best))
            }
            _ if is_suboptimal => {
                format!("The path there is {} above the cheapest.", percent_difference(route, best))
            }
            _ => format!("The path there is the cheapest.{}", about_turns(report, route)),
        };
        let (headline, why) = if settings.options.budget.is_set() {
            ("As near as the budget allows", "No goal is within the budget.".into())
        } else {
            ("No path, so as near as possible", why_unreachable(board, &report.problem))
        };
        Self {
            tone: Tone::Caution,
            headline: headline.into(),
            reason: format!(
                "{why} Of all that the start can reach, {} is closest in a straight line. {about_path}",
                board.layout().point(route.end())
            ),
            fix: is_suboptimal.then(|| fix_for_cheapest(settings)),
        }
    }

    fn for_any_angle(route: &Route, best: &Route) -> Self {
        Self {
            tone: Tone::Good,
            headline: format!("Any-angle path, {}", any_angle_saving(route, best)),
            reason:
                "It is never longer than the cheapest path by moves that cut no corners. A shorter \
                     one at any angle may exist."
                    .into(),
            fix: None,
        }
    }

    fn for_path(
        board: &Board,
        settings: &Settings,
        route: &Route,
        best: &Route,
        report: &Report,
    ) -> Self {
        if route.cost > best.cost {
            return Self {
                tone: Tone::Caution,
                headline: format!(
                    "Path found, {} above the cheapest",
                    percent_difference(route, best)
                ),
                reason: which_goal(board, route, best) + &why_suboptimal(settings),
                fix: Some(fix_for_cheapest(settings)),
            };
        }
        let moves_are_equal = !board.grid.has_costs()
            && board.grid.shape() != Shape::Weave
            && settings.effective().diagonal == Diagonal::Never;
        let guarantee = match settings.guarantee() {
            Guarantee::Cheapest => Some(settings.proof()),
            Guarantee::FewestMoves if moves_are_equal => {
                Some("It finds the fewest moves, and here every move costs the same.")
            }
            _ => None,
        };
        let (how, reason) = match guarantee {
            Some(reason) => ("by guarantee", reason.to_owned()),
            None if report.is_only_route => {
                let goal = if board.goals.len() > 1 { "any goal" } else { "the goal" };
                ("the only one", format!("No other route leads to {goal}."))
            }
            None => ("by luck", why_suboptimal(settings)),
        };
        let field = report.field.as_ref().map(|_| {
            format!(" The field leads {} to a goal.", count(report.stats.expanded, "cell"))
        });
        let reason = which_goal(board, route, best)
            + &reason
            + &field.unwrap_or_default()
            + &about_turns(report, route);
        Self { tone: Tone::Good, headline: format!("Cheapest path, {how}"), reason, fix: None }
    }

    fn gave_up(settings: &Settings, report: &Report) -> Self {
        Self {
            tone: Tone::Caution,
            headline: "Gave up: it is walking in a circle".into(),
            reason: format!(
                "The wall led back to where it began, without passing the goal. {}",
                whether_path_exists(report)
            ),
            fix: report.optimum.cheapest().map(|_| Fix::astar(settings)),
        }
    }

    fn out_of_time(settings: &Settings, fact: &str) -> Self {
        let name = settings.solver.name;
        Self {
            tone: Tone::Caution,
            headline: "Stopped at the time limit".into(),
            reason: format!(
                "{fact} {name} remembers only its current path, so it walks the same cells again \
                 and again."
            ),
            fix: Some(Fix::astar(settings)),
        }
    }
}

/// On a board with several goals, a sentence on where the route ends.
fn which_goal(board: &Board, route: &Route, best: &Route) -> String {
    let [end, best_end] = [route, best].map(|route| board.layout().point(route.end()));
    match board.goals.len() {
        1 => String::new(),
        _ if route.cost > best.cost && end != best_end => {
            format!("It ends at {end}, but the goal at {best_end} is cheaper to reach. ")
        }
        count => format!("Of the {count} goals, none is cheaper to reach than {end}. "),
    }
}

/// With `straight`, a further sentence on the route's turns.
fn about_turns(Report { problem, .. }: &Report, route: &Route) -> String {
    match route.turns(&problem.grid) {
        _ if !problem.options.straight => String::new(),
        0 => " It has no turn.".into(),
        turns => format!(" It has {}, and none as cheap has fewer.", count(turns as u64, "turn")),
    }
}

fn why_unreachable(board: &Board, problem: &Problem) -> String {
    let has_room = board.goals().iter().any(|&goal| problem.grid.at(goal) != WALL);
    let goal = if board.goals.len() > 1 { "every goal" } else { "the goal" };
    match problem.options.unit.0 {
        side if !has_room => format!("A unit of {side} × {side} cells has no room at the goal."),
        1 => format!("Walls cut {goal} off."),
        side => format!("For a unit of {side} × {side} cells, walls cut {goal} off."),
    }
}

fn whether_path_exists(report: &Report) -> String {
    let within = report.problem.settings().within_budget();
    match (report.optimum.cheapest().map(|best| decimal(in_moves(best.cost))), report.problem.aim) {
        (Some(cost), Aim::Goals) => format!("A path exists, costing {cost}."),
        (Some(cost), _) => {
            format!("No path exists{within}, and one to the nearest cell costs {cost}.")
        }
        (None, _) => format!("No path exists{within}."),
    }
}

/// How a route at any angle compares with the cheapest by moves.
fn any_angle_saving(route: &Route, best: &Route) -> String {
    if route.cost < best.cost {
        format!("{} shorter than the grid's cheapest", percent_difference(route, best))
    } else {
        "as long as the grid's cheapest".into()
    }
}

/// How far a route's cost is from the cheapest, as a percentage that is never rounded to 0.
fn percent_difference(route: &Route, best: &Route) -> String {
    let percent = route.cost.abs_diff(best.cost) as f64 / best.cost as f64 * 100.0;
    if percent < 0.1 {
        "under 0.1%".into()
    } else if percent < 10.0 {
        format!("{}%", decimal((percent * 10.0).round() / 10.0))
    } else {
        format!("{percent:.0}%")
    }
}

/// Every reason why these settings may miss the cheapest path.
fn why_suboptimal(settings: &Settings) -> String {
    if let Some(caveat) = settings.solver.lesson().caveat {
        return caveat.to_owned();
    }
    let heuristic = settings
        .heuristic_overestimates()
        .then(|| "Manhattan overestimates: it counts a diagonal move as 2, not 1.41.".to_owned());
    let weight = settings.is_weighted().then(|| {
        let weight = settings.options.write(OptionKey::Weight);
        let name = settings.solver.name;
        format!("A weight of {weight} can make the estimate too high, so {name} commits early.")
    });
    [heuristic, weight].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The smallest change of settings that guarantees the cheapest path.
fn fix_for_cheapest(settings: &Settings) -> Fix {
    if settings.solver.guarantee != Guarantee::Cheapest {
        return Fix::astar(settings);
    }
    let label = match (settings.heuristic_overestimates(), settings.is_weighted()) {
        (true, true) => "Use octile and weight 1",
        (true, false) => "Use octile",
        (false, _) => "Use weight 1",
    };
    let heuristic = if settings.heuristic_overestimates() {
        Heuristic::Octile
    } else {
        settings.options.heuristic
    };
    let options = Options { heuristic, weight: Weight::PLAIN, ..settings.options };
    Fix { label: label.into(), settings: Settings { options, ..*settings } }
}
