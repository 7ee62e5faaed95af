//! Load: writes each file's rows to the store, and counts what became of them.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use ponto_attendance::{Day, Figures, Month, Origin, Person};
use ponto_error::{Code, Error, Result};
use ponto_sql::{KnownFile, Period, Writer};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    BadRow, DateOrder, Inputs, Kind,
    extract::Input,
    set_aside::SetAside,
    transform::{self, Dates, DayRow, Roster},
};

pub struct Options<'a> {
    /// Fail if any row is set aside.
    pub strict: bool,
    pub date_order: Option<DateOrder>,
    pub set_aside_folder: &'a Path,
    /// Told of each stretch of the files that is done, in bytes.
    pub on_progress: &'a dyn Fn(u64),
}

/// Rows. Each one that is read is loaded, unchanged or set aside.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Counts {
    pub read: u32,
    pub loaded: u32,
    pub unchanged: u32,
    pub set_aside: u32,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct FileReport {
    pub path: String,
    pub kind: Kind,
    #[serde(flatten)]
    pub counts: Counts,
    /// A CSV file with every row that was set aside.
    pub set_aside_file: Option<PathBuf>,
    pub first_set_aside: Vec<BadRow>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Report {
    #[serde(flatten)]
    pub counts: Counts,
    pub files: Vec<FileReport>,
    pub notices: Vec<String>,
}

/// On an error, the caller's transaction must not be kept.
pub fn load(writer: &mut Writer, inputs: &Inputs, options: &Options) -> Result<Report> {
    let mut report = Report { notices: inputs.notices.clone(), ..Report::default() };
    let mut people = writer.people()?;
    for input in &inputs.files {
        let known = writer.register_file(&input.text.sha256, &input.path.display().to_string())?;
        let mut file = FileLoad {
            input,
            id: known.id,
            dates: Dates::new(input, options.date_order),
            counts: Counts::default(),
            notices: &mut report.notices,
        };
        let mut set_aside = SetAside::new(input, options.set_aside_folder);
        let mut unreported_bytes = input.text.bytes;
        match input.header.kind {
            // A file that had bad rows is read again, as the person whom one lacked may be here by now.
            _ if known.rows > 0 && known.set_aside == 0 => file.counts.unchanged = known.rows,
            Kind::Colaboradores => people = file.people(writer, &people, &mut set_aside)?,
            _ if people.is_empty() => {
                let message =
                    format!("{} is about people, and none are loaded.\n{}", input.path.display(), report.bad_rows());
                return Err(Error::new(Code::InvalidFile, message.trim_end(), "Load a colaboradores file with it."));
            }
            Kind::Batidas => file.days(writer, &Roster::new(&people)?, &mut set_aside, |bytes| {
                (options.on_progress)(bytes.min(unreported_bytes));
                unreported_bytes = unreported_bytes.saturating_sub(bytes);
            })?,
            Kind::Ajustes => file.adjustments(writer, &Roster::new(&people)?, &mut set_aside)?,
        }
        (options.on_progress)(unreported_bytes);

        let Counts { loaded, unchanged, .. } = file.counts;
        let counts =
            Counts { read: loaded + unchanged + set_aside.count, loaded, unchanged, set_aside: set_aside.count };
        writer.finish_file(&KnownFile { id: known.id, rows: counts.read, set_aside: counts.set_aside })?;
        let (path, kind) = (input.path.display().to_string(), input.header.kind);
        report.add(FileReport {
            path,
            kind,
            counts,
            set_aside_file: set_aside.finish()?,
            first_set_aside: set_aside.first,
        });
    }
    if options.strict && report.counts.set_aside > 0 {
        let message = format!("Nothing was loaded: --strict allows no bad row.\n{}", report.bad_rows().trim_end());
        return Err(Error::new(
            Code::InvalidFile,
            message,
            "Correct those rows, or load without --strict to set them aside.",
        ));
    }
    Ok(report)
}

impl Report {
    fn add(&mut self, file: FileReport) {
        self.counts.read += file.counts.read;
        self.counts.loaded += file.counts.loaded;
        self.counts.unchanged += file.counts.unchanged;
        self.counts.set_aside += file.counts.set_aside;
        self.files.push(file);
    }

    /// The first bad rows of each file, a line each, and where to find them all.
    pub fn bad_rows(&self) -> String {
        let mut text = String::new();
        for file in &self.files {
            text.extend(
                file.first_set_aside.iter().map(|row| format!("{}, line {}: {}\n", file.path, row.line, row.reason)),
            );
            text.extend(
                file.set_aside_file
                    .iter()
                    .map(|all| format!("Set aside, {} in all: {}\n", file.counts.set_aside, all.display())),
            );
        }
        text
    }
}

struct FileLoad<'a> {
    input: &'a Input,
    id: u32,
    dates: Dates<'a>,
    counts: Counts,
    notices: &'a mut Vec<String>,
}

