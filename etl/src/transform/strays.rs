//! Dates that lie far from the rest of their file: a mistyped year, or a clock that was reset.

use std::collections::BTreeMap;

use ponto_attendance::Month;

const FEW: u32 = 20;
/// A clock that loses its time starts again at 2000, or before.
const AFTER_ANY_RESET: Month = Month(2002 * 12);

/// The months of any few rows that lie over a year from most of the file; and, from a clock, of any number that lie over two years
/// from it.
pub(super) fn stray_months(rows_by_month: &BTreeMap<Month, u32>, is_from_a_clock: bool) -> Vec<Month> {
    let counts = Vec::from_iter(rows_by_month.clone());
    let runs = counts.chunk_by(|a, b| b.0.0 - a.0.0 <= 12);
    let runs = runs.map(|run| (run.iter().map(|(_, rows)| rows).sum::<u32>(), run[0].0, run[run.len() - 1].0));
    let main = runs.clone().max_by_key(|(rows, _, last)| (is_from_a_clock && *last >= AFTER_ANY_RESET, *rows));
    let Some((most, main_first, main_last)) = main else { return Vec::new() };
    let is_stray = |(rows, first, last): &(u32, Month, Month)| {
        let is_years_away = (first.0 - main_last.0).max(main_first.0 - last.0) > 24;
        *first != main_first && ((*rows < most && *rows <= FEW.max(most / 100)) || (is_from_a_clock && is_years_away))
    };
    runs.filter(is_stray).flat_map(|(_, first, last)| first.through(last)).collect()
}
