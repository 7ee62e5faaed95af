//! Requesting, deciding and withdrawing a correction: what each would do, and doing it.

use chrono::{Datelike, Local, NaiveDate, NaiveTime, TimeDelta, Utc};
use ponto_attendance::{
    Adjustment, Change, Detail, Exception, Month, Person, Punch, Slot, Span, Status, Time, Timesheet, overlap,
};
use ponto_sql::Writer;
use ponto_text::{Code, Error, Result, Text, fail, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::workflow::{self, Standing, Step};
use crate::{
    events::EventKind,
    folder::{View, fixed_today},
    people::Who,
    plan::{Outcome, Plan, checked_reason},
    timesheets::DayResult,
};

/// A request, as its caller put it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AskedCorrection {
    pub person: String,
    pub date: NaiveDate,
    pub slot: Option<Slot>,
    pub add: Option<Time>,
    pub disregard: Option<Time>,
    /// As [`Span::parse`] takes it.
    pub excuse: Option<String>,
    /// The times of a day that has no punch; or, with none, its schedule's.
    pub whole_day: Option<Vec<Time>>,
    pub reason: String,
    /// HR may decide it in the same step.
    pub approve: bool,
}

/// What a write does to a day. For a request, it is what approving it would do.
#[derive(Clone, Serialize, JsonSchema)]
pub struct CorrectionEffect {
    /// Null for a request that has not been made yet.
    ajuste_id: Option<i64>,
    colaborador: Who,
    data: NaiveDate,
    #[serde(flatten)]
    change: ChangeFields,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    justificativa: Option<String>,
    /// The punch, as HH:MM, whose place the new one takes. It stops counting. Left out where there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    substitui: Option<String>,
    /// The day's breaks would be so long that its punches may pair wrongly. Left out where they would not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    suspeita: bool,
    antes: DayResult,
    depois: DayResult,
    /// The closed month that the day is in. The request cannot be approved until that is reopened.
    mes_fechado: Option<String>,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
pub(super) struct ChangeFields {
    campo: Option<Slot>,
    /// The punch to add, as HH:MM. It replaces any that is known to be in the same campo.
    valor_proposto: Option<String>,
    /// The punch to disregard, as HH:MM.
    desconsiderar: Option<String>,
    /// The hours to excuse, as HH:MM-HH:MM; or none, to withdraw the day's excuses.
    abono: Option<String>,
    /// All the punches of a day that had none, as HH:MM.
    dia_inteiro: Option<Vec<String>>,
}

impl From<Change> for ChangeFields {
    fn from(change: Change) -> Self {
        let nothing = Self::default();
        match change {
            Change::Add(it) => Self { campo: it.slot, valor_proposto: Some(it.time.to_string()), ..nothing },
            Change::Disregard(it) => Self { campo: it.slot, desconsiderar: Some(it.time.to_string()), ..nothing },
            Change::Fill(..) => {
                Self { dia_inteiro: Some(change.added().iter().map(|it| it.time.to_string()).collect()), ..nothing }
            }
            Change::Excuse(hours) => {
                Self { abono: Some(hours.map_or("none".to_owned(), |it| it.to_string())), ..nothing }
            }
        }
    }
}

pub(crate) struct CorrectionPlan {
    person: Person,
    /// With the status that it will have.
    request: Adjustment,
    /// Nothing, where it is being opened.
    step: Option<Step>,
    is_new: bool,
    /// The caller's id.
    actor: Option<String>,
    closed_month: Option<Month>,
    pub(super) effect: CorrectionEffect,
}

impl CorrectionPlan {
    pub(crate) fn to_open(view: &View, asked: &AskedCorrection) -> Result<Self> {
        let (View { reader, access, .. }, date) = (view, asked.date);
        let (person, reason) = (access.find(&asked.person)?, checked_reason(&asked.reason)?);
        let change = requested_change(&reader.timesheet(person, Month::of(date), Detail::Figures)?, asked)?;
        let (id, requester) = (reader.next_adjustment_id()?, access.caller.map(|caller| caller.key));
        let request = Adjustment { id, person: person.key, date, change, reason, status: Status::Pendente, requester };
        check_is_new(&request, person, view)?;
        match asked.approve {
            true => Self::deciding(view, person, request, (Step::Aprovar, &asked.reason), true),
            false => Self::new(view, person, request, None, true),
        }
    }

    /// `step` approves, rejects or withdraws it.
    pub(crate) fn to_decide(view: &View, id: i64, step: Step, reason: &str) -> Result<Self> {
        let (person, request) =
            workflow::find(&view.access, id, view.reader.adjustment(id)?, fail!(NotFound, correction_unknown, id))?;
        Self::deciding(view, person, request, (step, reason), false)
    }

