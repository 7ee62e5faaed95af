//! Requests for leave, trips and the like; and the balances and fares that they are checked against.

use chrono::{DateTime, Utc};
use ponto_attendance::{
    PersonKey,
    requests::{Fare, LeaveOpening, LeaveUnit, Request, RequestStatus},
};
use rusqlite::{Row, params, types::Type};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Reader, Result, Writer, people::PEOPLE};

const SELECT: &str = "SELECT id, person, requester, opened_on, status, details, reason, held_until FROM requests";

/// One step in a request's history.
pub struct RequestStep {
    pub at: DateTime<Utc>,
    /// An id; nobody, for the local operator.
    pub actor: Option<String>,
    pub status: RequestStatus,
    pub note: String,
    /// The failed checks that it passed.
    pub exceptions: Vec<String>,
}

fn parsed<T: DeserializeOwned>(column: usize, value: serde_json::Result<Value>) -> rusqlite::Result<T> {
    value
        .and_then(serde_json::from_value)
        .map_err(|cause| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, cause.into()))
}

fn status(row: &Row, column: usize) -> rusqlite::Result<RequestStatus> {
    parsed(column, Ok(Value::String(row.get(column)?)))
}

fn request(row: &Row) -> rusqlite::Result<Request> {
    Ok(Request {
        id: row.get(0)?,
        person: PersonKey(row.get(1)?),
        requester: row.get::<_, Option<u32>>(2)?.map(PersonKey),
        opened_on: row.get(3)?,
        status: status(row, 4)?,
        details: parsed(5, row.get_ref(5)?.as_str()?.parse())?,
        reason: row.get(6)?,
        held_until: row.get(7)?,
    })
}

pub(super) fn leave_opening(row: &Row) -> rusqlite::Result<LeaveOpening> {
    let unit = if row.get(1)? { LeaveUnit::Dias } else { LeaveUnit::Horas };
    Ok(LeaveOpening { date: row.get(0)?, unit, amount: row.get(2)? })
}

impl Reader<'_> {
    pub fn request(&self, id: i64) -> Result<Option<Request>> {
        Ok(self.rows(&format!("{SELECT} WHERE id = ?"), [id], request)?.pop())
    }

    /// Newest first.
    pub fn requests(&self, person: Option<PersonKey>, status: Option<RequestStatus>) -> Result<Vec<Request>> {
        // A report asks for each person's, which only a plain comparison finds by the index.
        let whose = if person.is_some() { "person = ?" } else { "? IS NULL" };
        let sql = format!("{SELECT} WHERE {whose} AND status = coalesce(?, status) ORDER BY id DESC");
        self.rows(&sql, params![person.map(|key| key.0), json!(status).as_str()], request)
    }

    /// Oldest first.
    pub fn steps(&self, request: i64) -> Result<Vec<RequestStep>> {
        let sql = "SELECT at, actor, status, note, exceptions FROM request_steps WHERE request = ? ORDER BY number";
        self.rows(sql, [request], |row| {
            let exceptions = row.get_ref(4)?.as_str()?.split_whitespace().map(str::to_owned).collect();
            Ok(RequestStep {
                at: row.get(0)?,
                actor: row.get(1)?,
                status: status(row, 2)?,
                note: row.get(3)?,
                exceptions,
            })
        })
    }

    /// In order of date.
    pub fn leave_openings(&self, person: PersonKey) -> Result<Vec<LeaveOpening>> {
        self.rows(
            "SELECT date, is_days, amount FROM leave_openings WHERE person = ? ORDER BY date",
            [person.0],
            leave_opening,
        )
    }

    pub fn fares(&self) -> Result<Vec<Fare>> {
        self.rows("SELECT id, source, destination, cents / 100.0, carrier, date FROM fares", [], |row| {
            let (id, origem, destino, valor, companhia, data) = row.try_into()?;
            Ok(Fare { id, origem, destino, valor, companhia, data })
        })
    }
}

impl Writer<'_> {
    /// Gives its id, whatever it had.
    pub fn add_request(
        &self,
        Request { person, requester, opened_on, status, details, reason, held_until, .. }: &Request,
    ) -> Result<i64> {
        let (status, details) = (json!(status), json!(details).to_string());
        let row =
            params![person.0, requester.map(|key| key.0), opened_on, status.as_str(), details, reason, held_until];
        self.value("INSERT INTO requests VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id", row)
    }

    /// Records the step, and keeps the request's leave on the calendar for just as long as it is approved. Says whether the
    /// calendar changed.
    pub fn advance_request(
        &mut self,
        request: &Request,
        RequestStep { at, actor, status, note, exceptions }: &RequestStep,
    ) -> Result<bool> {
        let name = json!(status);
        self.execute("UPDATE requests SET status = ? WHERE id = ?", params![name.as_str(), request.id])?;
        let row = params![request.id, at, actor, name.as_str(), note, exceptions.join(" ")];
        self.execute("INSERT INTO request_steps VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)?;
        let Some(leave) = request.details.leave() else { return Ok(false) };
        let had_it =
            self.execute("DELETE FROM leaves WHERE person = ? AND request = ?", params![request.person.0, request.id])?;
        if *status == RequestStatus::Aprovado {
            self.add_leave(request.person, &leave, request.id)?;
        }
        if had_it || *status == RequestStatus::Aprovado { PEOPLE.outdate(self).map(|()| true) } else { Ok(false) }
    }
}
