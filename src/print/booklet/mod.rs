//! A booklet: mazes or exercises, laid out on pages, with their answers at the back. The preview,
//! the browser's Print and the PDF all show these same pages.

mod contents;
mod ink;
mod layout;
#[cfg(test)]
mod layout_tests;
mod notes;
mod pages;
mod puzzle;
#[cfg(test)]
mod tests;

pub use contents::{can_vary, new_scenes};
pub use pages::PageInfo;
pub use puzzle::PuzzleInfo;
use serde::{Deserialize, Serialize};

use crate::error::{Result, error, quoted};
use crate::figures::grouped;
use crate::render::font::Font;
use crate::render::page::Page;
use crate::render::{pdf, svg};
use crate::scene::{Booklet, Draft};
use crate::work::{Pacer, Progress, pause};

/// What a booklet holds, without its drawings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The mazes, easiest first.
    pub mazes: Vec<PuzzleInfo>,
    pub pages: Vec<PageInfo>,
    /// Sentences on mazes that did not come out as they were asked for.
    pub notes_on_mazes: Vec<String>,
    /// Sentences on what will not print well.
    pub notes_on_pages: Vec<String>,
    /// A character of the title that our font lacks. Only a browser can then print the pages.
    pub lacking: Option<char>,
}

pub struct Book {
    pub summary: Summary,
    title: String,
    pages: Vec<Page>,
}

/// Reports that `done` of `all` things are done, and pauses.
async fn report(pacer: &Pacer, doing: &str, done: usize, all: usize) {
    let text = format!("{doing}: {} of {}", grouped(done as u64), grouped(all as u64));
    pacer.report(Progress::new(text, Some(done as f64 / all as f64)));
    pause().await;
}

impl Book {
    /// The pages that a link to Make asks for. Their QR codes lead to the page at `address`, and are
    /// left out if that is empty.
    pub async fn make(draft: Draft, address: &str, pacer: &Pacer) -> Result<Self> {
        let booklet = &draft.booklet.clone();
        layout::check(booklet)?;
        let address = Some(address).filter(|address| booklet.qr_codes && !address.is_empty());
        let puzzles = contents::puzzles(draft, address, pacer).await?;
        let pages::Composed { pages, infos, passages, smallest_answer } =
            pages::compose(booklet, &puzzles)?;
        let notes_on_mazes = notes::on_mazes(booklet, &puzzles, address.is_some());
        let with_passage =
            |(puzzle, passage): (puzzle::Puzzle, f32)| PuzzleInfo { passage, ..puzzle.info };
        let mazes: Vec<_> = puzzles.into_iter().zip(passages).map(with_passage).collect();
        let summary = Summary {
            notes_on_pages: notes::on_pages(booklet, &mazes, smallest_answer, pages.len()),
            notes_on_mazes,
            mazes,
            pages: infos,
            lacking: Font::get(true).lacks(&booklet.title),
        };
        Ok(Self { summary, title: title_of_file(booklet), pages })
    }

    /// Each page as SVG.
    pub async fn to_svg(&self, pacer: &Pacer) -> Vec<String> {
        let mut all = Vec::new();
        for page in &self.pages {
            report(pacer, "Drawing the pages", all.len(), self.pages.len()).await;
            all.push(crate::work::finish(svg::write_page(page)));
        }
        all
    }

    pub async fn to_pdf(&self, pacer: &Pacer) -> Result<Vec<u8>> {
        if let Some(character) = self.summary.lacking {
            return Err(error!(
                "the PDF's font has no {} (U+{:04X}): change the title, or print from the page",
                quoted(&character.to_string()),
                u32::from(character)
            ));
        }
        let mut writer = pdf::Writer::new();
        for (index, page) in self.pages.iter().enumerate() {
            report(pacer, "Writing the pages", index, self.pages.len()).await;
            writer.add_page(page);
        }
        Ok(writer.finish(&self.title))
    }
}

fn title_of_file(booklet: &Booklet) -> String {
    match booklet.title.trim() {
        "" if booklet.exercise => "Exercises".into(),
        "" => "Mazes".into(),
        title => title.into(),
    }
}
