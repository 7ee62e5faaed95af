//! Transform: from cells of text to people, punches and requests. It needs no store: whom a row is about is settled later.

mod adjustments;
mod aej;
mod afd;
mod afdt;
mod allowances;
mod cards;
mod cells;
mod dates;
mod grid;
mod leaves;
mod lines;
mod managers;
mod moments;
mod openings;
mod people;
mod punches;
mod records;
mod rosters;
mod rows;
mod scan;
mod staging;
mod strays;
mod survey;

pub(crate) use dates::Dates;
pub(crate) use people::team_key;
pub use people::typed_staff_row;
use ponto_text::{Error, Result, Text, fail};
pub(crate) use records::{ReadRecords, read_records};
pub(crate) use scan::{FileScan, Scans};

use crate::extract::{Input, Row};

/// Why a row does not load: a fault of its own, in a sentence, or one that stops the whole load.
#[derive(Clone)]
pub(crate) enum Fault {
    Row(Box<Text>),
    File(Box<Error>),
}

impl From<Text> for Fault {
    fn from(reason: Text) -> Self {
        Self::Row(Box::new(reason))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::File(Box::new(error))
    }
}

impl Fault {
    /// Why the row is set aside, unless the whole load must stop.
    fn reason(self, input: &Input, row: Row) -> Result<Text> {
        match self {
            Self::Row(_) if input.header.is_repeated_in(row) => {
                Err(fail!(InvalidFile, file_second_header, path = &input.path, line = row.line))
            }
            Self::Row(reason) => Ok(*reason),
            Self::File(error) => Err(*error),
        }
    }
}
