//! Links as QR codes.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The side in modules, with the four of white that readers need on each side.
    pub side: i32,
    /// The dark modules, as the data of an SVG path.
    pub path: String,
}

impl QrCode {
    pub fn encode(link: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Low).ok()?;
        let side = code.size();
        let mut path = String::new();
        for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
            if code.get_module(x, y) {
                // Writing to a string cannot fail.
                let _ = write!(path, "M{} {}h1v1h-1z", x + 4, y + 4);
            }
        }
        Some(Self { side: side + 8, path })
    }
}
