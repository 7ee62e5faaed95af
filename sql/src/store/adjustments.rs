//! Requests to correct a punch.

use ponto_attendance::{Adjustment, Origin, PersonKey, Slot, Status, Time};
use rusqlite::{Row, params};

use super::{Reader, Result, Writer, named, pack_origin};

const SELECT: &str = "SELECT id, person, date, slot, proposed, reason, status FROM adjustments";

fn adjustment(row: &Row) -> rusqlite::Result<Adjustment> {
    Ok(Adjustment {
        id: row.get(0)?,
        person: PersonKey(row.get(1)?),
        date: row.get(2)?,
        slot: named(row, 3, &Slot::ALL, Slot::name)?,
        proposed: Time(row.get(4)?),
        reason: row.get(5)?,
        status: named(row, 6, &Status::ALL, Status::name)?,
    })
}

impl Reader<'_> {
    pub fn adjustment(&self, id: i64) -> Result<Option<Adjustment>> {
        Ok(self.rows(&format!("{SELECT} WHERE id = ?"), [id], adjustment)?.pop())
    }

    pub fn pending_adjustments(&self) -> Result<Vec<Adjustment>> {
        self.rows(&format!("{SELECT} WHERE status = 'pendente' ORDER BY id"), [], adjustment)
    }
}

impl Writer<'_> {
    /// Adds or replaces a file's request, and says whether that changed anything.
    pub fn put_adjustment(&self, adjustment: &Adjustment, origin: Origin) -> Result<bool> {
        let Adjustment { id, person, date, slot, proposed, reason, status } = adjustment;
        let row = params![id, pack_origin(origin), person.0, date, slot.name(), proposed.0, reason, status.name()];
        self.execute(include_str!("../../queries/put_adjustment.sql"), row)
    }
}
