//! Requesting, approving and rejecting a correction: what each would do, and doing it.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{
    Adjustment, Change, Exception, Month, Person, Punch, Slot, Span, Status, Time, Timesheet, overlap,
    requests::RequestStatus,
};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::{Reader, Writer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    action::{Outcome, Plan, checked_reason, own_words},
    audit::Kind,
    day::DayResult,
    people::Who,
    table::table,
};

/// A request, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) person: String,
    pub(crate) date: NaiveDate,
    pub(crate) slot: Option<Slot>,
    pub(crate) add: Option<Time>,
    pub(crate) disregard: Option<Time>,
    /// As [`Span::parse`] takes it.
    pub(crate) excuse: Option<String>,
    pub(crate) reason: String,
}

/// What a write does to a day. For a request, it is what approving it would do.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct Effect {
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

pub(super) struct CorrectionPlan<'a> {
    person: &'a Person,
    /// With the status that it will have.
    request: Adjustment,
    effect: Effect,
}

pub(super) fn plan_request<'a>(
    asked: &Request,
    reader: &Reader,
    access: &Access<'a>,
    today: NaiveDate,
) -> Result<CorrectionPlan<'a>> {
    let (person, reason, date) = (access.find(&asked.person)?, checked_reason(&asked.reason)?, asked.date);
    let change = requested_change(&reader.timesheet(person, Month::of(date))?.punches(date), asked)?;
    let (id, requester) = (reader.next_adjustment_id()?, access.caller.map(|caller| caller.key));
    let request = Adjustment { id, person: person.key, date, change, reason, status: Status::Pendente, requester };
    check_is_new(&request, reader, today)?;
    plan(person, request, None, reader)
}

pub(super) fn plan_decision<'a>(
    id: i64,
    approve: bool,
    reason: &str,
    reader: &Reader,
    access: &Access<'a>,
) -> Result<CorrectionPlan<'a>> {
    let (person, request) = pending_request(id, reader, access)?;
    if let Some(month) = reader.closing_of(request.date)?.filter(|_| approve) {
        let hint = format!("It stays pending. HR can run `ponto month reopen {month} --reason …`.");
        return Err(Error::new(Code::MonthClosed, format!("Request {id} is held: {month} is closed."), hint));
    }
    let status = if approve { Status::Aprovado } else { Status::Rejeitado };
    plan(person, Adjustment { status, ..request }, Some(checked_reason(reason)?), reader)
}

fn plan<'a>(
    person: &'a Person,
    request: Adjustment,
    justificativa: Option<String>,
    reader: &Reader,
) -> Result<CorrectionPlan<'a>> {
    let (date, collected) = (request.date, reader.collected_periods(person.key, &(request.date..=request.date))?);
    let mut sheet = reader.timesheet(person, Month::of(date))?;
    // A request for a closed day shows what it would do once that is reopened.
    sheet.closed.clear();
    let day = |sheet: &Timesheet| sheet.days(&collected).swap_remove(date.day0() as usize);
    let (antes, held) = (DayResult::from(day(&sheet)), sheet.punches(date));
    if request.status != Status::Rejeitado && !sheet.correct(&request) {
        return Err(misfit(request.change, &antes));
    }
    check_neighbours(&held, &sheet, date)?;
    let (after, kept) = (day(&sheet), sheet.punches(date));
    let suspeita =
        request.status != Status::Rejeitado && Exception::Suspeita.on(person, &after, &Default::default()).is_some();
    let mut depois = DayResult::from(after);
    let is_gone = |old: &&Punch| kept.iter().all(|punch| punch.time.on_the_clock() != old.time.on_the_clock());
    let replaced = held.iter().find(is_gone).filter(|_| matches!(request.change, Change::Add(_)));
    let substitui = replaced.map(|punch| punch.time.to_string());
    // A new request's id is not its own until it is made.
    let ajuste_id = justificativa.as_ref().map(|_| request.id);
    depois.ajustes.retain(|id| *id != request.id || ajuste_id.is_some());
    let (colaborador, change, motivo) = (Who::on(person, date), request.change.into(), request.reason.clone());
    let mes_fechado = reader.closing_of(date)?.map(|month| month.to_string());
    let effect = Effect {
        ajuste_id,
        colaborador,
        data: date,
        change,
        motivo,
        justificativa,
        substitui,
        suspeita,
        antes,
        depois,
        mes_fechado,
    };
    Ok(CorrectionPlan { person, request, effect })
}

