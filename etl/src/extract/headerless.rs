//! Recognises the files that clocks write, which have no line of headings.

use super::{
    FileKind, Mapping,
    header::Header,
    records::{Dialect, SEPARATORS},
    table::{LAST_HEADER_LINE, Table},
};

/// No UTF-8 text has this byte, so a line is one cell.
const NO_SEPARATOR: u8 = 0xff;

pub(super) fn find(head: &[u8], line_end: u8) -> Option<Header> {
    let lines = || head.split(|byte| *byte == line_end).map(<[u8]>::trim_ascii_end).take(LAST_HEADER_LINE as usize);
    let header = |kind, separator, width, columns: &[(&'static str, usize)]| Header {
        kind,
        table: Table::new(Dialect { separator, line_end }, vec![String::new(); width], Vec::new()),
        columns: columns.to_vec(),
        mapping: Mapping::default(),
    };
    let kind = lines().any(is_afdt_punch).then_some(FileKind::Afdt);
    let kind = kind.or_else(|| lines().any(is_aej_record).then_some(FileKind::Aej));
    if let Some(kind) = kind.or_else(|| lines().any(is_afd_record).then_some(FileKind::Afd)) {
        return Some(header(kind, NO_SEPARATOR, 1, &[]));
    }
    SEPARATORS.into_iter().find_map(|separator| {
        let rows = lines().filter_map(|line| Dialect { separator, line_end }.cells(line)).map(|(cells, _)| cells);
        // Under headings that Ponto does not know, there is no telling what the numbers are.
        let has_headings = |cells: &[_]| cells.get(1).is_some_and(|cell: &std::borrow::Cow<[u8]>| is_words(cell));
        let width =
            rows.take_while(|cells| !has_headings(cells)).filter(|cells| is_attlog_row(cells)).map(|it| it.len());
        Some(header(FileKind::Attlog, separator, width.max()?, &[("badge", 0), ("time", 1)]))
    })
}

/// A header; or a record's number, its type, and when it was made. A file may have any number of other records before a punch.
fn is_afd_record(line: &[u8]) -> bool {
    let Some((start, rest)) = line.split_first_chunk::<10>().filter(|(it, _)| it.iter().all(u8::is_ascii_digit)) else {
        return false;
    };
    match (start[9], rest) {
        (b'1', _) => start == b"0000000001" && line.len() >= 33,
        (b'2'..=b'7', [b'2', _, _, _, b'-', _, _, b'-', _, _, b'T', ..]) => true,
        (b'2'..=b'7', [b'0'..=b'3', _, b'0' | b'1', _, b'1' | b'2', ..]) => {
            rest.get(..12).is_some_and(|when| when.iter().all(u8::is_ascii_digit))
        }
        _ => false,
    }
}

fn is_afdt_punch(line: &[u8]) -> bool {
    matches!(line.get(51..55), Some([b'E' | b'S' | b'D', b'0'..=b'9', b'0'..=b'9', b'O' | b'I' | b'P']))
        && line[9] == b'2'
        && line[..22].iter().all(u8::is_ascii_digit)
}

/// Its header, a person, or a punch.
fn is_aej_record(line: &[u8]) -> bool {
    let is_a_moment = |field: &[u8]| field.len() == 24 && field[10] == b'T';
    match line.split(|byte| *byte == b'|').collect::<Vec<_>>()[..] {
        [b"01", _, _, _, _, _, _, _, made, _] => is_a_moment(made),
        [b"03", _, cpf, name] => cpf.len() == 11 && cpf.iter().all(u8::is_ascii_digit) && is_words(name),
        [b"05", _, moment, _, b"E" | b"S" | b"D", ..] => is_a_moment(moment),
        _ => false,
    }
}

fn is_words(cell: &[u8]) -> bool {
    !cell.is_empty() && !cell.iter().any(u8::is_ascii_digit)
}

/// A user's number, a date with a time, and then only codes.
fn is_attlog_row(cells: &[impl AsRef<[u8]>]) -> bool {
    let [user, moment, codes @ ..] = cells else { return false };
    let (user, moment) = (user.as_ref(), moment.as_ref());
    !user.is_empty()
        && moment.first().is_some_and(u8::is_ascii_digit)
        && moment.contains(&b':')
        && moment.iter().any(|byte| b" T".contains(byte))
        && [user].into_iter().chain(codes.iter().map(AsRef::as_ref)).flatten().all(u8::is_ascii_alphanumeric)
}
