//! What a whole check adds to the verdict on one board: the mistakes, the hints and the marks.

use yew::prelude::*;

use crate::app::{Action, App, CheckAction};
use crate::check::{Advice, Group, Tally};
use crate::options::Choice;
use crate::scene::submission::{Mistake, SubmissionChange};
use crate::search::OptionChange;
use crate::ui::controls::{figure, link_button};
use crate::ui::store::Store;

/// A mistake that has a board of its own is only named, and leads there.
pub fn mistakes(store: &Store, app: &App) -> Html {
    let Some(attempt) = app.attempt() else { return Html::default() };
    let signature = attempt.reply.signature;
    let examples = app.check_report().map_or(&[][..], |report| &report.examples);
    let mistake = |&mistake: &Mistake| {
        let elsewhere = examples.iter().position(|example| {
            example.mistakes.first() == Some(&mistake) && example.board != attempt.board
        });
        match elsewhere.filter(|_| attempt.mistakes.first() != Some(&mistake)) {
            None => html!(<strong>{ mistake.explanation(signature) }</strong>),
            Some(index) => html! {
                <span>
                    { format!("Also: {}. ", mistake.name(signature)) }
                    { link_button("Show its board", store.on_click(CheckAction::ShowExample(index))) }
                </span>
            },
        }
    };
    html! {
        if !attempt.mistakes.is_empty() {
            <span class="findings" data-testid="mistake">{ for attempt.mistakes.iter().map(mistake) }</span>
        }
    }
}

pub fn advice(store: &Store, app: &App) -> Html {
    let hint = |&advice: &Advice| {
        let remedy = match (advice, advice.diagonal()) {
            (_, Some(rule)) => {
                let allow = Action::SetOption(0, OptionChange::Diagonal(rule));
                Some(link_button("Allow diagonals", store.on_click(allow)))
            }
            (Advice::LeaveOutCosts, _) => {
                let leave_out = CheckAction::Set(SubmissionChange::Costs(false));
                Some(link_button("Leave out costs", store.on_click(leave_out)))
            }
            _ => None,
        };
        html!(<span class="findings"><span>{ advice.text() }{ " " }{ remedy }</span></span>)
    };
    app.check_report().iter().flat_map(|report| &report.advice).map(hint).collect()
}

pub fn marks(app: &App) -> Option<Html> {
    let marks = &app.check_report()?.marks;
    let group = |(group, Tally { passed, boards }): (Group, Tally)| {
        figure(group.label(), Some(format!("{passed} of {boards}")), None)
    };
    Some(html! {
        <div class="marks" data-testid="score" data-value={marks.score().to_string()}>
            <p>{ marks.sentence() }</p>
            <dl class="figures">{ for marks.groups().map(group) }</dl>
        </div>
    })
}
