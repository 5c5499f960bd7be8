use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::current::{self, Argument, Arguments};

/// A set of interface strings.
#[derive(Clone)]
pub struct Messages(Arc<FluentBundle<FluentResource>>);

/// A place in a Fluent source that does not parse.
pub struct Mistake {
    pub offset: usize,
    pub cause: String,
}

impl Messages {
    /// A later source overrides an earlier one. Messages that do not parse are left out.
    pub fn new(sources: impl IntoIterator<Item = String>) -> Self {
        let russian = unic_langid::LanguageIdentifier::from_bytes(b"ru").unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![russian]);
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self(Arc::new(bundle))
    }

    pub fn mistakes(source: &str) -> Vec<Mistake> {
        let errors = fluent_syntax::parser::parse_runtime(source)
            .err()
            .map(|(_, errors)| errors)
            .unwrap_or_default();
        errors
            .into_iter()
            .map(|error| Mistake {
                offset: error.pos.start,
                cause: error.to_string(),
            })
            .collect()
    }

    /// Makes these the messages of `t!` on this thread. A page is rendered on one thread, without a pause.
    pub fn make_current(&self) {
        let messages = self.clone();
        current::set(Box::new(move |id, arguments| {
            messages.format(id, arguments)
        }));
    }

    fn format(&self, id: &str, arguments: &Arguments) -> Option<String> {
        let mut named = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Whole(number) => named.set(*name, number),
                Argument::Text(text) => named.set(*name, text),
            }
        }
        let pattern = self.0.get_message(id)?.value()?;
        Some(
            self.0
                .format_pattern(pattern, Some(&named), &mut Vec::new())
                .into_owned(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Decimal, t};

    const ROLLS: &str = "rolls = { $n } { $n ->\n [one] бросок\n [few] броска\n [many] бросков\n *[other] броска\n}\n";

    #[test]
    fn counts_take_russian_forms() {
        Messages::new([ROLLS.into()]).make_current();
        let forms = [1, 2, 5, 11, 21].map(|count| t!("rolls", n = count));
        assert_eq!(
            forms,
            [
                "1 бросок",
                "2 броска",
                "5 бросков",
                "11 бросков",
                "21 бросок"
            ]
        );
        assert_eq!(t!("rolls", n = Decimal::ratio(20, 8, 1)), "2,5 броска");
        assert_eq!(t!("rolls", n = Decimal::ratio(40, 8, 1)), "5 бросков");
    }

    #[test]
    fn a_later_source_overrides_and_a_broken_message_is_named() {
        Messages::new(["a = раз\nb = два\n".into(), "a = три\nb = {\n".into()]).make_current();
        assert_eq!([t!("a"), t!("b")], ["три", "два"]);
        assert_eq!(Messages::mistakes("a = три\nb = {\n").len(), 1);
    }
}
