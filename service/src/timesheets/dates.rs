//! The days that a question is about.

use chrono::{Days, NaiveDate};
use ponto_attendance::Period;
use ponto_text::{Result, fail};

use crate::folder::View;

pub const MAX_DAYS: i64 = 366;
/// A period with no start is 31 days long.
const DEFAULT_REACH: Days = Days::new(30);

/// As the caller gave them.
#[derive(Clone, Copy, Default)]
pub struct Dates {
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}

impl Dates {
    /// A period with no end runs to the last day with data. One that is too long is first cut to the days with data.
    pub(crate) fn period(self, view: &View) -> Result<Period> {
        let (first, last) = view.reader.period()?.map_or((view.today, view.today), Period::into_inner);
        let to = self.to.unwrap_or(last.min(view.today).max(first).max(self.from.unwrap_or(first)));
        let from = self.from.unwrap_or((to - DEFAULT_REACH).max(first.min(to)));
        if from > to {
            return Err(fail!(InvalidArgument, dates_reversed, from, to));
        }
        let fits = |days: &Period| (0..MAX_DAYS).contains(&(*days.end() - *days.start()).num_days());
        let fitting = [from..=to, from.max(first)..=to.min(last)].into_iter().find(fits);
        fitting.ok_or_else(|| fail!(InvalidArgument, dates_too_many, most = MAX_DAYS, first, last))
    }
}
