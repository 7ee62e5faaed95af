//! Closing a payroll period, and reopening it.

use chrono::{Local, NaiveDate, NaiveTime, Utc};
use ponto_attendance::{Detail, Exception, Figures, Month, Person, Situation, dates_of};
use ponto_payroll::{Minutes, PayPeriod, Statement};
use ponto_sql::{Closing, KeptPeriod, Reader, UnmatchedBadge, Writer};
use ponto_text::{DateForm, Result, Text, fail, text};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    calendar::{loaded_period, people_of, period_in_words},
    statement::statements,
    undecided::Undecided,
};
use crate::{
    events::EventKind,
    folder::{View, fixed_today},
    people::unknown_badges,
    plan::{Outcome, Plan, checked_reason, own_words},
    timesheets::{PAGE, Ranked, listing, rank, rows_of},
};

/// What somebody may still have to put right, as opposed to what simply happened.
pub(super) const UNRESOLVED: [Exception; 7] = [
    Exception::Conflito,
    Exception::Falta,
    Exception::FaltaNaSemana,
    Exception::Incompleta,
    Exception::Suspeita,
    Exception::TrabalhoNoAfastamento,
    Exception::SemDados,
];

pub(crate) struct ClosingPlan {
    period: PayPeriod,
    /// Those whom it closes or reopens, in order of key.
    people: Vec<Person>,
    /// Those of other sites, who stay as these were.
    others: Vec<Person>,
    effect: Effect,
    /// What closing stores, if that was worked out ahead.
    kept: Option<Vec<KeptPeriod>>,
}

#[derive(Serialize)]
struct Effect {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    /// With none, it is about all of them.
    estabelecimento: Option<String>,
    /// Only a reopening has one.
    justificativa: Option<String>,
    colaboradores: usize,
    /// As they are closed.
    totais: Minutes,
    #[serde(flatten)]
    undecided: Undecided,
    /// The first page of what is unresolved; or, on reopening, of what was held.
    ocorrencias: Vec<Ranked>,
    total_ocorrencias: usize,
    crachas_desconhecidos: Vec<UnmatchedBadge>,
}

impl ClosingPlan {
    pub(crate) fn to_close(view: &View, month: Month, site: Option<&str>) -> Result<Self> {
        view.access.check_is_hr()?;
        let period = loaded_period(view, month, site)?;
        let (people, others) = people_to_change(view, &period, false)?;
        if people.is_empty() {
            let month = period_in_words(month, period.site.as_deref());
            return Err(fail!(MonthClosed, closing_already_closed, month));
        }
        check_has_ended(view, &period, &people)?;
        Self::new(view, period, (&people, &others), None)
    }

    pub(crate) fn to_reopen(view: &View, month: Month, site: Option<&str>, reason: &str) -> Result<Self> {
        let reason = checked_reason(reason)?;
        view.access.check_is_hr()?;
        let period = loaded_period(view, month, site)?;
        let (people, others) = people_to_change(view, &period, true)?;
        if people.is_empty() && (site.is_some() || !view.reader.closings()?.contains_key(&month)) {
            let month = period_in_words(month, period.site.as_deref());
            return Err(fail!(InvalidArgument, closing_not_closed, month));
        }
        Self::new(view, period, (&people, &others), Some(reason))
    }

    fn new(
        view: &View,
        period: PayPeriod,
        (people, others): (&[&Person], &[&Person]),
        justificativa: Option<String>,
    ) -> Result<Self> {
        let (reader, mut ocorrencias, mut totals, mut colaboradores) = (view.reader, Vec::new(), Figures::default(), 0);
        let kinds = if justificativa.is_some() { &[Exception::Retido][..] } else { &UNRESOLVED };
        for person in people {
            let mut days = reader.days(person, &period.days, Detail::Figures)?;
            // Reopening also brings the days that were paid under an earlier version of the rules to today's.
            days.iter_mut().for_each(|day| day.is_held |= day.is_outdated);
            ocorrencias.extend(rows_of(reader, person, &days, kinds, |_, _| true)?);
            days.iter().for_each(|day| totals += day.figures);
            colaboradores += usize::from(days.iter().any(|day| day.situation != Situation::SemDados));
        }
        rank(&mut ocorrencias);
        // A day with no data is paid as if nothing were wrong, so those come first.
        ocorrencias.sort_by_key(|row| row.tipo != Exception::SemDados);
        let total_ocorrencias = ocorrencias.len();
        ocorrencias.truncate(PAGE);
        let effect = Effect {
            mes: period.month.to_string(),
            data_inicio: *period.days.start(),
            data_fim: *period.days.end(),
            estabelecimento: period.site.clone(),
            justificativa,
            colaboradores,
            totais: Minutes(totals),
            undecided: Undecided::of(reader, &period.days, people)?,
            ocorrencias,
            total_ocorrencias,
            crachas_desconhecidos: reader.unmatched_badges(&reader.waiting(Some(&period.days))?)?,
        };
        let [people, others] = [people, others].map(|all| all.iter().copied().cloned().collect());
        Ok(Self { period, people, others, effect, kept: None })
    }

    fn reopens(&self) -> bool {
        self.effect.justificativa.is_some()
    }

