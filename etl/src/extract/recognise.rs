//! Chooses among the ways to read a file.

use std::{cmp::Reverse, collections::HashSet, path::Path};

use ponto_attendance::Time;
use ponto_text::{Error, Result, Text, fail, quoted};

use super::{
    FileKind, Mapping,
    guess::{advice, best_guess},
    header::Header,
    headerless,
    look::Look,
    mapping::{Origin, Place, WHO},
    table::Table,
};
use crate::notation::{date_and_time, marked_time};

/// The inner error is for a text that is none of Ponto's files at all; the outer, for one that is faulty. `own` are the company's.
pub(super) fn recognise(path: &Path, head: &[u8], own: &[Mapping]) -> Result<Result<Header>> {
    let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
    let best = candidates(head, line_end, own).into_iter().min_by_key(rank);
    let is_sure = |it: &Header| it.missing().is_empty() && (it.table.has_headings() || it.mapping.width.is_some());
    let header = if best.as_ref().is_some_and(is_sure) { best } else { clocks_or(best, head, line_end) };
    // A clock that loses power leaves such bytes among its rows.
    if head.contains(&0) && header.as_ref().is_none_or(|header| FileKind::OWN.contains(&header.kind)) {
        return Err(fail!(InvalidFile, file_not_text, path));
    }
    let advised = |error: Error, found| match best_guess(head, line_end, found) {
        Some(guess) => advice(error, path, &guess),
        None => error,
    };
    let Some(header) = header else {
        let first_line = head.split(|byte| b"\r\n".contains(byte)).find(|line| !line.trim_ascii().is_empty());
        let Some(line) = first_line else { return Ok(Err(fail!(InvalidFile, file_empty, path))) };
        let start = quoted(String::from_utf8_lossy(line).trim_matches([' ', ',']));
        let error = fail!(InvalidFile, file_unknown_header, path, start, kinds = FileKind::all_with_columns());
        return Ok(Err(advised(error, None)));
    };
    let (kind, line, missing) = (header.kind.name(), header.table.line, header.missing());
    if !missing.is_empty() {
        let (missing, required) = (Text::join(", ", missing), Text::join(", ", header.kind.required()));
        let error = fail!(InvalidFile, file_missing_columns, path, kind, line, missing, required);
        return Err(advised(error, Some(header)));
    }
    if let Some(pair) = lost_punches(&header) {
        let error = fail!(InvalidFile, file_punches_unplaced, path, columns = header.labels(pair));
        return Err(advised(error, Some(header)));
    }
    header.checked(path).map(Ok)
}

/// A table of punches by position may be a clock's rows with other meanings. Any other doubtful reading gives way to a clock's file.
fn clocks_or(best: Option<Header>, head: &[u8], line_end: u8) -> Option<Header> {
    match best {
        Some(best) if best.kind == FileKind::Marcacoes || best.table.has_headings() => Some(best),
        best => headerless::find(head, line_end).or(best),
    }
}

fn candidates(head: &[u8], line_end: u8, own: &[Mapping]) -> Vec<Header> {
    let is_changed = |it: &&Mapping| {
        it.kind == FileKind::Marcacoes
            && own.iter().any(|own| own.name == it.name && own.kind == it.kind && own.origin == Origin::Company)
    };
    let mappings: Vec<&Mapping> = own.iter().chain(Mapping::built_in().iter().filter(|it| !is_changed(it))).collect();
    let has_positions = own.iter().any(Mapping::is_by_position);
    let places = mappings.iter().flat_map(|it| &it.keys).flat_map(|key| &key.places);
    let known: HashSet<&String> =
        places.filter_map(|it| if let Place::Heading(key) = it { Some(key) } else { None }).collect();
    let mut tables = Table::headed(head, line_end, |keys| has_positions || keys.iter().any(|key| known.contains(key)));
    tables.extend(has_positions.then(|| Table::headless(head, line_end)).into_iter().flatten());
    let mut all = Vec::new();
    for table in tables {
        let read = |mapping: &&Mapping| {
            let columns = Some(mapping.columns(&table)).filter(|columns| mapping.is_for(&table, columns))?;
            Some(Header { kind: mapping.kind, table: table.clone(), columns, mapping: (*mapping).clone() })
        };
        let (staff, others): (Vec<Header>, Vec<Header>) =
            mappings.iter().filter_map(read).partition(|it| it.kind == FileKind::Colaboradores);
        let staff: Vec<Header> = staff.into_iter().filter(|it| is_staff(it, &others)).collect();
        all.extend(others.into_iter().chain(staff));
    }
    all
}

