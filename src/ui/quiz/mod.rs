//! The quiz's question, its feedback and its score.

use yew::prelude::*;

use crate::app::{Action, App, QuizAction};
use crate::lesson::Figure;
use crate::quiz::Quiz;
use crate::search::{Aim, Node};
use crate::sorting::sort_by_key;
use crate::study::Inspector;
use crate::trial::{Fix, Tone};
use crate::ui::controls::results::fix_button;
use crate::ui::controls::{button, card, hint, labelled_button, link_button, section};
use crate::ui::store::{Props, Store};

/// The waiting cells to choose from, in reading order, since the queue's would give the answer away.
fn candidates(inspector: &Inspector) -> Vec<&Node> {
    let mut nodes: Vec<_> = inspector.waiting.iter().take(40).collect();
    sort_by_key(&mut nodes, |node| node.cell);
    nodes
}

/// For a screen that has no panel: a button for each waiting cell, or at the end one to start again.
pub fn answer_buttons(store: &Store) -> Html {
    let app = store.app();
    let choice = |inspector: &Inspector, node: &Node| {
        let point = inspector.point(node.cell);
        let given = |figure: &Figure| format!("{} {}", figure.letter(), figure.formatted(node));
        html! {
            <button type="button" onclick={store.on_single_click(QuizAction::Answer(point))}>
                <b>{ format!("{point} ") }</b>{ inspector.notation.givens().iter().map(given).collect::<Vec<_>>().join(", ") }
            </button>
        }
    };
    let buttons = match app.quiz.current().zip(app.timeline.inspector()) {
        Some((quiz, inspector)) if !quiz.is_over(inspector) => {
            candidates(inspector).into_iter().map(|node| choice(inspector, node)).collect()
        }
        Some((quiz, _)) if !quiz.answers.is_empty() => {
            labelled_button("rotate-ccw", "Start again", store.on_single_click(Action::Restart))
        }
        _ => Html::default(),
    };
    html!(<div class="answer-buttons" role="group" aria-label="Waiting cells" data-testid="choices">{ buttons }</div>)
}

/// The waiting cells, without the sums that would give the answer away.
fn choices(store: &Store, inspector: &Inspector) -> Html {
    let givens = inspector.notation.givens();
    let row = |node: &Node| {
        let point = inspector.point(node.cell);
        html! {
            <tr>
                <th scope="row">{ link_button(&point.to_string(), store.on_single_click(QuizAction::Answer(point))) }</th>
                { for givens.iter().map(|figure| html!(<td>{ figure.formatted(node) }</td>)) }
            </tr>
        }
    };
    let side = inspector.waiting.first().map(|head| inspector.side_suffix(head));
    html! {
        <table class="choosable" data-testid="choices">
            <tr>
                <th scope="col">{ "Waiting" }{ side }</th>
                { for givens.iter().map(|figure| html!(<th scope="col">{ figure.letter() }</th>)) }
            </tr>
            { for candidates(inspector).into_iter().map(row) }
        </table>
    }
}

fn question(quiz: &Quiz, inspector: &Inspector) -> Html {
    let asked = quiz.answers.len();
    let solver = inspector.settings.solver;
    if !quiz.is_over(inspector) {
        let headline = format!("Question {} of up to {}", asked + 1, Quiz::QUESTIONS);
        card(None, &headline, html!(Quiz::question(inspector)))
    } else if matches!(inspector.problem().aim, Aim::ClosedEnd(_)) {
        let text = "The unit does not fit at S or at G. Choose a smaller one, under More options.";
        card(None, "Nothing to ask", html!(text))
    } else if asked == 0 {
        card(
            None,
            "Nothing to ask",
            html!("This search never has a choice. Try a board with more loops."),
        )
    } else {
        let text = if quiz.score() == asked {
            "Every pick was right.".into()
        } else {
            format!("The rule of {}: {}", solver.name, inspector.settings.summary())
        };
        card(None, &format!("You scored {} of {asked}", quiz.score()), html!(text))
    }
}

/// The last answer and what comes next, in a line. Without the panel, it also says why a pick was wrong.
pub fn gist(app: &App) -> Option<String> {
    let quiz = app.quiz.current()?;
    let inspector = app.timeline.inspector()?;
    let has_panel = !app.is_embedded();
    let last = match (&app.messages.remark, quiz.answers.last(), &quiz.feedback) {
        (Some(remark), ..) if !has_panel => format!("{remark} "),
        (_, None, _) => String::new(),
        (_, Some(true), _) => "Right. ".into(),
        (_, Some(false), Some(reason)) if !has_panel => format!("Not that one. {reason} "),
        (_, Some(false), _) => "Not that one. ".into(),
    };
    Some(if quiz.is_over(inspector) {
        format!("{last}You scored {} of {}.", quiz.score(), quiz.answers.len())
    } else {
        let number = quiz.answers.len() + 1;
        let name = if has_panel {
            inspector.settings.solver.name.into()
        } else {
            app.document.settings().title()
        };
        let side =
            inspector.waiting.first().map(|head| inspector.side_suffix(head)).unwrap_or_default();
        format!("{last}Question {number}: which cell does {name} expand next{side}?")
    })
}

#[component]
pub fn QuizPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(quiz) = app.quiz.current() else { return Html::default() };
    let settings = &app.document.settings();
    let refusal = if Quiz::suits(settings) {
        settings.check(app.document.board()).err().map(|refusal| format!("{refusal}. "))
    } else {
        Some(format!("{} does not choose from a queue. ", settings.solver.name))
    };
    let feedback = quiz.feedback.as_ref().zip(quiz.answers.last()).map(|(text, &right)| {
        let (tone, headline) =
            if right { (Tone::Good, "Right") } else { (Tone::Caution, "Not that one") };
        card(Some(tone), headline, html!(text))
    });
    let inspector = app.timeline.inspector().filter(|_| refusal.is_none());
    let body = html! {
        <>
            <div role="status" data-testid="status" data-value={app.status().id()}>{ feedback }</div>
            if let Some(refusal) = refusal {
                { card(Some(Tone::Caution), "No quiz with this solver", html!(<>{ refusal }{ fix_button(store, &Fix::astar(settings)) }</>)) }
            }
            <div role="status">{ inspector.map(|inspector| question(quiz, inspector)) }</div>
            if let Some(inspector) = inspector.filter(|inspector| !quiz.is_over(inspector)) {
                { choices(store, inspector) }
                { hint(&inspector.notation.glossary(app.document.board().grid.shape())) }
                if !quiz.answers.is_empty() {
                    { hint(&format!("{} of {} right so far.", quiz.score(), quiz.answers.len())) }
                }
            }
            if !quiz.answers.is_empty() {
                { button("Start again", store.on_single_click(Action::Restart)) }
            }
        </>
    };
    section("Quiz", body)
}

/// What the toolbar says in place of its tools.
pub fn instructions() -> Html {
    hint("Pick one of the ringed cells. Zoom in to see its numbers.")
}
