//! Countries, by ISO code or by name.

use ponto_error::quoted;
use serde::Deserialize;

use crate::fold;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Country {
    pub code: String,
    pub name: String,
}

impl TryFrom<String> for Country {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let wanted = fold(&typed);
        let mut lines =
            include_str!("../../countries.txt").lines().skip(1).map(|line| line.split('|').collect::<Vec<_>>());
        let names = lines.find(|names| names.iter().any(|name| fold(name) == wanted));
        names.map(|names| Self { code: names[0].to_owned(), name: names[2].to_owned() }).ok_or_else(|| {
            format!("{} is not a country's ISO code, or its name in English or Portuguese", quoted(&typed))
        })
    }
}
