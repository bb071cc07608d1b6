//! What lies over a canvas: the markers, each a small SVG, and the hint of the first screen.

use yew::prelude::*;

use super::inline_svg::inline_svg;
use crate::app::App;
use crate::render::{Marker, MarkerContext};
use crate::ui::platform::theme::Theme;

fn name(marker: Marker) -> &'static str {
    match marker {
        Marker::Start => "start",
        Marker::Goal => "goal",
        Marker::Player => "player",
        Marker::Rival => "rival",
        Marker::Meeting => "meeting",
        Marker::Landmark => "landmark",
        Marker::Nearest => "nearest",
        Marker::Focus => "focus",
        Marker::Latest => "latest",
        Marker::Cursor => "cursor",
        Marker::Aim | Marker::AimAtSide(_) => "aim",
    }
}

pub fn markers(app: &App, pane: usize) -> Html {
    let viewport = app.viewport();
    let theme = Theme::current();
    let camera = viewport.camera;
    let size = viewport.marker_size() as f32;
    let ratio = camera.pixel_ratio as f32;
    let numbered_picture = viewport.fits_numbers().then(|| app.picture(pane));
    let board = app.document.board();
    let nearest =
        board.goal_nearest(app.play.current().map_or(board.start(), |play| play.game.position()));
    let marker = |(marker, point)| {
        let (x, y) = viewport.centre(point);
        let (x, y) = match (marker, viewport.player_pixel()) {
            (Marker::Player, Some(pixel)) => pixel,
            // While the view follows a player, the nearest goal waits at the edge to show its direction.
            (Marker::Goal, Some(_)) if viewport.is_cropped() && point == nearest => {
                let clamp = |at: f32, side: u32| at.min(side as f32 - size / 2.0).max(size / 2.0);
                (clamp(x, camera.width), clamp(y, camera.height))
            }
            _ => (x, y),
        };
        let context = MarkerContext {
            viewport: &viewport,
            palette: &theme.palette,
            point,
            centre: (0.0, 0.0),
            has_figures: numbered_picture
                .as_ref()
                .is_some_and(|picture| picture.has_figures(&viewport, point)),
        };
        let class = name(marker);
        let style = format!("translate:{}px {}px", x / ratio, y / ratio);
        let is_beyond = marker == Marker::Goal && (x, y) != viewport.centre(point);
        // A marker can glide only if it stays the same element as it moves.
        let is_one_of_many =
            marker == Marker::Landmark || marker == Marker::Goal && point != nearest;
        let key = if is_one_of_many { format!("{class} {point}") } else { class.into() };
        html! {
            <span {key} class={classes!("marker", is_beyond.then_some("beyond"))} data-testid={class} data-value={point.to_string()} {style}>
                { inline_svg((size, size), &marker.shapes(&context)) }
            </span>
        }
    };
    let (x, y) = viewport.centre(nearest);
    let style = format!(
        "--size:{}px;--cell:{}px;--goal-x:{}px;--goal-y:{}px",
        size / ratio,
        viewport.scale() as f32 / ratio,
        x / ratio,
        y / ratio
    );
    html! {
        <div class="markers" {style}>
            <div aria-hidden="true">{ for app.markers(pane).into_iter().map(marker) }</div>
            if app.shows_invitation() {
                <p class="invitation" data-testid="invitation">{ "Drag G, or draw a wall anywhere" }</p>
            }
        </div>
    }
}
