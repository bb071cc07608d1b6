//! What the page has done on another thread: writing files, laying out pages, judging the user's search
//! and encoding GIFs. The worker has a wasm file of its own, which loads on first use, so none of this
//! stalls the page or is in its first download. It also reads files: see `format/intake.rs`.
//!
//! The page and its worker are always of one release, so their messages need no versions.

mod checking;
mod filler;
mod messages;
mod order;
mod paper;

pub use checking::LIMIT_MILLISECONDS;
pub use filler::OrderFiller;
pub use messages::{CheckStep, Lane, Request, WireBoard, WireExample, WireSummary, WireTask};
pub use order::{Order, decode, decode_head};
pub use paper::{PaperStep, Preview, Product};
