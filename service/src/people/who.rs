//! A person, as results name one.

use chrono::NaiveDate;
use ponto_attendance::Person;
use ponto_text::{Text, text};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Who {
    pub(crate) id: String,
    pub(crate) nome: String,
    pub(crate) equipe: String,
    pub(crate) cargo: Option<String>,
}

impl Who {
    /// With the team and title in force on the date.
    pub(crate) fn on(person: &Person, date: NaiveDate) -> Self {
        let row = person.on(date);
        Self {
            id: person.id.clone(),
            nome: person.latest().name.clone(),
            equipe: row.team.clone(),
            cargo: row.title.clone(),
        }
    }
}

impl From<&Who> for Text {
    fn from(who: &Who) -> Self {
        text!(people_who, name = &who.nome, id = &who.id, team = &who.equipe)
    }
}
