//! Which of a table's columns a mapping's keys are, by their headings and by what their cells hold.

use ponto_attendance::Time;

use super::{
    FileKind, Mapping,
    headings::{keys_of, unnumbered},
    look::Look,
    mapping::{Key, Origin, Place, WHO},
    table::Table,
};
use crate::notation::marked_time;

/// Each key that a table has, with its column's index. Some keys have several.
pub(crate) type Columns = Vec<(&'static str, usize)>;

pub(super) fn indexes_of<'a>(columns: &'a Columns, key: &'a str) -> impl Iterator<Item = usize> + 'a {
    columns.iter().filter(move |(name, _)| *name == key).map(|(_, index)| *index)
}

pub(super) fn is_unused(columns: &Columns, index: usize) -> bool {
    columns.iter().all(|(_, used)| *used != index)
}

/// What a key's cells may look like, where that tells anything.
pub(super) fn looks_of(key: &str) -> Option<&'static [Look]> {
    match key {
        "time" => Some(&[Look::Time, Look::Moment]),
        "start" | "end" | "entrada" | "saida" => Some(&[Look::Time, Look::Moment, Look::NoPunch, Look::Number]),
        "punches" => Some(&[Look::Time, Look::SeveralTimes, Look::Moment, Look::NoPunch, Look::Number]),
        "break" => Some(&[Look::Time, Look::SeveralTimes, Look::Number]),
        "date" | "end_date" | "data" | "inicio" | "fim" => Some(&[Look::Date, Look::Moment, Look::Number]),
        "nome" => Some(&[Look::Text, Look::NoPunch]),
        _ => None,
    }
}

impl Place {
    /// Of a heading that comes twice the first counts, as an export's custom columns come last.
    fn index_in(&self, table: &Table) -> Option<usize> {
        match self {
            Self::Heading(key) => table.keys.iter().position(|it| it == key),
            Self::Position(index) => Some(*index).filter(|index| *index < table.width()),
        }
    }
}

impl Mapping {
    pub(super) fn columns(&self, table: &Table) -> Columns {
        let mut columns = Columns::new();
        for key in &self.keys {
            // One column may be both a person's id and their badge.
            let is_free = |index: &usize| self.kind == FileKind::Colaboradores || is_unused(&columns, *index);
            let fits = |index: &usize| {
                looks_of(key.name).is_none_or(|looks| table.looks(*index).is_empty() || table.has(*index, looks))
            };
            let mut found: Vec<usize> = key.places.iter().filter_map(|it| it.index_in(table)).filter(is_free).collect();
            found.retain(|index| key.is_own || key.name != "break" || !has_times_of_day(table, *index));
            // Under "Data", only the cells can show that there is a time too.
            let says_date = |index: &usize| {
                self.key("date").into_iter().flat_map(|it| &it.places).any(|it| it.index_in(table) == Some(*index))
            };
            found.retain(|index| {
                key.is_own || key.name != "time" || !says_date(index) || table.has(*index, &[Look::Moment])
            });
            // Where a heading leaves no doubt, cells that do not fit are bad rows.
            let is_trusted = self.kind != FileKind::Marcacoes || (key.is_own && !self.is_by_position());
            match key.name {
                "punches" => found = punches(key, table, |index| is_free(index) && (is_trusted || fits(index))),
                "badge" if columns.iter().any(|(name, _)| WHO.contains(name)) => found.clear(),
                "person" | "badge" | "sobrenome" => {}
                _ => {
                    found = Vec::from_iter(
                        found.iter().copied().find(fits).or(found.first().copied().filter(|_| is_trusted)),
                    )
                }
            }
            for index in found {
                if !columns.contains(&(key.name, index)) {
                    columns.push((key.name, index));
                }
            }
        }
        columns
    }

