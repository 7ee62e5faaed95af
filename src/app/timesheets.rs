//! The page that a person signs at the end of a month.

use std::path::PathBuf;

use ponto_attendance::{Month, fold};
use ponto_error::{Code, Error, Result};

use super::{Answer, App, Caller, export::Exported, statement::statements};
use crate::report::{self, Page};

impl App {
    /// With no person, a page for each one whom the caller sees.
    pub(crate) fn timesheets(
        &self,
        caller: &Caller,
        wanted: Option<&str>,
        month: Option<Month>,
        out: Option<PathBuf>,
    ) -> Result<Answer<Exported>> {
        self.read_as(caller, |reader, access| {
            let only = wanted.map(|wanted| access.find(wanted)).transpose()?;
            let month = match month {
                Some(month) => month,
                None => self.payroll_month(reader, *self.period(reader, None, None)?.end())?,
            };
            let period = self.loaded_period(reader, month)?;
            let (mut exported, mut pages) = (Exported::new(month, &period, reader)?, Vec::new());
            for statement in
                statements(reader, only.as_ref().map_or(access.visible(), std::slice::from_ref), month, &period)
            {
                let statement = statement?;
                exported.count(&statement);
                let ids = statement.days.iter().flat_map(|day| &day.adjustments);
                let corrections =
                    ids.filter_map(|id| reader.adjustment(*id).transpose()).collect::<Result<Vec<_>, _>>()?;
                let (person, days, bank) = (statement.person, &statement.days[..], statement.bank);
                let company = self.settings.company_name.as_deref();
                pages.push(Page { company, person, days, corrections, bank, is_closed: exported.is_closed() }.render());
            }
            if pages.is_empty() {
                return Err(Error::new(
                    Code::NoData,
                    format!("There is no day of theirs in {month}."),
                    "Check admissao and demissao.",
                ));
            }
            // An id is any text, and must not name another folder.
            let plain = |id: &str| {
                fold(id).chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(60).collect::<String>()
            };
            let name = format!(
                "espelho-{month}{}.html",
                only.map(|person| format!("-{}", plain(&person.id))).unwrap_or_default()
            );
            let path = report::destination(self.or_exports(out), &name)?;
            report::write_pages(&path, month, &pages)?;
            Ok(exported.answer(vec![path]))
        })
    }
}
