//! Pages as a PDF: vectors, with the glyphs that are used embedded, and no transparency.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{
    CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::font::Font;
use super::list::{Drawing, Path, Primitive, Rect, Segment, Text, arc_as_curves};
use super::page::Page;
use super::palette::mix;
use super::{Colour, WHITE};
use crate::generate::fnv1a;

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
/// The names of the regular and the bold font, within a page.
const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one font that the pages use.
struct UsedGlyphs {
    id: Ref,
    font: &'static Font,
    numbering: GlyphRemapper,
    /// The character that each new number stands for, so that text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

pub struct Writer {
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    fonts: [UsedGlyphs; 2],
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to")
}

/// A colour as it looks on white paper. A grey has one part, so that a press prints it in black ink
/// alone.
fn on_paper(colour @ [.., alpha]: Colour) -> Vec<f32> {
    let [red, green, blue, _] =
        if alpha == u8::MAX { colour } else { mix(WHITE, colour, f32::from(alpha) / 255.0) };
    let parts = if red == green && green == blue { &[red][..] } else { &[red, green, blue] };
    parts.iter().map(|&part| f32::from(part) / 255.0).collect()
}

fn set_fill(content: &mut Content, colour: Colour) {
    let parts = on_paper(colour);
    content.op(if parts.len() == 1 { "g" } else { "rg" }).operands(parts);
}

fn set_stroke(content: &mut Content, colour: Colour) {
    let parts = on_paper(colour);
    content.op(if parts.len() == 1 { "G" } else { "RG" }).operands(parts);
}

fn fill_boxes(content: &mut Content, boxes: impl Iterator<Item = Rect>, colour: Colour) {
    set_fill(content, colour);
    for rect in boxes {
        content.op("re").operands([rect.left, rect.top, rect.width(), rect.height()]);
    }
    content.fill_nonzero();
}

fn add_path(content: &mut Content, Path(segments): &Path) {
    let mut add = |operator, positions: &[(f32, f32)]| {
        let numbers = positions.iter().flat_map(|&position| <[f32; 2]>::from(position));
        content.op(operator).operands(numbers.map(|number| (number * 10.0).round() / 10.0));
    };
    for segment in segments {
        match *segment {
            Segment::Move(to) => add("m", &[to]),
            Segment::Line(to) => add("l", &[to]),
            Segment::Curve(points) => add("c", &points),
            Segment::Arc(points) => arc_as_curves(points).iter().for_each(|curve| add("c", curve)),
        }
    }
}

impl Writer {
    pub fn new() -> Self {
        let mut next_id = Ref::new(1);
        let fonts = [false, true].map(|is_bold| UsedGlyphs {
            id: next_id.bump(),
            font: Font::get(is_bold),
            numbering: GlyphRemapper::new(),
            characters: BTreeMap::new(),
        });
        Self { pdf: Pdf::new(), page_tree: next_id.bump(), next_id, pages: Vec::new(), fonts }
    }

