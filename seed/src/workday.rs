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
    pub(crate) request: Option<Request>,
}

#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub(crate) slot: Slot,
    pub(crate) reason: &'static str,
}

impl Workday {
    pub(crate) fn punched(&self, slot: Slot) -> Option<Time> {
        (self.missed != Some(slot)).then_some(self.times[slot as usize])
    }
}

pub(crate) fn of<'a>(person: &'a Employee, company: &'a Company) -> impl Iterator<Item = Workday> + 'a {
    let dates = company.from.iter_days().take_while(|date| *date <= company.to);
    let due = dates.filter(|date| date.weekday().number_from_monday() <= 5 && !is_national_holiday(*date));
    due.filter_map(|date| workday(person, company, date))
}

/// Nothing, on a day of absence.
fn workday(person: &Employee, company: &Company, date: NaiveDate) -> Option<Workday> {
    let mut dice = Dice::new(company.seed, person.id, date.num_days_from_ce() as u32);
    if dice.percent(1) {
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
    let minutes = [9 * 60 + late, 12 * 60 + lunch, 12 * 60 + lunch + lunch_length, 18 * 60 + stayed];

    let often_missed = [Slot::Entrada, Slot::Entrada, Slot::SaidaAlmoco, Slot::VoltaAlmoco, Slot::Saida, Slot::Saida];
    let missed = dice.percent(person.forgetfulness).then(|| dice.pick(&often_missed));
    let asks = (company.to - date).num_days() < QUEUE_DAYS && dice.percent(40);
    let request = missed.filter(|_| asks).map(|slot| Request { slot, reason: dice.pick(&REASONS) });
    Some(Workday { date, times: minutes.map(|minute| Time::at(0, minute as u32)), missed, request })
}

/// The month in the middle of the period.
fn crunch_month(company: &Company) -> Month {
    Month((Month::of(company.from).0 + Month::of(company.to).0) / 2)
}
