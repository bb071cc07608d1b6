//! Tests that both themes' colours can be told apart by people who lack one kind of cone.

use super::palette::{TOKENS, token};
use super::{CellState, Colour, Palette};

/// What typical vision, protanopia, deuteranopia and tritanopia make of linear RGB. The last three
/// are Machado, Oliveira and Fernandes's matrices (2009) at full severity.
const VISIONS: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// Linear RGB to XYZ, with white at 1 in each.
const TO_XYZ: [[f64; 3]; 3] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

/// Each colour, and those that it lies beside or on with no shape or sign to tell them apart.
const NEIGHBOURS: [(&str, &str); 8] = [
    ("wall", "floor visited-late goal-side-late stack-deep cost-high filled reachable fog"),
    ("floor", "visited-early stack-shallow cost-low reachable fog depth-1 heat-near"),
    ("path", "floor visited-early visited-late goal-side-late stack-deep cost-low cost-high"),
    ("waiting", "floor visited-early visited-late cost-low"),
    ("visited-early", "visited-late cost-low"),
    ("rival", "path player wall"),
    ("held", "depth-1 depth-2 depth-3 depth-4"),
    ("heat-middle", "heat-near heat-far"),
];

/// A CIELAB distance of about 2 can just be seen.
const LEAST_DISTANCE: f64 = 10.0;

fn lab(colour: Colour, vision: [[f64; 3]; 3]) -> [f64; 3] {
    let multiply = |matrix: [[f64; 3]; 3], vector: [f64; 3]| {
        matrix
            .map(|row| (0..3).map(|index| row[index] * vector[index]).sum::<f64>().clamp(0.0, 1.0))
    };
    let [red, green, blue, _] = colour.map(|channel| f64::from(channel) / 255.0);
    let linear = |channel: f64| {
        if channel < 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
    };
    let compress = |channel: f64| {
        if channel > 0.008_856 { channel.cbrt() } else { 7.787 * channel + 16.0 / 116.0 }
    };
    let [x, y, z] =
        multiply(TO_XYZ, multiply(vision, [red, green, blue].map(linear))).map(compress);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn neighbouring_colours_differ_in_every_kind_of_vision() {
    let (light, dark) = TOKENS.split_once("prefers-color-scheme: dark").unwrap();
    let mut too_close = Vec::new();
    for (theme, sheet) in [("light", light), ("dark", dark)] {
        for (one, others) in NEIGHBOURS {
            for other in others.split(' ') {
                for (kind, vision) in VISIONS.into_iter().enumerate() {
                    let a = lab(token(sheet, one).unwrap(), vision);
                    let b = lab(token(sheet, other).unwrap(), vision);
                    let distance =
                        (0..3).map(|index| (a[index] - b[index]).powi(2)).sum::<f64>().sqrt();
                    if distance < LEAST_DISTANCE {
                        too_close.push(format!(
                            "{theme}, vision {kind}: {one} and {other} are {distance:.1} apart"
                        ));
                    }
                }
            }
        }
    }
    assert!(too_close.is_empty(), "{too_close:#?}");
}

#[test]
fn a_second_branch_darkens_a_cell_plainly_in_both_themes() {
    let (light, dark) = TOKENS.split_once("prefers-color-scheme: dark").unwrap();
    for sheet in [light, dark] {
        let palette = Palette::new(&|name| token(sheet, name).unwrap());
        for shade in 0..CellState::SHADES {
            let lightness = |holds| {
                lab(palette.near.colour(CellState::Held { shade, holds }.tint(), 1), VISIONS[0])[0]
            };
            assert!(
                lightness(1) - lightness(2) > LEAST_DISTANCE,
                "{} {}",
                lightness(1),
                lightness(2)
            );
        }
    }
}
