//! The worker's side of each order.

use serde::Serialize;

use super::checking::RunningCheck;
use super::messages::{CheckStep, Request};
use super::paper::{PaperStep, PaperWork, Product};
use crate::check::judge;
use crate::error::{Error, Result, error};
use crate::export::{self, Format};
use crate::format::link;
use crate::options::Choice;
use crate::render::gif::{Animation, Samples};
use crate::scene::Build;
use crate::work::{Progress, finish};

/// Fills orders one at a time. A check, a GIF and pages each take many, so it keeps one of each under way.
#[derive(Default)]
pub struct OrderFiller {
    check: Option<RunningCheck>,
    /// For each [`Product`], the work on it.
    paper: [Option<PaperWork>; 2],
    /// The samples of the GIF, and from its first frame on, the GIF itself.
    gif: Option<(Samples, Option<Animation>)>,
}

pub(super) fn encode(reply: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(reply).expect("every reply can be encoded")
}

fn lost() -> Error {
    error!("The page's worker was restarted. Try again")
}

impl OrderFiller {
    /// Gives the reply to the bytes of an order. `address` is where the page is published.
    ///
    /// # Errors
    /// With the cause, if what is ordered cannot be made.
    pub fn fill(&mut self, order: &[u8], address: &str) -> Result<Vec<u8>> {
        let (request, pixels) = postcard::take_from_bytes(order).map_err(|_| lost())?;
        let pixels = pixels.as_chunks().0;
        let mut reply = Vec::new();
        match request {
            Request::File { link, format } => {
                let scene = Build::new(link::read(&link, String::new())?)?.finish();
                reply = finish(export::write(&scene, Format::parse(&format)?))?.into_bytes();
            }
            Request::BeginPaper { product, link } => {
                reply = self.go_on(product, PaperWork::new(product, link, address))?;
            }
            Request::ContinuePaper(product) => {
                let work = self.paper[product as usize].take().ok_or_else(lost)?;
                reply = self.go_on(product, work)?;
            }
            Request::Judge { task, board, reply: run } => {
                reply = encode(&finish(judge(task.to_task()?, &board.to_board()?, &run)));
            }
            Request::BeginCheck(task) => reply = self.step(RunningCheck::new(task.to_task()?)),
            Request::ContinueCheck(run) => {
                let check = self.check.take().ok_or_else(lost)?;
                check.answer(&run);
                reply = self.step(check);
            }
            Request::BeginGif => self.gif = Some((Samples::default(), None)),
            Request::SampleGif => self.gif.as_mut().ok_or_else(lost)?.0.add(pixels),
            Request::AddFrame { width, height, delay } => {
                let animation = match self.gif.as_mut().ok_or_else(lost)? {
                    (_, Some(animation)) => animation,
                    (samples, none) => none.insert(Animation::new(width, height, samples)?),
                };
                animation.add(pixels.to_vec(), delay)?;
            }
            Request::HoldFrame { delay } => {
                self.gif
                    .as_mut()
                    .and_then(|(_, animation)| animation.as_mut())
                    .ok_or_else(lost)?
                    .hold(delay);
            }
            Request::FinishGif => {
                reply = self
                    .gif
                    .take()
                    .and_then(|(_, animation)| animation)
                    .ok_or_else(lost)?
                    .finish()?;
            }
        }
        Ok(reply)
    }

    /// Works on a product for one order, and keeps the work unless that is its end.
    fn go_on(&mut self, product: Product, mut work: PaperWork) -> Result<Vec<u8>> {
        if let Some(bytes) = work.go_on() {
            self.paper[product as usize] = None;
            return Ok([encode(&PaperStep::Done), bytes?].concat());
        }
        let Progress { text, fraction } = work.progress();
        self.paper[product as usize] = Some(work);
        Ok(encode(&PaperStep::Working { text, fraction }))
    }

    /// Takes a check to its next step, and keeps it unless that is its end.
    fn step(&mut self, mut check: RunningCheck) -> Vec<u8> {
        let step = check.next_step();
        self.check = matches!(step, CheckStep::Ask { .. }).then_some(check);
        encode(&step)
    }
}
