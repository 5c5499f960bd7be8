//! The places where a figure speaks: a line of text and a large number.

use leptos::prelude::*;

use super::{Link, Reply, Tone};

fn reply_class(reply: &Reply) -> &'static str {
    if reply.text.is_empty() && reply.markup.is_empty() {
        return "reply silent";
    }
    match reply.tone {
        Tone::Plain => "reply",
        Tone::Right => "reply right",
        Tone::Wrong => "reply wrong",
    }
}

fn link_view(link: Link) -> impl IntoView {
    let Link { address, words } = link;
    view! {
        " "
        <a href=address>{words}</a>
    }
}

fn reply_view(reply: Reply) -> impl IntoView {
    let class = reply_class(&reply);
    let Reply {
        text, markup, link, ..
    } = reply;
    view! {
        <p class=class>
            <span>{text}</span>
            " "
            <span inner_html=markup></span>
            {link.map(link_view)}
        </p>
    }
}

/// Shows a reply; a screen reader announces each new one.
#[component]
pub(crate) fn Status(reply: Signal<Reply>) -> impl IntoView {
    view! {
        <div class="status" role="status">
            {move || reply_view(reply.get())}
        </div>
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadoutParts {
    /// The words before the figure.
    pub(crate) name: String,
    pub(crate) figure: String,
    /// The words after it.
    pub(crate) note: String,
}

/// A large figure with its meaning.
#[component]
pub(crate) fn Readout(parts: Signal<ReadoutParts>) -> impl IntoView {
    move || {
        let ReadoutParts { name, figure, note } = parts.get();
        view! {
            <p class="readout">
                <span>{name}</span>
                " "
                <b>{figure}</b>
                " "
                <span>{note}</span>
            </p>
        }
    }
}
