use i18n::t;
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
}

/// What a figure says to the reader.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Reply {
    pub(crate) tone: Tone,
    /// Plain text, set first.
    pub(crate) text: String,
    /// The author's explanation, as markup made by the book.
    pub(crate) markup: String,
    /// Where to read more: an address and its words.
    pub(crate) link: Option<(String, String)>,
}

impl Reply {
    pub(crate) fn new(tone: Tone, text: String) -> Self {
        Self {
            tone,
            text,
            ..Self::default()
        }
    }

    pub(crate) fn plain(text: String) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub(crate) fn explained(self, markup: &str) -> Self {
        Self {
            markup: markup.into(),
            ..self
        }
    }
}

#[component]
pub(crate) fn Status(reply: Signal<Reply>) -> impl IntoView {
    let content = move || {
        let Reply {
            tone,
            text,
            markup,
            link,
        } = reply.get();
        let class = match tone {
            _ if text.is_empty() && markup.is_empty() => "reply silent",
            Tone::Plain => "reply",
            Tone::Right => "reply right",
            Tone::Wrong => "reply wrong",
        };
        let link = link.map(|(address, words)| view! { " "<a href=address>{words}</a> });
        view! { <p class=class><span>{text}</span>" "<span inner_html=markup></span>{link}</p> }
    };
    view! { <div class="status" role="status">{content}</div> }
}

/// A large figure with its meaning.
#[component]
pub(crate) fn Readout(parts: Signal<[String; 3]>) -> impl IntoView {
    move || {
        let [name, figure, rest] = parts.get();
        view! { <p class="readout"><span>{name}</span>" "<b>{figure}</b>" "<span>{rest}</span></p> }
    }
}

#[component]
pub(crate) fn Button(
    label: String,
    on_press: Callback<()>,
    #[prop(default = true.into())] enabled: Signal<bool>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    // A truly disabled button would drop the keyboard focus just after its last use.
    let press = move |_| {
        if enabled.get_untracked() {
            on_press.run(())
        }
    };
    view! { <button type="button" class=class aria-disabled=move || if enabled.get() { "false" } else { "true" } on:click=press>{label}</button> }
}

/// One choice of several; any other `chosen` leaves them all off.
#[component]
pub(crate) fn Switch(
    name: String,
    options: Vec<String>,
    chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, label): (usize, String)| {
        let pressed = move || {
            if chosen.get() == index {
                "true"
            } else {
                "false"
            }
        };
        view! { <button type="button" aria-pressed=pressed on:click=move |_| on_choose.run(index)>{label}</button> }
    };
    view! { <div class="switch" role="group" aria-label=name>{options.into_iter().enumerate().map(option).collect_view()}</div> }
}

#[component]
pub(crate) fn Slider(
    name: String,
    range: (i32, i32),
    #[prop(default = 1)] step: i32,
    value: RwSignal<i32>,
) -> impl IntoView {
    let shown = move || value.get().to_string();
    let on_input = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|number| value.set(number))
    };
    view! {
        <label class="slider">
            <span>{name}</span>
            <b aria-hidden="true">{shown}</b>
            <input type="range" min=range.0.to_string() max=range.1.to_string() step=step.to_string() value=shown() prop:value=shown autocomplete="off" on:input=on_input />
        </label>
    }
}

/// A text box and its button, inside a form.
#[component]
pub(crate) fn AnswerField(
    name: String,
    typed: RwSignal<String>,
    #[prop(optional)] action: Option<String>,
) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    // The reader may have begun typing before the page woke.
    Effect::new(move |awake: Option<()>| {
        if let Some(input) = input.get_untracked() {
            if awake.is_none() && !input.value().is_empty() {
                typed.set(input.value());
            }
            input.set_value(&typed.get());
        }
    });
    view! {
        <div class="answer">
            <input node_ref=input type="text" name="answer" aria-label=name.clone() placeholder=name value=typed.get_untracked()
                autocomplete="off" autocapitalize="off" spellcheck="false" on:input=move |event| typed.set(event_target_value(&event)) />
            <button class="button primary">{action.unwrap_or_else(|| t!("answer-check"))}</button>
        </div>
    }
}
