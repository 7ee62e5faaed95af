//! AFDT, the punches as a vendor's software treated them, under Portaria 1510.

use ponto_attendance::Reading;
use ponto_text::{Text, text};

use super::{
    afd::{line, moment},
    lines::{Landmark, Line, Punch},
    moments::direction,
};
use crate::extract::Row;

pub(super) fn read(row: Row) -> Line {
    let line = line(row);
    Line::Landmark(match (line.get(9).filter(|_| line[..9].iter().all(u8::is_ascii_digit)), line.get(51)) {
        (Some(b'1'), _) => Landmark::Header,
        (Some(b'9'), _) => Landmark::Trailer(None),
        (Some(b'2'), Some(b'D')) => Landmark::Other,
        _ if line.is_empty() => Landmark::Other,
        _ => return punch(line).into(),
    })
}

fn punch(line: &[u8]) -> Result<Punch<'_>, Text> {
    let field = |columns| line.get(columns).and_then(|it| std::str::from_utf8(it).ok()).unwrap_or_default();
    let direction =
        direction(field(51..52)).filter(|_| field(9..10) == "2").ok_or_else(|| text!(row_afdt_unknown_record))?;
    let (date, reading) = moment(&line[10..22])?;
    Ok(Punch::at(field(22..34).trim(), (date, Reading { direction: Some(direction), ..reading })))
}
