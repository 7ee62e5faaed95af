//! What about a day needs somebody's attention.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{day::Day, figures::Situation};
use crate::{
    people::{LeaveKind, Person},
    time::{Punch, Slot},
};

/// Breaks that are longer than scheduled by more than this are likelier to be punches that paired wrongly.
pub(crate) const LIKELY_EXTRA_BREAK: i32 = 2 * 60;

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Exception {
    Retido,
    Conflito,
    Falta,
    FaltaNaSemana,
    Incompleta,
    Suspeita,
    TrabalhoNoAfastamento,
    Atraso,
    AcimaDoLimite,
    DescansoFaltante,
    DescansoSemanal,
    IntervaloFaltante,
    LimiteSemanal,
    // It is no day's: see `LeaveYears::falling_due`.
    FeriasAVencer,
    Devido,
    SemDados,
}

impl Exception {
    /// All but the one that most people have in any month. Of days with no data, only those that [lack it](Day::lacks_data) are usual.
    pub const USUAL: [Self; 15] = [
        Self::SemDados,
        Self::Retido,
        Self::Conflito,
        Self::Falta,
        Self::FaltaNaSemana,
        Self::Incompleta,
        Self::Suspeita,
        Self::TrabalhoNoAfastamento,
        Self::Atraso,
        Self::AcimaDoLimite,
        Self::DescansoFaltante,
        Self::DescansoSemanal,
        Self::IntervaloFaltante,
        Self::LimiteSemanal,
        Self::FeriasAVencer,
    ];

    /// Its minutes, if the day has it. `worked` has the dates with a punch, within [`Person::weekly_rest_reach`].
    pub fn on(self, person: &Person, day: &Day, worked: &BTreeSet<NaiveDate>) -> Option<i32> {
        let (figures, some) = (day.figures, |minutes: i32| (minutes > 0).then_some(minutes));
        let is_worked = day.situation == Situation::Trabalhado;
        match self {
            Self::Retido => day.is_held.then_some(0),
            Self::Conflito => day.has_conflict.then_some(0),
            Self::Falta => (day.situation == Situation::Falta).then_some(figures.owed),
            Self::FaltaNaSemana if figures.owed == 0 || day.leave == Some(LeaveKind::FolgaBanco) => None,
            Self::FaltaNaSemana => {
                person.shift(day.date).filter(|it| it.is_weekly && figures.owed >= it.minutes()).map(|_| figures.owed)
            }
            Self::Incompleta => (figures.incomplete > 0).then_some(0),
            Self::Suspeita => suspect_breaks(person, day),
            Self::TrabalhoNoAfastamento => {
                (is_worked && day.leave.is_some_and(LeaveKind::bars_work)).then_some(figures.worked)
            }
            Self::Atraso => some(figures.late),
            Self::AcimaDoLimite => some(figures.over_cap),
            Self::DescansoFaltante => some(figures.missing_rest),
            Self::DescansoSemanal => person.lacks_weekly_rest(day.date, worked).then_some(0),
            Self::IntervaloFaltante => some(figures.missing_break),
            Self::LimiteSemanal if figures.scheduled <= 0 => None,
            Self::LimiteSemanal => person.over_weekly_limit(day.date).map(|(week, limit)| week - limit),
            Self::FeriasAVencer => None,
            Self::Devido => some(figures.owed).filter(|_| is_worked),
            Self::SemDados => (day.situation == Situation::SemDados && person.is_employed(day.date)).then_some(0),
        }
    }
}

/// By how much the day's breaks are longer than the scheduled one and the excused time, if that is suspect.
pub(crate) fn suspect_breaks(person: &Person, day: &Day) -> Option<i32> {
    let starts_work = |punch: &Punch| punch.slot.is_some_and(Slot::starts_work);
    let breaks = day.punches.windows(2).filter(|two| !starts_work(&two[0]) && starts_work(&two[1]));
    let taken = breaks.map(|two| two[1].time.minutes() - two[0].time.minutes()).sum::<i32>() - day.figures.excused;
    if taken <= LIKELY_EXTRA_BREAK {
        return None;
    }
    let (leaves, returns) = person.shift(day.date)?.meal();
    Some(taken - (returns - leaves)).filter(|extra| *extra > LIKELY_EXTRA_BREAK)
}
