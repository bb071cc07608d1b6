//! The legend, and files that come together.

use super::{Action, User, opening};
use crate::app::{Dialog, ImportAction, Legend, LegendAction};
use crate::format::report::Meaning;

const TEMPLATED: &str = include_str!("../../../tests/fixtures/tiled/object-template.tmx");
const TEMPLATE: &str = include_str!("../../../tests/fixtures/tiled/start.tx");

impl User {
    fn legend(&self) -> &Legend {
        let Some(Dialog::Legend(legend)) = &self.app.dialog else { panic!("no legend") };
        legend
    }

    fn meaning(&self, name: &str, meaning: Meaning) -> LegendAction {
        let symbols = &self.legend().reading.report.legend;
        LegendAction::SetMeaning(
            symbols.iter().position(|symbol| symbol.name == name).unwrap(),
            meaning,
        )
    }

    fn notes(&self) -> Option<String> {
        Some(self.app.import_on_show()?.notes.join(" "))
    }
}

#[test]
fn an_unclear_table_asks_before_it_changes_anything() {
    let mut user = User::with_board("S.G");
    user.open("S,0,5,G");
    user.act(Action::CloseDialog);
    assert_eq!(user.sees(), "S.G");
    user.open("S,0,5,G");
    user.act(LegendAction::Choose(0, "wall".into()));
    assert_eq!(user.sees(), "S.G");
    user.act(LegendAction::Accept);
    assert_eq!((user.sees().as_str(), user.app.dialog.is_some()), ("S#5G", false));
}

#[test]
fn accepting_waits_for_the_last_answer_to_be_read() {
    let mut user = User::with_board("S.G");
    user.open("S~.\n#~G");
    user.send(user.meaning("~", Meaning::Cost(7)));
    user.send(LegendAction::Accept);
    assert_eq!(user.sees(), "S.G");
    user.act(Action::Tick);
    assert_eq!(user.sees(), "S7. #7G");
}

#[test]
fn a_legend_that_gives_no_board_says_why_and_stays_open() {
    let mut user = User::with_board("S.G");
    user.open("S~.\n#~G");
    user.act(user.meaning("~", Meaning::Start));
    user.act(LegendAction::Accept);
    assert!(user.legend().preview.as_ref().unwrap_err().to_string().contains("one start"));
    user.act(user.meaning("~", Meaning::Wall));
    assert_eq!((user.sees().as_str(), user.legend().preview.is_ok()), ("S.G", true));
}

#[test]
fn the_legend_reopens_with_its_answers_and_follows_undo() {
    let mut user = User::with_board("S#.G");
    for (name, meaning, board) in [("#", Meaning::Cost(3), "S3.G"), (".", Meaning::Wall, "S3#G")] {
        user.act(ImportAction::ReopenLegend);
        user.act(user.meaning(name, meaning));
        user.act(LegendAction::Accept);
        assert_eq!(user.sees(), board);
    }
    user.act(Action::NewMaze);
    assert_eq!(user.notes(), None);
    user.act(Action::Undo);
    user.act(Action::Undo);
    user.act(ImportAction::ReopenLegend);
    user.act(LegendAction::Accept);
    assert_eq!(user.sees(), "S3.G");
}

#[test]
fn guessed_ends_are_said_until_the_notes_are_put_away() {
    let mut user = User::with_board("...#");
    assert!(user.notes().unwrap().contains("they were guessed"));
    user.act(ImportAction::HideNotes);
    assert_eq!(user.notes(), None);
}

#[test]
fn a_template_serves_its_map_whether_it_comes_with_it_or_after_it() {
    let mut user = User::on("");
    user.act(opening(&[("start.tx", TEMPLATE)]));
    assert!(user.error().contains("together with its map"));
    user.act(opening(&[("start.tx", TEMPLATE), ("a.tmx", TEMPLATED)]));
    let whole = user.sees();
    assert_eq!(whole, "..... .###. .S.#. ....G");
    user.open(TEMPLATED);
    assert!(user.notes().unwrap().contains("start.tx") && user.sees() != whole);
    user.act(opening(&[("start.tx", TEMPLATE)]));
    user.act(LegendAction::Accept);
    assert_eq!(user.sees(), whole);
}

#[test]
fn a_scenario_opens_with_its_map_and_skips_queries_on_water() {
    let queries = "version 1\n0 m 3 2 2 1 0 0 2\n0 m 3 2 0 0 2 0 2\n";
    let mut user = User::on("");
    user.act(opening(&[
        ("m.scen", queries),
        ("m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..W\n"),
    ]));
    let scenario = user.app.document.version().scenario.clone().unwrap();
    assert_eq!((scenario.queries.len(), scenario.skipped, user.cost()), (1, 1, Some(2.0)));
}

#[test]
fn a_second_board_among_the_files_is_named() {
    let mut user = User::on("");
    user.act(opening(&[("a.txt", "S.G"), ("b.txt", "G.S")]));
    assert_eq!((user.sees().as_str(), user.notes().unwrap().contains("b.txt")), ("S.G", true));
}

#[test]
fn text_is_a_link_only_if_it_has_a_key_of_ours() {
    let mut user = User::with_board("S.G");
    for text in ["https://example.com/?q=maze", "https://example.com/#top=1", "x=5"] {
        user.open(text);
        assert!(user.error().starts_with("board.txt cannot be opened"), "{text}");
        assert_eq!(user.sees(), "S.G");
    }
    user.open("https://example.com/#maze=empty&size=4x1");
    assert_eq!(user.sees(), "S..G");
}

#[test]
fn ground_with_holes_keeps_them_while_its_legend_is_changed() {
    let mut user = User::with_board("S.G");
    user.open(
        r#"<map orientation="orthogonal" width="4" height="2"><layer name="Ground">
        <data encoding="csv">1,2,1,1,1,0,0,1</data></layer></map>"#,
    );
    user.act(user.meaning("2", Meaning::Cost(3)));
    user.act(LegendAction::Accept);
    assert_eq!(user.sees(), ".3.. S##G");
}
