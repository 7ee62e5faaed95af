//! The tables of people's own data, as one caller may see them.

use ponto_governance::Table;
use ponto_sql::{Source, TableFiles};
use ponto_text::Result;

use crate::{folder::View, settings::Settings};

/// Those that the company has switched on.
pub(crate) fn chosen(settings: &Settings) -> Vec<&'static Table> {
    settings.gate.policy.tables().filter(|table| table.is_personal()).collect()
}

/// With the last table switched off, no copy of people's data is left behind.
pub(super) fn remove_unchosen(settings: &Settings) {
    if chosen(settings).is_empty() {
        TableFiles::remove_all(&settings.data);
    }
}

pub(super) fn source<'a>(view: &'a View) -> Source<'a> {
    Source::new(view.reader, view.access.visible(), view.today, view.settings.period_starts)
}

/// Nothing, if none of these tables is such. They are made from the rows of the people whom the caller sees, and no others.
pub(super) fn level_files(view: &View, tables: &[&'static Table]) -> Result<Option<TableFiles>> {
    let wanted: Vec<_> = tables.iter().copied().filter(|table| table.is_personal()).collect();
    if wanted.is_empty() {
        return Ok(None);
    }
    let is_own = !view.access.sees_everyone();
    TableFiles::level(&view.settings.data, source(view), is_own, &wanted, &chosen(view.settings)).map(Some)
}
