//! Links as QR codes.

use crate::render::list::Rect;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QrCode {
    /// The side in modules, with the four of white that readers need on each side.
    pub side: i32,
    /// Each run of dark modules along a row.
    pub runs: Vec<Rect>,
}

impl QrCode {
    pub fn encode(link: &str) -> Option<Self> {
        const MARGIN: i32 = 4;
        let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Low).ok()?;
        let side = code.size() + 2 * MARGIN;
        let runs = Rect::runs(side, side, |x, y| code.get_module(x - MARGIN, y - MARGIN));
        Some(Self { side, runs })
    }
}
