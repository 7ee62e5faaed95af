//! AEJ, the punches as a vendor's software treated them, under Portaria 671. Its schedules and bank are not read.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use ponto_attendance::{Direction, Entry, Reading};
use ponto_text::{Result, Text, quoted, text};

use super::{
    afd::moment,
    dates::YEARS,
    lines::{Landmark, Line, Punch},
    moments::direction,
};
use crate::extract::{Input, Row};

/// By their number in the file, each person's tag, after the line that gives it. Files that were joined use a number again.
pub(super) struct Aej(HashMap<String, Vec<(u32, String)>>);

fn fields(row: Row<'_>) -> Vec<&str> {
    row.text.trim_start_matches('\u{feff}').split('|').map(str::trim).collect()
}

/// Whether other lines need this one to be read.
pub(super) fn names_a_person(row: Row) -> bool {
    row.text.starts_with("03|")
}

impl Aej {
    pub(super) fn survey(input: &Input) -> Result<Self> {
        let mut people: HashMap<String, Vec<(u32, String)>> = HashMap::new();
        for block in input.blocks()? {
            block?.each_row(|row, _| {
                if names_a_person(row)
                    && let [_, number, cpf, name, ..] = fields(row)[..]
                {
                    people.entry(number.to_owned()).or_default().push((row.line, format!("{cpf}\t{name}")));
                }
                Ok(())
            })?;
        }
        Ok(Self(people))
    }

    pub(super) fn read(&self, row: Row) -> Line<'_> {
        Line::Landmark(match fields(row)[..] {
            ["01", ..] => Landmark::Header,
            ["99", ..] => Landmark::Trailer(None),
            ["07", number, "2", date, ..] => return self.absence(row.line, number, date).into(),
            ["02" | "03" | "04" | "06" | "07" | "08", ..] | ["05", _, _, _, "D", ..] => Landmark::Other,
            ["05", number, when, _, way @ ("E" | "S"), ref rest @ ..] => {
                let direction = if rest.get(1) == Some(&"P") { Some(Direction::Preassigned) } else { direction(way) };
                return self.punch(row.line, number, when, direction).into();
            }
            [only] if only.starts_with("ASSINATURA") || only == "\x1a" => Landmark::Other,
            _ => return Line::Bad(text!(row_aej_unknown_record).into(), None),
        })
    }

    fn tag(&self, line: u32, number: &str) -> Result<&str, Text> {
        let given = self.0.get(number).and_then(|all| all.iter().rfind(|(at, _)| *at < line).or(all.first()));
        given.map(|(_, tag)| tag.as_str()).ok_or_else(|| text!(row_aej_unknown_person, number = quoted(number)))
    }

    fn punch(&self, line: u32, number: &str, when: &str, direction: Option<Direction>) -> Result<Punch<'_>, Text> {
        let (tag, (date, reading)) = (self.tag(line, number)?, moment(when.as_bytes())?);
        Ok(Punch::at(tag, (date, Reading { direction, ..reading })))
    }

    fn absence(&self, line: u32, number: &str, written: &str) -> Result<Punch<'_>, Text> {
        let date = written.parse::<NaiveDate>().ok().filter(|date| YEARS.contains(&date.year()));
        let date = date.ok_or_else(|| text!(row_not_a_date, column = "data", cell = quoted(written)))?;
        Ok(Punch::new(self.tag(line, number)?, date, Entry::Row([None; 4])))
    }
}
