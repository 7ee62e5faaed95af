//! A person, as results show one.

use chrono::NaiveDate;
use ponto_attendance::Person;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct Who {
    pub(super) id: String,
    pub(super) nome: String,
    pub(super) equipe: String,
    pub(super) cargo: Option<String>,
}

impl Who {
    /// With the team and title in force on the date.
    pub(super) fn on(person: &Person, date: NaiveDate) -> Self {
        let posting = person.on(date);
        Self {
            id: person.id.clone(),
            nome: person.latest().name.clone(),
            equipe: posting.team.clone(),
            cargo: posting.title.clone(),
        }
    }
}

impl std::fmt::Display for Who {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} (id {}, {})", self.nome, self.id, self.equipe)
    }
}
