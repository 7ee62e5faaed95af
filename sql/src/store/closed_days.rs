//! The days of closed periods, as they were kept.

use std::collections::BTreeMap;

use ponto_attendance::{Day, Detail, Month, Period, Person, dates_of};

use super::{
    Reader, Result,
    error::Damage,
    packing::{month_key, unpack_days, unpack_explanations, unpack_particulars},
};

/// Some people's closed days in one calendar month, still packed.
#[derive(Default)]
pub(super) struct ClosedMonth {
    /// For each period that has some of it.
    parts: Vec<ClosedPart>,
    /// Those that were closed under an earlier version of the rules.
    pub(super) under_older_rules: Vec<Period>,
}

struct ClosedPart {
    month: Month,
    is_for_all: bool,
    dates: Period,
    /// By person.
    rows: BTreeMap<u32, PackedDays>,
}

/// With their particulars and explanations, if those are wanted.
pub(super) struct PackedDays(Vec<u8>, Option<Vec<u8>>, Option<Vec<u8>>);

impl PackedDays {
    /// Its columns follow the row's key.
    pub(super) fn of(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self(row.get(1)?, row.get(2)?, row.get(3)?))
    }

    pub(super) fn unpack(&self, key: i64) -> Result<Vec<Day>, Damage> {
        let Self(days, particulars, explanations) = self;
        let whole = || {
            let mut days = unpack_days(key, days)?;
            particulars.iter().try_for_each(|packed| unpack_particulars(packed, &mut days))?;
            explanations.iter().try_for_each(|packed| unpack_explanations(packed, &mut days))?;
            Some(days)
        };
        whole().ok_or(Damage { table: "closed_periods", key })
    }
}

impl ClosedMonth {
    pub(super) fn days_of(&self, person: &Person) -> Result<Vec<Day>, Damage> {
        let mut days = Vec::new();
        for ClosedPart { month, is_for_all, dates, rows } in &self.parts {
            let kept = match rows.get(&person.key.0) {
                Some(packed) => packed.unpack(month_key(*month, person.key.0))?,
                None if *is_for_all => Vec::new(),
                None => continue,
            };
            let mut kept = kept.into_iter().skip_while(|day| day.date < *dates.start()).peekable();
            days.extend(dates_of(dates).map(|date| {
                let day = kept.next_if(|day| day.date == date);
                Day { is_closed: true, ..day.unwrap_or_else(|| Day::with_no_data(date, &person.on(date).team)) }
            }));
        }
        Ok(days)
    }
}

impl Reader<'_> {
    /// `people` are in order.
    pub(super) fn closed_month(&self, month: Month, people: &[u32], detail: Detail) -> Result<ClosedMonth> {
        let ((first, last), mut closed) = (month.period(1).into_inner(), ClosedMonth::default());
        let wanted = match detail {
            Detail::Figures | Detail::Rates => "NULL, NULL",
            Detail::Particulars => "particulars, NULL",
            Detail::Explained => "particulars, explanations",
        };
        for (month, closing) in self.closings()? {
            let dates = first.max(*closing.days.start())..=last.min(*closing.days.end());
            if dates.is_empty() {
                continue;
            }
            let (select, mut rows) =
                (format!("SELECT key, days, {wanted} FROM closed_periods WHERE key BETWEEN ? AND ?"), BTreeMap::new());
            self.rows_by_key(&select, *month, people, |person, row| {
                rows.insert(person, PackedDays::of(row)?);
                Ok(())
            })?;
            closed.parts.push(ClosedPart { month: *month, is_for_all: closing.is_for_all, dates, rows });
        }
        if !closed.parts.is_empty() {
            closed.under_older_rules = self.closed_under_older_rules()?;
        }
        Ok(closed)
    }
}
