//! A few shapes as an SVG element in the page.

use yew::prelude::*;

use crate::render::list::Primitive;
use crate::render::svg;
use crate::work::finish;

/// The element shows a box of this size, with the origin of the shapes in its middle.
pub fn inline_svg((width, height): (f32, f32), shapes: &[Primitive]) -> Html {
    let mut markup =
        format!("<svg viewBox=\"{} {} {width} {height}\">", -width / 2.0, -height / 2.0);
    finish(svg::shapes(&mut markup, shapes));
    Html::from_html_unchecked((markup + "</svg>").into())
}
