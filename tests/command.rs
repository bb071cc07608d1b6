//! The `mazelab` command, run as a user would.
#![cfg(feature = "cli")]

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }
}

fn run(arguments: &[&str], input: &str) -> Ran {
    let mut child = Command::new(env!("CARGO_BIN_EXE_mazelab"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused early may never read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn mazelab(line: &str, input: &str) -> Ran {
    run(&line.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn solve_prints_the_documented_fields() {
    let ran = mazelab("solve - --solver bfs --json", "S9.G\n....\n");
    let mut result = ran.json();
    assert!(result["milliseconds"].take().as_f64().unwrap() > 0.0);
    let path = json!([[0, 0], [1, 0], [2, 0], [3, 0]]);
    let expected = json!({
        "status": "found", "cost": 11.0, "best_cost": 5.0, "path": path, "expanded": 6, "milliseconds": null,
        "notes": [], "guessed_ends": false,
    });
    assert_eq!((ran.status, result), (0, expected));
    assert!(
        mazelab("solve - --solver bfs", "S9.G\n....\n").out.contains("120% above the cheapest")
    );
}

#[test]
fn no_path_and_a_time_limit_exit_with_1() {
    for (line, status) in [
        ("solve - --json", "no-path"),
        ("solve #maze=empty&solver=ida&heuristic=zero --time-limit 0.05 --json", "time-limit"),
    ] {
        let ran = mazelab(line, "S#G");
        let result = ran.json();
        assert_eq!((ran.status, &result["status"]), (1, &json!(status)));
        assert_eq!((&result["cost"], &result["path"]), (&Value::Null, &json!([])));
    }
}

#[test]
fn a_flag_wins_over_a_link() {
    let link = "https://example.org/mazes/#v=1&maze=empty&size=7x7&diagonal=always";
    assert_eq!(mazelab(&format!("solve {link} --diagonal never --json"), "").json()["cost"], 8.0);
}

#[test]
fn a_generated_board_solves_the_same_as_text_and_as_a_link() {
    let path = |format| {
        let board = mazelab(&format!("generate --seed otter --loops 30 --format {format}"), "").out;
        mazelab("solve - --json", &board).json()["path"].take()
    };
    assert_eq!(path("text"), path("link"));
    assert_ne!(mazelab("generate", "").out, mazelab("generate", "").out);
}

#[test]
fn the_measures_for_cutting_are_kept_in_json_and_in_a_link() {
    let generate = "generate --seed otter --size 9 --room-width 7 --wall-width 2 --format";
    let cut = mazelab(&format!("{generate} cut"), "").out;
    for format in ["json", "link"] {
        let kept = mazelab(&format!("{generate} {format}"), "").out;
        assert_eq!(mazelab("convert - --format cut", &kept).out, cut, "{format}");
    }
}

#[test]
fn a_link_to_new_mazes_converts_to_one_and_says_so() {
    let link = "#v=2&maze=prim&seed=hidden&mode=make&make-shape=hex&make-seed=a&mazes=3";
    let converted = run(&["convert", link, "--format", "svg"], "");
    assert!(converted.out.starts_with("<svg") && converted.err.contains("holds 3 mazes"));
}

#[test]
fn bad_input_exits_with_2_and_names_its_cause() {
    for (line, input, cause) in [
        ("solve - --solver bfs --heuristic octile", "SG", "--heuristic does not apply to bfs"),
        ("solve - --solver dfs --bidirectional", "SG", "--bidirectional does not apply to dfs"),
        ("solve - --time-limit 3", "SG", "--time-limit does not apply to astar"),
        ("solve - --solver jps", "S5G", "costly cells"),
        ("solve - --goal 9,9", "SG", "goal 9,9 is outside"),
        ("solve - --seed otter", "SG", "--seed does not apply"),
        ("solve -", "S..\n.G", "standard input: line 2"),
        ("solve missing.txt", "", "missing.txt: cannot read it"),
        ("solve #v=9", "", "v=9"),
        ("generate --size 5000x5000", "", "4,096"),
        ("generate --loops -5", "", "loops \"-5\""),
        ("generate --format gif", "", "format \"gif\""),
        ("generate --shape hex --size 501x500", "", "250,000 rooms"),
        ("generate --shape hex --maze eller", "", "eller does not work on the shape hex"),
        ("generate --shape circle --size 9x7", "", "one number, of rings"),
        ("generate --shape weave --format csv", "", "use json, link, svg or graph"),
        ("generate --maze caves --openings", "", "--openings does not apply to caves"),
        ("generate --mask -", "...\n...\n", "no part that is large enough"),
        ("generate --shape circle --mask -", "##\n##\n", "a circle takes no mask"),
        ("generate --format cut --wall-width 6", "", "the most is 5 mm"),
        ("solve #shape=triangle --solver jps", "", "(jps) cannot run on the shape triangle"),
        ("solve #shape=hex --diagonal always", "", "has no diagonals"),
    ] {
        let ran = mazelab(line, input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn a_maze_of_any_shape_is_generated_and_piped_to_a_solver() {
    for shape in ["hex --size 9x7", "triangle --size 11x6", "circle --size 5", "weave --size 9x7"] {
        let made = mazelab(&format!("generate --seed otter --openings --shape {shape}"), "").out;
        let result = mazelab("solve - --json", &made).json();
        let graph = mazelab("convert - --format graph", &made).json();
        let nodes = graph["nodes"].as_array().unwrap();
        let node = |at: &Value| nodes.iter().position(|node| node["at"] == *at).unwrap();
        let path: Vec<_> = result["path"].as_array().unwrap().iter().map(node).collect();
        let edges = graph["edges"].as_array().unwrap();
        let length = |ends: &[usize]| {
            let low = ends[0].min(ends[1]);
            let high = ends[0].max(ends[1]);
            edges.iter().find(|edge| edge[0] == low && edge[1] == high).unwrap()[2]
                .as_f64()
                .unwrap()
        };
        assert_eq!(edges.len() + 1, nodes.len(), "{shape}");
        assert_eq!(
            json!([path[0], [path[path.len() - 1]]]),
            json!([graph["start"], graph["goals"]])
        );
        assert_eq!(json!(path.windows(2).map(length).sum::<f64>()), result["cost"], "{shape}");
    }
}

#[test]
fn a_mask_travels_in_the_link() {
    let link =
        mazelab("generate --shape weave --size 6x4 --mask - --format link", "#..\n###\n").out;
    let graph = mazelab("convert - --format graph", &link).json();
    let rooms: Vec<_> =
        graph["nodes"].as_array().unwrap().iter().map(|node| node["at"].clone()).collect();
    assert!(link.contains("&mask=") && !link.contains("cells="), "{link}");
    assert!(rooms.len() == 16 && rooms.contains(&json!([1, 0])) && !rooms.contains(&json!([2, 1])));
}

#[test]
fn a_file_for_cutting_is_in_millimetres() {
    let svg = mazelab("generate --size 21x11 --format cut --room-width 8 --wall-width 2", "").out;
    assert!(
        svg.contains(r#"width="86mm" height="46mm""#) && svg.matches("<path").count() == 1,
        "{svg}"
    );
}

#[test]
fn bench_counts_matches_and_fails_on_a_mismatch() {
    let scenario = "version 1\n0 m 7 7 1 1 5 5 8\n0 m 7 7 1 1 1 2 5\n0 m 7 7 3 3 3 3 0\n";
    for (every, status, queries, matched) in [(1, 1, 3, 2), (2, 0, 2, 2)] {
        let ran =
            mazelab(&format!("bench #maze=empty&size=7x7 - --every {every} --json"), scenario);
        let counts = (ran.json()["queries"].take(), ran.json()["matched"].take());
        assert_eq!((ran.status, counts), (status, (json!(queries), json!(matched))));
    }
}

/// The browser tests hold the page to the same file.
#[test]
fn every_seed_gives_its_stored_fingerprint() {
    let stored: Value = serde_json::from_str(include_str!("fixtures/fingerprints.json")).unwrap();
    for (group, format) in [("boards", "text"), ("shapes", "graph")] {
        for (settings, fingerprint) in stored[group].as_object().unwrap() {
            let flags = format!("--{settings}").replace('&', " --").replace('=', " ");
            let line = match group {
                "boards" => format!("generate {flags}"),
                _ => format!("convert #{settings} --format {format}"),
            };
            let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            let fnv1a = mazelab(&line, "").out.bytes().fold(0x811c_9dc5, mix);
            assert_eq!(format!("{fnv1a:08x}"), *fingerprint, "{settings}");
        }
    }
    for (settings, expanded) in stored["expanded"].as_object().unwrap() {
        assert_eq!(
            mazelab(&format!("solve #{settings} --json"), "").json()["expanded"],
            *expanded,
            "{settings}"
        );
    }
}

fn maps() -> Option<PathBuf> {
    let folder = PathBuf::from(std::env::var("MAZELAB_MAPS").unwrap_or("../shared/maps".into()));
    if !folder.is_dir() {
        // Straight to the stream, which the test runner does not swallow.
        let note = format!("skipped: no benchmark maps in {}\n", folder.display());
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    Some(folder).filter(|folder| folder.is_dir())
}

fn assert_published_costs(map: &str, flags: &str) {
    let scenario = format!("{map}.scen");
    let arguments = ["bench", map, &scenario, "--json"].into_iter().chain(flags.split(' '));
    let ran = run(&arguments.collect::<Vec<_>>(), "");
    assert_eq!(
        (ran.status, &ran.json()["matched"]),
        (0, &ran.json()["queries"]),
        "{map} {flags}: {}",
        ran.err
    );
}

#[test]
fn bench_takes_a_unit_but_no_ends() {
    let scenario = format!("{}/unit.scen", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&scenario, "version 1\n0 m 4 3 0 0 2 0 2\n").unwrap();
    let map = "type octile\nheight 3\nwidth 4\nmap\n....\n....\n....\n";
    let status = |flag, value| run(&["bench", "-", &scenario, flag, value], map).status;
    assert_eq!([status("--unit", "2"), status("--start", "1,1")], [0, 2]);
}

#[test]
fn a_sealed_goal_gives_the_nearest_cell_and_status_1() {
    let ran = mazelab("solve - --nearest --json", "S2#G\n..#.\n");
    let result = ran.json();
    assert_eq!(
        (ran.status, &result["status"], &result["cost"]),
        (1, &json!("nearest"), &json!(2.0))
    );
    assert_eq!(result["path"], json!([[0, 0], [1, 0]]));
    assert_eq!(mazelab("solve - --nearest --json", "S.G\n").json()["status"], "found");
}

#[test]
fn a_larger_unit_goes_round_or_says_where_it_has_no_room() {
    let door = "S.#G.\n.....\n.....\n";
    assert_eq!(
        ["1", "2"]
            .map(|side| mazelab(&format!("solve - --unit {side} --json"), door).json()["cost"]
                .clone()),
        [5.0, 5.0]
    );
    assert_eq!(
        mazelab("solve - --unit 2 --json", "S.#G.\n.....\n..#..\n").json()["status"],
        "no-path"
    );
    let ran = mazelab("solve - --unit 3", door);
    assert!(
        ran.status == 1
            && ran.out.contains("3 × 3 cells does not fit with its top left cell on 0,0"),
        "{}",
        ran.out
    );
    assert_eq!(
        mazelab("convert - --unit 2 --goals 3,0;4,2 --format graph", door).json()["nodes"]
            .as_array()
            .unwrap()
            .len(),
        6
    );
}

#[test]
fn theta_lists_corners_and_a_flow_field_every_cell() {
    let theta =
        mazelab("solve - --solver theta --diagonal no-corners --json", "S...\n...G\n").json();
    assert_eq!((&theta["path"], &theta["cost"]), (&json!([[0, 0], [3, 1]]), &json!(10_f64.sqrt())));
    assert!((theta["best_cost"].as_f64().unwrap() - 2.0 - 2_f64.sqrt()).abs() < 1e-9);
    let flow = mazelab("solve - --solver flow --json", "S3G#.\n").json();
    assert_eq!(flow["distances"], json!([[4.0, 1.0, 0.0, null, null]]));
    assert_eq!(flow["next"], json!([[[1, 0], [2, 0], null, null, null]]));
}

#[test]
fn a_budget_and_the_fewest_turns_are_flags_and_keys_of_version_3() {
    let board = "S..\n...\n#.G\n";
    let straight = mazelab("solve - --straight --json", board).json();
    assert_eq!(straight["path"], json!([[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]]));
    assert_eq!(mazelab("solve - --budget 4", board).status, 0);
    let short = mazelab("solve - --budget 3.9 --solver dijkstra", board);
    assert!(short.status == 1 && short.out.contains("can reach 7 cells"), "{}", short.out);
    for (flags, pair) in [("--straight", "straight=1"), ("--budget 2.5", "budget=2.5")] {
        let link = mazelab(&format!("convert - --format link {flags}"), board).out;
        assert!(link.starts_with("#v=3&") && link.contains(pair), "{link}");
    }
}

#[test]
fn a_random_walk_that_would_take_too_long_is_refused_and_another_generator_named() {
    let folder = tempfile::tempdir().unwrap();
    let mask = folder.path().join("winding.txt");
    let row = |y: usize| match y % 4 {
        1 => format!("{:.>63}\n", "#"),
        3 => format!("{:.<63}\n", "#"),
        _ => "#".repeat(63) + "\n",
    };
    std::fs::write(&mask, (0..63).map(row).collect::<String>()).unwrap();
    let generate = |maze, size| {
        mazelab(&format!("generate --maze {maze} --size {size} --mask {}", mask.display()), "")
    };
    for maze in ["wilson", "aldous-broder"] {
        let refused = generate(maze, 1001);
        assert!(
            refused.status == 2 && refused.err.contains("Use --maze kruskal"),
            "{}",
            refused.err
        );
        assert_eq!(generate(maze, 127).status, 0);
    }
    assert_eq!(generate("kruskal", 1001).status, 0);
}

#[test]
fn what_games_ask_for_is_refused_by_name_where_it_cannot_work() {
    for (line, input, cause) in [
        ("solve - --solver theta", "S2G", "Theta* cannot run on a board with costly cells"),
        ("solve - --solver theta --diagonal always", "S.G", "--diagonal does not apply to theta"),
        ("solve - --unit 9", "S.G", "from 1 to 8"),
        ("solve #shape=hex --unit 2", "", "--unit does not apply to the shape hex"),
        ("solve #shape=hex --solver theta", "", "cannot run on the shape hex"),
        ("generate --shape hex --solver jps --format link", "", "cannot run on the shape hex"),
        ("convert #shape=triangle --format js", "", "js cannot hold the shape triangle"),
        ("convert #shape=hex --format js", "", "has thin walls between them"),
        ("solve - --straight --solver bfs", "S.G", "cheapest paths, which bfs may miss"),
        ("solve - --straight --weight 2", "S.G", "which a weight above 1 may miss"),
        ("solve - --budget=-1", "S.G", "must be a number from 0 up"),
        ("convert #maze=empty&size=1200 --format rust", "", "up to 1.1 million cells"),
    ] {
        let ran = mazelab(line, input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}

#[test]
fn a_flag_that_the_generator_or_the_file_does_without_gets_a_note() {
    let plain = mazelab("generate --maze caves --seed a", "");
    let ran = mazelab("generate --maze caves --seed a --loops 30", "");
    assert_eq!((ran.status, &ran.out, &*plain.err), (0, &plain.out, ""));
    assert_eq!(ran.err, "mazelab: note: --loops has no effect on caves.\n");
    assert!(mazelab("solve - --level 3", "S.G").err.contains("There is no level 3"));
    let ran = mazelab("solve #seed=a --legend a=wall --legend b=wall", "");
    assert_eq!((ran.status, &*ran.err), (0, "mazelab: note: --legend has no effect on a link.\n"));
}

#[test]
fn an_example_can_be_changed_pane_by_pane_and_a_flag_takes_its_caption() {
    let link = |source: &str| mazelab(&format!("convert {source} --format link"), "").out;
    let changed = link("#example=weighted-astar&b.weight=2");
    assert!(changed.contains("b.weight=2") && !changed.contains("c.solver"), "{changed}");
    assert!(link("#example=greedy-trap").contains("example="));
    assert!(!link("#example=greedy-trap --solver astar").contains("example="));
}

#[test]
fn a_link_says_version_2_only_if_it_needs_something_new() {
    for (pairs, version) in [
        ("unit=2", 2),
        ("nearest=1", 2),
        ("solver=theta", 2),
        ("solver=flow", 2),
        ("heuristic=landmarks", 2),
        ("mode=compare&b.solver=bfs&b.unit=2", 2),
        ("unit=1&nearest=0", 1),
        ("solver=bfs&heuristic=landmarks", 1),
    ] {
        let link = mazelab(&format!("convert #seed=a&{pairs} --format link"), "").out;
        assert!(link.starts_with(&format!("#v={version}&")), "{link}");
        assert!(version == 1 || link.contains(pairs.rsplit('&').next().unwrap()), "{link}");
    }
}

#[test]
fn every_published_cost_of_boston_matches() {
    if let Some(folder) = maps() {
        assert_published_costs(folder.join("Boston_0_512.map").to_str().unwrap(), "--solver astar");
    }
}

#[test]
fn the_cheapest_path_solvers_match_a_sample_of_every_map() {
    let Some(folder) = maps() else { return };
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path().display().to_string());
    let maps: Vec<_> =
        files.filter_map(|file| Some(file.strip_suffix(".scen")?.to_owned())).collect();
    assert!(!maps.is_empty());
    for map in maps {
        for solver in
            ["astar", "astar --bidirectional", "dijkstra", "dijkstra --bidirectional", "jps"]
        {
            assert_published_costs(&map, &format!("--solver {solver} --every 97"));
        }
    }
}

#[test]
fn trace_prints_a_row_for_each_expansion() {
    let ran = mazelab("solve - --trace --solver bfs --order dlur", "S.\n.G\n");
    assert_eq!(ran.out, "step,x,y,g,h,f\n1,0,0,0,0,0\n2,0,1,1,0,1\n3,1,0,1,0,1\n4,1,1,2,0,2\n");
    assert!(mazelab("solve - --order dlur", "SG").err.contains("unless --ties"));
}

#[test]
fn convert_writes_what_a_format_can_hold_and_says_what_it_cannot() {
    assert_eq!(mazelab("convert - --format text --zero open", "S;1\n0;G").out, "S#\n.G\n");
    let ambiguous = mazelab("convert - --format text", "S;1\n0;G");
    assert!(ambiguous.status == 2 && ambiguous.err.contains("--zero"));
    let dear = mazelab("convert - --format text", "S,12,G");
    assert!(dear.status == 2 && dear.err.contains("save it as JSON"));
    let map = mazelab("convert tests/fixtures/tiled/layers.tmx --layer gzip --format map", "");
    assert!(map.out.ends_with("map\n.@..\n.@.@\n") && map.err.contains("cannot hold the start"));
}

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command.args(line.split(' '));
    command
}

#[test]
fn a_trace_begins_at_once_and_ends_when_its_reader_leaves() {
    // This search would not end in a lifetime.
    let line = "solve #maze=empty&solver=ida&heuristic=zero --time-limit 99999999 --trace";
    let mut child = command(line).stdout(Stdio::piped()).spawn().unwrap();
    let mut header = [0; 15];
    child.stdout.take().unwrap().read_exact(&mut header).unwrap();
    assert_eq!((&header, child.wait().unwrap().code()), (b"step,x,y,g,h,f\n", Some(0)));
}

#[test]
fn a_trace_of_many_slices_has_every_row_and_the_status_of_its_search() {
    let link = "#maze=empty&size=30x30&solver=ida&heuristic=zero&limit-step=300000";
    let trace = mazelab(&format!("solve {link} --trace"), "");
    let json = mazelab(&format!("solve {link} --json"), "");
    assert_eq!(
        (trace.status, json!(trace.out.lines().count() - 1)),
        (1, json.json()["expanded"].take())
    );
}

#[test]
fn a_closed_or_full_standard_error_changes_nothing_else() {
    let scenario = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("mismatch.scen");
    std::fs::write(&scenario, "version 1\n0 m 7 7 1 1 1 2 5\n").unwrap();
    for (line, status) in [
        ("solve missing.txt", 2),
        ("solve --unknown", 2),
        ("generate --format map", 0),
        ("bench #maze=empty&size=7x7 -", 1),
    ] {
        let closed = Stdio::from(std::io::pipe().unwrap().1);
        let full = std::fs::File::options().write(true).open("/dev/full").ok().map(Stdio::from);
        for broken in full.into_iter().chain([closed]) {
            let input = std::fs::File::open(&scenario).unwrap();
            let output = command(line).stdin(input).stderr(broken).output().unwrap();
            assert_eq!(
                (output.status.code(), output.stdout.is_empty()),
                (Some(status), status == 2),
                "{line}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_of_two_million_cells_is_written_in_150_megabytes() {
    let script = "ulimit -d 150000; exec \"$0\" solve '#maze=empty&size=2049x2049&goal=1024,1024' --solver dfs --json";
    let output =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_mazelab")]).output().unwrap();
    let path = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && path.matches("],[").count() > 2_000_000);
}

#[test]
fn solve_draws_its_search_with_numbers_a_caption_and_a_key() {
    let texts = |flags: &str| {
        let ran = mazelab(&format!("solve - --svg {flags}"), "S..\n..G\n");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
        let svg = roxmltree::Document::parse(&ran.out).unwrap();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        texts.map(|node| node.text().unwrap()).collect::<Vec<_>>().join("|")
    };
    assert!(texts("--solver bfs").starts_with("Breadth-first search|Cheapest path"));
    let numbered = texts("--expansion-order --step 2");
    for part in ["Step 2 of 4", "|#2|", "|h 3|", "Order of expansion"] {
        assert!(numbered.contains(part) && !numbered.contains("#3"), "{numbered}");
    }
    assert_eq!(texts("--no-key"), "G|S");
    assert!(mazelab("solve #size=81x81 --svg --inspect", "").err.contains("--pixels"));
    assert_eq!(mazelab("solve - --svg", "S#G\n").status, 1);
    assert_eq!(mazelab("solve - --inspect", "S.G\n").status, 2);
}
