//! What each synthetic person punches, and forgets to.

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_attendance::{Month, Slot, Time};

use crate::{
    Company,
    dice::Dice,
    employee::{Employee, Team},
    plan::{crunch_month, hours, in_third_week},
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

/// Nothing, on a day off or of absence.
pub(crate) fn tidy(person: &Employee, company: &Company, date: NaiveDate) -> Option<Workday> {
    let mut dice = Dice::new(company.seed, person.id, date.num_days_from_ce() as u32);
    let [start, meal, end] = hours(person, company, date).filter(|_| !dice.percent(1))?.map(|hour| hour * 60);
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
    let minutes = [start + late, meal + lunch, meal + lunch + lunch_length, end + stayed];

    let often_missed = [Slot::Entrada, Slot::Entrada, Slot::SaidaAlmoco, Slot::VoltaAlmoco, Slot::Saida, Slot::Saida];
    let missed = dice.percent(person.forgetfulness).then(|| dice.pick(&often_missed));
    let asks = (company.to - date).num_days() < QUEUE_DAYS && dice.percent(40);
    // An AEJ needs every punch, so with two sites only one is missed, and its correction waits.
    let is_the_one = person.id == 5 && Some(date) == in_third_week(company, Weekday::Mon);
    let (missed, asks) = if company.sites { (is_the_one.then_some(Slot::Entrada), true) } else { (missed, asks) };
    let request = missed.filter(|_| asks).map(|slot| Request { slot, reason: dice.pick(&REASONS) });
    Some(Workday { date, times: minutes.map(|minute| Time::at(0, minute)), missed, has_break: true, request })
}