    /// The last site to be closed closes the month, for whoever has left too.
    fn is_for_all(&self) -> bool {
        !self.others.iter().any(|person| dates_of(&self.period.days).any(|date| person.is_employed(date)))
    }

    fn pack(&self, reader: &Reader) -> Result<Vec<KeptPeriod>> {
        let others = if self.is_for_all() { &self.others[..] } else { &[] };
        let kept = |Statement { person, site, days, bank, .. }| {
            KeptPeriod::new(self.period.month, (person.key, site.as_deref()), &days, bank)
        };
        let closed = Vec::from_iter(self.people.iter().chain(others));
        statements(reader, &closed, &self.period, Detail::Explained).map(|statement| statement.map(kept)).collect()
    }

    /// What is unresolved, or what was held: a paragraph for each kind.
    fn remarks(&self, step: &str) -> Text {
        let Effect { ocorrencias, total_ocorrencias, undecided, crachas_desconhecidos, .. } = &self.effect;
        let mut parts = Vec::new();
        if !ocorrencias.is_empty() {
            let more = Some(total_ocorrencias - ocorrencias.len())
                .filter(|more| *more > 0)
                .map(|more| text!(closing_more_rows, more));
            parts.push(Text::lines([text!(closing_list, step), listing(ocorrencias), more.into()]));
        }
        parts.push(undecided.describe(step));
        parts.push(unknown_badges(crachas_desconhecidos));
        Some(Text::paragraphs(parts))
            .filter(|remarks| !remarks.is_empty())
            .unwrap_or_else(|| text!(closing_nothing, step))
    }
}

/// Those for whom the period is closed, or is not: of its site, and of the others. Each are in order of key.
fn people_to_change<'a>(
    view: &View<'a>,
    period: &PayPeriod,
    is_closed: bool,
) -> Result<(Vec<&'a Person>, Vec<&'a Person>)> {
    let (of_the_site, mut people) = (people_of(view, &Vec::from_iter(view.everyone.iter()), period)?, Vec::new());
    for person in view.everyone.iter() {
        people.extend((view.reader.is_closed_for(person, period.month)? == is_closed).then_some(person));
    }
    Ok(people.into_iter().partition(|person| of_the_site.binary_search_by_key(&person.key, |it| it.key).is_ok()))
}

/// A date that stands for today has only just begun.
pub(super) fn check_has_ended(view: &View, period: &PayPeriod, people: &[&Person]) -> Result<()> {
    let (month, last_day, now) = (period.month, *period.days.end(), Utc::now());
    let fixed = fixed_today(view.settings, view.reader)?.map(|today| today.and_time(NaiveTime::MIN));
    let clock_of = |person: &Person| {
        fixed.or(person.clock_at(last_day, now)).unwrap_or_else(|| now.with_timezone(&Local).naive_local())
    };
    let ends = people.iter().map(|person| (person.end_of_day(last_day), clock_of(person)));
    let Some((end, clock)) = ends.filter(|(end, clock)| clock < end).max() else { return Ok(()) };
    let until = match end.time() {
        NaiveTime::MIN => text!(closing_until_its_last_day, date = last_day),
        _ => text!(
            closing_until_its_last_night,
            date = end.date(),
            time = Text::Date { at: end, form: DateForm::TimeAlone }
        ),
    };
    Err(fail!(InvalidArgument, closing_too_soon, month, until, today = clock.date()))
}

impl Plan for ClosingPlan {
    fn effect(&self) -> Value {
        json!(self.effect)
    }

    fn event_kind(&self) -> EventKind {
        if self.reopens() { EventKind::Reabertura } else { EventKind::Fechamento }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(if self.reopens() { Outcome::Reaberto } else { Outcome::Fechado })
    }

    fn describe(&self, is_done: bool) -> Text {
        let Effect { data_inicio: from, data_fim: to, colaboradores: people, .. } = self.effect;
        let step = [["close", "closed"], ["reopen", "reopened"]][usize::from(self.reopens())][usize::from(is_done)];
        let reason =
            self.effect.justificativa.as_deref().map(|reason| text!(closing_reason, reason = own_words(reason)));
        Text::paragraphs([
            text!(
                closing_heading,
                step,
                month = period_in_words(self.period.month, self.period.site.as_deref()),
                from,
                to,
                people
            ),
            self.remarks(step),
            reason.into(),
        ])
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        self.effect.undecided = Undecided::of(writer, &self.period.days, &Vec::from_iter(&self.people))?;
        let Self { period, people, others, .. } = &*self;
        if self.reopens() {
            return Ok(writer.reopen(period.month, &period.days, people, others)?);
        }
        let closing = Closing { days: period.days.clone(), is_for_all: self.is_for_all() };
        for kept in self.kept.take().map_or_else(|| self.pack(writer), Ok)? {
            writer.keep_as_closed(&kept)?;
        }
        Ok(writer.put_closing(self.period.month, &closing, &self.people)?)
    }

    fn work_ahead(&mut self, reader: &Reader) -> Result<Option<Month>> {
        self.kept = (!self.reopens()).then(|| self.pack(reader)).transpose()?;
        Ok(Some(self.period.month))
    }
}
