//! Goes through a file's rows, and notes the line of each that is good and the fault of each that is not.

use std::collections::BTreeMap;

use ponto_text::{Result, Text};

use super::{Dates, Fault};
use crate::extract::{Input, Row};

pub(super) struct Rows<'a> {
    pub(super) input: &'a Input,
    pub(super) dates: &'a Dates<'a>,
    pub(super) lines: Vec<u32>,
    pub(super) faults: BTreeMap<u32, Text>,
    pub(super) remarks: Vec<Text>,
}

impl Rows<'_> {
    /// What `read` makes of each row that it does not refuse.
    pub(super) fn read<T>(&mut self, mut read: impl FnMut(Row, &Dates) -> Result<T, Fault>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for block in self.input.blocks()? {
            block?.each_row(|row, malformed| {
                match malformed.map_or_else(|| Ok(read(row, self.dates)), Err) {
                    Ok(Ok(value)) => {
                        all.push(value);
                        self.lines.push(row.line);
                    }
                    Ok(Err(fault)) => drop(self.faults.insert(row.line, fault.reason(self.input, row)?)),
                    Err(reason) => drop(self.faults.insert(row.line, reason)),
                }
                Ok(())
            })?;
        }
        Ok(all)
    }
}
