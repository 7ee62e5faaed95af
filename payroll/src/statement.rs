//! What every writer is given.

use ponto_attendance::{Day, Month, Movements, Period, Person};

#[derive(Clone)]
pub struct PayPeriod {
    /// The one in which it ends.
    pub month: Month,
    pub days: Period,
    pub is_closed: bool,
}

/// One person's payroll period.
pub struct Statement<'a> {
    pub person: &'a Person,
    /// Every date of it.
    pub days: Vec<Day>,
    pub bank: Option<Movements>,
}