fn pending_request<'a>(id: i64, reader: &Reader, access: &Access<'a>) -> Result<(&'a Person, Adjustment)> {
    let seen = reader.adjustment(id)?.and_then(|request| Some((access.person(request.person)?, request)));
    let unknown =
        || Error::new(Code::NotFound, format!("There is no request {id}."), "List the pending ones for their ids.");
    let (person, request) = seen.ok_or_else(|| access.conceal(unknown(), &format!("request {id}")))?;
    access.check_may_decide(request.person, request.requester)?;
    if request.status != Status::Pendente {
        let message = format!("Request {id} is already decided: {}.", request.status.name());
        return Err(Error::new(Code::AlreadyDecided, message, "To change the day again, make a new request."));
    }
    Ok((person, request))
}

fn requested_change(punches: &[Punch], Request { slot, add, disregard, excuse, .. }: &Request) -> Result<Change> {
    let invalid = |message: String, hint| Error::new(Code::InvalidArgument, message, hint);
    match (*slot, *add, *disregard, excuse) {
        (slot, Some(time), None, None) => Ok(Change::Add(Punch::new(time, slot))),
        (slot, None, Some(time), None) => {
            let is_it =
                |punch: &&Punch| punch.time.on_the_clock() == time && slot.is_none_or(|slot| punch.slot == Some(slot));
            Ok(Change::Disregard(Punch::new(time, punches.iter().find(is_it).map_or(slot, |punch| punch.slot))))
        }
        (None, None, None, Some(hours)) => Span::parse(hours)
            .map(Change::Excuse)
            .map_err(|cause| invalid(format!("{cause}."), "Give the hours to excuse, such as 08:00-10:30.")),
        _ => Err(invalid(
            "A request either adds one punch or disregards one, or excuses some hours.".to_owned(),
            "Give campo with valor_proposto, or only desconsiderar, or only abono.",
        )),
    }
}

fn check_is_new(request: &Adjustment, reader: &Reader, today: NaiveDate) -> Result<()> {
    let first = reader.period()?.map_or(today, |loaded| *loaded.start());
    if request.date > today || (first - request.date).num_days() > 366 {
        let message = format!("{} is in the future, or over a year before the data: today is {today}.", request.date);
        return Err(Error::new(Code::InvalidArgument, message, "Check the date."));
    }
    let is_same =
        |other: &Adjustment| (other.person, other.date, other.change) == (request.person, request.date, request.change);
    reader.pending_adjustments()?.into_iter().find(is_same).map_or(Ok(()), |same| {
        Err(Error::new(
            Code::InvalidArgument,
            format!("Request {} already asks for this.", same.id),
            "Wait for its decision.",
        ))
    })
}

/// An overlap that the files brought is no reason to refuse a correction; a new one is.
fn check_neighbours(before: &[Punch], sheet: &Timesheet, date: NaiveDate) -> Result<()> {
    let after = &sheet.punches(date);
    for other in [date.pred_opt(), date.succ_opt()].into_iter().flatten() {
        let theirs = sheet.punches(other);
        let overlaps = |own: &[Punch]| if other < date { overlap(&theirs, own) } else { overlap(own, &theirs) };
        if overlaps(after) && !overlaps(before) {
            let message = format!("The day would overlap the shift of {other}, and some minutes would count twice.");
            return Err(Error::new(
                Code::OutOfOrder,
                message,
                "Check the date: a shift belongs to the day on which it starts.",
            ));
        }
    }
    Ok(())
}

