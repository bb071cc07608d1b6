//! Make's pages and its PDF. Each takes many orders, so that the page can show how far it has come.

use std::pin::Pin;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::format::link;
use crate::print::booklet::{Book, Summary};
use crate::work::{Pacer, Progress, resume};

/// How many mazes or pages one order makes.
const PAUSES_PER_ORDER: usize = 8;

/// A booklet as the page shows it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub summary: Summary,
    /// The paper's width and height, in millimetres.
    pub paper: (f64, f64),
    /// Each page as SVG.
    pub pages: Vec<Rc<str>>,
}

/// How work on paper goes on.
#[derive(Serialize, Deserialize)]
pub enum PaperStep {
    Working {
        text: String,
        fraction: Option<f64>,
    },
    /// The bytes that follow are an encoded [`Preview`], or the PDF.
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    Preview,
    Pdf,
}

pub struct PaperWork {
    pacer: Pacer,
    work: Pin<Box<dyn Future<Output = Result<Vec<u8>>>>>,
}

async fn make(product: Product, link: String, address: String, pacer: Pacer) -> Result<Vec<u8>> {
    let draft = link::read(&link, String::new())?;
    let size = (draft.booklet.paper.width, draft.booklet.paper.height);
    let book = Book::make(draft, &address, &pacer).await?;
    if product == Product::Pdf {
        return book.to_pdf(&pacer).await;
    }
    let pages = book.to_svg(&pacer).await.into_iter().map(Rc::from).collect();
    Ok(super::filler::encode(&Preview { summary: book.summary, paper: size, pages }))
}

impl PaperWork {
    pub fn new(product: Product, link: String, address: &str) -> Self {
        let pacer = Pacer::without_clock();
        Self { work: Box::pin(make(product, link, address.into(), pacer.clone())), pacer }
    }

    /// Works for one order, and gives the product if that finishes it.
    pub fn go_on(&mut self) -> Option<Result<Vec<u8>>> {
        (0..PAUSES_PER_ORDER).find_map(|_| resume(self.work.as_mut()))
    }

    pub fn progress(&self) -> Progress {
        self.pacer.progress()
    }
}
