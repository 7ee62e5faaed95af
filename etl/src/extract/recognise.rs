//! Chooses among the ways to read a file.

use std::{cmp::Reverse, collections::HashSet, path::Path};

use ponto_text::{Error, Result, Text, fail, quoted};

use super::{
    FileKind, Mapping,
    doubts::{has_split_days, is_staff, lost_punches, rival_pair},
    grid,
    guess::{advice, best_guess},
    header::Header,
    headerless,
    mapping::{Origin, Place, WHO},
    table::Table,
};

/// The inner error is for a text that is none of Ponto's files at all; the outer, for one that is faulty. `own` are the company's.
pub(super) fn recognise(path: &Path, head: &[u8], own: &[Mapping]) -> Result<Result<Header>> {
    let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
    let best = candidates(head, line_end, own).into_iter().min_by_key(rank);
    let is_sure = |it: &Header| it.missing().is_empty() && (it.table.has_headings() || it.mapping.width.is_some());
    // A grid has an id and a name, as a staff list has.
    let is_staff_list = |it: &Header| it.kind == FileKind::Colaboradores && it.mapping.origin == Origin::BuiltIn;
    if best.as_ref().is_none_or(|it| !is_sure(it) || is_staff_list(it))
        && let Some(grid) = grid::find(head, line_end, best.as_ref().filter(|it| is_sure(it)).map(|it| it.table.line))
    {
        return Ok(Ok(grid));
    }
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
    if let Some(rival) = rival_pair(&header) {
        let columns = header.labels(rival.indexes_of(&["start", "end"]));
        return Err(advice(fail!(InvalidFile, file_two_pairs, path, columns), path, &rival));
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
        let (staff, mut others): (Vec<Header>, Vec<Header>) =
            mappings.iter().filter_map(read).partition(|it| it.kind == FileKind::Colaboradores);
        others.retain(|it| !has_split_days(it));
        if others.iter().any(|it| it.kind.has_punches() && it.missing().is_empty()) {
            others.retain(|it| it.missing().is_empty());
        }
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
    let is_beside = |name: &str| ["direction", "outcome"].contains(&name) || (name == "nome" && kind.has_punches());
    let others = columns.iter().filter(|(name, _)| is_beside(name)).count() + whos.saturating_sub(1);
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