    /// The font must have every character on the page.
    pub fn add_page(&mut self, page: &Page) {
        let width = page.width * POINTS_PER_MILLIMETRE;
        let height = page.height * POINTS_PER_MILLIMETRE;
        let mut content = Content::new();
        // A PDF measures in points, upwards from the bottom left.
        content.transform([POINTS_PER_MILLIMETRE, 0.0, 0.0, -POINTS_PER_MILLIMETRE, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for (transform, drawing) in page.drawings() {
            content.save_state().transform(transform.0);
            self.add_drawing(&mut content, drawing);
            content.restore_state();
        }
        let content_id = self.next_id.bump();
        self.pdf.stream(content_id, &deflated(&content.finish())).filter(Filter::FlateDecode);

        let id = self.next_id.bump();
        self.pages.push(id);
        let mut entry = self.pdf.page(id);
        entry.parent(self.page_tree).contents(content_id);
        entry.media_box(pdf_writer::Rect::new(0.0, 0.0, width, height));
        let fonts = FONT_NAMES.into_iter().zip(&self.fonts).filter(|(_, used)| used.is_used());
        entry.resources().fonts().pairs(fonts.map(|(name, used)| (name, used.id)));
    }

    fn add_drawing(&mut self, content: &mut Content, drawing: &Drawing) {
        let mut tiles = BTreeMap::<Colour, Vec<Rect>>::new();
        for (rect, colour) in
            drawing.mosaic.runs().filter(|(_, colour)| *colour != drawing.backdrop)
        {
            tiles.entry(colour).or_default().push(rect);
        }
        for (colour, boxes) in tiles {
            fill_boxes(content, boxes.into_iter(), colour);
        }
        for same_colour in drawing.boxes.chunk_by(|a, b| a.1 == b.1) {
            fill_boxes(content, same_colour.iter().map(|(rect, _)| *rect), same_colour[0].1);
        }
        for shape in &drawing.shapes {
            match shape {
                Primitive::Fill(path, _) | Primitive::Stroke { path, .. } if path.0.is_empty() => {}
                Primitive::Fill(path, colour) => {
                    set_fill(content, *colour);
                    add_path(content, path);
                    content.fill_nonzero();
                }
                Primitive::Stroke { path, colour, width, is_dotted } => {
                    let dashes = [0.0, width * Primitive::DOT_PITCH].into_iter();
                    set_stroke(content, *colour);
                    content.set_line_width(*width);
                    content.set_dash_pattern(dashes.filter(|_| *is_dotted), 0.0);
                    add_path(content, path);
                    content.stroke();
                }
                Primitive::Text(text) => self.add_text(content, text),
            }
        }
    }

    fn add_text(&mut self, content: &mut Content, text: &Text) {
        let index = usize::from(text.is_bold);
        let used = &mut self.fonts[index];
        let width = used.font.width(&text.content) * text.size;
        let left = text.anchor() - if text.is_left_aligned { 0.0 } else { width / 2.0 };
        let glyphs: Vec<_> =
            text.content.chars().flat_map(|letter| used.number(letter).to_be_bytes()).collect();
        set_fill(content, text.colour);
        content.begin_text().set_font(FONT_NAMES[index], text.size);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, text.baseline()]);
        content.show(Str(&glyphs)).end_text();
    }

    /// The file. It has no date, so the same pages always give the same bytes.
    pub fn finish(mut self, title: &str) -> Vec<u8> {
        for used in self.fonts.iter().filter(|used| used.is_used()) {
            used.embed(&mut self.pdf, &mut self.next_id);
        }
        self.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next_id.bump()).pages(self.page_tree);
        self.pdf
            .document_info(self.next_id.bump())
            .title(TextStr(title))
            .creator(TextStr("Mazelab"));
        self.pdf.finish()
    }
}

impl UsedGlyphs {
    fn is_used(&self) -> bool {
        !self.characters.is_empty()
    }

    /// A character's number in the embedded font.
    fn number(&mut self, character: char) -> u16 {
        let number = self.numbering.remap(self.font.glyph(character).unwrap_or(0));
        self.characters.entry(number).or_insert(character);
        number
    }

    /// The name of a part of a font begins with six capitals that tell it from other parts.
    fn name(&self) -> String {
        let hash = fnv1a(self.numbering.remapped_gids().flat_map(u16::to_be_bytes));
        let tag = hash.to_be_bytes().map(|byte| char::from(b'A' + byte % 26));
        format!("{}+{}", String::from_iter(&tag[..6]), self.font.name)
    }

    fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) {
        let [glyphs_id, descriptor_id, file_id, characters_id] = [(); 4].map(|()| next_id.bump());
        let Self { font, numbering, .. } = self;
        let name = self.name();
        let name = Name(name.as_bytes());
        // A PDF measures a font in thousandths of its size.
        let measure = |units: i16| 1000.0 * font.in_ems(units);

        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(characters_id);
        pdf.cid_font(glyphs_id)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, numbering.remapped_gids().map(|glyph| 1000.0 * font.advance(glyph)));
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = font.face.global_bounding_box();
        let [left, bottom, right, top] = [x_min, y_min, x_max, y_max].map(measure);
        pdf.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(pdf_writer::Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(measure(font.face.ascender()))
            .descent(measure(font.face.descender()))
            .cap_height(measure(font.face.capital_height().unwrap_or(y_max)))
            .stem_v(f32::from(font.face.weight().to_number()) / 5.0)
            .font_file2(file_id);

        let file = subsetter::subset(font.bytes, 0, numbering).expect("our font can be cut down");
        pdf.stream(file_id, &deflated(&file))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), file.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        for (&number, &character) in &self.characters {
            characters.pair(number, character);
        }
        pdf.cmap(characters_id, &characters.finish());
    }
}
