//! What the symbols of a text board or a table mean. A known convention is sure; the rest is a
//! guess, which the user is asked about.

use super::answers::Zero;
use super::inquiry::Inquiry;
use super::report::Meaning::{self, Floor, Goal, Start, Wall};
use super::report::Symbol;
use super::table::{Table, number};
use crate::board::HIGHEST_COST;
use crate::options::Choice;

/// What a symbol means wherever nothing speaks against it.
pub fn usual(name: &str) -> Option<Meaning> {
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
fn value(name: &str) -> Option<f64> {
    let truth = ["false", "true"].iter().position(|word| name.eq_ignore_ascii_case(word));
    truth.map(|truth| truth as f64).or_else(|| number(name))
}

/// Whether a symbol is one that boards are commonly made of.
pub fn is_familiar(name: &str) -> bool {
    usual(name).is_some() || value(name).is_some()
}

/// Whether one of these symbols could be the floor. In Pacman's layouts a dot is food.
pub fn shows_floor<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_pacman = names.clone().any(|name| name == "%");
    let mut names = names.filter(|&name| !(is_pacman && name == "."));
    names.any(|name| number(name).is_some() || usual(name) == Some(Floor))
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
    super::legend::take_answers(table, inquiry);
    inquiry.heed(Zero::KEY);
    let mut guesser = Guesser {
        is_done: table.symbols.iter().map(|symbol| symbol.is_sure).collect(),
        symbols: &mut table.symbols,
        border: (has_inside && share >= 0.75).then_some(border),
        area: table.size.area() as u32,
    };
    guesser.dialects();
    guesser.usual_meanings();
    guesser.numbers(inquiry);
    guesser.strangers();
}