    fn deciding(
        view: &View,
        person: &Person,
        request: Adjustment,
        (step, reason): (Step, &str),
        is_new: bool,
    ) -> Result<Self> {
        Standing::from(&request).take(step, view)?;
        let status = match step {
            Step::Aprovar => Status::Aprovado,
            Step::Rejeitar => Status::Rejeitado,
            _ => Status::Retirado,
        };
        let closed = view.reader.closing_for(person, &(request.date..=request.date))?;
        if let Some(month) = closed.filter(|_| status == Status::Aprovado) {
            let (id, code) = (request.id, month.to_string());
            return Err(if is_new {
                fail!(MonthClosed, correction_in_closed_month, date = request.date, month, code)
            } else {
                fail!(MonthClosed, correction_is_held, id, month, code)
            });
        }
        Self::new(view, person, Adjustment { status, ..request }, Some((step, checked_reason(reason)?)), is_new)
    }

    fn new(
        view: &View,
        person: &Person,
        request: Adjustment,
        decision: Option<(Step, String)>,
        is_new: bool,
    ) -> Result<Self> {
        let (reader, date, (step, justificativa)) = (view.reader, request.date, decision.unzip());
        let (collection, mut sheet) =
            (reader.collection()?, reader.timesheet(person, Month::of(date), Detail::Figures)?);
        // A request for a closed day shows what it would do once that is reopened.
        sheet.closed.clear();
        let day = |sheet: &Timesheet| {
            sheet.days(collection.by_source(person), Detail::Explained).swap_remove(date.day0() as usize)
        };
        let (antes, punches_before, is_rejected) =
            (DayResult::from(day(&sheet)), sheet.punches(date), step.is_some_and(|step| step != Step::Aprovar));
        if !is_rejected && !sheet.correct(&request) {
            return Err(misfit(request.change, &antes));
        }
        check_neighbours(&punches_before, &sheet, date)?;
        check_is_past(view, &sheet, date, &punches_before)?;
        let (after, kept) = (day(&sheet), sheet.punches(date));
        let suspeita = !is_rejected && Exception::Suspeita.on(person, &after, &Default::default()).is_some();
        let is_gone = |old: &&Punch| kept.iter().all(|punch| punch.time.on_the_clock() != old.time.on_the_clock());
        let replaced = punches_before.iter().find(is_gone).filter(|_| matches!(request.change, Change::Add(_)));
        // A new request's id is not its own until it is made.
        let (ajuste_id, mut depois) = (Some(request.id).filter(|_| !is_new), DayResult::from(after));
        depois.ajustes.retain(|id| *id != request.id || ajuste_id.is_some());
        let closed_month = reader.closing_for(person, &(date..=date))?;
        let effect = CorrectionEffect {
            ajuste_id,
            colaborador: Who::on(person, date),
            data: date,
            change: request.change.into(),
            motivo: request.reason.clone(),
            justificativa,
            substitui: replaced.map(|punch| punch.time.to_string()),
            suspeita,
            antes,
            depois,
            mes_fechado: closed_month.map(|month| month.to_string()),
        };
        Ok(Self {
            person: person.clone(),
            request,
            step,
            is_new,
            actor: view.caller.person.clone(),
            closed_month,
            effect,
        })
    }
}

fn requested_change(sheet: &Timesheet, asked: &AskedCorrection) -> Result<Change> {
    let AskedCorrection { date, slot, add, disregard, excuse, whole_day, .. } = asked;
    let punches = sheet.punches(*date);
    match (*slot, *add, *disregard, excuse) {
        (None, None, None, None) if let Some(times) = whole_day => {
            let scheduled = sheet.person.scheduled_times(*date);
            let filled = Change::filling(if times.is_empty() { &scheduled } else { times });
            filled.ok_or_else(|| {
                fail!(InvalidArgument, correction_cannot_fill, has_times = !times.is_empty(), date = *date)
            })
        }
        _ if whole_day.is_some() => Err(fail!(InvalidArgument, correction_is_one_change)),
        (slot, Some(time), None, None) => Ok(Change::Add(Punch::new(time, slot))),
        (slot, None, Some(time), None) => {
            let is_it =
                |punch: &&Punch| punch.time.on_the_clock() == time && slot.is_none_or(|slot| punch.slot == Some(slot));
            Ok(Change::Disregard(Punch::new(time, punches.iter().find(is_it).map_or(slot, |punch| punch.slot))))
        }
        (None, None, None, Some(hours)) => {
            Span::parse(hours).map(Change::Excuse).map_err(|fault| fail!(InvalidArgument, correction_bad_hours, fault))
        }
        _ => Err(fail!(InvalidArgument, correction_is_one_change)),
    }
}

fn check_is_new(request: &Adjustment, person: &Person, view: &View) -> Result<()> {
    let (reader, today, added) = (view.reader, view.today, request.change.added());
    let first = reader.period()?.map_or(today, |loaded| *loaded.start());
    if request.date > today || (first - request.date).num_days() > 366 {
        return Err(fail!(InvalidArgument, correction_date_out_of_range, date = request.date, today));
    }
    if !added.is_empty() && !person.is_employed(request.date) {
        return Err(fail!(InvalidArgument, correction_outside_employment, date = request.date));
    }
    let is_same = |other: &Adjustment| (other.status, other.change) == (Status::Pendente, request.change);
    match reader.adjustments_of(person.key, &(request.date..=request.date))?.into_iter().find(is_same) {
        Some(same) => Err(fail!(InvalidArgument, correction_already_asked, id = same.id)),
        None => Ok(()),
    }
}

/// A date that stands for today has no time of day.
fn check_is_past(view: &View, sheet: &Timesheet, date: NaiveDate, before: &[Punch]) -> Result<()> {
    if fixed_today(view.settings, view.reader)?.is_some() {
        return Ok(());
    }
    let now = sheet.person.clock_at(date, Utc::now()).unwrap_or_else(|| Local::now().naive_local());
    let is_to_come = |punch: &Punch| date.and_time(NaiveTime::MIN) + TimeDelta::seconds(punch.time.0.into()) > now;
    match sheet.punches(date).iter().find(|punch| is_to_come(punch) && before.iter().all(|old| old.time != punch.time))
    {
        Some(punch) => Err(fail!(InvalidArgument, correction_in_the_future, time = punch.time)),
        None => Ok(()),
    }
}

/// An overlap that the files brought is no reason to refuse a correction; a new one is.
fn check_neighbours(before: &[Punch], sheet: &Timesheet, date: NaiveDate) -> Result<()> {
    let after = &sheet.punches(date);
    for other in [date.pred_opt(), date.succ_opt()].into_iter().flatten() {
        let theirs = sheet.punches(other);
        let overlaps = |own: &[Punch]| if other < date { overlap(&theirs, own) } else { overlap(own, &theirs) };
        if overlaps(after) && !overlaps(before) {
            return Err(fail!(OutOfOrder, correction_overlaps, date = other));
        }
    }
    Ok(())
}

fn misfit(change: Change, day: &DayResult) -> Error {
    let punches = day.counted();
    let (code, message) = match change {
        Change::Fill(..) if !day.batidas.is_empty() => {
            (Code::InvalidArgument, text!(correction_day_has_punches, punches))
        }
        Change::Add(_) | Change::Fill(..) => return fail!(OutOfOrder, correction_out_of_order, change, punches),
        Change::Excuse(Some(hours)) if hours.1 < hours.0 => {
            (Code::InvalidArgument, text!(correction_hours_reversed, hours = hours.to_string()))
        }
        Change::Excuse(Some(hours)) => {
            (Code::InvalidArgument, text!(correction_hours_not_scheduled, hours = hours.to_string()))
        }
        Change::Excuse(None) => (Code::NotFound, text!(correction_no_excuse)),
        Change::Disregard(gone) => (Code::NotFound, text!(correction_no_such_punch, time = gone.time, punches)),
    };
    Error::new(code, message, text!(correction_make_another))
}

impl Plan for CorrectionPlan {
    fn effect(&self) -> serde_json::Value {
        serde_json::json!(self.effect)
    }