    /// Whether it may be for this table at all. One of Ponto's own kinds may still lack a column.
    pub(super) fn is_for(&self, table: &Table, columns: &Columns) -> bool {
        let of = |key| indexes_of(columns, key);
        let has = |key| of(key).next().is_some();
        let fits = |&(key, index): &(&str, usize)| looks_of(key).is_none_or(|looks| table.is_mostly(index, looks));
        let is_alike = match &self.origin {
            Origin::Remembered(headings) => headings == table.own_keys(),
            _ => self.width.is_none_or(|width| width == table.width()),
        };
        let is_borne_out = match self.is_by_position() {
            true => {
                !table.has_values_for_headings() && columns.iter().filter(|it| !table.looks(it.1).is_empty()).all(fits)
            }
            false => table.has_headings(),
        };
        if !is_alike || !is_borne_out || columns.len() < 2 {
            return false;
        }
        if self.kind != FileKind::Marcacoes {
            let required = self.kind.required().into_iter().filter(|key| *key != "id" && has(key)).count();
            // Most tables have a person and a date.
            let fewest = if self.kind == FileKind::Escalas { 3 } else { 2 };
            return (required >= fewest || self.kind == FileKind::Colaboradores)
                && self.keys.iter().all(|key| !key.is_own || key.places.is_empty() || has(key.name));
        }
        let is_own = |key| self.key(key).is_some_and(|key| key.is_own);
        let has_its_own_date = |index| table.looks(index).is_empty() || table.has(index, &[Look::Moment]);
        // One pair is an interval, which may be one of several on its day.
        let is_a_card = of("punches").count() > 3 || of("punches").any(|it| table.has(it, &[Look::SeveralTimes]));
        WHO.into_iter().any(has)
            && ["time", "start", "end", "punches", "needs"].into_iter().all(|key| has(key) || self.key(key).is_none())
            && (has("date") || of("time").chain(of("start")).any(has_its_own_date))
            && (is_a_card || !has("punches") || is_own("punches"))
    }
}

/// Under "Almoço", 12:00 is when the break started, and 01:00 how long it was.
fn has_times_of_day(table: &Table, index: usize) -> bool {
    let times = table.samples_of(index).filter_map(marked_time).filter(|time| *time >= Time::at(5, 0));
    2 * times.count() > table.samples_of(index).count()
}

/// In the order of the day.
fn punches(key: &Key, table: &Table, is_wanted: impl Fn(&usize) -> bool) -> Vec<usize> {
    let listed: Vec<usize> = key.places.iter().filter_map(|place| place.index_in(table)).collect();
    let is_repeated = |index: &usize| table.keys.iter().filter(|it| **it == table.keys[*index]).count() > 1;
    let is_by_heading = key.places.iter().any(|place| matches!(place, Place::Heading(_)));
    if key.is_own && !(is_by_heading && (listed.is_empty() || listed.iter().any(is_repeated))) {
        return listed.into_iter().filter(is_wanted).collect();
    }
    let parts: Vec<(String, Option<u32>)> = table.headings.iter().map(|heading| unnumbered(heading)).collect();
    let is_named = |index: &usize| {
        [&parts[*index].0, &table.keys[*index]].into_iter().any(|it| key.places.contains(&Place::Heading(it.clone())))
    };
    let named = (0..table.width()).filter(is_named).filter(is_wanted);
    // A card may have the clock's own punches in one cell, beside the pairs that were made of them.
    let (several, mut single): (Vec<usize>, Vec<usize>) = named.partition(|it| table.has(*it, &[Look::SeveralTimes]));
    if single.len() < 4 && !several.is_empty() {
        return several;
    }
    if single.iter().all(|index| parts[*index].1.is_some()) {
        let ins = [keys_of("$in"), keys_of("E")].concat();
        single.sort_by_key(|index| (parts[*index].1, !ins.contains(&parts[*index].0)));
    }
    // The day's two ends first, and then its break's.
    if single.len() == 4 && keys_of("$break_start").contains(&parts[single[2]].0) {
        single[1..].rotate_left(1);
    }
    single
}
