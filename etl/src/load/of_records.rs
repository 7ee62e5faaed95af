//! A load's files of staff, leave, rosters, balances, fares and requests.

use ponto_attendance::{Leave, LeaveKind};
use ponto_sql::{Facts, NewFile, Records, Writer};
use ponto_text::{Result, text};

use super::{
    Load,
    records::{Outcome, apply, replayed},
    remarks::{about_overlaps, about_the_staff},
    roster_limits::Rostered,
};
use crate::{
    extract::FileKind,
    naming::naming,
    transform::{Dates, ReadRecords, read_records},
};

#[derive(Default)]
pub(super) struct NewRecords {
    before: Records,
    after: Records,
    /// A file that was read again has given more rows. They count in its old place, so all must be gone through again.
    needs_replay: bool,
    pub(super) rostered: Rostered,
    /// The holiday leave of each new file, by its index among the inputs.
    vacations: Vec<(usize, Vec<(String, Leave)>)>,
}

impl NewRecords {
    pub(super) fn has_people(&self) -> bool {
        self.after.people.values().any(|person| !person.staff_rows.is_empty())
    }
}

impl Load<'_> {
    /// Nothing, if there are no such files to read.
    pub(super) fn read_records(&mut self, writer: &Writer, indexes: &[usize]) -> Result<Option<NewRecords>> {
        if indexes.is_empty() {
            return Ok(None);
        }
        let before = writer.records()?;
        let mut records = NewRecords { after: before.clone(), before, ..NewRecords::default() };
        let closed_until = writer.closings()?.values().map(|closing| *closing.days.end()).max();
        for (&index, input) in indexes.iter().map(|index| (index, &self.inputs.files[*index])) {
            if ![FileKind::Colaboradores, FileKind::Tarifas].contains(&input.header.kind) && !records.has_people() {
                return Err(self.lack_of_people(input));
            }
            let dates = Dates::new(input, self.options.date_order);
            let read = read_records(input, &dates, self.options.rules, &records.after, self.options.today)?;
            let Some(ReadRecords { facts, lines, mut faults, remarks }) = read else { continue };
            let new = NewFile { facts: Some(&facts), ..NewFile::default() };
            let mut file = self.begin_file(writer, input, lines.len() as u32, new, &dates)?;
            file.remarks.extend(remarks);
            let applied = match file.is_new {
                true => apply(&mut records.after, &facts),
                false => apply(&mut records.after.clone(), &facts),
            };
            if self.known(input).is_none() {
                file.remarks.extend(applied.remarks);
            } else {
                records.needs_replay |= file.is_new;
            }
            if let Facts::Rosters(rows) = &facts {
                for row in rows {
                    records
                        .rostered
                        .entry(row.person.clone())
                        .or_default()
                        .extend(row.days.iter().map(|(date, _)| *date));
                }
            }
            if let (Facts::Leaves(rows), true) = (&facts, file.is_new) {
                let vacations = rows.iter().filter(|(_, leave)| leave.kind == LeaveKind::Ferias);
                records.vacations.push((index, vacations.cloned().collect()));
            }
            if let Facts::Openings(rows) = &facts {
                let is_late = |((_, opening), outcome): &(&(_, ponto_attendance::Opening), &Outcome)| {
                    **outcome == Outcome::Changed && file.is_new && Some(opening.date) <= closed_until
                };
                let mut late: Vec<String> =
                    rows.iter().zip(&applied.outcomes).filter(is_late).map(|(row, _)| row.0.clone()).collect();
                late.dedup();
                file.remarks.extend(naming(late, |names| text!(file_opening_in_closed_month, names)));
            }
            for (line, outcome) in lines.into_iter().zip(applied.outcomes) {
                match outcome {
                    Outcome::Changed => file.counts.loaded += 1,
                    Outcome::Same => file.counts.unchanged += 1,
                    Outcome::SetAside(reason) => drop(faults.insert(line, reason)),
                }
            }
            file.counts.set_aside = faults.len() as u32;
            file.counts.read = file.counts.loaded + file.counts.unchanged + file.counts.set_aside;
            file.set_aside.collect(
                &Vec::from_iter(faults.keys().copied()),
                |row| faults.remove(&row.line).unwrap_or_default(),
                |_| false,
            )?;
            self.read.insert(index, file);
        }
        Ok(Some(records))
    }

    /// Once the load has been recorded.
    pub(super) fn put_records(&mut self, writer: &mut Writer, records: &NewRecords) -> Result<()> {
        let replay = records.needs_replay.then(|| replayed(writer)).transpose()?;
        writer.put_records(&records.before, replay.as_ref().unwrap_or(&records.after))?;
        for (index, rows) in &records.vacations {
            let remark = about_overlaps(&writer.people(self.options.rules)?, rows);
            self.read.entry(*index).and_modify(|read| read.remarks.extend(remark));
        }
        let mut new_files = self.read.iter_mut().filter(|(_, read)| read.is_new);
        if let Some((_, read)) =
            new_files.rfind(|(index, _)| self.inputs.files[**index].header.kind == FileKind::Colaboradores)
        {
            read.remarks.extend(about_the_staff(&writer.people(self.options.rules)?));
        }
        Ok(())
    }
}
