//! What a period gives payroll to pay or to deduct. No minute of overtime or debt is in two events, or in an event and the bank.

use std::{collections::BTreeMap, fmt};

use super::bank::Movements;
use crate::{
    measure::{Day, Figures},
    people::LeaveKind,
};

/// In the order in which they are listed. A number is a rate, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Event {
    Overtime(u16),
    NightOvertime(u16),
    NightPremium,
    Owed,
    Absence,
    RestLost,
    MissingBreak,
    MissingRest,
    BankPaid,
    HolidayWorked,
    Leave(LeaveKind),
    LeaveSold,
    WorkingDays,
    RestDays,
}

impl Event {
    /// Those with no rate and no kind.
    const PLAIN: [(Self, &str); 11] = [
        (Self::NightPremium, "adicional_noturno"),
        (Self::Owed, "horas_devidas"),
        (Self::Absence, "falta"),
        (Self::RestLost, "dsr_perdido"),
        (Self::MissingBreak, "intervalo"),
        (Self::MissingRest, "interjornada"),
        (Self::BankPaid, "banco_pago"),
        (Self::HolidayWorked, "feriado_trabalhado"),
        (Self::LeaveSold, "abono_pecuniario"),
        (Self::WorkingDays, "dias_uteis"),
        (Self::RestDays, "dias_repouso"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let rated = |prefix, event: fn(u16) -> Self| name.strip_prefix(prefix)?.parse().ok().map(event);
        let others = Self::PLAIN.into_iter().map(|(event, _)| event).chain(LeaveKind::ALL.map(Self::Leave));
        let mut all =
            others.chain(rated("hora_extra_", Self::Overtime)).chain(rated("hora_extra_noturna_", Self::NightOvertime));
        all.find(|event| event.to_string() == name)
    }

    /// The others are in days.
    pub fn is_in_minutes(self) -> bool {
        use Event::{BankPaid, MissingBreak, MissingRest, NightOvertime, NightPremium, Overtime, Owed};
        matches!(self, Overtime(_) | NightOvertime(_) | NightPremium | Owed | MissingBreak | MissingRest | BankPaid)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overtime(rate) => write!(f, "hora_extra_{rate}"),
            Self::NightOvertime(rate) => write!(f, "hora_extra_noturna_{rate}"),
            Self::Leave(kind) => f.write_str(kind.name()),
            _ => f.write_str(Self::PLAIN.iter().find(|(event, _)| event == self).map_or("", |(_, name)| name)),
        }
    }
}

/// Each that is not zero, with its minutes or days. Only half a day of leave makes a fraction. `days` have their particulars.
pub fn events(days: &[Day], bank: Option<Movements>) -> BTreeMap<Event, f64> {
    let (mut events, mut other_night) = (BTreeMap::new(), Figures::default());
    let mut add = |event, quantity: f64| {
        if quantity != 0.0 {
            *events.entry(event).or_default() += quantity;
        }
    };
    for day in days {
        let Figures { owed, mut night, unreduced_night, missing_break, missing_rest, .. } = day.figures;
        for part in day.overtime.iter().filter(|part| part.is_on_rest_day || day.bank.is_none()) {
            let event = if part.night > 0 { Event::NightOvertime } else { Event::Overtime };
            add(event(part.rate), part.minutes.into());
            night = (night - part.night).max(0);
        }
        // The bank takes overtime's minutes, but not their premium for the night.
        other_night += Figures { night, unreduced_night: unreduced_night.min(night), ..Figures::default() };
        match day.is_unpaid_absence() {
            true => add(Event::Absence, 1.0),
            false => add(Event::Owed, (owed - day.owed_to_the_bank()).into()),
        }
        add(Event::MissingBreak, missing_break.into());
        add(Event::MissingRest, missing_rest.into());
        day.leave.into_iter().for_each(|kind| add(Event::Leave(kind), 1.0));
        add(Event::LeaveSold, day.sold_days.into());
        if let Some(it) = &day.particulars {
            add(Event::Leave(LeaveKind::Ferias), f64::from(it.halves_of_leave) / 2.0);
            add(Event::RestLost, it.rest_days_lost.unwrap_or(0).into());
            add(if it.is_site_rest { Event::RestDays } else { Event::WorkingDays }, 1.0);
            add(Event::HolidayWorked, f64::from(it.is_holiday_shift && !it.is_made_up_for));
        }
    }
    add(Event::NightPremium, other_night.legal_night().into());
    if let Some((moved, terms)) = bank.zip(days.iter().rev().find_map(|day| day.bank)) {
        // What expired has the bank's factor in it, and what is to pay has not.
        add(
            Event::BankPaid,
            f64::from(moved.to_pay) + (f64::from(moved.expired) * 100.0 / f64::from(terms.factor)).round(),
        );
    }
    events
}
