//! What a whole check adds to the verdict on one board: the mistakes, the hints and the marks.

use yew::prelude::*;

use crate::app::{Action, App, CheckAction};
use crate::check::{Advice, Group, Tally};
use crate::options::Choice;
use crate::scene::submission::SubmissionChange;
use crate::search::OptionChange;
use crate::ui::controls::{figure, link_button};
use crate::ui::store::Store;

/// The mistakes that this board shows, the hints, and then a way to each mistake that another board shows.
pub fn findings(store: &Store, app: &App) -> Html {
    let report = app.check_report();
    let mut here = Vec::new();
    let mut elsewhere = Vec::new();
    if let Some(attempt) = app.attempt() {
        let signature = attempt.reply.signature;
        for &mistake in &attempt.mistakes {
            match report.and_then(|report| report.other_example(mistake, &attempt.board)) {
                None => here.push(html!(<strong>{ mistake.explanation(signature) }</strong>)),
                Some(index) => elsewhere.push(html! {
                    <span>
                        { format!("Also: {}. ", mistake.name(signature)) }
                        { link_button("Show its board", store.on_click(CheckAction::ShowExample(index))) }
                    </span>
                }),
            }
        }
    }
    let names_any = !here.is_empty() || !elsewhere.is_empty();
    let advice = report.iter().flat_map(|report| &report.advice);
    html! {
        <span class="findings" data-testid={names_any.then_some("mistake")}>
            { for here }
            { for advice.map(|&advice| hint(store, advice)) }
            { for elsewhere }
        </span>
    }
}

fn hint(store: &Store, advice: Advice) -> Html {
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
    html!(<span>{ advice.text() }{ " " }{ remedy }</span>)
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
