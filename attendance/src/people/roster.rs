//! The schedule that a roster gives someone, date by date.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

/// Every reading loads everyone's, so it takes two bytes a date. The store keeps it in this form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    first: NaiveDate,
    /// For each date from `first` on: its name's place in `names`, from 1; or 0.
    days: Vec<u16>,
    names: Vec<String>,
}

impl Roster {
    /// A schedule's name, or that of a day off.
    #[inline]
    pub fn on(&self, date: NaiveDate) -> Option<&str> {
        if self.days.is_empty() {
            return None;
        }
        let place = *self.days.get(usize::try_from((date - self.first).num_days()).ok()?)?;
        self.names.get(usize::from(place).checked_sub(1)?).map(String::as_str)
    }

    /// With no name, the date goes back to their usual schedule. Says whether that changed anything.
    pub fn set(&mut self, date: NaiveDate, name: Option<&str>) -> bool {
        if self.on(date) == name {
            return false;
        }
        if self.days.is_empty() {
            self.first = date;
        }
        let earlier = (self.first - date).num_days().max(0) as usize;
        self.days.splice(..0, std::iter::repeat_n(0, earlier));
        self.first = self.first - Days::new(earlier as u64);
        let index = (date - self.first).num_days() as usize;
        self.days.resize(self.days.len().max(index + 1), 0);
        self.days[index] = name.map_or(0, |name| self.place_of(name));
        true
    }

    fn place_of(&mut self, name: &str) -> u16 {
        let known = self.names.iter().position(|known| known == name);
        self.names.extend(known.is_none().then(|| name.to_owned()));
        known.map_or(self.names.len(), |index| index + 1) as u16
    }

    /// Each date that it has, up to this one.
    pub(super) fn until(&self, last: NaiveDate) -> impl Iterator<Item = (NaiveDate, &str)> {
        let dates = self.first.iter_days().take(self.days.len()).take_while(move |date| *date <= last);
        dates.filter_map(|date| Some((date, self.on(date)?)))
    }

    /// Those that some date has.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().zip(1..).filter(|(_, place)| self.days.contains(place)).map(|(name, _)| name.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }
}
