//! Dates that lie far from the rest of their file: a mistyped year, or a clock that was reset.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ponto_attendance::Month;
use ponto_text::{Text, text};

const FEW: usize = 20;
/// A clock that loses its time starts again at 2000, or before.
const AFTER_ANY_RESET: Month = Month(2002 * 12);

#[derive(Default)]
pub(super) struct Strays {
    rows_by_month: BTreeMap<Month, usize>,
    months: Vec<Month>,
}

impl Strays {
    /// Counts in a chunk's dates. The strays are then any few that lie over a year from most of the file so far; and, from
    /// a clock, any number that lie over two years from it.
    pub(super) fn count(&mut self, dates: impl Iterator<Item = NaiveDate>, is_from_a_clock: bool) {
        dates.for_each(|date| *self.rows_by_month.entry(Month::of(date)).or_default() += 1);
        let counts = Vec::from_iter(self.rows_by_month.clone());
        let runs = counts.chunk_by(|a, b| b.0.0 - a.0.0 <= 12);
        let runs = runs.map(|run| (run.iter().map(|(_, rows)| rows).sum::<usize>(), run[0].0, run[run.len() - 1].0));
        let main = runs.clone().max_by_key(|(rows, _, last)| (is_from_a_clock && *last >= AFTER_ANY_RESET, *rows));
        let Some((most, main_first, main_last)) = main else { return };
        let is_stray = |(rows, first, last): &(usize, Month, Month)| {
            let is_years_away = (first.0 - main_last.0).max(main_first.0 - last.0) > 24;
            *first != main_first
                && ((*rows < most && *rows <= FEW.max(most / 100)) || (is_from_a_clock && is_years_away))
        };
        self.months = runs.filter(is_stray).flat_map(|(_, first, last)| first.through(last)).collect();
    }

    pub(super) fn check(&self, date: NaiveDate) -> Result<(), Text> {
        match self.months.contains(&Month::of(date)) {
            true => Err(text!(row_stray_date, date)),
            false => Ok(()),
        }
    }
}
