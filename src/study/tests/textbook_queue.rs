//! The [textbook](super::textbook)'s solvers with a queue.

use std::collections::HashSet;

use super::textbook::{
    Entry, Lesson, Row, Rules, STRAIGHT, Says, Screen, Step, beside, says, shown, shown_hundredths,
};
use crate::board::{Diagonal, Point};
use crate::options::OptionTable;
use crate::search::OptionKey;
use crate::search::tests::oracle;

struct Working<'a> {
    rules: &'a Rules<'a>,
    now: Screen,
    /// Each side's waiting cells, in the order that they were queued at their present cost.
    arrivals: [Vec<Point>; 2],
    filled: HashSet<Point>,
    best: Option<(u64, Point)>,
}

pub fn lesson(rules: &Rules) -> Lesson {
    let start = rules.end(0);
    let goal = rules.end(1);
    let both = rules.settings.options.bidirectional;
    let mut work = Working {
        rules,
        now: Screen::default(),
        arrivals: Default::default(),
        filled: HashSet::new(),
        best: (both && start == goal).then_some((0, start)),
    };
    let mut lesson = if rules.is(&["dead-end-fill"]) { work.fill() } else { Vec::new() };
    for side in work.sides() {
        work.enqueue(
            side,
            rules.end(side),
            Entry { g: 0, parent: None, moves: 0, state: "Waiting" },
        );
    }
    if lesson.is_empty() {
        let says = says!("queue", "begins with", rules.end(*work.sides().start()))
            .and(both.then_some(goal));
        lesson.push(vec![work.screen(vec![says], Some(0))]);
    }
    for side in work.sides().cycle() {
        let (screens, is_last) = work.expand(side);
        lesson.push(screens);
        if is_last {
            break;
        }
    }
    lesson
}

