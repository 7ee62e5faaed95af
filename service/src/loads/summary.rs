//! What a load did, for whoever ran it.

use std::{collections::BTreeMap, path::Path};

use ponto_attendance::collection::DateSet;
use ponto_etl::{Conflict, Counts, DateRange, Effects, Held, Report, RosterBreach};
use ponto_text::{Text, cells, text};

use crate::{answer::code_of, people::unknown_badges};

pub(super) fn summary(report: &Report, backup: Option<&Path>) -> Text {
    // Only a clock's file has other records.
    let columns = if report.counts.not_punches > 0 { 7 } else { 6 };
    let row = |name: &str, encoding: Option<&str>, Counts { read, loaded, unchanged, set_aside, not_punches }| {
        [name.into(), encoding.unwrap_or_default().into()]
            .into_iter()
            .chain([read, loaded, unchanged, set_aside, not_punches].map(Text::from))
            .take(columns)
            .collect()
    };
    let headings = [
        text!(load_file),
        text!(load_encoding),
        text!(load_read),
        text!(load_loaded),
        text!(load_unchanged),
        text!(load_set_aside),
        text!(load_not_punches),
    ];
    let rows = report.files.iter().map(|file| row(&file.path, file.encoding, file.counts));
    let rows = rows.chain([row("total", None, report.counts)]);

    let remarks = [report.bad_rows()].into_iter().chain(report.notices.iter().cloned());
    let load = report.carga_id.map(|id| text!(load_has_id, id, is_new = report.is_new));
    Text::paragraphs([
        Text::table(headings.into_iter().take(columns), rows),
        Text::lines(remarks),
        roster_breaches(&report.roster_breaches),
        Text::lines(coverage(report)),
        unknown_badges(&report.effects.unknown_badges),
        Text::lines([consequences(&report.effects), backup.map(|copy| text!(load_replaced, copy)).into(), load.into()]),
    ])
}

fn roster_breaches(all: &[RosterBreach]) -> Text {
    const SHOWN: usize = 30;
    if all.is_empty() {
        return Text::default();
    }
    let rows = all.iter().take(SHOWN).map(|RosterBreach { tipo, colaborador_id, nome, data, minutos }| {
        cells![code_of(tipo), nome, colaborador_id, *data, Some(*minutos).filter(|it| *it > 0).map(Text::minutes)]
    });
    let more = all.get(SHOWN).map(|_| text!(person_and_more, count = all.len() - SHOWN));
    let table = Text::table(cells!["tipo", "colaborador", "id", "data", text!(list_minutes)], rows);
    Text::lines([text!(load_roster_breaches), table, more.into()])
}

/// A line for each source.
fn coverage(report: &Report) -> impl Iterator<Item = Text> {
    let mut sources: BTreeMap<&String, DateSet> = BTreeMap::new();
    for (source, file) in report.files.iter().filter_map(|file| Some((file.fonte.as_ref()?, file))) {
        file.cobre.iter().for_each(|it| sources.entry(source).or_default().add(it.inicio..=it.fim));
    }
    sources.into_iter().map(|(source, dates)| text!(load_covers, source, dates = in_words(&DateRange::all_of(&dates))))
}

/// The last few, as daily files leave a gap at each weekend.
pub(super) fn in_words(ranges: &[DateRange]) -> Text {
    const SHOWN: usize = 6;
    let (earlier, shown) = ranges.split_at(ranges.len().saturating_sub(SHOWN));
    let range = |it: &DateRange| {
        if it.inicio == it.fim { it.inicio.into() } else { text!(load_dates, from = it.inicio, to = it.fim) }
    };
    let earlier = earlier
        .first()
        .zip(earlier.last())
        .map(|(first, last)| text!(load_dates_with_gaps, from = first.inicio, to = last.fim));
    Text::join(", ", earlier.into_iter().chain(shown.iter().map(range)))
}

/// What somebody may have to look into, a line each.
pub(super) fn consequences(effects: &Effects) -> Text {
    const CONFLICTS_SHOWN: usize = 50;
    let counts = [
        (effects.matched > 0).then(|| text!(load_matched, count = effects.matched)),
        (effects.unmatched > 0).then(|| text!(load_unmatched, count = effects.unmatched)),
        (effects.changed_days > 0).then(|| text!(load_changed_days, count = effects.changed_days)),
        Some(&effects.with_settled_punches)
            .filter(|ids| !ids.is_empty())
            .map(|ids| text!(load_settled_punches, ids = Text::join(", ", ids.iter().take(20)))),
    ];
    let held =
        effects.held.iter().map(|Held { month, mes, dias }| text!(load_held, month = *month, code = mes, days = *dias));
    let conflicts = effects.conflicts.iter().take(CONFLICTS_SHOWN);
    let conflicts = conflicts.map(|Conflict { colaborador_id: id, data }| text!(load_conflict, id, date = *data));
    let more = effects
        .conflicts
        .get(CONFLICTS_SHOWN)
        .map(|_| text!(closing_more_rows, more = effects.conflicts.len() - CONFLICTS_SHOWN));
    Text::lines(counts.into_iter().flatten().chain(held).chain(conflicts).chain(more))
}
