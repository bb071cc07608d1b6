//! The font of printed pages: Inter, with the characters that the page's own copy has.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub struct Font {
    pub name: &'static str,
    /// The TrueType file.
    pub bytes: &'static [u8],
    pub face: Face<'static>,
}

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let font = |name, bytes: &'static [u8]| Font {
        name,
        bytes,
        face: Face::parse(bytes, 0).expect("our font can be read"),
    };
    [
        font("Inter-Regular", include_bytes!("../../assets/inter-regular.ttf")),
        font("Inter-Bold", include_bytes!("../../assets/inter-bold.ttf")),
    ]
});

impl Font {
    pub fn get(is_bold: bool) -> &'static Self {
        &FONTS[usize::from(is_bold)]
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        self.face.glyph_index(character).map(|GlyphId(glyph)| glyph)
    }

    /// A length in the font's own units, as a share of the font's size.
    pub fn in_ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    /// How far a glyph moves the pen, in ems.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.in_ems(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    /// The width of some text, in ems. A character that the browser must find in another font is
    /// allowed a whole em, as a Chinese one takes.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.glyph(letter).map_or(1.0, |glyph| self.advance(glyph))).sum()
    }

    /// The first character of some text that the font lacks.
    pub fn lacks(&self, text: &str) -> Option<char> {
        text.chars().find(|&letter| !letter.is_whitespace() && self.glyph(letter).is_none())
    }
}
