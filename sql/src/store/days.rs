//! Timesheets: a person's month of punches and figures.

use std::sync::LazyLock;

use chrono::Datelike;
use ponto_attendance::{Day, Figures, Month, Person, PersonKey, Punch, Punches, Slot, Time, Timesheet};
use rusqlite::{Row, params};
use smallvec::SmallVec;

use super::{Reader, Result, Writer, pack_origin, totals::month_number, unpack_origin};

/// SQLite takes many rows in one statement far faster than one in each.
const ROWS_PER_INSERT: usize = 64;
const COLUMNS: usize = 4;

static INSERT_ONE: LazyLock<String> = LazyLock::new(|| insert(1));
static INSERT_MANY: LazyLock<String> = LazyLock::new(|| insert(ROWS_PER_INSERT));

fn insert(rows: usize) -> String {
    format!("INSERT OR REPLACE INTO days VALUES {}", vec![format!("({})", ["?"; COLUMNS].join(",")); rows].join(","))
}

pub(super) struct DayRow {
    key: i64,
    origin: i64,
    punches: Packed,
    figures: [[u8; 2]; 6],
}

type Packed = SmallVec<[u8; 16]>;

/// The key of day 0: the days of the month follow it.
fn first_key(month: Month, person: PersonKey) -> i64 {
    (month_number(month) * 10_000_000 + i64::from(person.0)) * 100
}

fn pack(punches: &[Punch]) -> Packed {
    let mut packed = Packed::from_elem(0, 3 * punches.len());
    for (bytes, punch) in packed.as_chunks_mut().0.iter_mut().zip(punches) {
        let [_, low_three @ ..] = (punch.time.0 * 8 + punch.slot.map_or(0, |slot| slot as u32 + 1)).to_be_bytes();
        *bytes = low_three;
    }
    packed
}

fn unpack(packed: &[u8]) -> Punches {
    let numbers = packed.as_chunks().0.iter().map(|&[high, middle, low]| u32::from_be_bytes([0, high, middle, low]));
    let slot = |number: u32| Slot::ALL.get((number as usize % 8).checked_sub(1)?).copied();
    numbers.map(|number| Punch { time: Time(number / 8), slot: slot(number) }).collect()
}

/// A day spans two dates at most, so each of its figures fits.
fn pack_figures(Figures { late, overtime, worked, scheduled, owed, incomplete }: Figures) -> [[u8; 2]; 6] {
    [late, overtime, worked, scheduled, owed, incomplete].map(|minutes| (minutes as u16).to_be_bytes())
}

fn unpack_figures(packed: &[u8]) -> Figures {
    let figure = |place: usize| packed.as_chunks().0.get(place).map_or(0, |bytes| u16::from_be_bytes(*bytes).into());
    let [late, overtime, worked, scheduled, owed, incomplete] = std::array::from_fn(figure);
    Figures { late, overtime, worked, scheduled, owed, incomplete }
}

fn day(row: &Row, month: Month) -> rusqlite::Result<Day> {
    let key: i64 = row.get(0)?;
    Ok(Day {
        date: month.day((key % 100) as u32).ok_or(rusqlite::Error::IntegralValueOutOfRange(0, key))?,
        origin: unpack_origin(row.get(1)?),
        punches: unpack(row.get_ref(2)?.as_blob()?),
        figures: unpack_figures(row.get_ref(3)?.as_blob()?),
    })
}

impl Reader<'_> {
    pub fn timesheet<'p>(&self, person: &'p Person, month: Month) -> Result<Timesheet<'p>> {
        let first = first_key(month, person.key);
        let days =
            self.rows("SELECT * FROM days WHERE key BETWEEN ? AND ?", [first, first + 31], |row| day(row, month))?;
        Ok(Timesheet { person, month, days, superseded: Vec::new() })
    }
}

impl Writer<'_> {
    /// Changes a person's month, measures it again, and stores what differs. Every write of a day goes through here.
    pub fn revise<T>(&mut self, person: &Person, month: Month, change: impl FnOnce(&mut Timesheet) -> T) -> Result<T> {
        let first = first_key(month, person.key);
        if self.unwritten_days.iter().any(|row| row.key / 100 == first / 100) {
            self.flush_days()?;
        }
        let stored = self.timesheet(person, month)?;
        let mut sheet = stored.clone();
        let outcome = change(&mut sheet);
        sheet.measure();

        let key = |day: &Day| first + i64::from(day.date.day());
        for day in sheet.days.iter().filter(|day| stored.day(day.date) != Some(day)) {
            let row = DayRow {
                key: key(day),
                origin: pack_origin(day.origin),
                punches: pack(&day.punches),
                figures: pack_figures(day.figures),
            };
            self.unwritten_days.push(row);
            if self.unwritten_days.len() == ROWS_PER_INSERT {
                self.flush_days()?;
            }
        }
        for day in &sheet.superseded {
            let row = params![key(day), pack_origin(day.origin), &pack(&day.punches)[..]];
            self.execute("INSERT OR IGNORE INTO superseded_days VALUES (?, ?, ?)", row)?;
        }
        self.put_totals(&sheet, !stored.days.is_empty())?;
        Ok(outcome)
    }

    pub(super) fn flush_days(&mut self) -> Result<()> {
        let (sql, rows_each) = match self.unwritten_days.len() {
            ROWS_PER_INSERT => (&INSERT_MANY, ROWS_PER_INSERT),
            _ => (&INSERT_ONE, 1),
        };
        let mut insert = self.reader.connection.prepare_cached(sql)?;
        for rows in self.unwritten_days.chunks(rows_each) {
            for (before, row) in (0..).step_by(COLUMNS).zip(rows) {
                insert.raw_bind_parameter(before + 1, row.key)?;
                insert.raw_bind_parameter(before + 2, row.origin)?;
                insert.raw_bind_parameter(before + 3, &row.punches[..])?;
                insert.raw_bind_parameter(before + 4, row.figures.as_flattened())?;
            }
            insert.raw_execute()?;
        }
        self.unwritten_days.clear();
        Ok(())
    }
}
