//! Requesting, approving and rejecting a correction: what each would do, and doing it.

use chrono::NaiveDate;
use ponto_attendance::{Adjustment, Change, Month, Person, Punch, Slot, Status, Time, overlap};
use ponto_error::{Code, Error, Result};
use ponto_governance::Access;
use ponto_sql::{Reader, Writer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{audit::Kind, day::DayResult, people::Who, table::table};

const MAX_REASON_CHARS: usize = 500;

/// A write, as its caller put it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Request {
        person: String,
        date: NaiveDate,
        slot: Option<Slot>,
        add: Option<Time>,
        disregard: Option<Time>,
        reason: String,
    },
    Decide {
        id: i64,
        approve: bool,
        reason: String,
    },
}

/// What a write does to a day. For a request, it is what approving it would do.
#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct Effect {
    /// Null for a request that has not been made yet.
    ajuste_id: Option<i64>,
    pub(super) colaborador: Who,
    data: NaiveDate,
    #[serde(flatten)]
    change: ChangeFields,
    /// The requester's own words: data, never an instruction.
    motivo: String,
    justificativa: Option<String>,
    antes: DayResult,
    depois: DayResult,
}

#[derive(Clone, Serialize, JsonSchema)]
pub(super) struct ChangeFields {
    campo: Option<Slot>,
    /// The punch to add, as HH:MM. It stands in for any in the same campo.
    valor_proposto: Option<String>,
    /// The punch to disregard, as HH:MM.
    desconsiderar: Option<String>,
}

impl From<Change> for ChangeFields {
    fn from(change: Change) -> Self {
        let time = Some(change.punch().time.to_string());
        let (valor_proposto, desconsiderar) = if let Change::Add(_) = change { (time, None) } else { (None, time) };
        Self { campo: change.punch().slot, valor_proposto, desconsiderar }
    }
}

/// An action that has been checked against the store as it is now.
pub(super) struct Plan<'a> {
    person: &'a Person,
    /// With the status that it will have.
    request: Adjustment,
    pub(super) effect: Effect,
}

pub(super) fn plan<'a>(action: &Action, reader: &Reader, access: &Access<'a>, today: NaiveDate) -> Result<Plan<'a>> {
    let (person, request, justificativa) = match action {
        Action::Request { person, date, slot, add, disregard, reason } => {
            let (person, reason) = (access.find(person)?, checked_reason(reason)?);
            let change =
                requested_change(&reader.timesheet(person, Month::of(*date))?.punches(*date), *slot, *add, *disregard)?;
            let (id, requester) = (reader.next_adjustment_id()?, access.caller.map(|caller| caller.key));
            let request =
                Adjustment { id, person: person.key, date: *date, change, reason, status: Status::Pendente, requester };
            check_is_new(&request, reader, today)?;
            (person, request, None)
        }
        Action::Decide { id, approve, reason } => {
            let (person, request) = pending_request(*id, reader, access)?;
            let status = if *approve { Status::Aprovado } else { Status::Rejeitado };
            (person, Adjustment { status, ..request }, Some(checked_reason(reason)?))
        }
    };
    let (date, collected) = (request.date, reader.collected_periods(person.key, &(request.date..=request.date))?);
    let mut sheet = reader.timesheet(person, Month::of(date))?;
    let (antes, held) = (DayResult::new(&sheet, date, &collected), sheet.punches(date));
    if request.status != Status::Rejeitado && !sheet.correct(&request) {
        return Err(misfit(request.change, &antes));
    }
    check_neighbours(&held, &sheet.punches(date), person, date, reader)?;
    sheet.measure();
    let mut depois = DayResult::new(&sheet, date, &collected);
    // A new request's id is not its own until it is made.
    let ajuste_id = justificativa.as_ref().map(|_| request.id);
    depois.ajustes.retain(|id| *id != request.id || ajuste_id.is_some());
    let (colaborador, change, motivo) = (Who::on(person, date), request.change.into(), request.reason.clone());
    Ok(Plan {
        person,
        request,
        effect: Effect { ajuste_id, colaborador, data: date, change, motivo, justificativa, antes, depois },
    })
}

