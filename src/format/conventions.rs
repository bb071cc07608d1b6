//! What the symbols of a text board or a table mean. A known convention is sure; the rest is a
//! guess, which the user is asked about.

use super::answers::Zero;
use super::inquiry::Inquiry;
use super::report::Meaning::{self, Floor, Goal, Start, Wall};
use super::report::Symbol;
use super::table::{Table, number};
use crate::board::HIGHEST_COST;
use crate::options::Choice;
use crate::sorting;

/// What a symbol means by common convention, unless the file suggests otherwise.
pub fn usual_meaning(name: &str) -> Option<Meaning> {
    const WALLS: &str = "#x█▉▊▓▒■⬛🧱";
    const FLOORS: &str = ". ·□⬜";
    Some(match name.to_lowercase().as_str() {
        "" | "floor" => Floor,
        "inf" | "+inf" | "infinity" | "∞" | "np.inf" | "math.inf" | "wall" | "[]" => Wall,
        "s" | "start" => Start,
        "g" | "e" | "goal" | "end" | "exit" => Goal,
        name if name.chars().count() > 1 => return None,
        name if WALLS.contains(name) => Wall,
        name if FLOORS.contains(name) => Floor,
        _ => return None,
    })
}

/// A number, or a truth value as 1 or 0.
fn numeric_value(name: &str) -> Option<f64> {
    let truth = ["false", "true"].iter().position(|word| name.eq_ignore_ascii_case(word));
    truth.map(|truth| truth as f64).or_else(|| number(name))
}

/// Whether a symbol is one that boards are commonly made of.
pub fn is_familiar(name: &str) -> bool {
    usual_meaning(name).is_some() || numeric_value(name).is_some()
}

/// Whether one of these symbols could be the floor. In Pacman's layouts a dot is food.
pub fn shows_floor<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_pacman = names.clone().any(|name| name == "%");
    let mut names = names.filter(|&name| !(is_pacman && name == "."));
    names.any(|name| number(name).is_some() || usual_meaning(name) == Some(Floor))
}

/// A table whose symbols are being given their meanings.
struct Guesser<'a> {
    symbols: &'a mut [Symbol],
    /// Whether each symbol has its meaning yet.
    is_done: Vec<bool>,
    /// The symbol that fills the border, if one does.
    border: Option<usize>,
    area: u32,
}

pub fn guess(table: &mut Table, inquiry: &mut Inquiry) {
    let (border, share) = table.border_symbol();
    let has_inside = table.size.width().min(table.size.height()) >= 3;
    inquiry.answers.apply_legend(&mut table.symbols);
    inquiry.mark_used(Zero::KEY);
    let mut guesser = Guesser {
        is_done: table.symbols.iter().map(|symbol| symbol.is_sure).collect(),
        symbols: &mut table.symbols,
        border: (has_inside && share >= 0.75).then_some(border),
        area: table.size.area() as u32,
    };
    guesser.guess_dialects();
    guesser.guess_usual_meanings();
    guesser.guess_numbers(inquiry);
    guesser.guess_the_rest();
}