impl Counts {
    fn count(&mut self, changed: bool) {
        *if changed { &mut self.loaded } else { &mut self.unchanged } += 1;
    }
}

impl FileLoad<'_> {
    /// Gives the people as they now are.
    fn people(&mut self, writer: &mut Writer, before: &[Person], set_aside: &mut SetAside) -> Result<Vec<Person>> {
        for row in transform::people(self.input.chunks()?, &self.dates, set_aside)? {
            self.counts.count(writer.put_posting(&row.id, &row.posting, Origin { file: self.id, line: row.line })?);
        }
        // Nobody is ever removed and new people come last, so the two lists run in step.
        let after = writer.people()?;
        let changed: Vec<_> = before.iter().zip(&after).filter(|(before, after)| before != after).collect();
        for month in writer.months()? {
            changed.iter().try_for_each(|(_, person)| writer.revise(person, month, |_| ()))?;
        }
        let undated_moves = changed
            .iter()
            .filter(|(before, after)| after.latest().since.is_none() && before.latest().team != after.latest().team);
        if let moved @ 1.. = undated_moves.count() {
            let path = self.input.path.display();
            self.notices
                .push(format!("{path}: a new equipe with no vigencia moves past months too. People moved: {moved}."));
        }
        Ok(after)
    }

    /// One thread extracts and transforms the next batch while this one writes the last.
    fn days(
        &mut self,
        writer: &mut Writer,
        roster: &Roster,
        set_aside: &mut SetAside,
        mut on_progress: impl FnMut(u64),
    ) -> Result<()> {
        let Self { input, id, dates, counts, notices } = self;
        let (mut period, mut present, mut superseded) = (None::<Period>, BTreeSet::new(), 0);
        let chunks = input.chunks()?;
        thread::scope(|scope| {
            let (sender, batches) = mpsc::sync_channel(0);
            let reading = scope
                .spawn(move || transform::days(chunks, dates, roster, set_aside, |batch| sender.send(batch).is_ok()));
            for (rows, bytes) in batches {
                for month in
                    rows.chunk_by(|a: &DayRow, b| a.person == b.person && Month::of(a.date) == Month::of(b.date))
                {
                    let (first, last) = (month[0].date, month[month.len() - 1].date);
                    period = Some(
                        period
                            .take()
                            .map_or(first..=last, |so_far| first.min(*so_far.start())..=last.max(*so_far.end())),
                    );
                    let person = &roster.people[month[0].person as usize];
                    present.insert(person.key);
                    writer.revise(person, Month::of(first), |sheet| {
                        for row in month {
                            let (origin, was_held) = (Origin { file: *id, line: row.line }, sheet.days.len());
                            let changed = sheet.import(Day {
                                date: row.date,
                                origin,
                                punches: row.punches(),
                                figures: Figures::default(),
                            });
                            superseded += u32::from(changed && sheet.days.len() == was_held);
                            counts.count(changed);
                        }
                    })?;
                }
                on_progress(bytes);
            }
            reading.join().map_err(|_| Error::internal("reading a file failed"))?
        })?;
        if superseded > 0 {
            let path = input.path.display();
            notices.push(format!(
                "{path}: rows that supersede an earlier one for the same day, which is kept: {superseded}."
            ));
        }
        Ok(period.map_or(Ok(()), |period| writer.set_coverage(*id, &period, present))?)
    }

    fn adjustments(&mut self, writer: &Writer, roster: &Roster, set_aside: &mut SetAside) -> Result<()> {
        transform::adjustments(self.input.chunks()?, &self.dates, roster, set_aside, |request, line| {
            let held = writer.adjustment(request.id).map_err(Error::from)?;
            if let Some(other) = held.filter(|held| (held.person, held.date) != (request.person, request.date)) {
                return Err(format!("id {} is already that of another request, about {}.", other.id, other.date).into());
            }
            self.counts.count(writer.put_adjustment(&request, Origin { file: self.id, line }).map_err(Error::from)?);
            Ok(())
        })
    }
}
