//! A request to the worker as bytes, and its reply.

use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::messages::{Lane, Request};
use crate::error::{Result, error};
use crate::render::Colour;

/// An encoded [`Request`], followed by any pixels that go with it.
#[derive(Clone)]
pub struct Order {
    pub lane: Lane,
    bytes: Rc<Vec<u8>>,
}

impl Order {
    pub fn new(request: &Request) -> Self {
        Self::with_pixels(request, &[])
    }

    pub fn with_pixels(request: &Request, pixels: &[Colour]) -> Self {
        let mut bytes = postcard::to_allocvec(request).expect("every request can be encoded");
        bytes.extend_from_slice(pixels.as_flattened());
        Self { lane: request.lane(), bytes: Rc::new(bytes) }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// An order equals only its own copies, so the same thing can be ordered again.
impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bytes, &other.bytes)
    }
}

/// Reads a reply of the worker's that is not a file.
pub fn decode<T: DeserializeOwned>(reply: &[u8]) -> Result<T> {
    decode_head(reply).map(|(head, _)| head)
}

/// Reads the beginning of a reply, and also gives the bytes after that.
pub fn decode_head<T: DeserializeOwned>(reply: &[u8]) -> Result<(T, &[u8])> {
    postcard::take_from_bytes(reply)
        .map_err(|_| error!("Mazelab has been updated. Reload the page"))
}
