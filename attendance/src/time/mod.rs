//! Dates, times, and the punches that mark them.

mod calendar;
mod clock;
pub(crate) mod intervals;
mod punch;
mod span;
mod time_of_day;

pub use calendar::{Month, Period, is_national_holiday};
pub use clock::Zone;
pub(crate) use clock::{Clock, utc_offset};
pub(crate) use punch::SHORTEST_STAY;
pub use punch::{Direction, Punch, Punches, Reading, Slot};
pub use span::Span;
pub use time_of_day::Time;
