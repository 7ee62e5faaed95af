//! Requesting, approving and rejecting a correction: what each would do, and doing it.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    Adjustment, Change, Detail, Exception, Month, Person, Punch, Slot, Span, Status, Time, Timesheet, overlap,
};
use ponto_sql::{Reader, Writer};
use ponto_text::{Code, Error, Result, Text, fail, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::workflow::{self, Standing, Step};
use crate::{
    events::EventKind,
    folder::View,
    people::Who,
    plan::{Outcome, Plan, checked_reason},
    timesheets::DayResult,
};

/// A request, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AskedCorrection {
    pub person: String,
    pub date: NaiveDate,
    pub slot: Option<Slot>,
    pub add: Option<Time>,
    pub disregard: Option<Time>,
    /// As [`Span::parse`] takes it.
    pub excuse: Option<String>,
    pub reason: String,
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
}

impl From<Change> for ChangeFields {
    fn from(change: Change) -> Self {
        let nothing = Self::default();
        match change {
            Change::Add(it) => Self { campo: it.slot, valor_proposto: Some(it.time.to_string()), ..nothing },
            Change::Disregard(it) => Self { campo: it.slot, desconsiderar: Some(it.time.to_string()), ..nothing },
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
    closed_month: Option<Month>,
    effect: CorrectionEffect,
}

impl CorrectionPlan {
    pub(crate) fn to_open(view: &View, asked: &AskedCorrection) -> Result<Self> {
        let (View { reader, access, .. }, date) = (view, asked.date);
        let (person, reason) = (access.find(&asked.person)?, checked_reason(&asked.reason)?);
        let change =
            requested_change(&reader.timesheet(person, Month::of(date), Detail::Figures)?.punches(date), asked)?;
        let (id, requester) = (reader.next_adjustment_id()?, access.caller.map(|caller| caller.key));
        let request = Adjustment { id, person: person.key, date, change, reason, status: Status::Pendente, requester };
        check_is_new(&request, reader, view.today)?;
        Self::new(reader, person, request, None)
    }

    pub(crate) fn to_decide(view: &View, id: i64, approve: bool, reason: &str) -> Result<Self> {
        let (person, request) =
            workflow::find(&view.access, id, view.reader.adjustment(id)?, fail!(NotFound, correction_unknown, id))?;
        let (step, status) =
            if approve { (Step::Aprovar, Status::Aprovado) } else { (Step::Rejeitar, Status::Rejeitado) };
        Standing::from(&request).take(step, &view.access)?;
        if let Some(month) = view.reader.closing_for(person, &(request.date..=request.date))?.filter(|_| approve) {
            return Err(fail!(MonthClosed, correction_is_held, id, month, code = month.to_string()));
        }
        Self::new(view.reader, person, Adjustment { status, ..request }, Some((step, checked_reason(reason)?)))
    }

    fn new(reader: &Reader, person: &Person, request: Adjustment, decision: Option<(Step, String)>) -> Result<Self> {
        let (date, (step, justificativa)) = (request.date, decision.unzip());
        let (collection, mut sheet) =
            (reader.collection()?, reader.timesheet(person, Month::of(date), Detail::Figures)?);
        // A request for a closed day shows what it would do once that is reopened.
        sheet.closed.clear();
        let day = |sheet: &Timesheet| {
            sheet.days(collection.by_source(person), Detail::Explained).swap_remove(date.day0() as usize)
        };
        let (antes, punches_before, is_rejected) =
            (DayResult::from(day(&sheet)), sheet.punches(date), step == Some(Step::Rejeitar));
        if !is_rejected && !sheet.correct(&request) {
            return Err(misfit(request.change, &antes));
        }
        check_neighbours(&punches_before, &sheet, date)?;
        let (after, kept) = (day(&sheet), sheet.punches(date));
        let suspeita = !is_rejected && Exception::Suspeita.on(person, &after, &Default::default()).is_some();
        let is_gone = |old: &&Punch| kept.iter().all(|punch| punch.time.on_the_clock() != old.time.on_the_clock());
        let replaced = punches_before.iter().find(is_gone).filter(|_| matches!(request.change, Change::Add(_)));
        // A new request's id is not its own until it is made.
        let (ajuste_id, mut depois) = (step.map(|_| request.id), DayResult::from(after));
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
        Ok(Self { person: person.clone(), request, step, closed_month, effect })
    }
}

fn requested_change(
    punches: &[Punch],
    AskedCorrection { slot, add, disregard, excuse, .. }: &AskedCorrection,
) -> Result<Change> {
    match (*slot, *add, *disregard, excuse) {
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

fn check_is_new(request: &Adjustment, reader: &Reader, today: NaiveDate) -> Result<()> {
    let first = reader.period()?.map_or(today, |loaded| *loaded.start());
    if request.date > today || (first - request.date).num_days() > 366 {
        return Err(fail!(InvalidArgument, correction_date_out_of_range, date = request.date, today));
    }
    let is_same =
        |other: &Adjustment| (other.person, other.date, other.change) == (request.person, request.date, request.change);
    match reader.pending_adjustments()?.into_iter().find(is_same) {
        Some(same) => Err(fail!(InvalidArgument, correction_already_asked, id = same.id)),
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
        Change::Add(_) => return fail!(OutOfOrder, correction_out_of_order, change, punches),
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

    /// Who, which day, before and after, and the minutes that change. Users' own words come last.
    fn describe(&self, is_done: bool) -> Text {
        let CorrectionEffect { colaborador, data, motivo, justificativa, substitui, antes, depois, .. } = &self.effect;
        let (standing, is_decided) = (Standing::from(&self.request), self.step.is_some());
        let heading = standing.heading(self.step, is_done, colaborador);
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
            Some(workflow::reasons(standing, motivo, justificativa.as_deref())),
        ];
        let headings = [text!(correction_table)].into_iter().chain(DayResult::HEADINGS.map(Text::from));
        Text::paragraphs([Text::join(" ", opening), Text::table(headings, rows), Text::lines(remarks)])
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        let request = &self.request;
        self.effect.ajuste_id = Some(request.id);
        let Some(justification) = &self.effect.justificativa else { return Ok(writer.add_adjustment(request)?) };
        writer.decide_adjustment(request.id, request.status, justification)?;
        if request.status == Status::Aprovado {
            writer.correct(&self.person, request)?;
        }
        Ok(())
    }
}
