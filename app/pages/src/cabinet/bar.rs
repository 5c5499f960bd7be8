//! The bar over every page of a signed-in teacher: the cabinet's parts, and her own menu.

use axum_extra::routing::TypedPath;
use i18n::t;
use leptos::prelude::*;

use super::{
    commands::CabinetCommand,
    icon::{Icon, icon},
    paths::{
        CabinetPath, ClassPath, ClassesPath, EntrancePath, JournalPath, JournalsPath, MistakesPath,
        NewYearPath, PupilReportPath, RevisionPath, ServerPath, WorksPath,
    },
};
use crate::{
    forms::{Form, anchor, button},
    markup::{IntoMarkup, Markup},
};

/// The teacher for whom a page is made.
#[derive(Clone)]
pub struct SignedIn {
    pub name: String,
    pub is_owner: bool,
    /// The pattern of the page's address, as in `/kabinet/klass/{class}`.
    pub route: String,
}

impl SignedIn {
    /// Gives the bar to the page that is being made.
    pub fn provide(self) {
        provide_context(self);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Today,
    Classes,
    Lessons,
    Works,
    Journal,
}

impl Tab {
    const ALL: [Self; 5] = [
        Self::Today,
        Self::Classes,
        Self::Lessons,
        Self::Works,
        Self::Journal,
    ];

    fn of_route(route: &str) -> Option<Self> {
        match route {
            ServerPath::PATH => None,
            CabinetPath::PATH | EntrancePath::PATH => Some(Self::Today),
            ClassesPath::PATH | NewYearPath::PATH => Some(Self::Classes),
            JournalsPath::PATH | PupilReportPath::PATH => Some(Self::Journal),
            MistakesPath::PATH | RevisionPath::PATH => Some(Self::Journal),
            _ if route.starts_with(JournalPath::PATH) => Some(Self::Journal),
            _ if route.starts_with(ClassPath::PATH) => Some(Self::Classes),
            _ => Some(Self::Works),
        }
    }

    fn address(self) -> &'static str {
        match self {
            Self::Today => CabinetPath::PATH,
            Self::Classes => ClassesPath::PATH,
            Self::Lessons => book::paths::TEACHERS,
            Self::Works => WorksPath::PATH,
            Self::Journal => JournalsPath::PATH,
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::Today => Icon::HOME,
            Self::Classes => Icon::PEOPLE,
            Self::Lessons => Icon::BOOK,
            Self::Works => Icon::SHEET,
            Self::Journal => Icon::TABLE,
        }
    }

    fn words(self) -> String {
        match self {
            Self::Today => t!("bar-today"),
            Self::Classes => t!("bar-classes"),
            Self::Lessons => t!("bar-lessons"),
            Self::Works => t!("bar-works"),
            Self::Journal => t!("bar-journal"),
        }
    }

    fn link(self, current: Option<Self>) -> Markup {
        let is_current = (current == Some(self)).then_some("true");
        view! {
            <a href=self.address() aria-current=is_current>
                {icon(self.icon())}
                {self.words()}
            </a>
        }
        .into_markup()
    }
}

/// `None` for one who is not signed in.
pub(super) fn bar() -> Option<Markup> {
    let teacher = use_context::<SignedIn>()?;
    let current = Tab::of_route(&teacher.route);
    let links = Vec::from(Tab::ALL.map(|tab| tab.link(current)));
    let bar = view! {
        <nav class="cabinet-bar" aria-label=t!("bar-title")>
            <div class="cabinet-tabs">{links}</div>
            {own_menu(teacher)}
        </nav>
    };
    Some(bar.into_markup())
}

fn own_menu(teacher: SignedIn) -> Markup {
    let mut items = Vec::new();
    if teacher.is_owner {
        items.push(anchor(t!("bar-server"), ServerPath));
    }
    let sign_out = button(t!("account-sign-out"), &CabinetCommand::SignOut);
    items.push(Form::new(&CabinetPath, vec![sign_out]).without_key().render());
    view! {
        <details class="own-menu" data-menu="">
            <summary>
                <span>{teacher.name}</span>
                {icon(Icon::DOWN)}
            </summary>
            <div class="menu-items">{items}</div>
        </details>
    }
    .into_markup()
}