impl Working<'_> {
    fn sides(&self) -> std::ops::RangeInclusive<usize> {
        if self.rules.is(&["flow"]) {
            1..=1
        } else {
            0..=usize::from(self.rules.settings.options.bidirectional)
        }
    }

    fn fill(&mut self) -> Lesson {
        let rules = self.rules;
        let blank = |says| Screen { says, tables: vec![vec![]], ..Screen::default() };
        let mut lesson = vec![vec![blank(vec![])]];
        let mut onward = None;
        let mut unseen = rules.board.size().points().filter(|_| rules.end(0) != rules.end(1));
        loop {
            let exits = |at: Point| {
                let all = rules.moves(at, "urdl").into_iter().map(|step| beside(at, step));
                all.filter(|next| !self.filled.contains(next)).collect::<Vec<_>>()
            };
            let is_dead_end = |at: &Point| {
                rules.board.cost(*at).is_some()
                    && !self.filled.contains(at)
                    && ![rules.end(0), rules.end(1)].contains(at)
                    && exits(*at).len() < 2
            };
            let Some(at) = onward.filter(is_dead_end).or_else(|| unseen.find(is_dead_end)) else {
                return lesson;
            };
            onward = exits(at).pop();
            self.filled.insert(at);
            lesson.push(vec![blank(vec![says!("fill it", "is filled", at)])]);
        }
    }

    fn enqueue(&mut self, side: usize, at: Point, entry: Entry) {
        self.now.cells[side].insert(at, entry);
        self.arrivals[side].retain(|&other| other != at);
        self.arrivals[side].push(at);
    }

    fn queue(&self, side: usize) -> Vec<Row> {
        let rules = self.rules;
        let row = |&at| (side, at, self.now.cells[side][&at].g);
        let mut rows: Vec<_> = self.arrivals[side].iter().map(row).collect();
        if rules.is(&["bfs", "dead-end-fill"]) {
            return rows;
        }
        match rules.settings.options.write(OptionKey::Ties).as_str() {
            "larger-g" => rows.sort_by_key(|&(_, at, g)| (u64::MAX - g, at.y, at.x)),
            "newest" => rows.reverse(),
            _ => {}
        }
        rows.sort_by_key(|&row| rules.priority(row));
        rows
    }

    fn screen(&self, says: Vec<Says>, next: Option<usize>) -> Screen {
        let tables = self.sides().map(|side| self.queue(side)).collect();
        Screen { says, tables, marked: next.map(|side| (side, 0)), ..self.now.clone() }
    }

    fn why_first(&self, queue: &[Row]) -> Says {
        let rules = self.rules;
        let head @ (_, at, g) = queue[0];
        let lead = |words| says!("take the one", words, at).and(rules.sum(head));
        let Some(&next @ (_, other, other_g)) = queue.get(1) else {
            let is_first = rules.is(&["dead-end-fill"]) && g == 0;
            return if is_first {
                says!("take the one", "filling is over", at)
            } else {
                lead("only cell")
            };
        };
        let level =
            queue.iter().filter(|&&row| rules.priority(row) == rules.priority(head)).count() - 1;
        let [least, second] = [head, next].map(|row| shown_hundredths(rules.priority(row)));
        match rules.settings.options.write(OptionKey::Ties).as_str() {
            _ if rules.is(&["bfs", "dead-end-fill"]) => lead("waited longest").and([other]),
            _ if level == 0 && least == second => lead("higher by less").and([other]).and([0.01]),
            _ if level == 0 => lead("next was").and([other]).and([second]),
            "oldest" => lead("queued first").and([level]),
            "newest" => lead("queued last").and([level]),
            _ if g > other_g => lead("g is larger").and([level]).and([other]),
            _ => lead("reading order").and([level]).and([other]),
        }
    }

    /// The step's screens, and whether it is the last.
    fn expand(&mut self, side: usize) -> (Vec<Screen>, bool) {
        let rules = self.rules;
        let queue = self.queue(side);
        let at = queue[0].1;
        let both = rules.settings.options.bidirectional;
        self.arrivals[side].retain(|&other| other != at);
        self.now.cells[side].get_mut(&at).unwrap().state = "Expanded";
        let has_arrived = !both && side == 0 && at == rules.end(1);
        let edges = if has_arrived { Vec::new() } else { self.edges(side, at) };

        let offers: Vec<_> = edges.iter().map(|(to, entry)| (side, *to, entry.g)).collect();
        let lead = self.why_first(&queue);
        let mut parts = Vec::new();
        let mut meeting = None;
        let within = |work: &Self, says, marked| Screen {
            says,
            tables: vec![offers.clone()],
            marked,
            ..work.now.clone()
        };
        let taken = within(self, vec![lead.clone()], None);
        for (place, &(to, entry)) in edges.iter().enumerate() {
            let best = self.best;
            let mut says = self.relax(side, to, entry);
            let shortcut = entry.parent.filter(|&parent| parent != at && says[0].line != "skip it");
            says.extend(shortcut.map(|parent| says!(says[0].line, "straight line from", parent)));
            meeting = if self.best == best { meeting } else { says.last().cloned() };
            parts.push(within(self, says, Some((0, place))));
        }
        let stop = if has_arrived { Some(rules.arrival()) } else { self.stop() };
        let next = stop.is_none().then_some(if both { 1 - side } else { 0 });
        parts.insert(
            0,
            if edges.is_empty() { self.screen(vec![lead.clone()], next) } else { taken },
        );
        parts.extend(stop.clone().map(|stop| self.screen(vec![stop], next)));
        parts.insert(
            0,
            self.screen([Some(lead), meeting, stop].into_iter().flatten().collect(), next),
        );
        for part in parts.iter_mut().take(2 + edges.len()).filter(|_| both) {
            part.says.insert(0, says!("", ["S's turn", "G's turn"][side]));
        }
        (parts, next.is_none())
    }

    fn relax(&mut self, side: usize, to: Point, entry: Entry) -> Vec<Says> {
        let g = shown(entry.g);
        let old = self.now.cells[side].get(&to);
        let queued = match old {
            Some(old) if old.state == "Expanded" => {
                let words =
                    if entry.g < old.g { "though this way is cheaper" } else { "left alone." };
                return vec![says!("skip it", words, to)];
            }
            Some(old) if old.g <= entry.g => {
                return vec![says!("if it is new", "no better", to, shown(old.g), g)];
            }
            Some(old) => says!("queue it", "g falls", to, shown(old.g), g),
            None => says!("queue it", "is new", to, g),
        };
        self.enqueue(side, to, entry);
        let [Some(near), Some(far)] = self.now.cells.each_ref().map(|cells| cells.get(&to)) else {
            return vec![queued];
        };
        let total = near.g + far.g;
        let kept = self.best.filter(|best| best.0 <= near.g + far.g);
        self.best = kept.or(Some((total, to)));
        let met = says!("if met", "sides meet", to, shown(near.g), shown(far.g), shown(total));
        vec![queued, met.and(kept.map(|(best, _)| shown(best)))]
    }

    fn stop(&self) -> Option<Says> {
        let rules = self.rules;
        let heads = [0, 1].map(|side| self.queue(side).first().copied());
        if rules.is(&["flow"]) {
            let has_start = self.now.cells[1].contains_key(&rules.end(0));
            let words = if has_start { "follows them" } else { "no path" };
            return heads[1].is_none().then(|| says!("follow the arrows", words));
        }
        if !rules.settings.options.bidirectional {
            return heads[0].is_none().then(|| says!("no path", "no path"));
        }
        let Some((best, meeting)) = self.best else {
            return heads.contains(&None).then(|| says!("is empty", "no path"));
        };
        let cause = match heads {
            _ if rules.is(&["greedy"]) => says!("have met", "no further"),
            [None, _] => says!("is empty", "S's queue is empty"),
            [_, None] => says!("is empty", "G's queue is empty"),
            [Some((.., a)), Some((.., b))]
                if rules.settings.options.write(OptionKey::Heuristic) == "zero" =>
            {
                (a + b >= best)
                    .then(|| says!("g + g", "can beat", shown(a), shown(b), shown(a + b)))?
            }
            [Some(a), Some(b)] => {
                let head = [a, b].into_iter().find(|&head| rules.priority(head) >= 100 * best)?;
                let words = ["f in S's queue", "f in G's queue"][head.0];
                says!("lowest f ≥", words, shown_hundredths(rules.priority(head)))
            }
        };
        Some(cause.and([shown(best)]).and([meeting]))
    }

    fn edges(&self, side: usize, at: Point) -> Vec<(Point, Entry)> {
        let rules = self.rules;
        let from = self.now.cells[side][&at];
        let arrived = from.parent.map(|parent| {
            ((at.x as i32 - parent.x as i32).signum(), (at.y as i32 - parent.y as i32).signum())
        });
        let edge = |step: Step| {
            let moves = if rules.is(&["jps"]) { self.jump_from(at, arrived, step)? } else { 1 };
            let to = beside(at, (step.0 * moves as i32, step.1 * moves as i32));
            // The goal's side follows moves backwards.
            let g = from.g + u64::from(moves) * rules.cost(step, [to, at][side]);
            let entry = Entry { g, parent: Some(at), moves: from.moves + moves, state: "Waiting" };
            let shortcut = from
                .parent
                .filter(|&parent| rules.is(&["theta"]) && oracle::sees(rules.board, parent, to));
            let entry = shortcut.map_or(entry, |parent| {
                let line =
                    (oracle::apart(rules.board, parent, to) * STRAIGHT as f64).round() as u64;
                Entry {
                    g: self.now.cells[side][&parent].g + line,
                    moves: from.moves,
                    parent: shortcut,
                    ..entry
                }
            });
            (!self.filled.contains(&to)).then_some((to, entry))
        };
        rules
            .moves(at, &rules.settings.options.write(OptionKey::Order))
            .into_iter()
            .filter_map(edge)
            .collect()
    }

    fn jump_from(&self, at: Point, arrived: Option<Step>, step: Step) -> Option<u32> {
        let is_wanted = |way| {
            step == way
                || self.branches(way).contains(&step)
                || self.forced(at, way).contains(&step)
        };
        arrived.is_none_or(is_wanted).then(|| self.jump(at, step))?
    }

    fn jump(&self, from: Point, step: Step) -> Option<u32> {
        let at = self.rules.allows(from, step).then(|| beside(from, step))?;
        let stops = at == self.rules.end(1)
            || !self.forced(at, step).is_empty()
            || self.branches(step).into_iter().any(|branch| self.jump(at, branch).is_some());
        if stops { Some(1) } else { Some(1 + self.jump(at, step)?) }
    }

    fn branches(&self, (dx, dy): Step) -> Vec<Step> {
        match (dx, dy) {
            (0, _) if self.rules.settings.options.diagonal == Diagonal::Never => {
                vec![(1, 0), (-1, 0)]
            }
            (0, _) | (_, 0) => Vec::new(),
            _ => vec![(dx, 0), (0, dy)],
        }
    }

    fn forced(&self, at: Point, step @ (dx, dy): Step) -> Vec<Step> {
        let is_open = |step| self.rules.board.cost(beside(at, step)).is_some();
        let cuts =
            matches!(self.rules.settings.options.diagonal, Diagonal::OneCorner | Diagonal::Always);
        let sides = [(dy, dx), (-dy, -dx)];
        // A wall, and the moves that it forces if the first of them is open.
        let cases = match (dx * dy == 0, cuts) {
            (false, true) => [((-dx, 0), vec![(-dx, dy)]), ((0, -dy), vec![(dx, -dy)])],
            (true, true) => sides.map(|(x, y)| ((x, y), vec![(x + dx, y + dy)])),
            _ if !self.branches(step).is_empty() => return Vec::new(),
            _ => sides.map(|(x, y)| ((x - dx, y - dy), vec![(x, y), (x + dx, y + dy)])),
        };
        let holding =
            cases.into_iter().filter(|(wall, moves)| !is_open(*wall) && is_open(moves[0]));
        holding.flat_map(|(_, moves)| moves).collect()
    }
}
