//! What each synthetic person punches, and forgets to.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Month, Slot, Time, is_national_holiday};

use crate::{
    Company,
    dice::Dice,
    employee::{Employee, Team},
};

/// Requests older than this, at the period's end, were never made: the queue stays the size of a real one.
const QUEUE_DAYS: i64 = 45;

const REASONS: [&str; 5] = [
    "Esqueci de registrar.",
    "O relógio de ponto não leu o meu crachá.",
    "Estava em reunião fora do escritório.",
    "O aplicativo de ponto não abriu.",
    "Deixei o crachá em casa.",
];

pub(crate) struct Workday {
    pub(crate) date: NaiveDate,
    /// When each punch was due to be made, missed or not.
    pub(crate) times: [Time; 4],
    missed: Option<Slot>,
    has_break: bool,
    pub(crate) request: Option<Request>,
}

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) slot: Slot,
    pub(crate) reason: &'static str,
}

impl Workday {
    pub(crate) fn with_no_break(date: NaiveDate, entry: Time, exit: Time) -> Self {
        Self { date, times: [entry, entry, exit, exit], missed: None, has_break: false, request: None }
    }

    pub(crate) fn punched(&self, slot: Slot) -> Option<Time> {
        let is_due = self.has_break || matches!(slot, Slot::Entrada | Slot::Saida);
        (is_due && self.missed != Some(slot)).then_some(self.times[slot as usize])
    }
}

/// As the person's schedule has it.
fn is_due(person: &Employee, date: NaiveDate) -> bool {
    const FIRST_ODD_NIGHT: Option<NaiveDate> = NaiveDate::from_ymd_opt(2026, 6, 1);
    match FIRST_ODD_NIGHT.filter(|_| person.team == Team::Plantao) {
        Some(first) => ((date - first).num_days() + i64::from(person.id)).rem_euclid(2) == 1,
        None => date.weekday().number_from_monday() <= 5 && !is_national_holiday(date),
    }
}

/// Nothing, on a day off or of absence.
pub(crate) fn tidy(person: &Employee, company: &Company, date: NaiveDate) -> Option<Workday> {
    let mut dice = Dice::new(company.seed, person.id, date.num_days_from_ce() as u32);
    if !is_due(person, date) || dice.percent(1) {
        return None;
    }
    let late = if dice.percent(person.lateness) { dice.around(8, 55) } else { dice.around(-12, 10) };
    let lunch = dice.around(-5, 20);
    let lunch_length = dice.around(55, 68);
    let in_crunch = person.team == Team::Engenharia && Month::of(date) == crunch_month(company);
    let stayed = match (in_crunch, dice.between(0, 99)) {
        (true, 0) => dice.between(365, 400),
        (true, 1..70) => dice.around(30, 150),
        (false, 0..8) => dice.around(15, 80),
        _ => dice.around(-8, 8),
    };
    let [start, meal, end] =
        if person.team == Team::Plantao { [19, 24, 31] } else { [9, 12, 18] }.map(|hour| hour * 60);
    let minutes = [start + late, meal + lunch, meal + lunch + lunch_length, end + stayed];

    let often_missed = [Slot::Entrada, Slot::Entrada, Slot::SaidaAlmoco, Slot::VoltaAlmoco, Slot::Saida, Slot::Saida];
    let missed = dice.percent(person.forgetfulness).then(|| dice.pick(&often_missed));
    let asks = (company.to - date).num_days() < QUEUE_DAYS && dice.percent(40);
    let request = missed.filter(|_| asks).map(|slot| Request { slot, reason: dice.pick(&REASONS) });
    Some(Workday { date, times: minutes.map(|minute| Time::at(0, minute)), missed, has_break: true, request })
}

/// The month in the middle of the period.
pub(crate) fn crunch_month(company: &Company) -> Month {
    Month((Month::of(company.from).0 + Month::of(company.to).0) / 2)
}
