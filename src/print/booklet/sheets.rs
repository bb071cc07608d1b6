//! Which mazes and answers go on which page, and what each is called.

use std::ops::Range;
use std::rc::Rc;

use super::page::PageLayout;
use super::puzzle::Puzzle;
use crate::scene::Booklet;

pub struct Page {
    /// The page's number, from 1.
    pub number: usize,
    pub mazes: Range<usize>,
    pub is_answer: bool,
}

pub struct Sheets<'a> {
    pub booklet: &'a Booklet,
    pub layout: PageLayout,
    pub mazes: &'a [Puzzle],
}

impl<'a> Sheets<'a> {
    pub fn new(booklet: &'a Booklet, mazes: &'a [Puzzle]) -> Self {
        Self { booklet, layout: PageLayout::best(booklet, mazes), mazes }
    }

    /// The pages of mazes, and then those of their answers.
    pub fn pages(&self) -> impl Iterator<Item = Page> + use<> {
        let count = self.mazes.len();
        let per_page = self.layout.mazes;
        let maze_pages = count.div_ceil(per_page);
        let pages = if self.booklet.answer_pages { 2 * maze_pages } else { maze_pages };
        (0..pages).map(move |index| {
            let first = index % maze_pages * per_page;
            Page {
                number: index + 1,
                mazes: first..count.min(first + per_page),
                is_answer: index >= maze_pages,
            }
        })
    }

    pub fn name(&self, page: &Page) -> String {
        let first = page.mazes.start + 1;
        let last = page.mazes.end;
        match (page.is_answer, first == last) {
            (true, _) if self.mazes.len() == 1 => "Answer".into(),
            (true, true) => format!("Answer {first}"),
            (true, false) => format!("Answers {first}–{last}"),
            (false, _) if self.mazes.len() == 1 => "Maze".into(),
            (false, true) => self.caption(page.mazes.start, false),
            (false, false) => format!("Mazes {first}–{last}"),
        }
    }

    pub fn heading(&self, page: &Page) -> String {
        let answers = if self.mazes.len() > 1 { "Answers" } else { "Answer" };
        match (page.is_answer, self.booklet.title.trim()) {
            (false, title) => title.to_owned(),
            (true, "") => answers.into(),
            (true, title) => format!("{title} · {answers}"),
        }
    }

    pub fn caption(&self, maze: usize, is_answer: bool) -> String {
        if is_answer && self.mazes[maze].answer.is_none() {
            return "It has no solution".into();
        }
        let number = (self.mazes.len() > 1).then(|| format!("Maze {}", maze + 1));
        number.into_iter().chain(self.mazes[maze].level.clone()).collect::<Vec<_>>().join(" · ")
    }

    /// A maze as SVG.
    pub fn drawing(&self, maze: usize, is_answer: bool) -> &'a Rc<str> {
        let Puzzle { question, answer, .. } = &self.mazes[maze];
        answer.as_ref().filter(|_| is_answer).unwrap_or(question)
    }
}
