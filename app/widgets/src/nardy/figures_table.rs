//! A table of figures whose rows begin with their headings.

use leptos::prelude::*;

pub(super) struct Row {
    pub(super) heading: String,
    pub(super) cells: Vec<String>,
}

/// `columns` names the column of headings too.
pub(super) fn figures_table(columns: Vec<String>, rows: Vec<Row>) -> impl IntoView {
    let column = |name: String| view! { <th scope="col">{name}</th> };
    view! {
        <table class="verdicts">
            <thead>
                <tr>{columns.into_iter().map(column).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(table_row).collect_view()}</tbody>
        </table>
    }
}

fn table_row(row: Row) -> impl IntoView {
    let Row { heading, cells } = row;
    let cell = |text: String| view! { <td>{text}</td> };
    view! {
        <tr>
            <th scope="row">{heading}</th>
            {cells.into_iter().map(cell).collect_view()}
        </tr>
    }
}
