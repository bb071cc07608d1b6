//! A small picture of some cells.

use std::sync::Arc;

use yew::prelude::*;

use crate::board::Grid;
use crate::lab::render::{Camera, Damage, Picture, Surface, Viewport};
use crate::ui::canvas::draw::{self, Theme};

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub grid: Arc<Grid>,
    #[prop_or(Camera::new(720, 480, 1.5))]
    pub camera: Camera,
}

#[component]
pub fn Preview(PreviewProps { grid, camera }: &PreviewProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), grid.clone(), *camera), |&(ref node, ref grid, camera)| {
        let viewport = Viewport { camera, board: grid.size(), thin: false };
        if let Some(canvas) = node.cast() {
            // Whatever has a preview has a label too.
            let _ = draw::draw(
                &canvas,
                &Picture::of(grid),
                &viewport,
                &Theme::read(),
                &Damage::All,
                &mut Surface::default(),
            );
        }
    });
    html!(<canvas ref={node} class="preview" aria-hidden="true" />)
}
