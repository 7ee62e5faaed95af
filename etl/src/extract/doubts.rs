//! Readings that the headings allow, and the cells speak against.

use std::collections::HashSet;

use ponto_attendance::Time;

use super::{FileKind, header::Header, headings::keys_of, look::Look, mapping::Origin};
use crate::notation::{date_and_time, marked_time};

/// Whether a batidas file has a row for the morning and another for the afternoon. Those are intervals, and neither mends the other.
pub(super) fn has_split_days(header: &Header) -> bool {
    let [person, date, start, end] = header.indexes_of(&["colaborador_id", "data", "entrada", "saida"])[..] else {
        return false;
    };
    let time = |row: &[String], index: usize| marked_time(row.get(index)?);
    let follows = |(first, later): (&Vec<String>, &Vec<String>)| {
        let times = [time(first, start), time(first, end), time(later, start)];
        let is_apart = times[0].is_some() && times[0] < times[1] && times[1] <= times[2];
        is_apart && [person, date].iter().all(|it| first.get(*it) == later.get(*it))
    };
    let rows = &header.table.samples;
    header.kind == FileKind::Batidas
        && header.index_of("saida_almoco").is_none()
        && rows.iter().flat_map(|first| rows.iter().map(move |later| (first, later))).any(follows)
}

/// Nearly any table has an id and a name, and many have a team. `others` are the other kinds that its line could be.
pub(super) fn is_staff(staff: &Header, others: &[Header]) -> bool {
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
    let is_of_something_else = (has_repeats && (has_punches || has_unused(&[Look::Date])))
        || (is_bare && staff.unused().any(|it| !staff.table.looks(it).is_empty()));
    !(others.iter().any(outweighs) || (is_of_something_else && staff.mapping.origin == Origin::BuiltIn))
}

/// Two unused columns, side by side, whose times go on from the day's last punch or are a break within it. Without them, its minutes
/// would be wrong.
pub(super) fn lost_punches(header: &Header) -> Option<[usize; 2]> {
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

/// The same table with another pair of columns, whose headings say in and out too. One pair is likely the schedule.
pub(super) fn rival_pair(header: &Header) -> Option<Header> {
    let used = header.indexes_of(&["entrada", "saida_almoco", "volta_almoco", "saida", "start", "end"]);
    let find = |words: &str| {
        let is_so = |key: &str| keys_of(words).iter().any(|word| word.len() > 4 && key.contains(word));
        header.unused().find(|index| header.may_have_punches(*index) && is_so(&header.table.keys[*index]))
    };
    if used.len() != 2 || header.mapping.origin != Origin::BuiltIn {
        return None;
    }
    let (start, end) = (find("$in")?, find("$out")?);
    let mut rival = Header::draft("intervalos", &header.table)?;
    rival.columns.retain(|(key, _)| !["start", "end"].contains(key));
    rival.columns.extend([("start", start), ("end", end)]);
    Some(rival)
}
