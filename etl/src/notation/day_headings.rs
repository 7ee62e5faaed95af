//! How a roster's grid names its days and its months.

use chrono::{Datelike, NaiveDate, Weekday};
use ponto_attendance::fold;

use super::dates::{Written, month_named, weekday_named, written};

/// As much of a date as a column's heading has: `15`, `Seg 15`, `15/06`, `15-jun` or all of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct DayHeading {
    pub(crate) day: u32,
    pub(crate) month: Option<u32>,
    pub(crate) year: Option<i32>,
    pub(crate) weekday: Option<Weekday>,
}

impl DayHeading {
    /// The way in which it is read where its numbers could be either.
    fn of(cell: &str, is_day_first: bool) -> Option<Self> {
        let in_order = |first, second| if is_day_first { (first, Some(second)) } else { (second, Some(first)) };
        let folded = fold(cell);
        let words =
            || folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !["", "de", "feira"].contains(it));
        let weekday = words().filter(|word| month_named(word).is_none()).find_map(weekday_named);
        let ((day, month), year) = match written(&folded.replace(['\n', '\r'], " ")).filter(|_| cell.len() > 5) {
            Some(Written::Plain(date)) => ((date.day(), Some(date.month())), Some(date.year())),
            Some(Written::YearLast { first, second, year }) => (in_order(first, second), Some(year)),
            None if cell.contains(':') => return None,
            None => {
                let is_a_weekday = |word: &str| weekday_named(word).is_some() || (word.len() == 1 && word >= "a");
                let rest: Vec<&str> =
                    words().filter(|word| month_named(word).is_none() && !is_a_weekday(word)).collect();
                let numbers: Option<Vec<u32>> =
                    rest.iter().map(|it| it.parse().ok().filter(|_| it.len() <= 2)).collect();
                match numbers?[..] {
                    [day] | [day, 0] => ((day, words().find_map(month_named)), None),
                    [first, second] => (in_order(first, second), None),
                    _ => return None,
                }
            }
        };
        ((1..=31).contains(&day) && month <= Some(12)).then_some(Self { day, month, year, weekday })
    }

    fn is_soon_after(&self, earlier: &Self) -> bool {
        let is_in_next_month = match self.month.zip(earlier.month) {
            Some((own, its)) if own == its => false,
            Some((own, its)) if own != its % 12 + 1 => return false,
            Some(_) => true,
            None => self.day < earlier.day,
        };
        // A shop may leave out the days on which it is closed.
        if is_in_next_month {
            self.day + 28 <= earlier.day + 4
        } else {
            (1..=4).contains(&self.day.saturating_sub(earlier.day))
        }
    }
}

/// The columns of a row that are days, if it is a grid's header. A few numbers alone are more likely a card's. The error is the column
/// of a slip, in what is otherwise a run of days.
pub(crate) fn day_columns(cells: &[impl AsRef<str>]) -> Option<Result<Vec<(usize, DayHeading)>, usize>> {
    let in_order = |is_day_first| {
        let read = cells.iter().enumerate().skip(1);
        let days: Vec<_> =
            read.filter_map(|(index, cell)| Some((index, DayHeading::of(cell.as_ref(), is_day_first)?))).collect();
        let fewest = if days.first()?.1.month.is_some() { 2 } else { 5 };
        let slips =
            Vec::from_iter(days.windows(2).filter(|two| !two[1].1.is_soon_after(&two[0].1)).map(|two| two[1].0));
        let in_a_row = days.windows(2).filter(|two| two[1].1.day == two[0].1.day + 1).count();
        match slips[..] {
            [] => (days.len() >= fewest).then_some(Ok(days)),
            [first] | [first, _] => (in_a_row >= 4).then_some(Err(first)),
            _ => None,
        }
    };
    [true, false].into_iter().filter_map(in_order).min_by_key(Result::is_err)
}

/// A month that a title names.
#[derive(Clone, Copy)]
pub(crate) struct NamedMonth {
    pub(crate) month: u32,
    pub(crate) year: Option<i32>,
    /// If it is part of a date, which may be only when the sheet was printed.
    pub(crate) day: Option<u32>,
}

/// In order: "Junho/2026", "maio e junho de 2026", "06/2026", "21/05 a 20/06".
pub(crate) fn months_in(title: &str) -> Vec<NamedMonth> {
    let (folded, mut months) = (fold(title), Vec::new());
    for word in folded.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c)) {
        let parts: Vec<&str> = word.split(['/', '-']).collect();
        let year = parts.iter().find_map(|part| part.parse().ok().filter(|year| (1950..2100).contains(year)));
        let is_all_numbers = parts.len() > 1 && parts.iter().all(|part| part.parse::<u32>().is_ok());
        let date = [true, false]
            .into_iter()
            .find_map(|is_day_first| DayHeading::of(word, is_day_first))
            .filter(|_| is_all_numbers);
        if let Some(DayHeading { day, month: Some(month), year, .. }) = date {
            months.push(NamedMonth { month, year, day: Some(day) });
        } else if is_all_numbers {
            let month = parts.iter().find_map(|part| part.parse().ok().filter(|month| (1..=12).contains(month)));
            months.extend(month.filter(|_| year.is_some()).map(|month| NamedMonth { month, year, day: None }));
        } else {
            months.extend(
                parts.iter().filter_map(|part| Some(NamedMonth { month: month_named(part)?, year: None, day: None })),
            );
            let short = || month_named(parts[0]).and(Some(2000 + i32::from(parts.get(1)?.parse::<u8>().ok()?)));
            give_year(&mut months, year.or_else(short));
        }
    }
    months
}

/// To the last month and those before it that have none. A December before a January is of the year before.
fn give_year(months: &mut [NamedMonth], year: Option<i32>) {
    let Some(last) = months.last().map(|it| it.month) else { return };
    for named in months.iter_mut().rev().take_while(|named| named.year.is_none()) {
        named.year = year.map(|year| year - i32::from(named.month == 12 && last == 1));
    }
}

/// The date of each heading, if the first is in this month. Nothing for a day that its month lacks, as a 31 in June.
pub(crate) fn dates_from(month: (i32, u32), headings: &[(usize, DayHeading)]) -> Vec<Option<NaiveDate>> {
    let ((mut year, mut month), mut before) = (month, 0);
    let date = |(_, heading): &(usize, DayHeading)| {
        if std::mem::replace(&mut before, heading.day) > heading.day {
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        NaiveDate::from_ymd_opt(heading.year.unwrap_or(year), month, heading.day)
    };
    headings.iter().map(date).collect()
}
