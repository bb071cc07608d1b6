//! The quiz's question, its feedback and its score.

use yew::prelude::*;

use super::controls::{button, card, hint, link_button, section};
use super::store::{Props, Store};
use crate::app::Action;
use crate::figures::decimal;
use crate::play::Quiz;
use crate::search::{ASTAR, Tone};
use crate::study::{Inspector, Note};

/// The waiting cells in reading order, without the sums that would give the answer away.
fn choices(store: &Store, inspector: &Inspector) -> Html {
    let mut notes: Vec<_> = inspector.waiting.iter().take(40).collect();
    notes.sort_by_key(|note| note.cell);
    let row = |note: &Note| {
        html! {
            <tr>
                <th scope="row">{ link_button(&note.point.to_string(), store.on_click(Action::Choose(note.point))) }</th>
                <td>{ decimal(note.g) }</td>
                if inspector.is_informed() { <td>{ decimal(note.h) }</td> }
            </tr>
        }
    };
    html! {
        <table class="choosable" data-testid="choices">
            <tr>
                <th scope="col">{ "Waiting" }</th><th scope="col">{ "g" }</th>
                if inspector.is_informed() { <th scope="col">{ "h" }</th> }
            </tr>
            { for notes.into_iter().map(row) }
        </table>
    }
}

fn question(quiz: &Quiz, inspector: &Inspector) -> Html {
    let (asked, solver) = (quiz.answers.len(), inspector.settings.solver);
    if !quiz.is_over(inspector) {
        let text = format!(
            "Pick the cell that {} expands next. Any cell that ties for it is right.",
            solver.name
        );
        let headline = format!("Question {} of up to {}", asked + 1, Quiz::QUESTIONS);
        card(None, &headline, html!(text))
    } else if asked == 0 {
        card(
            None,
            "Nothing to ask",
            html!("From here on this search never has a choice. Try a board with more loops."),
        )
    } else {
        let text = if quiz.score() == asked {
            "Every pick was right.".into()
        } else {
            format!("The rule of {}: {}", solver.name, solver.summary)
        };
        card(None, &format!("You scored {} of {asked}", quiz.score()), html!(text))
    }
}

#[component]
pub fn QuizPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let (quiz, settings) = (&app.study.quiz, &app.scene.settings);
    let refusal = if Quiz::suits(settings) {
        settings.check(&app.scene.board).err().map(|refusal| format!("{refusal}. "))
    } else {
        Some(format!("{} does not choose from a queue. ", settings.solver.name))
    };
    let feedback = quiz.feedback.as_ref().zip(quiz.answers.last()).map(|(text, &right)| {
        let (tone, headline) =
            if right { (Tone::Good, "Right") } else { (Tone::Caution, "Not that one") };
        card(Some(tone), headline, html!(text))
    });
    let inspector = app.inspector().filter(|_| refusal.is_none());
    let body = html! {
        <>
            <div role="status" data-testid="status" data-value={app.status().id()}>{ feedback }</div>
            if let Some(refusal) = refusal {
                { card(Some(Tone::Caution), "No quiz with this solver", html!(<>{ refusal }{ link_button("Use A*", store.on_click(Action::Set("solver", ASTAR.id.into()))) }</>)) }
            }
            <div role="status">{ inspector.map(|inspector| question(quiz, inspector)) }</div>
            if let Some(inspector) = inspector.filter(|inspector| !quiz.is_over(inspector)) {
                { choices(store, inspector) }
                { hint(&format!("{} {} right so far.", inspector.glossary(), quiz.score())) }
            }
            if !quiz.answers.is_empty() {

                { button("Start again", store.on_click(Action::Stop)) }
            }
        </>
    };
    section("Quiz", body)
}
