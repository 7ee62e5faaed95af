//! Dates, times, and the punches that mark them.

mod calendar;
mod clock;
pub(crate) mod intervals;
mod punch;
mod span;
mod states;
mod time_of_day;

pub use calendar::{Month, Period, dates_of, is_national_holiday, periods_meet};
pub(crate) use clock::{Clock, Zone, local_offset, utc_offset};
pub(crate) use punch::SHORTEST_STAY;
pub use punch::{Direction, Punch, Punches, Reading, Slot};
pub use span::Span;
pub(crate) use states::State;
pub use time_of_day::Time;
