use i18n::Argument;
use serde::{Deserialize, Serialize};

/// A message and its arguments, to be put into words by whoever shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phrase(pub(crate) String, pub(crate) Vec<(String, String)>);

/// `say!("pips", pips = 11)`: like `t!`, for later.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase($id.to_string(), vec![$((stringify!($name).into(), $value.to_string())),*])
    };
}
pub(crate) use say;

impl Phrase {
    /// In the current messages. Whole numbers pick plural forms, and a negative one gets a real minus.
    pub fn text(&self) -> String {
        let argument = |value: &String| match value.parse::<i32>() {
            Ok(number @ ..0) => Argument::Text(i18n::Decimal::from(number).to_string()),
            Ok(number) if !value.starts_with('+') => number.into(),
            _ => value
                .replace("bar/", &(i18n::t!("point-bar") + "/"))
                .replace("/off", &format!("/{}", i18n::t!("point-off")))
                .into(),
        };
        let arguments: Vec<(&str, Argument)> = self
            .1
            .iter()
            .map(|(name, value)| (name.as_str(), argument(value)))
            .collect();
        i18n::text(&self.0, &arguments)
    }
}