    fn event_kind(&self) -> EventKind {
        workflow::event_kind(self.step)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::Request(Standing::from(&self.request).status))
    }

    fn subject(&self) -> Option<&str> {
        Some(&self.person.id)
    }

    fn line(&self) -> Text {
        let CorrectionEffect { colaborador: who, data, antes, depois, .. } = &self.effect;
        let (id, change) = (self.effect.ajuste_id.map(|id| format!("{id}: ")), self.request.change);
        text!(correction_line, id, who, date = *data, change, before = antes.counted(), after = depois.counted())
    }

    /// Who, which day, before and after, and the minutes that change. Users' own words come last.
    fn describe(&self, is_done: bool) -> Text {
        let CorrectionEffect { colaborador, data, motivo, justificativa, substitui, antes, depois, .. } = &self.effect;
        let (standing, is_decided) = (Standing::from(&self.request), self.step.is_some());
        let heading = match self.is_new && is_decided {
            true => text!(correction_made_by_hr, is_done, who = colaborador),
            false => standing.heading(self.step, is_done, colaborador),
        };
        let opening = [
            Some(text!(correction_opening, heading, date = *data, change = self.request.change)),
            substitui.as_ref().map(|time| text!(correction_replaces, time)),
            Some(text!(correction_leaves_it_suspect)).filter(|_| self.effect.suspeita),
        ];
        let rows =
            [antes.cells(text!(correction_before), true), depois.cells(text!(correction_after, is_decided), true)];
        let remarks = [
            Some(text!(correction_in_conflict, imported = antes.imported())).filter(|_| antes.conflito),
            self.closed_month.filter(|_| !is_decided).map(|month| text!(correction_will_be_held, month)),
            Some(workflow::reasons(standing, motivo, justificativa.as_deref().filter(|_| !self.is_new))),
        ];
        let headings = [text!(correction_table)].into_iter().chain(DayResult::HEADINGS.map(Text::from));
        Text::paragraphs([Text::join(" ", opening), Text::table(headings, rows), Text::lines(remarks)])
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        let request = &self.request;
        self.effect.ajuste_id = Some(request.id);
        if self.is_new {
            writer.add_adjustment(request)?;
        }
        let Some(justification) = &self.effect.justificativa else { return Ok(()) };
        writer.decide_adjustment(request.id, request.status, justification, self.actor.as_deref())?;
        if request.status == Status::Aprovado {
            writer.correct(&self.person, request)?;
        }
        Ok(())
    }
}
