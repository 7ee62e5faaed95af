//! What a cell seems to hold.

use crate::notation::{
    date_and_time, is_blank, is_no_punch, marked_time, serial_time, split_times, unix_time, written,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Blank,
    /// A word such as "Folga".
    NoPunch,
    Number,
    Date,
    Time,
    SeveralTimes,
    /// A date with its time.
    Moment,
    Text,
}

impl Look {
    pub(super) const OF_PUNCHES: [Self; 3] = [Self::Time, Self::SeveralTimes, Self::Moment];

    pub(super) fn of(cell: &str) -> Self {
        let (date, time) = date_and_time(cell);
        if is_blank(cell) {
            Self::Blank
        } else if is_no_punch(cell) {
            Self::NoPunch
        } else if unix_time(cell).is_some() || serial_time(cell).is_some_and(|_| cell.len() > "46188.50".len()) {
            // With two decimals, the latter is likelier a salary.
            Self::Moment
        } else if cell.replacen(['.', ','], "", 1).bytes().all(|byte| byte.is_ascii_digit()) {
            Self::Number
        } else if split_times(cell).all(|time| marked_time(time).is_some()) {
            if split_times(cell).count() == 1 { Self::Time } else { Self::SeveralTimes }
        } else if written(cell).is_some() {
            Self::Date
        } else if !time.is_empty() && date.bytes().filter(u8::is_ascii_digit).count() >= 3 {
            Self::Moment
        } else if date.is_empty() && time.contains(':') && !time.contains(' ') {
            // With an offset, or mistyped.
            Self::Time
        } else {
            Self::Text
        }
    }
}
