//! Files as people and other programs save them.

use proptest::prelude::*;

use super::{TMX, refusal, with};
use crate::export::{self, Format};
use crate::options::Choice;
use crate::scene::{Scene, Source};
use crate::search::tests::all_settings;
use crate::testing::{board, boards, open, read, seeded};
use crate::work::finish;

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let utf16: Vec<_> = "\u{feff}#####\r\n#S#.#\r\n#...G\r\n#.###"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let expected = read(utf16).unwrap().board;
    assert_eq!(expected, board("##### #S#.# #...G #.###"));
    for file in [
        "\u{feff}My maze, level 2\n\n    #####  \n    #s#.#\n\n    #...g\n    #.###\n\n",
        "```text\n#####\n#S#.#\n#...G\n#.###\n```\n",
        "XXXXX\rXSx X\rX   E\rX XXX",
        "█████ \n█S█ █ \n█   G \n█ ███ ",
        "#,#,#,#,#\n#,S,#,.,#\n#,1,1.0,.,G\n#,.,#,#,#\n,,,,\n",
        "sep=;\n;\"#\";#;#;#;#;\n;#;S;#;1,0;#;\n;#;.;.;.;G;\n;#;.;#;#;#;",
        "#\t#\t#\t#\t#\n#\tS\t#\t.\t#\n#\t.\t.\t.\tG\n#\t.\t#\t#\t#",
        "# # # # #\n# S # . #\n#  .  . . G\n# . # # #",
        "maze = [\n  ['#','#','#','#','#'],\n  ['#','S','#',1,'#'],\n  ('#',1,1,1,'G'),\n  ['#',1,'#','#','#'],\n]",
        "[\"#####\", \"#S#.#\", \"#...G\", \"#.###\"]",
    ] {
        assert_eq!(read(file).map(|scene| scene.board), Ok(expected.clone()), "{file}");
    }
    assert_eq!(read("####\n#S\n#  G").unwrap().board, board("#### #S.. #..G"));
    assert_eq!(
        read("+--+--+\n|S    |\n+--+  +\n|E\n+--+--+").unwrap().board,
        board("##### #S..# ###.# #G... #####")
    );
}

#[test]
fn the_labels_of_a_table_come_off_wherever_blank_rows_stand() {
    for file in [
        ",0,1,2\n0,S,1,#\n1,#,1,G\n2,#,1,1",
        "Level one,,,\n,,,\n,0,1,2\n0,S,1,#\n1,#,1,G\n2,#,1,1",
        ",0,1,2\n0,S,1,#\n,,,\n1,#,1,G\n2,#,1,1\n,,,",
    ] {
        assert_eq!(read(file).map(|scene| scene.board), Ok(board("S.# #.G #..")), "{file}");
    }
    assert!(refusal(",5,6,7\n0,S,1,#\n1,#,1,G\n2,#,1,1").contains("line 1 could be part"));
}

