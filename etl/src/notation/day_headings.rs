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

/// The columns of a row that are days, one after another, if it is a grid's header. A few numbers alone are more likely a card's.
pub(crate) fn day_columns(cells: &[impl AsRef<str>]) -> Option<Vec<(usize, DayHeading)>> {
    [true, false].into_iter().find_map(|is_day_first| {
        let read = cells
            .iter()
            .enumerate()
            .skip(1)
            .filter_map(|(index, cell)| Some((index, DayHeading::of(cell.as_ref(), is_day_first)?)));
        let days: Vec<(usize, DayHeading)> = read.collect();
        let fewest = if days.first()?.1.month.is_some() { 2 } else { 5 };
        (days.len() >= fewest && days.windows(2).all(|two| two[1].1.is_soon_after(&two[0].1))).then_some(days)
    })
}

/// The months that a title names, in order, each with its year if it has one: "Junho/2026", "maio e junho de 2026", "06/2026".
pub(crate) fn months_in(title: &str) -> Vec<(u32, Option<i32>)> {
    let (folded, mut months) = (fold(title), Vec::<(u32, Option<i32>)>::new());
    for word in folded.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c)) {
        let parts: Vec<&str> = word.split(['/', '-']).collect();
        let year = |part: &str| part.parse().ok().filter(|year| (1950..2100).contains(year));
        let month = |part: &str| part.parse().ok().filter(|month| (1..=12).contains(month));
        match (written(word).filter(|_| parts.len() == 3), &parts[..]) {
            (Some(Written::Plain(date)), _) => months.push((date.month(), Some(date.year()))),
            (Some(Written::YearLast { first, second, year }), _) => {
                months.push((if second > 12 { first } else { second }, Some(year)))
            }
            (None, [one, other]) if month(one).zip(year(other)).or(month(other).zip(year(one))).is_some() => {
                months.extend(month(one).or(month(other)).map(|month| (month, year(one).or(year(other)))));
            }
            _ => {
                months.extend(parts.iter().filter_map(|part| Some((month_named(part)?, None))));
                let short =
                    || Some(2000 + parts[1].parse::<u8>().ok()? as i32).filter(|_| month_named(parts[0]).is_some());
                let said =
                    parts.iter().find_map(|part| year(part)).or_else(|| if parts.len() == 2 { short() } else { None });
                give_year(&mut months, said);
            }
        }
    }
    months
}

/// To the last month and those before it that have none. A December before a January is of the year before.
fn give_year(months: &mut [(u32, Option<i32>)], year: Option<i32>) {
    let Some(&(last, _)) = months.last() else { return };
    for (month, own) in months.iter_mut().rev().take_while(|(_, own)| own.is_none()) {
        *own = year.map(|year| year - i32::from(*month == 12 && last == 1));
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
