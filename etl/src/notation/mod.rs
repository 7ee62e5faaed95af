//! How people and spreadsheets write dates, times and nothing. Both recognising a column and reading it go by this.

mod dates;
mod day_headings;
mod times;

pub(crate) use dates::{Written, could_be_weekday, weekday_in, written};
pub(crate) use day_headings::{DayHeading, NamedMonth, dates_from, day_columns, months_in};
use ponto_attendance::fold;
pub(crate) use times::{
    date_and_time, digits, hours, length_of_time, marked_time, plain_time, serial_time, split_times, time_of,
    two_digits, unix_time,
};

/// What a time card has in place of a time, by its first word.
const DAY_OFF: &str = "folga feriado dsr descanso compensado ferias atestado licenca afastado afastamento abono abonado \
    sabado domingo off day holiday vacation leave sick weekend libre festivo vacaciones licencia";
const ABSENT: &str = "falta faltou ausente ausencia absent";

/// What exports and typists put in a cell to say that it is empty.
pub(crate) fn is_blank(cell: &str) -> bool {
    let is_word = || {
        ["null", "none", "nan", "nat", "na", "n/a", "#n/a", "#n/d", "\\n"]
            .iter()
            .any(|word| cell.eq_ignore_ascii_case(word))
    };
    !cell.starts_with(|first: char| first.is_ascii_digit())
        && (cell.chars().all(|c| "-–—:_/ ".contains(c)) || is_word())
}

fn starts_with_one_of(words: &str, cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_ascii_digit())
        && fold(cell).split([' ', '.', ':', '/']).next().is_some_and(|first| words.split(' ').any(|word| word == first))
}

pub(crate) fn is_day_off(cell: &str) -> bool {
    starts_with_one_of(DAY_OFF, cell)
}

/// A card marks a punch that was disregarded with a D.
pub(crate) fn is_no_punch(cell: &str) -> bool {
    is_blank(cell)
        || is_day_off(cell)
        || starts_with_one_of(ABSENT, cell)
        || cell.ends_with("(D)")
        || cell.ends_with("(d)")
}