/// The lowest wins: the company's own mapping, then the most known columns. Positions alone would fit nearly any table.
fn rank(header: &Header) -> impl Ord + use<> {
    let Header { mapping, columns, table, kind } = header;
    let is_vague = mapping.is_by_position() && mapping.width.is_none() && mapping.origin == Origin::Company;
    let whos = columns.iter().filter(|(name, _)| *kind == FileKind::Marcacoes && WHO.contains(name)).count();
    let others = columns.iter().filter(|(name, _)| *name == "direction").count() + whos.saturating_sub(1);
    let precedence = match mapping.origin {
        Origin::Company if is_vague => 3,
        Origin::Company => 0,
        Origin::Remembered(_) => 1,
        Origin::BuiltIn => 2,
    };
    let is_incomplete = !header.missing().is_empty();
    let known = Reverse(columns.len() - others);
    (precedence.max(2 * u8::from(is_incomplete)), known, header.missing().len(), !table.has_headings())
}

/// Nearly any table has an id and a name, and many have a team. `others` are the other kinds that its line could be.
fn is_staff(staff: &Header, others: &[Header]) -> bool {
    let outweighs = |other: &Header| {
        let margin = match (other.kind.has_punches(), other.index_of("date").or(other.index_of("data"))) {
            _ if staff.mapping.origin != Origin::BuiltIn => 0,
            (true, Some(_)) => staff.columns.len(),
            // A list may say when each row was made.
            (true, None) => 2,
            (false, _) => 0,
        };
        other.missing().is_empty() && other.columns.len() + margin >= staff.columns.len()
    };
    let names: Vec<&str> = staff.index_of("nome").into_iter().flat_map(|it| staff.table.samples_of(it)).collect();
    let has_repeats =
        2 * HashSet::<&&str>::from_iter(&names).len() <= names.len() && staff.index_of("vigencia").is_none();
    let has_unused = |looks: &[Look]| staff.unused().any(|index| staff.table.is_mostly(index, looks));
    let has_punches = has_unused(&[Look::Moment]) || (has_unused(&[Look::Date]) && has_unused(&Look::OF_PUNCHES));
    let is_bare = staff.columns.iter().all(|(name, _)| ["id", "nome", "sobrenome", "cracha"].contains(name));
    let is_a_log = (has_repeats && (has_punches || has_unused(&[Look::Date]))) || (has_punches && is_bare);
    !(others.iter().any(outweighs) || (is_a_log && staff.mapping.origin == Origin::BuiltIn))
}

/// Two unused columns, side by side, whose times go on from the day's last punch or are a break within it. Without them, its minutes
/// would be wrong.
fn lost_punches(header: &Header) -> Option<[usize; 2]> {
    const HOUR: i32 = 60 * 60;
    let used = header.indexes_of(&["entrada", "saida_almoco", "volta_almoco", "saida", "start", "end", "punches"]);
    let unused = header.unused().filter(|_| !used.is_empty() && header.mapping.origin == Origin::BuiltIn);
    let unused: Vec<usize> = unused.filter(|index| header.may_have_punches(*index)).collect();
    let is_lost = |row: &Vec<String>, pair: &[usize]| {
        let time = |index: &usize| row.get(*index).and_then(|cell| marked_time(date_and_time(cell).1));
        let (first, last) = (used.iter().find_map(time)?, used.iter().rev().find_map(time)?);
        let [from, to, last] = [time(&pair[0])?, time(&pair[1])?, last].map(|it| it.following(first).0);
        let is_a_break = from >= first.0 + HOUR && to < last && to - from <= 3 * HOUR && used.len() == 2;
        Some(from < to && (is_a_break || (from >= last && to - first.0 < Time::DAY * 3 / 4)))
    };
    let are_lost = |pair: &&[usize]| {
        let votes: Vec<bool> = header.table.samples.iter().filter_map(|row| is_lost(row, pair)).collect();
        2 * votes.iter().filter(|it| **it).count() > votes.len()
    };
    unused.windows(2).filter(|pair| pair[0] + 1 == pair[1]).find(are_lost).map(|pair| [pair[0], pair[1]])
}
