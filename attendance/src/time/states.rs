//! Brazil's states, and their holidays.

use std::{collections::BTreeMap, sync::LazyLock};

use chrono::{Datelike, Days, NaiveDate, TimeDelta};
use ponto_text::{SerdeFault, Text, quoted, text};
use serde::{Deserialize, Serialize};

use super::calendar::easter;

enum Holiday {
    On { month: u32, day: u32, moves: &'static str },
    FromEaster(i64),
}

static STATES: LazyLock<BTreeMap<&str, Vec<Holiday>>> = LazyLock::new(|| {
    let mut states = BTreeMap::<_, Vec<_>>::new();
    for line in include_str!("../../holidays.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut words = line.split(' ');
        let (state, date, moves) = (words.next(), words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let fixed = || Some(Holiday::On { month: date.get(..2)?.parse().ok()?, day: date[3..].parse().ok()?, moves });
        let holiday = date.parse().ok().map(Holiday::FromEaster).or_else(fixed);
        states.entry(state.unwrap_or_default()).or_default().extend(holiday);
    }
    states
});

impl Holiday {
    fn in_year(&self, year: i32) -> Option<NaiveDate> {
        match *self {
            Self::FromEaster(days) => Some(easter(year)? + TimeDelta::days(days)),
            Self::On { month, day, moves } => {
                let date = NaiveDate::from_ymd_opt(year, month, day)?;
                let later = match (moves, date.weekday().number_from_monday()) {
                    ("friday", weekday @ 2..=4) => 5 - weekday,
                    ("sunday", weekday) => 7 - weekday,
                    _ => 0,
                };
                Some(date + Days::new(later.into()))
            }
        }
    }
}

/// By its two letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct State(String);

impl TryFrom<String> for State {
    type Error = SerdeFault;

    fn try_from(typed: String) -> Result<Self, SerdeFault> {
        let letters = typed.trim().to_ascii_uppercase();
        match STATES.contains_key(letters.as_str()) {
            true => Ok(Self(letters)),
            false => {
                Err(text!(value_not_a_state, typed = quoted(&typed), known = Text::join(", ", STATES.keys().copied()))
                    .into())
            }
        }
    }
}

impl State {
    pub(crate) fn has_holiday(&self, date: NaiveDate) -> bool {
        STATES[self.0.as_str()].iter().any(|holiday| holiday.in_year(date.year()) == Some(date))
    }
}