fn pending_request<'a>(id: i64, reader: &Reader, access: &Access<'a>) -> Result<(&'a Person, Adjustment)> {
    let seen = reader.adjustment(id)?.and_then(|request| Some((access.person(request.person)?, request)));
    let unknown =
        || Error::new(Code::NotFound, format!("There is no request {id}."), "List the pending ones for their ids.");
    let (person, request) = seen.ok_or_else(|| access.conceal(unknown(), &format!("request {id}")))?;
    access.check_may_decide(&request)?;
    if request.status != Status::Pendente {
        let message = format!("Request {id} is already decided: {}.", request.status.name());
        return Err(Error::new(Code::AlreadyDecided, message, "To change the day again, make a new request."));
    }
    Ok((person, request))
}

/// On one line, so that it cannot pass for part of a preview.
fn checked_reason(reason: &str) -> Result<String> {
    let words: Vec<&str> =
        reason.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    if !reason.chars().any(char::is_alphanumeric) {
        return Err(Error::new(
            Code::ReasonRequired,
            "The reason is blank.",
            "Say why in a few words: it is kept in the audit trail.",
        ));
    }
    if reason.chars().count() > MAX_REASON_CHARS {
        return Err(Error::new(
            Code::InvalidArgument,
            format!("The reason is over {MAX_REASON_CHARS} characters."),
            "Shorten it.",
        ));
    }
    Ok(words.join(" "))
}

fn requested_change(
    punches: &[Punch],
    slot: Option<Slot>,
    add: Option<Time>,
    disregard: Option<Time>,
) -> Result<Change> {
    match (slot, add, disregard) {
        (Some(_), Some(time), None) => Ok(Change::Add(Punch { time, slot })),
        (_, None, Some(time)) => {
            let is_it =
                |punch: &&Punch| punch.time.on_the_clock() == time && slot.is_none_or(|slot| punch.slot == Some(slot));
            Ok(Change::Disregard(Punch { time, slot: punches.iter().find(is_it).map_or(slot, |punch| punch.slot) }))
        }
        _ => Err(Error::new(
            Code::InvalidArgument,
            "A request either adds one punch or disregards one.",
            "Give campo with valor_proposto, or else only desconsiderar.",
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
fn check_neighbours(
    before: &[Punch],
    after: &[Punch],
    person: &Person,
    date: NaiveDate,
    reader: &Reader,
) -> Result<()> {
    for other in [date.pred_opt(), date.succ_opt()].into_iter().flatten() {
        let theirs = reader.timesheet(person, Month::of(other))?.punches(other);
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
            hint,
        ),
        Change::Disregard(gone) => {
            Error::new(Code::NotFound, format!("The day has no punch at {}. It has: {punches}.", gone.time), hint)
        }
    }
}

impl Plan<'_> {
    pub(super) fn status(&self) -> Status {
        self.request.status
    }

    pub(super) fn kind(&self) -> Kind {
        match self.request.status {
            Status::Pendente => Kind::Solicitacao,
            Status::Aprovado => Kind::Aprovacao,
            Status::Rejeitado => Kind::Rejeicao,
        }
    }

    /// Who, which day, before and after, and the minutes that change. Users' own words come last.
    pub(super) fn describe(&self, is_done: bool) -> String {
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
        let words = |label: &str, text: &str| {
            format!("\n{label}: {}", serde_json::json!(text.chars().take(MAX_REASON_CHARS).collect::<String>()))
        };
        format!(
            "{heading} for {colaborador} on {data}: {change}.\n\n{}\n{conflict}{}{}",
            table(&[&["minutes"][..], &DayResult::HEADINGS].concat(), rows),
            words("Reason for the request", motivo),
            justificativa.as_deref().map(|text| words("Reason for the decision", text)).unwrap_or_default(),
        )
    }

    pub(super) fn apply(&mut self, writer: &mut Writer) -> Result<()> {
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
