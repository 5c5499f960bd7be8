//! The computed cube action in a race, beside what each rule of thumb advises.

use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{CubeAction, CubeDecision, CubeRule, Method, Position, Race};

use crate::nardy::remarks::cube_action_name;

pub(super) fn cube_table(position: Position, race: Race) -> impl IntoView {
    let caption = if race.method == Method::Exact {
        t!("lab-cube-exact")
    } else {
        t!("lab-cube-estimate")
    };
    let decisions = [
        decision_row(t!("lab-centred"), race.centred),
        decision_row(t!("lab-owned"), race.owned),
    ];
    let rules = CubeRule::ALL.map(|rule| rule_row(rule, position, race.centred.action()));
    view! {
        <table class="verdicts">
            <caption>{caption}</caption>
            <tbody>
                {decisions}
                {rules}
            </tbody>
        </table>
    }
}

fn action_words(action: CubeAction) -> String {
    t!("cube-action", action = cube_action_name(action))
}

fn decision_row(heading: String, decision: CubeDecision) -> impl IntoView {
    let wait = Decimal::rounded(decision.no_double, 3).signed();
    let take = Decimal::rounded(decision.double_take, 3).signed();
    let equities = t!("lab-equities", wait = wait, take = take);
    view! {
        <tr>
            <th scope="row">{heading}</th>
            <td>
                <b>{action_words(decision.action())}</b>
                <br />
                {equities}
            </td>
        </tr>
    }
}

fn rule_row(rule: CubeRule, position: Position, computed: CubeAction) -> impl IntoView {
    let advice = rule.advice(&position);
    let agrees = u8::from(advice == computed);
    let text = t!("lab-advice", advice = action_words(advice), agrees = agrees);
    view! {
        <tr>
            <th scope="row">{t!("cube-rule", rule = rule.name())}</th>
            <td>{text}</td>
        </tr>
    }
}
