//! Formats messages with Fluent, as the server does.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::current::{self, Argument, Arguments};

/// A set of interface strings.
#[derive(Clone)]
pub struct Messages {
    bundle: Arc<FluentBundle<FluentResource>>,
}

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
            let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self {
            bundle: Arc::new(bundle),
        }
    }

    pub fn mistakes(source: &str) -> Vec<Mistake> {
        let Err((_, errors)) = fluent_syntax::parser::parse_runtime(source) else {
            return Vec::new();
        };
        errors
            .into_iter()
            .map(|error| Mistake {
                offset: error.pos.start,
                cause: error.to_string(),
            })
            .collect()
    }

    /// Makes these the messages of `t!` on this thread. A page is rendered on one thread, without a
    /// pause.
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
        let pattern = self.bundle.get_message(id)?.value()?;
        // Fluent shows a missing variable by its name, which is better than no text.
        let mut ignored_errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&named), &mut ignored_errors);
        Some(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Decimal, t};

    const ROLLS: &str = "rolls = { $n } { $n ->
    [one] бросок
    [few] броска
    [many] бросков
   *[other] броска
}
";
    const SECOND_IS_BROKEN: &str = "a = три\nb = {\n";

    #[test]
    fn counts_take_russian_forms() {
        Messages::new([ROLLS.into()]).make_current();
        assert_eq!(t!("rolls", n = 1), "1 бросок");
        assert_eq!(t!("rolls", n = 2), "2 броска");
        assert_eq!(t!("rolls", n = 5), "5 бросков");
        assert_eq!(t!("rolls", n = 11), "11 бросков");
        assert_eq!(t!("rolls", n = 21), "21 бросок");
    }

    #[test]
    fn a_decimal_is_a_count_only_if_it_is_whole() {
        Messages::new([ROLLS.into()]).make_current();
        assert_eq!(t!("rolls", n = Decimal::ratio(20, 8, 1)), "2,5 броска");
        assert_eq!(t!("rolls", n = Decimal::ratio(40, 8, 1)), "5 бросков");
    }

    #[test]
    fn a_later_message_overrides_unless_it_is_broken() {
        Messages::new(["a = раз\nb = два\n".into(), SECOND_IS_BROKEN.into()]).make_current();
        assert_eq!(t!("a"), "три");
        assert_eq!(t!("b"), "два");
    }

    #[test]
    fn a_broken_message_is_reported() {
        assert_eq!(Messages::mistakes(SECOND_IS_BROKEN).len(), 1);
    }
}