fn misfit(change: Change, day: &DayResult) -> Error {
    let punches = day.counted();
    let hint = "Reject this request if it is pending, and make one with the right time.";
    match change {
        Change::Add(_) => Error::new(
            Code::OutOfOrder,
            format!("To {change} would put the punches out of order. They are: {punches}."),
            format!("{hint} If one of those is wrong, disregard it first."),
        ),
        Change::Excuse(Some(hours)) if hours.1 < hours.0 => Error::new(
            Code::InvalidArgument,
            format!("The hours {hours} end before they start, or miss the shift."),
            hint,
        ),
        Change::Excuse(Some(hours)) => {
            Error::new(Code::InvalidArgument, format!("No work is scheduled within {hours} on that day."), hint)
        }
        Change::Excuse(None) => Error::new(Code::NotFound, "The day has no excuse to withdraw.", hint),
        Change::Disregard(gone) => {
            Error::new(Code::NotFound, format!("The day has no punch at {}. It has: {punches}.", gone.time), hint)
        }
    }
}

impl Plan for CorrectionPlan<'_> {
    fn effect(&self) -> serde_json::Value {
        serde_json::json!(self.effect)
    }

    fn outcome(&self) -> (Outcome, Kind) {
        match self.request.status {
            Status::Pendente => (Outcome::Request(RequestStatus::Pendente), Kind::Solicitacao),
            Status::Aprovado => (Outcome::Request(RequestStatus::Aprovado), Kind::Aprovacao),
            Status::Rejeitado => (Outcome::Request(RequestStatus::Rejeitado), Kind::Rejeicao),
        }
    }

    /// Who, which day, before and after, and the minutes that change. Users' own words come last.
    fn describe(&self, is_done: bool) -> String {
        let Effect { colaborador, data, motivo, justificativa, antes, depois, .. } = &self.effect;
        let (id, change) = (self.request.id, self.request.change);
        let (heading, after) = match (self.request.status, is_done) {
            (Status::Pendente, false) => ("Make a request".to_owned(), "if approved"),
            (Status::Pendente, true) => (format!("Made request {id}"), "if approved"),
            (Status::Aprovado, false) => (format!("Approve request {id}"), "after"),
            (Status::Aprovado, true) => (format!("Approved request {id}"), "after"),
            (Status::Rejeitado, false) => (format!("Reject request {id}"), "after"),
            (Status::Rejeitado, true) => (format!("Rejected request {id}"), "after"),
        };
        let rows = [antes.cells("before".to_owned(), "0"), depois.cells(after.to_owned(), "0")];
        let conflict = if antes.conflito {
            format!("\nA later file changed this day to: {}", antes.imported())
        } else {
            String::new()
        };
        let closed = self.effect.mes_fechado.as_ref().filter(|_| self.request.status == Status::Pendente);
        let held = closed
            .map(|month| format!("\n{month} is closed, so it is held until that is reopened."))
            .unwrap_or_default();
        let mut remarks = String::new();
        if let Some(time) = &self.effect.substitui {
            remarks += &format!(" It replaces the punch at {time}, which stops counting.");
        }
        if self.effect.suspeita {
            remarks += " That leaves the day suspeita, with over two hours more of breaks than scheduled. If a punch is wrong, disregard it too.";
        }
        format!(
            "{heading} for {colaborador} on {data}: {change}.{remarks}\n\n{}\n{conflict}{held}{}{}",
            table(&[&["minutes"][..], &DayResult::HEADINGS].concat(), rows),
            own_words("Reason for the request", motivo),
            justificativa.as_deref().map(|text| own_words("Reason for the decision", text)).unwrap_or_default(),
        )
    }

    fn apply(&mut self, writer: &mut Writer) -> Result<()> {
        let request = &self.request;
        self.effect.ajuste_id = Some(request.id);
        let Some(justification) = &self.effect.justificativa else { return Ok(writer.add_adjustment(request)?) };
        writer.decide_adjustment(request.id, request.status, justification)?;
        if request.status == Status::Aprovado {
            writer.revise(self.person, Month::of(request.date), |sheet| sheet.correct(request))?;
        }
        Ok(())
    }
}
