//! A robot's map, with the YAML that says how to read it.

use std::io::Cursor;

use image::{GrayAlphaImage, ImageFormat, LumaA};

use crate::error::Result;
use crate::format::answers::Answers;
use crate::format::file;
use crate::format::intake::Intake;
use crate::format::reply::ReaderReply;
use crate::worker::decode;

const YAML: &str = "# A map\nimage: \"./maps/a b.png\"\nresolution: 5e-2\norigin:\n  - 0\n  - 0\n  - 0\n\
    occupied_thresh: 0.65 # as ever\nfree_thresh: 0.196\n";

/// One row of shades. The last is transparent.
fn picture() -> Vec<u8> {
    let shades = [205, 254, 0, 50, 100, 147, 255];
    let image = GrayAlphaImage::from_fn(7, 1, |x, _| {
        LumaA([shades[x as usize], if x < 6 { 255 } else { 0 }])
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn cells(yaml: &str, answers: &[(&str, &str)]) -> Result<Vec<u8>> {
    let beside = |name: &str| (name == "./maps/a b.png").then(picture);
    let content = file::examine(yaml.as_bytes(), &Answers::from_pairs(answers)?, &beside)?;
    Ok(content.into_board(String::new())?.0.cells.unwrap().row(0).to_vec())
}

#[test]
fn the_yaml_gives_the_mode_the_thresholds_and_negate() {
    for (more, row) in [
        ("", [0, 1, 0, 0, 0, 0, 0]),
        ("negate: true", [0, 0, 1, 0, 0, 0, 0]),
        ("mode: scale", [1, 1, 0, 0, 91, 50, 0]),
        ("mode: raw", [0, 0, 1, 50, 0, 0, 0]),
    ] {
        assert_eq!(cells(&format!("{YAML}{more}"), &[]), Ok(row.into()), "{more}");
    }
    let lenient = YAML.replace("0.196", "0.25");
    assert_eq!(cells(&lenient, &[]), Ok(vec![1, 1, 0, 0, 0, 0, 0]));
    assert_eq!(cells(&lenient, &[("legend", "grey=wall")]), Ok(vec![0, 1, 0, 0, 0, 0, 0]));
}

#[test]
fn answers_on_a_robots_map_are_obeyed() {
    assert_eq!(cells(YAML, &[("skip", "margin")]), Ok(vec![1, 0, 0]));
    assert_eq!(cells(YAML, &[("legend", "unknown=3")]), Ok(vec![3, 1, 0, 0, 3, 3, 3]));
    assert_eq!(cells(YAML, &[("legend", "unknown=3"), ("cell", "2")]), Ok(vec![3, 0, 3, 3]));
}

#[test]
fn a_bad_yaml_is_refused_by_its_cause() {
    for (yaml, cause) in [
        (YAML.replace("a b", "c"), "the picture \"c.png\", which must come with it"),
        (YAML.replace("0.65", "65"), "occupied_thresh \"65\" must be from 0 to 1"),
        (YAML.replace("free_", "other_"), "must give free_thresh"),
        (format!("{YAML}mode: fancy"), "mode \"fancy\""),
        (format!("{YAML}a: [1"), "the YAML cannot be read"),
    ] {
        let said = cells(&yaml, &[]).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn of_several_pictures_the_page_takes_the_one_that_the_yaml_names() {
    let mut intake = Intake::default();
    intake.add_text("map.yaml", YAML.into());
    assert_eq!(intake.choose_picture(&["other.png".into(), "a b.png".into()]), Some(1));
    intake.add_picture("a b.png", &picture());
    let reply = serde_json::to_string(&decode::<ReaderReply>(&intake.read("[]")).unwrap()).unwrap();
    assert!(reply.contains("\"occupied\"") && !reply.contains("was left"), "{reply}");
}
