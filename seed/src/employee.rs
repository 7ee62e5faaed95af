//! Who each synthetic person is. It depends on the seed and their id alone.

use chrono::{Days, NaiveDate};
use fake::locales::{Data, PT_BR};
use ponto_attendance::fold;

use crate::dice::Dice;

pub(crate) const CITIES: [&str; 4] = ["São Paulo", "Rio de Janeiro", "Belo Horizonte", "Curitiba"];
/// No date has this number, so no day shares the profile's stream.
const PROFILE: u32 = 0;
/// The teams that only some companies have. Each one's ids follow its number, which is past any other's.
pub(crate) const APART: [(Team, u32); 3] =
    [(Team::Plantao, 9_000_000), (Team::Loja, 8_000_000), (Team::Operacao, 7_000_000)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Team {
    Produto,
    Engenharia,
    Comercial,
    /// The night team, which only the clock's file has.
    Plantao,
    /// With two sites: the shop, which has a roster, and those on a rotation.
    Loja,
    Operacao,
}

impl Team {
    /// People 1, 2 and 3 manage these, in this order.
    const ALL: [Self; 3] = [Self::Produto, Self::Engenharia, Self::Comercial];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Produto => "Produto",
            Self::Engenharia => "Engenharia",
            Self::Comercial => "Comercial",
            Self::Plantao => "Plantão",
            Self::Loja => "Loja",
            Self::Operacao => "Operação",
        }
    }

    /// The manager's title, and those of the team.
    fn titles(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Self::Produto => ("Gerente de Produto", ["Analista de Produto", "Designer", "Analista de Dados"]),
            Self::Engenharia => ("Gerente de Engenharia", ["Analista de Sistemas", "Analista de Qualidade", "SRE"]),
            Self::Comercial => ("Gerente Comercial", ["Analista de Vendas", "Assistente Comercial", "Representante"]),
            Self::Plantao => ("Líder de Plantão", ["Analista de Suporte", "Vigilante", "Analista de Operações"]),
            Self::Loja => ("Gerente de Loja", ["Atendente", "Caixa", "Estoquista"]),
            Self::Operacao => ("Líder de Turno", ["Conferente", "Auxiliar de Produção", "Assistente de Logística"]),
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
    pub(crate) contract: &'static str,
    pub(crate) city: &'static str,
    /// At the start of the period.
    pub(crate) leave_hours: i32,
}

impl Employee {
    pub(crate) fn new(seed: u64, id: u32) -> Self {
        let mut dice = Dice::new(seed, id, PROFILE);
        let first = dice.pick(PT_BR::NAME_FIRST_NAME);
        let middle = dice.pick(PT_BR::NAME_LAST_NAME);
        let last = std::iter::repeat_with(|| dice.pick(PT_BR::NAME_LAST_NAME)).find(|last| *last != middle);
        let last = last.unwrap_or(middle);
        let mailbox = fold(&format!("{first}.{last}{id}")).replace(['\'', ' '], "");

        let (apart, before) = APART.into_iter().find(|(_, before)| id > *before).unzip();
        let managed = Team::ALL.get(id as usize - 1).copied().or(apart.filter(|_| before == Some(id - 1)));
        let team = managed.or(apart).unwrap_or_else(|| {
            dice.pick(&[Team::Produto, Team::Engenharia, Team::Engenharia, Team::Comercial, Team::Produto])
        });
        let (manager_title, titles) = team.titles();
        Self {
            id,
            name: format!("{first} {middle} {last}"),
            email: format!("{mailbox}@example.com"),
            team,
            title: if managed.is_some() { manager_title } else { dice.pick(&titles) },
            manager: managed.is_none().then_some(before.unwrap_or(team as u32) + 1),
            // Habits go by id, so that every seed has someone worth asking about.
            lateness: if id % 25 == 7 { dice.between(45, 70) } else { dice.between(1, 9) },
            forgetfulness: if id % 25 == 5 { 14 } else { dice.between(0, 3) },
            days_of_service: match (id, dice.between(30, 3000) as u64) {
                (4, days) => days.max(800),
                (10, _) => 30,
                (_, days) => days,
            },
            contract: if id % 25 == 11 { "temporario" } else { "indeterminado" },
            city: Some(dice.pick(&CITIES)).filter(|_| id != 9).unwrap_or(CITIES[0]),
            leave_hours: if id == 10 { 14 } else { dice.between(14, 96) },
        }
    }

    /// Their id; or, in a team that is apart, their place in it.
    pub(crate) fn number(&self) -> u32 {
        self.id - APART.into_iter().find(|(team, _)| *team == self.team).map_or(0, |(_, before)| before)
    }

    pub(crate) fn site(&self) -> &'static str {
        if self.team == Team::Loja { "manaus" } else { "matriz" }
    }

    /// Picks out one in `every` of those who work in the office.
    pub(crate) fn is_one_of(&self, every: u32, which: u32) -> bool {
        self.id == self.number() && self.id % every == which
    }

    pub(crate) fn has_flexible_hours(&self) -> bool {
        self.is_one_of(6, 2)
    }

    /// A name in `schedules.toml` or `sites.toml`.
    pub(crate) fn schedule(&self) -> &'static str {
        match self.team {
            Team::Plantao if self.id % 2 == 1 => "noite_impar",
            Team::Plantao => "noite_par",
            Team::Loja => "abre",
            Team::Operacao => "revezamento",
            _ if self.has_flexible_hours() => "flexivel",
            _ => "dia",
        }
    }

    /// Made from the id, with check digits that are wrong on purpose: it can be no real person's.
    pub(crate) fn cpf(&self) -> String {
        let start = format!("{:09}", 10_000_000 + self.id);
        let sum: u32 = start.bytes().zip((2..=10).rev()).map(|(digit, weight)| u32::from(digit - b'0') * weight).sum();
        format!("{start}{}0", (sum * 10 % 11 % 10 + 1) % 10)
    }

    pub(crate) fn hired(&self, period_start: NaiveDate) -> NaiveDate {
        period_start - Days::new(self.days_of_service)
    }
}
