//! Closing a payroll period, and reopening it.

use chrono::{Local, NaiveDate, NaiveTime, Utc};
use ponto_attendance::{Exception, Figures, Month, Person, Situation};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::{Reader, UnmatchedBadge, Writer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    App,
    action::{Outcome, Plan, own_words},
    audit::Kind,
    day::Minutes,
    exceptions::{PAGE, Ranked, listing, rank, rows_of},
    loaded::unknown_badges,
    statement::statements,
};

/// What somebody may still have to put right, as opposed to what simply happened.
const UNRESOLVED: [Exception; 6] = [
    Exception::Conflito,
    Exception::Falta,
    Exception::Incompleta,
    Exception::Suspeita,
    Exception::TrabalhoNoAfastamento,
    Exception::SemDados,
];

pub(super) struct ClosingPlan<'a> {
    month: Month,
    people: Vec<&'a Person>,
    effect: Effect,
}

#[derive(Serialize)]
struct Effect {
    mes: String,
    data_inicio: NaiveDate,
    data_fim: NaiveDate,
    /// Only a reopening has one.
    justificativa: Option<String>,
    colaboradores: usize,
    /// As they are closed.
    totais: Minutes,
    ajustes_pendentes: Vec<i64>,
    /// The first page of what is unresolved; or, on reopening, of what was held.
    ocorrencias: Vec<Ranked>,
    total_ocorrencias: usize,
    crachas_desconhecidos: Vec<UnmatchedBadge>,
}

impl App {
    /// With a reason, it reopens.
    pub(super) fn plan_closing<'a>(
        &self,
        month: Month,
        reason: Option<String>,
        reader: &Reader,
        access: &Access<'a>,
    ) -> Result<ClosingPlan<'a>> {
        access.check_is_hr()?;
        let period = self.loaded_period(reader, month)?;
        let refuse = |code, fault: &str, hint: &str| Err(Error::new(code, format!("{month} {fault}."), hint));
        let kinds = match (reader.closings()?.contains_key(&month), &reason) {
            (true, None) => return refuse(Code::MonthClosed, "is already closed", "To change it, reopen it first."),
            (false, Some(_)) => return refuse(Code::InvalidArgument, "is not closed", "Check the month."),
            (false, None) => {
                self.check_has_ended(month, *period.end(), reader, access.visible())?;
                &UNRESOLVED[..]
            }
            (true, Some(_)) => &[Exception::Retido],
        };
        let (mut ocorrencias, mut totals, mut colaboradores) = (Vec::new(), Figures::default(), 0);
        for person in access.visible() {
            let mut days = reader.days(person, &period)?;
            // Reopening also brings the days that were paid under an earlier version of the rules to today's.
            days.iter_mut().for_each(|day| day.is_held |= day.is_outdated);
            ocorrencias.extend(rows_of(reader, person, &days, kinds, |_| true)?);
            days.iter().for_each(|day| totals += day.figures);
            colaboradores += usize::from(days.iter().any(|day| day.situation != Situation::SemDados));
        }
        rank(&mut ocorrencias);
        let total_ocorrencias = ocorrencias.len();
        ocorrencias.truncate(PAGE);
        let pending = reader.pending_adjustments()?.into_iter().filter(|request| period.contains(&request.date));
        let effect = Effect {
            mes: month.to_string(),
            data_inicio: *period.start(),
            data_fim: *period.end(),
            justificativa: reason,
            colaboradores,
            totais: totals.into(),
            ajustes_pendentes: pending.map(|request| request.id).collect(),
            ocorrencias,
            total_ocorrencias,
            crachas_desconhecidos: reader.unmatched_badges(Some(&period))?,
        };
        Ok(ClosingPlan { month, people: access.visible().to_vec(), effect })
    }

    /// A date that stands for today has only just begun.
    fn check_has_ended(&self, month: Month, last_day: NaiveDate, reader: &Reader, people: &[&Person]) -> Result<()> {
        let (fixed, now) = (self.fixed_today(reader)?.map(|today| today.and_time(NaiveTime::MIN)), Utc::now());
        let clock_of = |person: &Person| {
            fixed.or(person.clock_at(last_day, now)).unwrap_or_else(|| now.with_timezone(&Local).naive_local())
        };
        let ends = people.iter().map(|person| (person.end_of_day(last_day), clock_of(person)));
        let Some((end, clock)) = ends.filter(|(end, clock)| clock < end).max() else { return Ok(()) };
        let until = match end.time() {
            NaiveTime::MIN => format!("{last_day} is over"),
            _ => format!("{}, when its last night shift ends", end.format("%F at %H:%M")),
        };
        let message = format!("{month} runs until {until}, and today is {}.", clock.date());
        Err(Error::new(Code::InvalidArgument, message, "Close it once it has ended. It can be exported before."))
    }
}

impl Plan for ClosingPlan<'_> {
    fn effect(&self) -> Value {
        json!(self.effect)
    }

    fn outcome(&self) -> (Outcome, Kind) {
        match self.effect.justificativa {
            None => (Outcome::Fechado, Kind::Fechamento),
            Some(_) => (Outcome::Reaberto, Kind::Reabertura),
        }
    }

    fn describe(&self, is_done: bool) -> String {
        let Effect {
            mes,
            data_inicio,
            data_fim,
            justificativa,
            colaboradores,
            ocorrencias,
            ajustes_pendentes: pending,
            ..
        } = &self.effect;
        let (verb, heading, nothing) = match (justificativa, is_done) {
            (None, false) => ("Close", "Unresolved", "Nothing is unresolved."),
            (None, true) => ("Closed", "Left unresolved", "Nothing was left unresolved."),
            (Some(_), false) => ("Reopen", "These days were held, and will change", "Nothing was held."),
            (Some(_), true) => ("Reopened", "These days were held, and have changed", "Nothing was held."),
        };
        let mut parts = Vec::new();
        if !ocorrencias.is_empty() {
            let more = self.effect.total_ocorrencias - ocorrencias.len();
            let more = if more > 0 {
                format!("\nand {more} more rows, which `ponto exceptions` lists")
            } else {
                String::new()
            };
            parts.push(format!("{heading}:\n{}{more}", listing(ocorrencias)));
        }
        if !pending.is_empty() {
            let ids =
                pending.iter().take(PAGE).map(i64::to_string).chain((pending.len() > PAGE).then(|| "…".to_owned()));
            let ids = ids.collect::<Vec<_>>().join(", ");
            parts.push(format!("Pending requests, which cannot be approved while it is closed: {ids}."));
        }
        parts.extend(
            Some(unknown_badges(&self.effect.crachas_desconhecidos).trim().to_owned()).filter(|it| !it.is_empty()),
        );
        format!(
            "{verb} {mes}: {data_inicio} to {data_fim}. People: {colaboradores}.\n\n{}{}",
            if parts.is_empty() { nothing.to_owned() } else { parts.join("\n\n") },
            justificativa.as_deref().map(|reason| own_words("\nReason", reason)).unwrap_or_default()
        )
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        let period = self.effect.data_inicio..=self.effect.data_fim;
        if self.effect.justificativa.is_some() {
            return Ok(writer.reopen(self.month, &period, &self.people)?);
        }
        for statement in statements(writer, &self.people, self.month, &period) {
            let statement = statement?;
            writer.keep_as_closed(self.month, statement.person.key, &statement.days, statement.bank)?;
        }
        Ok(writer.close(self.month, &period)?)
    }
}
