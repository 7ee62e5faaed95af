//! Requests to correct a punch.

use chrono::{DateTime, Utc};
use ponto_attendance::{Adjustment, Period, PersonKey, Status};
use rusqlite::{Row, params};

use super::{
    Reader, Result, Writer, named,
    packing::{pack_change, unpack_change},
};

pub(super) const SELECT: &str = "SELECT id, person, date, change, reason, status, requester FROM adjustments";

pub(super) fn adjustment(row: &Row) -> rusqlite::Result<Adjustment> {
    Ok(Adjustment {
        id: row.get(0)?,
        person: PersonKey(row.get(1)?),
        date: row.get(2)?,
        change: unpack_change(row.get(3)?),
        reason: row.get(4)?,
        status: named(row, 5, &Status::ALL, Status::name)?,
        requester: row.get::<_, Option<u32>>(6)?.map(PersonKey),
    })
}

/// What has happened to a request in Ponto. One from a file may have none of it.
pub struct AdjustmentHistory {
    pub asked_at: Option<DateTime<Utc>>,
    pub decided_at: Option<DateTime<Utc>>,
    /// A person's id; nothing for the local operator.
    pub decider: Option<String>,
    pub justification: Option<String>,
}

impl Reader<'_> {
    /// Whatever their status, in order of id.
    pub fn adjustments_of(&self, person: PersonKey, dates: &Period) -> Result<Vec<Adjustment>> {
        let sql = format!("{SELECT} WHERE person = ? AND date BETWEEN ? AND ? ORDER BY id");
        self.rows(&sql, params![person.0, dates.start(), dates.end()], adjustment)
    }

    pub fn adjustment_history(&self, id: i64) -> Result<Option<AdjustmentHistory>> {
        let sql = "SELECT asked_at, decided_at, decider, justification FROM adjustments WHERE id = ?";
        let mut found = self.rows(sql, [id], |row| {
            let (asked_at, decided_at, decider, justification) = row.try_into()?;
            Ok(AdjustmentHistory { asked_at, decided_at, decider, justification })
        })?;
        Ok(found.pop())
    }

    pub fn adjustment(&self, id: i64) -> Result<Option<Adjustment>> {
        Ok(self.rows(&format!("{SELECT} WHERE id = ?"), [id], adjustment)?.pop())
    }

    pub fn pending_adjustments(&self) -> Result<Vec<Adjustment>> {
        let is_on_the_staff = "EXISTS (SELECT 1 FROM postings WHERE postings.person = adjustments.person)";
        self.rows(&format!("{SELECT} WHERE status = 'pendente' AND {is_on_the_staff} ORDER BY id"), [], adjustment)
    }

    /// The id that the next request made in Ponto gets.
    pub fn next_adjustment_id(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(id) + 1, ?1) FROM adjustments WHERE id BETWEEN ?1 AND ?2";
        self.value(sql, Adjustment::OWN_IDS.into_inner())
    }
}

impl Writer<'_> {
    /// Adds a request made in Ponto.
    pub fn add_adjustment(&self, adjustment: &Adjustment) -> Result<()> {
        let Adjustment { id, person, date, change, reason, status, requester } = adjustment;
        let row = params![
            id,
            person.0,
            date,
            pack_change(*change),
            reason,
            status.name(),
            requester.map(|key| key.0),
            Utc::now()
        ];
        let sql = "INSERT INTO adjustments (id, person, date, change, reason, status, requester, asked_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        self.execute(sql, row).map(drop)
    }

    pub fn decide_adjustment(&self, id: i64, status: Status, justification: &str, decider: Option<&str>) -> Result<()> {
        self.execute(
            "UPDATE adjustments SET status = ?, justification = ?, decider = ?, decided_at = ? WHERE id = ?",
            params![status.name(), justification, decider, Utc::now(), id],
        )
        .map(drop)
    }
}
