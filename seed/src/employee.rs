//! Who each synthetic person is. It depends on the seed and their id alone.

use chrono::{Days, NaiveDate};
use fake::locales::{Data, PT_BR};
use ponto_attendance::fold;

use crate::dice::Dice;

/// No date has this number, so no day shares the profile's stream.
const PROFILE: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Team {
    Produto,
    Engenharia,
    Comercial,
}

impl Team {
    /// People 1, 2 and 3 manage these, in this order.
    const ALL: [Self; 3] = [Self::Produto, Self::Engenharia, Self::Comercial];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Produto => "Produto",
            Self::Engenharia => "Engenharia",
            Self::Comercial => "Comercial",
        }
    }

    /// The manager's title, and those of the team.
    fn titles(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Self::Produto => ("Gerente de Produto", ["Analista de Produto", "Designer", "Analista de Dados"]),
            Self::Engenharia => ("Gerente de Engenharia", ["Analista de Sistemas", "Analista de Qualidade", "SRE"]),
            Self::Comercial => ("Gerente Comercial", ["Analista de Vendas", "Assistente Comercial", "Representante"]),
        }
    }
}

pub(crate) struct Employee {
    pub(crate) id: u32,
    pub(crate) name: String,
    pub(crate) email: String,
    pub(crate) team: Team,
    pub(crate) title: &'static str,
    pub(crate) manager: Option<u32>,
    /// The share of days, in percent, on which they arrive late.
    pub(crate) lateness: i32,
    /// The share of days, in percent, on which they miss a punch.
    pub(crate) forgetfulness: i32,
    days_of_service: u64,
}

impl Employee {
    pub(crate) fn new(seed: u64, id: u32) -> Self {
        let mut dice = Dice::new(seed, id, PROFILE);
        let first = dice.pick(PT_BR::NAME_FIRST_NAME);
        let middle = dice.pick(PT_BR::NAME_LAST_NAME);
        let last = std::iter::repeat_with(|| dice.pick(PT_BR::NAME_LAST_NAME)).find(|last| *last != middle);
        let last = last.unwrap_or(middle);
        let mailbox = fold(&format!("{first}.{last}{id}")).replace(['\'', ' '], "");

        let managed = Team::ALL.get(id as usize - 1).copied();
        let team = managed.unwrap_or_else(|| {
            dice.pick(&[Team::Produto, Team::Engenharia, Team::Engenharia, Team::Comercial, Team::Produto])
        });
        let (manager_title, titles) = team.titles();
        Self {
            id,
            name: format!("{first} {middle} {last}"),
            email: format!("{mailbox}@example.com"),
            team,
            title: if managed.is_some() { manager_title } else { dice.pick(&titles) },
            manager: managed.is_none().then_some(team as u32 + 1),
            // Habits go by id, so that every seed has someone worth asking about.
            lateness: if id % 25 == 7 { dice.between(45, 70) } else { dice.between(1, 9) },
            forgetfulness: if id % 25 == 5 { 14 } else { dice.between(0, 3) },
            days_of_service: dice.between(30, 3000) as u64,
        }
    }

    pub(crate) fn hired(&self, period_start: NaiveDate) -> NaiveDate {
        period_start - Days::new(self.days_of_service)
    }
}
