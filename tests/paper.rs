//! `mazelab make`, with its PDFs read by Poppler. `scripts/test` installs that.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const ADDRESS: &str = "https://example.org/mazes/";

struct Pdf {
    folder: TempDir,
    report: Value,
}

/// A page in pixels: its width, and the red, green and blue of each.
struct Pixels(usize, Vec<[u8; 3]>);

fn make(folder: &TempDir, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command.current_dir(folder).args(["make", "--out", "out.pdf", "--json"]).args(arguments);
    command.output().unwrap()
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

impl Pdf {
    fn new(arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let output = make(&folder, arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self { folder, report: serde_json::from_slice(&output.stdout).unwrap() }
    }

    /// What one of Poppler's programs prints. It must find nothing wrong with the file.
    fn read(&self, line: &str) -> Vec<u8> {
        let words = words(line);
        let output = Command::new(words[0]).args(&words[1..]).current_dir(&self.folder).output();
        let output = output.expect("Poppler is on PATH: scripts/test installs it");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        output.stdout
    }

    fn text(&self, line: &str) -> String {
        String::from_utf8(self.read(line)).unwrap()
    }

    fn page_text(&self, number: usize) -> String {
        self.text(&format!("pdftotext -layout -f {number} -l {number} out.pdf -"))
    }

    fn pixels(&self, number: usize, dots_per_inch: u32) -> Pixels {
        let file =
            self.read(&format!("pdftoppm -r {dots_per_inch} -f {number} -l {number} out.pdf"));
        let parts: Vec<_> = file.splitn(5, u8::is_ascii_whitespace).collect();
        let width = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        Pixels(width, parts[4].as_chunks().0.to_vec())
    }

    fn links(&self) -> Vec<&str> {
        let mazes = self.report["mazes"].as_array().unwrap();
        mazes.iter().map(|maze| maze["link"].as_str().unwrap()).collect()
    }
}

impl Pixels {
    fn qr_codes(&self) -> Vec<String> {
        let Self(width, pixels) = self;
        let height = pixels.len() / width;
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(*width, height, |x, y| {
            pixels[y * width + x][1]
        });
        let grids = image.detect_grids();
        let mut codes: Vec<_> =
            grids.iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect();
        codes.sort();
        codes
    }

    /// The columns of white at the left and at the right.
    fn margins(&self) -> [usize; 2] {
        let Self(width, pixels) = self;
        let inked = || {
            (0..pixels.len()).filter(|&index| pixels[index] != [255; 3]).map(|index| index % width)
        };
        [inked().min().unwrap(), width - 1 - inked().max().unwrap()]
    }
}

#[test]
fn a_book_has_one_size_embedded_fonts_mirrored_margins_and_only_black_ink() {
    let mut arguments = words(
        "--shape circle --seed a --level easy-to-hard --mazes 8 --answers-per-page 4 \
         --paper 152.4x228.6 --gutter 25.4 --ink black --end-pictures mouse --title",
    );
    arguments.push("Zoë’s (first) \\ book");
    let pdf = Pdf::new(&arguments);
    assert_eq!(pdf.report["pages"], 10);
    let sizes = pdf.text("pdfinfo -f 1 -l 10 out.pdf");
    assert_eq!(sizes.matches("size:  432 x 648 pts").count(), 10, "{sizes}");
    let fonts = pdf.text("pdffonts out.pdf");
    assert_eq!(
        fonts.lines().skip(2).filter(|font| font.contains("yes yes yes")).count(),
        2,
        "{fonts}"
    );
    assert_eq!(
        pdf.text("pdfimages -list out.pdf").lines().count(),
        2,
        "a heading, and no pictures"
    );
    assert!(
        pdf.page_text(3).contains("Zoë’s (first) \\ book") && pdf.page_text(3).contains("Maze 3")
    );
    assert!((5..=8).all(|number| pdf.page_text(10).contains(&format!("Maze {number}"))));

    let [right_hand, left_hand, answers] = [7, 8, 10].map(|number| pdf.pixels(number, 100));
    let [inside, outside] = right_hand.margins();
    assert!(
        inside >= 99
            && outside < inside
            && left_hand.margins()[1] >= 99
            && left_hand.margins()[0] < 99
    );
    assert!(answers.1.iter().all(|[red, green, blue]| red == green && green == blue));
    let greys = |page: &Pixels| page.1.iter().filter(|pixel| pixel[0] == 140).count();
    let blacks = answers.1.iter().filter(|pixel| pixel[0] == 0).count();
    assert!(
        greys(&answers) > 1000 && greys(&left_hand) < 1000 && blacks > 3000,
        "routes stand out"
    );
}

#[test]
fn qr_codes_open_their_mazes() {
    for (contents, count) in
        [("--mazes 4 --per-page 4", 4), ("--word Oliver --level first", 1), ("--exercise", 1)]
    {
        let pdf = Pdf::new(&words(&format!(
            "{contents} --seed a --qr-codes --address {ADDRESS} --no-answer-pages"
        )));
        let mut links = pdf.links();
        links.sort_unstable();
        assert!(links.len() == count && links.iter().all(|link| link.starts_with(ADDRESS)));
        assert_eq!(pdf.pixels(1, 200).qr_codes(), links, "{contents}");
    }
}

#[test]
fn a_key_lists_the_expansions_that_its_link_gives() {
    let pdf =
        Pdf::new(&words("--exercise --seed a --mazes 2 --solver astar --ties oldest --order rdlu"));
    assert!(pdf.page_text(2).contains("Manhattan") && pdf.page_text(2).contains("Exercise 2"));
    let mut solve = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    let trace = solve.args(["solve", "--trace", pdf.links()[1]]).output().unwrap().stdout;
    let key = pdf.page_text(4);
    let rows: Vec<_> = key
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + " ")
        .collect();
    let trace = String::from_utf8(trace).unwrap();
    assert_eq!(trace.lines().count() - 1, pdf.report["mazes"][1]["score"]);
    for line in trace.lines().skip(1) {
        let [step, x, y, figures] = line.splitn(4, ',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let row = format!("{step} {x},{y} {} ", figures.replace(',', " "));
        assert!(rows.iter().any(|text| text.starts_with(&row)), "{row} is not in\n{key}");
    }
}

#[test]
fn a_link_gives_the_same_file_as_its_flags() {
    let flags = Pdf::new(&words("--shape hex --seed otter --mazes 2 --paper letter --name-line"));
    let link = Pdf::new(&[
        "#v=2&mode=make&make-shape=hex&make-seed=otter&mazes=2&paper=letter&name-line=1",
    ]);
    let bytes = |pdf: &Pdf| std::fs::read(pdf.folder.path().join("out.pdf")).unwrap();
    assert!(bytes(&flags) == bytes(&link));
    let own = Pdf::new(&["#v=1&maze=prim&size=21x15&seed=otter"]);
    assert!(own.links()[0].contains("maze=prim&size=21x15&seed=otter"));
}

#[test]
fn what_cannot_be_obeyed_is_refused_and_leaves_no_file() {
    for (line, cause) in [
        ("--title 迷路", "\"迷\" (U+8FF7)"),
        ("--word Жук", "\"Ж\""),
        ("--qr-codes", "need --address"),
        ("--address example.org", "not a web address"),
        ("--mazes 201", "from 1 to 200"),
        ("--answers-per-page 13", "from 1 to 12"),
        ("--shape circle --word Al", "a circle takes no word"),
        ("--shape hex --maze eller", "cannot carve"),
        ("--solver bfs", "only with --exercise"),
        ("--exercise --solver ida", "not for"),
        ("--exercise --word Al", "does not apply to exercises"),
        ("maze=prim --level hard", "add --shape"),
    ] {
        let folder = TempDir::new().unwrap();
        let output = make(&folder, &words(line));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{line}: {message}");
        assert!(!folder.path().join("out.pdf").exists());
    }
}
