//! Transform: from cells of text to people, punches and requests. A row that is none is set aside, with the reason.

mod adjustments;
mod afd;
mod allowances;
mod batch;
mod cells;
mod dates;
mod days;
mod leaves;
mod moments;
mod openings;
mod people;
mod readings;
mod roster;
mod strays;

pub(crate) use adjustments::adjustments;
pub(crate) use allowances::{fares, leave_openings};
pub(crate) use batch::{Batch, OfPersonDay, sorted};
pub(crate) use dates::Dates;
pub(crate) use days::{DayRow, days};
pub(crate) use leaves::leaves;
pub(crate) use openings::openings;
pub(crate) use people::{PersonRow, people, team_key};
use ponto_text::{Error, Result, Text, fail};
pub(crate) use readings::{ReadingRow, readings};
pub(crate) use roster::Roster;

use crate::{
    extract::{Chunk, Row},
    set_aside::SetAside,
};

/// Why a row does not load: a fault of its own, in a sentence, or one that stops the whole load.
#[derive(Clone)]
pub(crate) enum Fault {
    Row(Text),
    File(Box<Error>),
}

impl From<Text> for Fault {
    fn from(reason: Text) -> Self {
        Self::Row(reason)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::File(Box::new(error))
    }
}

/// Gives `take` each row in turn, and sets aside those that it refuses and those that are malformed, in order of line.
fn each_row(chunk: &Chunk, set_aside: &mut SetAside, mut take: impl FnMut(Row) -> Result<(), Fault>) -> Result<()> {
    let mut bad_rows = chunk.malformed.clone();
    for row in chunk.rows() {
        match take(row) {
            Ok(()) => {}
            Err(Fault::Row(_)) if set_aside.input.header.is_repeated_in(row) => {
                return Err(fail!(InvalidFile, file_second_header, path = &set_aside.input.path, line = row.line()));
            }
            Err(Fault::Row(reason)) => bad_rows.push(row.set_aside(reason)),
            Err(Fault::File(error)) => return Err(*error),
        }
    }
    bad_rows.sort_by_key(|row| row.line);
    bad_rows.into_iter().try_for_each(|row| set_aside.add(row))
}