impl Guesser<'_> {
    fn count(&self, name: &str) -> u32 {
        self.symbols.iter().find(|symbol| symbol.name == name).map_or(0, |symbol| symbol.count)
    }

    fn has(&self, meaning: Meaning) -> bool {
        (0..self.symbols.len()).any(|id| self.is_done[id] && self.symbols[id].meaning == meaning)
    }

    fn give(&mut self, id: usize, meaning: Meaning, is_sure: bool) {
        if !std::mem::replace(&mut self.is_done[id], true) {
            self.symbols[id].meaning = meaning;
            self.symbols[id].is_sure = is_sure;
        }
    }

    /// Gives a meaning to each of some characters.
    fn give_all(&mut self, names: &str, meaning: Meaning, is_sure: bool) {
        for id in 0..self.symbols.len() {
            let name = &self.symbols[id].name;
            if name.chars().count() == 1 && names.contains(name.as_str()) {
                self.give(id, meaning, is_sure);
            }
        }
    }

    /// Families of files in which a symbol means something of its own.
    fn dialects(&mut self) {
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
        let crosses = if count("Xx") == 1 { if goals == 0 { Goal } else { Start } } else { Wall };
        let letter_e = if starts == 0 && count("Ee") == 1 { Start } else { Goal };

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
        for (names, _) in grounds.into_iter().filter(|&(_, is_ground)| is_ground) {
            self.give_all(names, Floor, false);
        }
        for (names, meaning, holds) in [
            ("Xx", crosses, is_cross_a_mark),
            ("Ee", letter_e, is_e_unclear),
            (".", Goal, is_dot_a_mark),
        ] {
            if holds {
                self.give_all(names, meaning, false);
            }
        }
    }

    fn usual_meanings(&mut self) {
        for id in 0..self.symbols.len() {
            match usual(&self.symbols[id].name) {
                Some(Start) if self.symbols[id].count > 1 => self.give(id, Start, false),
                Some(meaning) => self.give(id, meaning, true),
                None => {}
            }
        }
    }

    /// Whether numbers are walls or costs turns on what stands for floor among them.
    fn numbers(&mut self, inquiry: &mut Inquiry) {
        let numbered = |id: usize| Some((id, value(&self.symbols[id].name)?));
        let numbers: Vec<_> = (0..self.symbols.len()).filter_map(numbered).collect();
        let find =
            |wanted: f64| numbers.iter().find(|(_, n)| (n - wanted).abs() < 1e-9).map(|n| n.0);
        let said = |id: usize| self.is_done[id].then_some(self.symbols[id].meaning);
        // In Tiled's CSV, -1 is an empty cell and any other number a tile.
        let is_mostly = |id: usize| 4 * self.symbols[id].count >= 3 * self.area;
        let is_bare = numbers.len() == self.symbols.len();
        if let Some(empty) = find(-1.0)
            && said(empty)
                .map_or(is_bare && is_mostly(empty) && self.is_open_to(empty), |it| it == Floor)
        {
            inquiry.note("-1 is floor and other numbers are walls, as in a CSV from Tiled.");
            if said(empty).is_none() {
                inquiry
                    .assume("-1 could mean floor or wall", "--legend=-1=floor or --legend=-1=wall");
            }
            self.give(empty, Floor, true);
            return numbers.iter().for_each(|&(id, _)| self.give(id, Wall, true));
        }
        let implied =
            find(0.0).and_then(said).map(|it| if it == Wall { Zero::Wall } else { Zero::Open });
        let zero = match (inquiry.answers.zero.or(implied), find(0.0)) {
            (answer, None) => answer.unwrap_or(Zero::Wall),
            (answer, Some(id)) => self.zero(id, answer, &numbers, inquiry),
        };
        // Without a 0 or a wall, a number may be the wall: 1 beside floor, or whatever fills the border.
        let is_written_by_us = |Symbol { name, .. }: &Symbol| {
            ["S", "G", "."].contains(&name.as_str()) || matches!(name.parse(), Ok(2..=HIGHEST_COST))
        };
        let is_ours = self.has(Start)
            && self.has(Goal)
            && (self.count(".") > 0 || self.symbols.iter().all(is_written_by_us));
        let lacks_walls = find(0.0).is_none() && inquiry.answers.zero.is_none() && !self.has(Wall);
        let suspect = (self.border.filter(|&id| !is_ours && self.symbols[id].name != "1"))
            .or(find(1.0).filter(|_| self.has(Floor)))
            .filter(|_| lacks_walls && self.symbols.len() > 1);
        for &(id, number) in &numbers {
            let (meaning, is_sure) = match (zero, Meaning::of_cost(number)) {
                _ if number == 0.0 => (if zero == Zero::Open { Floor } else { Wall }, true),
                _ if suspect == Some(id) => (Wall, false),
                (Zero::Open, _) => (Wall, number.fract() == 0.0),
                (Zero::Wall, Some(cost)) => (cost, true),
                (Zero::Wall, None) => (Meaning::of_cost(number.ceil()).unwrap_or(Wall), false),
            };
            self.give(id, meaning, is_sure);
        }
    }

    /// Whether a symbol could be the floor: one that closes the border round costs could not.
    fn is_open_to(&self, id: usize) -> bool {
        self.border != Some(id) || self.symbols.len() <= 2 || self.count("0") > 0 || {
            let is_cost = |symbol: &Symbol| number(&symbol.name).is_some_and(|n| n < 10.0);
            !self.symbols.iter().all(is_cost)
        }
    }

    /// What 0 means. It is never guessed without asking.
    fn zero(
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
        inquiry.offer_one((Zero::KEY, "Numbers"), values, zero.id());
        if answer.is_none() {
            inquiry.ask(
                format!("{name} could mean floor or wall (first on line {line})"),
                "--zero open or --zero wall, or --legend SYMBOL=MEANING",
            );
            // Among 0 and 1, a number that stands once is likely to be an end.
            let mut lone: Vec<_> =
                numbers.iter().filter(|&&(id, n)| n > 1.0 && self.symbols[id].count == 1).collect();
            lone.sort_by(|a, b| a.1.total_cmp(&b.1));
            if !has_costs && lone.len() == 2 && !self.has(Start) {
                self.give(lone[0].0, Start, false);
                self.give(lone[1].0, Goal, false);
            }
        }
        zero
    }

    /// Guesses for the symbols of no known convention.
    fn strangers(&mut self) {
        const STARTS: [&str; 7] = ["@", "P", "A", "M", "R", "🟩", "🟢"];
        let mut ids: Vec<_> = (0..self.symbols.len()).filter(|&id| !self.is_done[id]).collect();
        ids.sort_by_key(|&id| {
            let Symbol { name, count, .. } = &self.symbols[id];
            (self.border != Some(id), std::cmp::Reverse(*count), !STARTS.contains(&name.as_str()))
        });
        let mut missing: Vec<_> = [Goal, Start].into_iter().filter(|&end| !self.has(end)).collect();
        let mut lacks_wall = !self.has(Wall);
        for id in ids {
            let is_lone = self.symbols[id].count == 1;
            let end = is_lone.then(|| missing.pop()).flatten();
            let is_wall = end.is_none() && std::mem::take(&mut lacks_wall);
            self.give(id, end.unwrap_or(if is_wall { Wall } else { Floor }), false);
        }
    }
}
