//! What the page has done on another thread. The worker has a wasm file of its own, which loads on
//! first use, so none of this stalls the page or is in its first download.

pub mod order;
