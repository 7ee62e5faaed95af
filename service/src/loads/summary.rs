//! What a load did, for whoever ran it.

use std::path::Path;

use ponto_etl::{Conflict, Counts, Held, Report};
use ponto_text::{Text, text};

use crate::people::unknown_badges;

pub(super) fn summary(report: &Report, backup: Option<&Path>) -> Text {
    // Only a clock's file has other records.
    let columns = if report.counts.not_punches > 0 { 6 } else { 5 };
    let row = |name: &str, Counts { read, loaded, unchanged, set_aside, not_punches }| {
        [name.into()]
            .into_iter()
            .chain([read, loaded, unchanged, set_aside, not_punches].map(Text::from))
            .take(columns)
            .collect()
    };
    let headings = [
        text!(load_file),
        text!(load_read),
        text!(load_loaded),
        text!(load_unchanged),
        text!(load_set_aside),
        text!(load_not_punches),
    ];
    let rows = report.files.iter().map(|file| row(&file.path, file.counts)).chain([row("total", report.counts)]);

    let matched = Some(text!(load_matched, count = report.matched)).filter(|_| report.matched > 0);
    let remarks = [report.bad_rows()].into_iter().chain(report.notices.iter().cloned()).chain(matched);
    let held =
        report.held.iter().map(|Held { month, mes, dias }| text!(load_held, month = *month, code = mes, days = *dias));
    let conflicts =
        report.conflicts.iter().map(|Conflict { colaborador_id: id, data }| text!(load_conflict, id, date = *data));
    Text::paragraphs([
        Text::table(headings.into_iter().take(columns), rows),
        Text::lines(remarks),
        unknown_badges(&report.unknown_badges),
        Text::lines(held.chain(conflicts).chain(backup.map(|copy| text!(load_replaced, copy)))),
    ])
}