#[test]
fn a_ruler_comes_off_a_list_on_one_line_and_a_row_is_not_taken_for_a_size() {
    assert_eq!(read(r##"["012345","#S...#","#...G#"]"##).unwrap().board, board("#S...# #...G#"));
    assert_eq!(read("3,,3\nS,#,G\n1,1,1").unwrap().board, board("3.3 S#G ..."));
}

#[test]
fn the_numbers_beside_a_drawing_come_off_however_they_are_padded() {
    let rows = format!("##### #S..# {}#..G# #####", "#.#.# #..## ".repeat(5));
    let labels: [fn(usize) -> String; 4] =
        [|y| format!("{y:2} "), |y| format!("{y:<3}"), |y| format!("{y} "), |y| format!("{y:02}")];
    for (label, floor) in labels.iter().flat_map(|label| [(label, "."), (label, " ")]) {
        let line = |(y, row): (usize, &str)| label(y) + &row.replace('.', floor) + "\n";
        let file: String = rows.split(' ').enumerate().map(line).collect();
        assert_eq!(read(&file).map(|scene| scene.board), Ok(board(&rows)), "{file}");
    }
}

#[test]
fn a_list_of_rooms_may_have_a_title_and_blank_rows() {
    let file = "Maze,,,,\nCELL,E,W,N,S\n\"(1, 1)\",1,0,0,0\n,,,,\n\"(1, 2)\",0,1,0,0\n,,,,";
    assert_eq!(read(file).map(|scene| scene.board), Ok(board("##### #G.S# #####")));
}

#[test]
fn zero_is_never_guessed() {
    for file in
        ["S,0,5\n0,1,G", "S05\n01G", "[[\"S\",0,5],[0,1,\"G\"]]", "[['S' 0 5]\n ['0' 1 'G']]"]
    {
        assert!(refusal(file).contains("--zero open or --zero wall"), "{file}");
        assert_eq!(with(file, "zero", "open"), Ok(board("S.# .#G")));
        assert_eq!(with(file, "zero", "wall"), Ok(board("S#5 #.G")));
    }
}

#[test]
fn what_is_broken_or_unsupported_is_refused_by_name() {
    for (file, cause) in [
        ("S.?.G\n.....", "\"?\" (on line 1)"),
        ("S..\n.G", "line 2: this row has 2 cells"),
        ("S #\n\n  G", "line 2 could be part of the board, or a blank line"),
        ("S,1\n100,G", "\"100\" (on line 2)"),
        ("1 1 1 1\n1 1 1", "line 2: this row has 3 cells"),
        ("S,1.5,G", "\"1.5\" (on line 1)"),
        ("[[1,1],\n[1,1]", "line 2: the text ends inside a list"),
        ("+--+\n|S |", "without its bottom wall"),
        ("Just some words", "no board was found"),
        (&".".repeat(5000), "4,096"),
        ("{\"format\":\"mazelab\",\"version\":4}", "version 4 comes from a newer"),
        ("{\"format\":\n", "line 2"),
        (&TMX.replace("orthogonal", "staggered"), "\"staggered\""),
        (&TMX.replace("\"zlib\">", "\"zstd\">"), "\"zstd\""),
        (&TMX.replacen("width=\"4\"", "width=\"400000\"", 1), "4,096"),
        (&TMX.replacen("width=\"4\"", "width=\"3\"", 1), "more tiles than the 6"),
        (&TMX.replace("H4sI", "H4sJ"), "gzip data is damaged"),
        (&"<a>".repeat(100_000), "the XML cannot be read"),
    ] {
        assert!(refusal(file).contains(cause), "{file:.60}: {}", refusal(file));
    }
}

#[test]
fn what_version_1_stored_still_opens() {
    for file in [
        include_str!("../../../tests/fixtures/v1/scene.json"),
        include_str!("../../../tests/fixtures/v1/link.txt"),
    ] {
        let scene = read(file).unwrap();
        assert_eq!(finish(export::write(&scene, Format::Csv)).unwrap(), "S,.,#,99\n.,12,.,G\n");
        assert_eq!(
            scene.settings.title(),
            "A*, Euclidean, weight 1.5, diagonals always, both ends"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_round_trips_or_points_to_json(board in boards(9), settings in prop::sample::select(all_settings())) {
        let scene = Scene { board, settings, source: Source::File, ..open("mode=compare&b.solver=jps&thin-walls=1") };
        for &format in Format::ALL.iter().filter(|&&format| !matches!(format, Format::Svg | Format::Cut | Format::Graph | Format::JavaScript | Format::Rust)) {
            let again = match finish(export::write(&scene, format)) {
                Ok(text) => read(text).unwrap(),
                Err(refusal) => {
                    prop_assert!(refusal.to_string().ends_with("save it as JSON") && !matches!(format, Format::Json | Format::Link));
                    continue;
                }
            };
            prop_assert_eq!(&again.board.grid, &scene.board.grid);
            prop_assert!(format == Format::Map || again.board == scene.board);
            if matches!(format, Format::Json | Format::Link) {
                prop_assert_eq!((again.settings.normalised(), again.view, again.mode, again.other_panes), (settings.normalised(), scene.view, scene.mode, scene.other_panes.clone()));
            }
        }
    }
}

#[test]
fn numbers_and_quoted_fields_are_read_as_other_programs_write_them() {
    assert_eq!(read("S,\"2,0\",G").unwrap().board, board("S2G"));
    assert_eq!(open("weight=15e-1").settings, open("weight=1.5").settings);
    let map = r#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        <layer><data encoding="csv">0,0,0</data></layer>
        <objectgroup><object name="start" x="1.2e1" y="3e-15"/></objectgroup></map>"#;
    assert_eq!(read(map).unwrap().board.start().x, 1);
}

#[test]
fn what_is_plainly_no_board_is_refused_without_a_long_read() {
    for (byte, cause) in
        [(0xff, "not text"), (0, "not text"), (b'x', "line 1: the row is too long")]
    {
        let refusal = read(vec![byte; 1 << 20]).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
