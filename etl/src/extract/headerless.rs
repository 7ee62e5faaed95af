//! Recognises the files that clocks write, which have no line of headings.

use super::{
    FileKind, Mapping, WHO,
    header::{Header, LAST_HEADER_LINE},
    records::{Dialect, SEPARATORS},
};

/// No UTF-8 text has this byte, so a line is one cell.
const NO_SEPARATOR: u8 = 0xff;
/// An AFD's shortest punch, with a blank trimmed from its end.
const SHORTEST_AFD_PUNCH: usize = 33;

pub(super) fn find(head: &[u8], line_end: u8) -> Option<Header> {
    let lines = || head.split(|byte| *byte == line_end).map(<[u8]>::trim_ascii_end).take(LAST_HEADER_LINE as usize);
    let header = |kind, separator, width, columns: &[(&'static str, usize)]| Header {
        kind,
        dialect: Dialect { separator, line_end },
        line: 1,
        span: 0..0,
        text: Vec::new(),
        headings: vec![String::new(); width],
        columns: columns.to_vec(),
        mapping: Mapping::default(),
    };
    if lines().any(is_afd_record) {
        return Some(header(FileKind::Afd, NO_SEPARATOR, 1, &[]));
    }
    SEPARATORS.into_iter().find_map(|separator| {
        let rows = lines().filter_map(|line| Dialect { separator, line_end }.cells(line)).map(|(cells, _)| cells);
        // Under headings that Ponto does not know, there is no telling what the numbers are.
        let has_headings = |cells: &[_]| cells.get(1).is_some_and(|cell: &std::borrow::Cow<[u8]>| is_words(cell));
        let width =
            rows.take_while(|cells| !has_headings(cells)).filter(|cells| is_attlog_row(cells)).map(|it| it.len());
        Some(header(FileKind::Attlog, separator, width.max()?, &[(WHO[0], 0), ("time", 1)]))
    })
}

/// A record's number, then the type of a header or of a punch.
fn is_afd_record(line: &[u8]) -> bool {
    line.len() >= SHORTEST_AFD_PUNCH
        && line[..12].iter().all(u8::is_ascii_digit)
        && b"137".contains(&line[9])
        && (line[9] == b'1'
            || line[..SHORTEST_AFD_PUNCH].iter().all(|byte| byte.is_ascii_digit() || b"-T:+".contains(byte)))
        && (line[9] != b'1' || line.starts_with(b"000000000"))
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
