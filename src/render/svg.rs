//! A display list as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::list::{Drawing, Path, Primitive, Rect, Segment, Sheet, sweep};
use super::page::Page;
use super::{Colour, hex};
use crate::work::pause;

pub async fn write(sheet: &Sheet) -> String {
    let Sheet { width, height, oversampling, backdrop, drawings } = sheet;
    let shown = |length: &u32| (f64::from(*length) / oversampling).round();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, system-ui, sans-serif\" role=\"img\" aria-label=\"A maze\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        shown(width),
        shown(height),
        hex(*backdrop)
    );
    // Writing to a string cannot fail.
    for ((x, y), drawing) in drawings {
        let (width, height) = (drawing.area.width(), drawing.area.height());
        let _ = writeln!(svg, "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\">");
        add_drawing(&mut svg, drawing).await;
        svg += "</svg>\n";
    }
    svg + "</svg>\n"
}

/// A page for a browser to show or to print, at whatever size it is given. The text is spaced as a
/// PDF spaces it.
pub async fn write_page(page: &Page) -> String {
    let Page { width, height, .. } = page;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, system-ui, sans-serif\" font-weight=\"400\" \
         text-rendering=\"geometricPrecision\" style=\"font-kerning:none\">\n"
    );
    for (transform, drawing) in page.drawings() {
        let matrix = transform.0.map(|number| number.to_string()).join(" ");
        let _ = writeln!(svg, "<g transform=\"matrix({matrix})\">");
        add_drawing(&mut svg, drawing).await;
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

async fn add_drawing(svg: &mut String, drawing: &Drawing) {
    for (colour, data) in tiles(drawing).await {
        let fill = Paint("fill", colour);
        let _ = writeln!(svg, "<path {fill} shape-rendering=\"crispEdges\" d=\"{data}\"/>");
        pause().await;
    }
    for same_colour in drawing.boxes.chunk_by(|a, b| a.1 == b.1) {
        let data = boxes_as_path(same_colour.iter().map(|(rect, _)| rect));
        // With crisp edges, fine lines would vanish from a picture that is shown smaller.
        let _ = writeln!(svg, "<path {} d=\"{data}\"/>", Paint("fill", same_colour[0].1));
    }
    shapes(svg, &drawing.shapes).await;
}

/// A path for each colour of the mosaic.
async fn tiles(Drawing { mosaic, backdrop, .. }: &Drawing) -> BTreeMap<Colour, String> {
    let mut paths = BTreeMap::<Colour, String>::new();
    for (rect, colour) in mosaic.runs() {
        if rect.left == mosaic.column_edges[0] {
            pause().await;
        }
        if colour != *backdrop {
            add_box(paths.entry(colour).or_default(), rect);
        }
    }
    paths
}

/// Boxes as the data of a path.
pub fn boxes_as_path<'a>(boxes: impl IntoIterator<Item = &'a Rect>) -> String {
    let mut data = String::new();
    for &rect in boxes {
        add_box(&mut data, rect);
    }
    data
}

fn add_box(data: &mut String, rect: Rect) {
    let _ = write!(data, "M{} {}h{}v{}H{0}z", rect.left, rect.top, rect.width(), rect.height());
}

pub async fn shapes(svg: &mut String, shapes: &[Primitive]) {
    for shape in shapes {
        match shape {
            Primitive::Fill(path, colour) => {
                let _ = write!(svg, "<path {}", Paint("fill", *colour));
                add_data(svg, path).await;
            }
            Primitive::Stroke { path, colour, width, is_dotted } => {
                let _ = write!(
                    svg,
                    "<path fill=\"none\" {} stroke-width=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"",
                    Paint("stroke", *colour),
                    Number(*width)
                );
                if *is_dotted {
                    let _ = write!(
                        svg,
                        " stroke-dasharray=\"0 {}\"",
                        Number(width * Primitive::DOT_PITCH)
                    );
                }
                add_data(svg, path).await;
            }
            Primitive::Text(text) => {
                let _ = writeln!(
                    svg,
                    "<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}{} {}>{}</text>",
                    Number(text.anchor()),
                    Number(text.baseline()),
                    Number(text.size),
                    if text.is_bold { " font-weight=\"700\"" } else { "" },
                    if text.is_left_aligned { "" } else { " text-anchor=\"middle\"" },
                    Paint("fill", text.colour),
                    text.content.replace('&', "&amp;").replace('<', "&lt;")
                );
            }
        }
    }
}

/// Ends a path's element with its data.
async fn add_data(svg: &mut String, Path(segments): &Path) {
    *svg += " d=\"";
    for chunk in segments.chunks(1 << 9) {
        add_segments(svg, chunk, 10.0);
        pause().await;
    }
    *svg += "\"/>\n";
}

/// Writes path data, rounded to 1 / `steps` of a unit.
pub fn add_segments(svg: &mut String, segments: &[Segment], steps: f32) {
    let rounded = |length: f32| (length * steps).round() / steps;
    for segment in segments {
        let (letter, positions) = match segment {
            Segment::Move(to) => ('M', std::slice::from_ref(to)),
            Segment::Line(to) => ('L', std::slice::from_ref(to)),
            Segment::Curve(points) => ('C', points.as_slice()),
            Segment::Arc(points) => {
                let (radius, angle) = sweep(*points);
                let _ = write!(svg, "A{0} {0} 0 0 {1}", rounded(radius), u8::from(angle > 0.0));
                (' ', &points[2..])
            }
        };
        for (&(x, y), separator) in positions.iter().zip([letter, ' ', ' ']) {
            let _ = write!(svg, "{separator}{} {}", rounded(x), rounded(y));
        }
    }
}

/// A length, written to a tenth of a pixel.
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        ((self.0 * 10.0).round() / 10.0).fmt(out)
    }
}

/// An attribute's name and its colour. Editors do not all read a colour with its alpha in it.
struct Paint(&'static str, Colour);

impl fmt::Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(name, colour @ [.., alpha]) = *self;
        write!(out, "{name}=\"{}\"", hex(colour))?;
        if alpha < u8::MAX {
            write!(out, " {name}-opacity=\"{}\"", f32::from(u16::from(alpha) * 100 / 255) / 100.0)?;
        }
        Ok(())
    }
}