impl Guesser<'_> {
    fn count(&self, name: &str) -> u32 {
        self.symbols.iter().find(|symbol| symbol.name == name).map_or(0, |symbol| symbol.count)
    }

    fn has(&self, meaning: Meaning) -> bool {
        (0..self.symbols.len()).any(|id| self.is_done[id] && self.symbols[id].meaning == meaning)
    }

    /// Gives a symbol its meaning, unless it has one already.
    fn give(&mut self, id: usize, meaning: Meaning, is_sure: bool) {
        if !self.is_done[id] {
            self.is_done[id] = true;
            self.symbols[id].meaning = meaning;
            self.symbols[id].is_sure = is_sure;
        }
    }

    /// Gives a meaning to each symbol that is one of the characters of `names`.
    fn give_all(&mut self, names: &str, meaning: Meaning, is_sure: bool) {
        for id in 0..self.symbols.len() {
            let name = &self.symbols[id].name;
            if name.chars().count() == 1 && names.contains(name.as_str()) {
                self.give(id, meaning, is_sure);
            }
        }
    }

    /// Recognises families of files with conventions of their own, such as Pacman and Frozen Lake.
    fn guess_dialects(&mut self) {
        let count =
            |names: &str| names.chars().map(|name| self.count(&name.to_string())).sum::<u32>();
        let starts = count("Ss");
        let goals = count("GgEe");
        let hashes = count("#");
        let is_pacman = count("%") > hashes && count("P") == 1 && starts == 0;
        let has_percent_walls = self.border.is_some_and(|id| self.symbols[id].name == "%");
        let is_lettered = count("A") == 1 && count("B") == 1 && starts + goals == 0;
        let is_frozen_lake = starts == 1 && count("H") > 0 && count("SFHG") == self.area;
        let has_finish = starts == 1 && goals == 0 && count("F") == 1;
        // An X may mark the spot, an E an entrance or an enemy, and a G grass.
        let is_cross_a_mark = hashes > 0 && count("Xx") > 0 && (starts == 0 || goals == 0);
        let is_e_unclear = count("Ee") > 1 || count("Ee") > 0 && count("Gg") > 0;
        let is_ground = |names| count(names) > 16 && count(names) > self.area / 4;
        let grounds = ["Gg", "Ee"].map(|names| (names, is_ground(names)));
        let is_dot_a_mark = count(".") == 1 && count(" ") > 8 && goals == 0 && count("B") == 0;
        let missing_end = if goals == 0 { Goal } else { Start };
        let cross_meaning = if count("Xx") == 1 { missing_end } else { Wall };
        let e_meaning = if starts == 0 && count("Ee") == 1 { Start } else { Goal };

        if is_pacman {
            self.give_all("%", Wall, true);
            self.give_all("P", Start, true);
            self.give_all(".", Goal, true);
            // Capsules and ghosts, and floor as contests draw it.
            self.give_all("oG1234-", Floor, true);
        } else if has_percent_walls {
            self.give_all("%", Wall, true);
        }
        if is_lettered {
            self.give_all("A", Start, true);
            self.give_all("B", Goal, true);
        }
        if is_frozen_lake {
            self.give_all("F", Floor, true);
            self.give_all("H", Wall, true);
        } else if has_finish {
            self.give_all("F", Goal, true);
        }
        for (names, is_ground) in grounds {
            if is_ground {
                self.give_all(names, Floor, false);
            }
        }
        if is_cross_a_mark {
            self.give_all("Xx", cross_meaning, false);
        }
        if is_e_unclear {
            self.give_all("Ee", e_meaning, false);
        }
        if is_dot_a_mark {
            self.give_all(".", Goal, false);
        }
    }

    fn guess_usual_meanings(&mut self) {
        for id in 0..self.symbols.len() {
            match usual_meaning(&self.symbols[id].name) {
                Some(Start) if self.symbols[id].count > 1 => self.give(id, Start, false),
                Some(meaning) => self.give(id, meaning, true),
                None => {}
            }
        }
    }

    /// Decides whether numbers are walls or costs, which depends on what stands for floor among
    /// them.
    fn guess_numbers(&mut self, inquiry: &mut Inquiry) {
        let numbered = |id: usize| Some((id, numeric_value(&self.symbols[id].name)?));
        let numbers: Vec<_> = (0..self.symbols.len()).filter_map(numbered).collect();
        let find = |target: f64| {
            numbers.iter().find(|(_, number)| (number - target).abs() < 1e-9).map(|&(id, _)| id)
        };
        if let Some(minus_one) = find(-1.0)
            && self.is_tiled_csv(minus_one, numbers.len() == self.symbols.len())
        {
            inquiry.note("-1 is floor and other numbers are walls, as in a CSV from Tiled.");
            if !self.is_done[minus_one] {
                inquiry
                    .assume("-1 could mean floor or wall", "--legend=-1=floor or --legend=-1=wall");
            }
            self.give(minus_one, Floor, true);
            for &(id, _) in &numbers {
                self.give(id, Wall, true);
            }
            return;
        }
        let implied_by_legend = find(0.0)
            .and_then(|id| self.given_meaning(id))
            .map(|meaning| if meaning == Wall { Zero::Wall } else { Zero::Open });
        let answer = inquiry.answers.zero.or(implied_by_legend);
        let zero = match find(0.0) {
            None => answer.unwrap_or(Zero::Wall),
            Some(id) => self.decide_zero(id, answer, &numbers, inquiry),
        };
        // Without a 0 or a wall, a number may be the wall: 1 beside floor, or whatever fills the border.
        let is_written_by_us = |Symbol { name, .. }: &Symbol| {
            ["S", "G", "."].contains(&name.as_str()) || matches!(name.parse(), Ok(2..=HIGHEST_COST))
        };
        let is_ours = self.has(Start)
            && self.has(Goal)
            && (self.count(".") > 0 || self.symbols.iter().all(is_written_by_us));
        let lacks_walls = find(0.0).is_none() && inquiry.answers.zero.is_none() && !self.has(Wall);
        let border = self.border.filter(|&id| !is_ours && self.symbols[id].name != "1");
        let one_beside_floor = find(1.0).filter(|_| self.has(Floor));
        let likely_wall =
            border.or(one_beside_floor).filter(|_| lacks_walls && self.symbols.len() > 1);
        for &(id, number) in &numbers {
            let (meaning, is_sure) = match (zero, Meaning::from_cost(number)) {
                _ if number == 0.0 => (if zero == Zero::Open { Floor } else { Wall }, true),
                _ if likely_wall == Some(id) => (Wall, false),
                (Zero::Open, _) => (Wall, number.fract() == 0.0),
                (Zero::Wall, Some(cost)) => (cost, true),
                (Zero::Wall, None) => (Meaning::from_cost(number.ceil()).unwrap_or(Wall), false),
            };
            self.give(id, meaning, is_sure);
        }
    }

    fn given_meaning(&self, id: usize) -> Option<Meaning> {
        self.is_done[id].then_some(self.symbols[id].meaning)
    }

    /// Whether the table is a CSV from Tiled, in which -1 is an empty cell and any other number is a
    /// tile.
    fn is_tiled_csv(&self, minus_one: usize, has_only_numbers: bool) -> bool {
        if let Some(meaning) = self.given_meaning(minus_one) {
            return meaning == Floor;
        }
        let is_most_cells = 4 * self.symbols[minus_one].count >= 3 * self.area;
        has_only_numbers && is_most_cells && !self.is_wall_round_costs(minus_one)
    }

    /// Whether a symbol fills the border of a table that otherwise looks like costs.
    fn is_wall_round_costs(&self, id: usize) -> bool {
        let is_cost = |symbol: &Symbol| number(&symbol.name).is_some_and(|cost| cost < 10.0);
        self.border == Some(id)
            && self.symbols.len() > 2
            && self.count("0") == 0
            && self.symbols.iter().all(is_cost)
    }

    /// Decides what 0 means. Without an `answer` it guesses, and always asks the user too.
    fn decide_zero(
        &mut self,
        id: usize,
        answer: Option<Zero>,
        numbers: &[(usize, f64)],
        inquiry: &mut Inquiry,
    ) -> Zero {
        let is_common = |&&(id, number): &&(usize, f64)| number > 0.0 && self.symbols[id].count > 1;
        let has_costs = numbers.iter().filter(is_common).count() > 1;
        let is_wall = !self.has(Wall) && (self.has(Floor) || has_costs || self.border == Some(id));
        let zero = answer.unwrap_or(if is_wall { Zero::Wall } else { Zero::Open });
        let Symbol { name, line, .. } = &self.symbols[id];
        let labels = [
            (Zero::Open, format!("{name} is floor, and the rest are walls")),
            (Zero::Wall, format!("{name} is a wall, and the rest are costs")),
        ];
        let values = labels.map(|(zero, label)| (zero.id().into(), label));
        inquiry.offer_one(Zero::KEY, "Numbers", values, zero.id());
        if answer.is_none() {
            inquiry.ask(
                format!("{name} could mean floor or wall (first on line {line})"),
                "--zero open or --zero wall, or --legend SYMBOL=MEANING",
            );
            // Among 0 and 1, a number that stands once is likely to be an end.
            let mut lone: Vec<_> =
                numbers.iter().filter(|&&(id, n)| n > 1.0 && self.symbols[id].count == 1).collect();
            sorting::sort_by(&mut lone, |a, b| a.1.total_cmp(&b.1));
            if !has_costs && lone.len() == 2 && !self.has(Start) {
                self.give(lone[0].0, Start, false);
                self.give(lone[1].0, Goal, false);
            }
        }
        zero
    }

    /// Guesses at the symbols of no known convention. One that stands once is a missing end; of the
    /// rest, the border or else the commonest is the wall, if there is none yet.
    fn guess_the_rest(&mut self) {
        const STARTS: [&str; 7] = ["@", "P", "A", "M", "R", "🟩", "🟢"];
        let mut ids: Vec<_> = (0..self.symbols.len()).filter(|&id| !self.is_done[id]).collect();
        sorting::sort_by_key(&mut ids, |&id| {
            let Symbol { name, count, .. } = &self.symbols[id];
            (self.border != Some(id), std::cmp::Reverse(*count), !STARTS.contains(&name.as_str()))
        });
        let mut missing_ends: Vec<_> =
            [Goal, Start].into_iter().filter(|&end| !self.has(end)).collect();
        let mut lacks_wall = !self.has(Wall);
        for id in ids {
            let meaning = if self.symbols[id].count == 1
                && let Some(end) = missing_ends.pop()
            {
                end
            } else if lacks_wall {
                lacks_wall = false;
                Wall
            } else {
                Floor
            };
            self.give(id, meaning, false);
        }
    }
}
