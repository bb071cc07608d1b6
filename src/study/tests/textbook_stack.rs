//! The [textbook](super::textbook)'s solvers with a stack, recursive where a textbook's are.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::textbook::{Entry, Lesson, Rules, Says, Screen, Step, beside, says, shown};
use crate::board::Point;
use crate::options::OptionTable;
use crate::search::OptionKey;

/// IDA* is followed no further.
const MOST_STEPS: usize = 150;

struct Working<'a> {
    rules: &'a Rules<'a>,
    /// Each cell and its g.
    stack: Vec<(Point, u64)>,
    lesson: Lesson,
}

pub fn lesson(rules: &Rules) -> Lesson {
    let mut work = Working { rules, stack: Vec::new(), lesson: Vec::new() };
    let first = says!("set the threshold", "first threshold", shown(rules.h(0, rules.end(0))));
    let _ = work.show(rules.is(&["ida"]).then_some(first));
    let begin = says!("the start", "begins at", rules.end(0));
    let _ = match rules.settings.solver.id {
        "dfs" => work.dfs(begin),
        "ida" => work.ida(begin),
        "tremaux" => work.tremaux(begin),
        _ => work.follow_wall(begin),
    };
    work.lesson
}

impl Working<'_> {
    fn top(&self) -> Point {
        self.stack.last().unwrap().0
    }

    fn show(&mut self, says: Option<Says>) -> ControlFlow<()> {
        let mut screen = Screen { says: says.into_iter().collect(), ..Screen::default() };
        for (index, &(at, g)) in self.stack.iter().enumerate() {
            let parent = index.checked_sub(1).map(|below| self.stack[below].0);
            screen.cells[0]
                .insert(at, Entry { g, parent, moves: index as u32, state: "On the stack" });
        }
        screen.tables = vec![self.stack.iter().rev().map(|&(at, g)| (0, at, g)).collect()];
        screen.marked = Some((0, 0));
        self.lesson.push(vec![screen]);
        if self.lesson.len() > MOST_STEPS { Break(()) } else { Continue(()) }
    }

    fn stop(&mut self, says: Says) -> ControlFlow<()> {
        self.lesson.last_mut().unwrap()[0].says.push(says);
        Break(())
    }

    fn onward(&self, step: Step) -> (Point, u64) {
        let to = beside(self.top(), step);
        (to, self.stack.last().unwrap().1 + self.rules.cost(step, to))
    }

    /// Without a step, it pushes the start.
    fn push(&mut self, step: Option<Step>, says: Says) -> ControlFlow<()> {
        self.stack.push(step.map_or((self.rules.end(0), 0), |step| self.onward(step)));
        let flow = self.show(Some(says));
        if self.top() == self.rules.end(1) { self.stop(self.rules.arrival()) } else { flow }
    }

    fn pop(&mut self) -> ControlFlow<()> {
        let (at, _) = self.stack.pop().unwrap();
        self.show(Some(says!("none, pop", "no neighbour left", at)))
    }

    fn moves(&self) -> Vec<Step> {
        self.rules.moves(self.top(), &self.rules.settings.options.write(OptionKey::Order))
    }

    fn dfs(&mut self, begin: Says) -> ControlFlow<()> {
        self.push(None, begin)?;
        let flow = self.visit(&mut HashSet::new());
        if self.stack.is_empty() { self.stop(says!("no path", "stack is empty")) } else { flow }
    }

    fn visit(&mut self, visited: &mut HashSet<Point>) -> ControlFlow<()> {
        let at = self.top();
        visited.insert(at);
        for step in self.moves() {
            if !visited.contains(&beside(at, step)) {
                self.push(
                    Some(step),
                    says!("push a new", "not yet visited", beside(at, step), at),
                )?;
                self.visit(visited)?;
            }
        }
        self.pop()
    }

    fn ida(&mut self, mut begin: Says) -> ControlFlow<()> {
        let mut threshold = self.rules.h(0, self.rules.end(0));
        loop {
            let mut excess = Vec::new();
            let flow = self.deepen(None, begin, threshold, &mut excess);
            if self.stack.is_empty() && excess.is_empty() {
                return self.stop(says!("no path", "cut nothing off"));
            }
            flow?;
            threshold = excess.into_iter().min().unwrap();
            begin = says!("set the threshold", "rises to", shown(threshold), self.rules.end(0));
        }
    }

    fn deepen(
        &mut self,
        step: Option<Step>,
        says: Says,
        threshold: u64,
        excess: &mut Vec<u64>,
    ) -> ControlFlow<()> {
        let flow = self.push(step, says);
        let rules = self.rules;
        let at = self.top();
        let f = |work: &Self, step| {
            let (to, g) = work.onward(step);
            work.stack.iter().all(|frame| frame.0 != to).then(|| g + rules.h(0, to))
        };
        for step in rules.moves(at, "urdl").into_iter().filter(|_| at != rules.end(1)) {
            if let Some(f) = f(self, step).filter(|&f| f > threshold) {
                excess.push(f);
                self.lesson.last_mut().unwrap()[0].says[0]
                    .figures
                    .extend([beside(at, step).to_string(), shown(f)]);
            }
        }
        flow?;
        for step in self.moves() {
            if f(self, step).is_some_and(|f| f <= threshold) {
                let (to, g) = self.onward(step);
                let says = says!("f fits", "within the threshold", to, at, shown(threshold));
                self.deepen(Some(step), says.and(rules.sum((0, to, g))), threshold, excess)?;
            }
        }
        self.pop()
    }

    fn tremaux(&mut self, begin: Says) -> ControlFlow<()> {
        let mut chalked = HashSet::new();
        let mut came = Vec::new();
        let mut flow = self.push(None, begin);
        while self.top() != self.rules.end(1) {
            let at = self.top();
            let mut fresh = self.moves();
            fresh.retain(|&step| !chalked.contains(&(at, beside(at, step))));
            if fresh.is_empty() && came.is_empty() {
                return self.stop(says!("no path", "no passage left"));
            }
            flow?;
            let ahead = came.last().filter(|&step| fresh.contains(step));
            flow = if let Some(&step) = ahead.or(fresh.first()) {
                let to = beside(at, step);
                let is_chalked = chalked.iter().any(|&(end, _)| end == to);
                chalked.extend([(at, to), (to, at)]);
                if is_chalked {
                    self.show(Some(says!("meets chalk", "meets chalk", at, to)))
                } else {
                    came.push(step);
                    self.push(Some(step), says!("walk and chalk", "is new", at, to))
                }
            } else {
                came.pop();
                self.stack.pop();
                self.show(Some(says!("go back", "goes back", at, self.top())))
            };
        }
        flow
    }

    fn follow_wall(&mut self, begin: Says) -> ControlFlow<()> {
        const DIRECTIONS: [Step; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        self.push(None, begin)?;
        while self.moves().len() == 4 {
            let says =
                says!("go straight", "No wall", self.top(), beside(self.top(), DIRECTIONS[1]));
            self.push(Some(DIRECTIONS[1]), says)?;
        }
        let mut left =
            DIRECTIONS.iter().position(|direction| !self.moves().contains(direction)).unwrap();
        let mut made = HashSet::new();
        loop {
            let at = self.top();
            let Some(direction) = (left..left + 4)
                .find(|direction| self.moves().contains(&DIRECTIONS[direction % 4]))
            else {
                return self.stop(says!("walled in", "walled in"));
            };
            let to = beside(at, DIRECTIONS[direction % 4]);
            if !made.insert((at, to)) {
                return self.stop(says!("give up", "gives up"));
            }
            left = direction + 3;
            if let Some(index) = self.stack.iter().position(|frame| frame.0 == to) {
                let dropped = self.stack.split_off(index + 1).len();
                self.show(Some(says!("drop any loop", "back to", at, to, dropped)))?;
            } else {
                self.push(
                    Some(DIRECTIONS[direction % 4]),
                    says!("left hand", "walker's left", at, to),
                )?;
            }
        }
    }
}
