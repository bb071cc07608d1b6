//! A picture as SVG. Cells of one colour share a path, in which each run along a row is one box.

use std::collections::BTreeMap;
use std::fmt::Write;

#[cfg(feature = "web")]
use super::Pen;
use super::{Colour, Palette, Picture, Tint, Viewport, hex};
use crate::board::Board;
#[cfg(feature = "web")]
use crate::board::Cell;
use crate::work::pause;

/// The drawing's units to a cell.
const SCALE: u32 = 16;

/// On a longer board, lines and numbers would be too fine to read.
const LONGEST_RULED: u32 = 128;

/// It holds nothing but numbers and its own words, so no text of a user's can become markup.
pub async fn write(board: &Board, picture: &Picture<'_>, thin: bool) -> String {
    let (viewport, palette) = (Viewport::whole(board.size(), SCALE, thin), &Palette::light());
    let (width, height) = (viewport.camera.width, viewport.camera.height);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         aria-label=\"A maze\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        hex(palette.floor)
    );
    // Writing to a string cannot fail.
    for (colour, boxes) in fills(picture, &viewport, palette).await {
        let _ = writeln!(
            svg,
            "<path fill=\"{}\" shape-rendering=\"crispEdges\" d=\"{boxes}\"/>",
            hex(colour)
        );
    }
    if !thin && board.width().max(board.height()) <= LONGEST_RULED {
        svg += &rules(board, &viewport, palette);
    }
    #[cfg(feature = "web")]
    for (cells, pen) in &picture.routes {
        svg += &route(board, cells, *pen, &viewport, palette).await;
    }
    for (point, letter, colour) in
        [(board.goal(), 'G', palette.goal), (board.start(), 'S', palette.start)]
    {
        let (x, y) = viewport.centre(point);
        let _ = writeln!(
            svg,
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"8\" fill=\"{}\"/><text x=\"{x}\" y=\"{y}\" dy=\"3.6\" fill=\"#fff\" \
             font-family=\"sans-serif\" font-size=\"10\" font-weight=\"bold\" text-anchor=\"middle\">{letter}</text>",
            hex(colour)
        );
    }
    svg + "</svg>\n"
}

async fn fills(
    picture: &Picture<'_>,
    viewport: &Viewport,
    palette: &Palette,
) -> BTreeMap<Colour, String> {
    let (across, down) = viewport.axes();
    let mut paths = BTreeMap::<Colour, String>::new();
    let mut tints = vec![Tint::default(); picture.grid.size().width() as usize];
    for (y, values) in (0..).zip(picture.grid.rows()) {
        pause().await;
        picture.tints(y, 0, &mut tints);
        let colours: Vec<_> =
            tints.iter().zip(values).map(|(&tint, &value)| palette.far.of(tint, value)).collect();
        let (top, height, mut x) = (down.edge(y), down.edge(y + 1) - down.edge(y), 0);
        for run in colours.chunk_by(|a, b| a == b) {
            let left = across.edge(x);
            x += run.len() as u32;
            if run[0] != palette.floor {
                let width = across.edge(x) - left;
                let _ = write!(
                    paths.entry(run[0]).or_default(),
                    "M{left} {top}h{width}v{height}h-{width}z"
                );
            }
        }
    }
    paths
}

/// Faint lines between the cells, and the cost of each costly one.
fn rules(board: &Board, viewport: &Viewport, palette: &Palette) -> String {
    let ((across, down), ink) = (viewport.axes(), hex(palette.ink));
    let (width, height) = (board.width() * SCALE, board.height() * SCALE);
    let mut svg =
        format!("<path stroke=\"{ink}\" stroke-opacity=\"0.2\" stroke-width=\"0.3\" d=\"");
    for x in 0..=across.cells {
        let _ = write!(svg, "M{} {}v{height}", across.edge(x), down.edge(0));
    }
    for y in 0..=down.cells {
        let _ = write!(svg, "M{} {}h{width}", across.edge(0), down.edge(y));
    }
    let _ = write!(
        svg,
        "\"/>\n<g fill=\"{ink}\" font-family=\"sans-serif\" font-size=\"5\" text-anchor=\"end\">"
    );
    for point in board.size().points() {
        if let Some(cost @ 2..) = board.cost(point) {
            let (x, y) = (across.edge(point.x + 1) - 1, down.edge(point.y + 1) - 1);
            let _ = write!(svg, "<text x=\"{x}\" y=\"{y}\">{cost}</text>");
        }
    }
    svg + "</g>\n"
}

/// The ends of a route, and each cell where it turns.
#[cfg(feature = "web")]
async fn corners(board: &Board, cells: &[Cell], viewport: &Viewport) -> String {
    let turns = cells
        .windows(3)
        .filter(|three| three[0].0 + three[2].0 != 2 * three[1].0)
        .map(|three| &three[1]);
    let points = cells
        .first()
        .into_iter()
        .chain(turns)
        .chain(cells.last())
        .map(|&cell| board.layout().point(cell));
    let mut text = String::new();
    for (count, point) in points.enumerate() {
        let ((x, y), space) = (viewport.centre(point), if count == 0 { "" } else { " " });
        let _ = write!(text, "{space}{x},{y}");
        if count.is_multiple_of(1 << 10) {
            pause().await;
        }
    }
    text
}

#[cfg(feature = "web")]
async fn route(
    board: &Board,
    cells: &[Cell],
    pen: Pen,
    viewport: &Viewport,
    palette: &Palette,
) -> String {
    let (colour, share) = pen.style(palette);
    let points = corners(board, cells, viewport).await;
    let width = (share * SCALE as f32).round();
    let dots = if pen == Pen::Cheapest { " stroke-dasharray=\"0 5\"" } else { "" };
    format!(
        "<polyline fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\"{dots} points=\"{points}\"/>\n",
        hex(colour)
    )
}
