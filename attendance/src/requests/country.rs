//! Countries, by ISO code or by name.

use ponto_text::{SerdeFault, Text, quoted, text};
use serde::Deserialize;

use crate::fold::fold;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Country {
    pub code: String,
    /// In English.
    pub name: String,
    portuguese_name: String,
}

impl TryFrom<String> for Country {
    type Error = SerdeFault;

    fn try_from(typed: String) -> Result<Self, SerdeFault> {
        let wanted = fold(&typed);
        let mut lines =
            include_str!("../../countries.txt").lines().skip(1).map(|line| line.split('|').collect::<Vec<_>>());
        let Some(names) = lines.find(|names| names.iter().any(|name| fold(name) == wanted)) else {
            return Err(text!(value_not_a_country, typed = quoted(&typed)).into());
        };
        let [code, name, portuguese_name] = [names[0], names[2], names.get(3).unwrap_or(&names[2])].map(str::to_owned);
        Ok(Self { code, name, portuguese_name })
    }
}

impl From<&Country> for Text {
    fn from(country: &Country) -> Self {
        text!(value_country, english = &country.name, portuguese = &country.portuguese_name)
    }
}
