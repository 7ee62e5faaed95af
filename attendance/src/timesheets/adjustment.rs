//! A request to correct one punch.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::correction::Change;
use crate::people::PersonKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Pendente,
    Aprovado,
    Rejeitado,
    Retirado,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Pendente, Self::Aprovado, Self::Rejeitado, Self::Retirado];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pendente => "pendente",
            Self::Aprovado => "aprovado",
            Self::Rejeitado => "rejeitado",
            Self::Retirado => "retirado",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjustment {
    pub id: i64,
    pub person: PersonKey,
    pub date: NaiveDate,
    pub change: Change,
    pub reason: String,
    pub status: Status,
    /// Who made it in Ponto. Nobody, for one from a file or from the local operator.
    pub requester: Option<PersonKey>,
}

impl Adjustment {
    /// Kept for requests made in Ponto, so that a file's own ids never collide with them.
    pub const OWN_IDS: std::ops::RangeInclusive<i64> = 900_000_001..=999_999_999;
}
