//! What every writer is given, and what it gives.

use std::path::PathBuf;

use ponto_attendance::{Adjustment, Day, Month, Movements, Period, Person};
use ponto_text::{Result, Text};

use crate::files::fit_for_a_name;

#[derive(Clone)]
pub struct PayPeriod {
    /// The one in which it ends.
    pub month: Month,
    pub days: Period,
    /// With none, it is about all of them.
    pub site: Option<String>,
}

impl PayPeriod {
    /// As a file's name has it.
    pub(crate) fn name(&self) -> String {
        self.site.iter().fold(self.month.to_string(), |month, site| format!("{month}-{}", fit_for_a_name(site)))
    }
}

/// One person's payroll period.
pub struct Statement<'a> {
    pub person: &'a Person,
    /// The one that pays them.
    pub site: Option<String>,
    pub is_closed: bool,
    /// Every date of it, with its particulars.
    pub days: Vec<Day>,
    pub bank: Option<Movements>,
    /// What each day did to the bank. Empty, where there is none.
    pub bank_days: Vec<Movements>,
    /// Those of its days.
    pub corrections: Vec<Adjustment>,
}

/// One kind of file. Nothing is in its place until it is finished.
pub trait Writer {
    fn add(&mut self, statement: &Statement) -> Result<()>;

    fn finish(self) -> Result<Written>;
}

#[derive(Default)]
pub struct Written {
    pub files: Vec<PathBuf>,
    /// What whoever hands them over should know.
    pub notices: Vec<Text>,
}

impl From<Vec<PathBuf>> for Written {
    fn from(files: Vec<PathBuf>) -> Self {
        Self { files, notices: Vec::new() }
    }
}
