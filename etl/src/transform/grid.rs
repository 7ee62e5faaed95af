//! A roster as the grid that a shop keeps: a row for each person, under a row of days, under any titles. A sheet may have several.

use chrono::{Datelike, NaiveDate};
use ponto_attendance::Month;
use ponto_sql::{Facts, RosterRow};
use ponto_text::{Result, Text, fail, quoted, text};

use super::{Fault, dates::YEARS, rosters::RosterReader, rows::Rows};
use crate::{
    extract::staff_column,
    notation::{DayHeading, NamedMonth, could_be_weekday, dates_from, day_columns, is_blank, months_in},
};

struct Line {
    number: u32,
    cells: Vec<String>,
}

impl Line {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }
}

/// What a row of days says of the rows under it.
struct Block {
    /// The id's column first, and then the name's; or, with neither heading, all that come before the days.
    who: Vec<usize>,
    /// Beside a name, a number under no known heading may only count the rows.
    skips_numbers: bool,
    days: Vec<(usize, Option<NaiveDate>)>,
    first: NaiveDate,
    width: usize,
}

pub(super) fn grid(rows: &mut Rows, mut reader: RosterReader, today: NaiveDate) -> Result<Facts> {
    let mut lines = Vec::new();
    for block in rows.input.blocks()? {
        block?.each_row(|row, _| {
            match row.text.matches('"').count() % 2 {
                0 => lines.push(Line { number: row.line, cells: row.cells().map(str::to_owned).collect() }),
                _ => drop(rows.faults.insert(row.line, text!(row_open_quote))),
            }
            Ok(())
        })?;
    }
    let (mut read, mut block, mut months) = (Vec::new(), None::<Block>, Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let row = block.as_ref().map(|block| block.row(line, &mut reader));
        let is_a_persons = block.as_ref().is_some_and(|block| block.person(line, &mut reader).is_ok());
        if let Some(days) = day_columns(&line.cells).filter(|_| !is_a_persons) {
            let (path, number) = (&rows.input.path, line.number);
            let days = days.map_err(|at| {
                fail!(InvalidFile, file_grid_days_out_of_order, path, line = number, cell = quoted(line.cell(at)))
            })?;
            let beside = lines[index.saturating_sub(1)..].iter().take(3).filter(|other| is_of_weekdays(other, &days));
            let place =
                Place { line, days: &days, weekdays: beside.collect(), earlier: block.map(|block| block.first) };
            block = Some(place.block(std::mem::take(&mut months), &reader, today)?);
            continue;
        }
        let has_schedules =
            |block: &Block| block.days.iter().any(|(at, _)| matches!(reader.meaning(line.cell(*at)), Ok(Some(_))));
        let is_weekdays = |block: &Block| is_of_weekdays(line, &block.days);
        match row {
            Some(Ok(row)) => {
                read.push(row);
                rows.lines.push(line.number);
            }
            Some(Err(Fault::File(error))) => return Err(*error),
            Some(Err(Fault::Row(reason)))
                if is_a_persons || block.as_ref().is_some_and(|it| has_schedules(it) && !is_weekdays(it)) =>
            {
                rows.faults.insert(line.number, *reason);
            }
            // A title, a key, or a count of who is in.
            _ => months.extend(months_in(&line.cells.join(" "))),
        }
    }
    if read.is_empty() && rows.faults.is_empty() {
        return Err(fail!(InvalidFile, file_grid_has_nobody, path = &rows.input.path));
    }
    Ok(reader.finish(read, &mut rows.remarks))
}

/// Whether its cells in these columns are days of the week, one after another.
fn is_of_weekdays<T>(line: &Line, days: &[(usize, T)]) -> bool {
    let cells: Vec<&str> = days.iter().map(|(index, _)| line.cell(*index)).filter(|cell| !cell.is_empty()).collect();
    let is_one =
        |cell: &&str| NaiveDate::default().iter_days().take(7).any(|date| could_be_weekday(cell, date.weekday()));
    2 * cells.len() > days.len()
        && cells.iter().all(is_one)
        && cells.windows(3).all(|it| it[0] != it[1] || it[1] != it[2])
        && cells.windows(2).filter(|two| two[0] != two[1]).count() * 2 >= cells.len()
}

/// A row of days, and what stands around it.
struct Place<'a> {
    line: &'a Line,
    days: &'a [(usize, DayHeading)],
    weekdays: Vec<&'a Line>,
    /// The first date of the block before.
    earlier: Option<NaiveDate>,
}

impl Place<'_> {
    /// `named` are the months of the titles above it.
    fn block(&self, mut named: Vec<NamedMonth>, reader: &RosterReader, today: NaiveDate) -> Result<Block> {
        let (path, line, start) = (&reader.input.path, self.line.number, self.days[0].0);
        named.extend(months_in(&self.line.cells[..start].join(" ")));
        let starts = self.first_months(&named, today);
        if starts.is_empty() {
            return Err(fail!(InvalidFile, file_grid_has_no_month, path, line));
        }
        let mut fitting: Vec<_> = starts.into_iter().map(|month| dates_from(month, self.days)).collect();
        fitting.retain(|dates| self.fits(dates));
        let (dates, first) = match &fitting[..] {
            [dates] if let Some(first) = dates[0].filter(|date| YEARS.contains(&date.year())) => (dates, first),
            [_, _, ..] => return Err(fail!(InvalidFile, file_grid_has_two_months, path, line)),
            _ => return Err(fail!(InvalidFile, file_grid_wrong_weekdays, path, line)),
        };
        let headed = |wanted| (0..start).find(|index| staff_column(self.line.cell(*index)) == Some(wanted));
        let mut who: Vec<usize> = ["id", "nome"].into_iter().filter_map(headed).collect();
        let skips_numbers = who.is_empty() && start > 1;
        if who.is_empty() {
            who.extend(0..start);
        }
        let days = self.days.iter().map(|(index, _)| *index).zip(dates.iter().copied()).collect();
        Ok(Block { who, skips_numbers, days, first, width: self.line.cells.len() })
    }

    /// The years and months that its first day could be in. With no year, it is the nearest.
    fn first_months(&self, named: &[NamedMonth], today: NaiveDate) -> Vec<(i32, u32)> {
        let (first, near) = (self.days[0].1, Month::of(self.earlier.unwrap_or(today)));
        let in_year = |year: i32, month: u32| year * 12 + month as i32 - 1;
        let nearest = |month: u32, to: i32| to + (month as i32 - 1 - to + 6).rem_euclid(12) - 6;
        let near = named.iter().find_map(|it| Some(in_year(it.year?, it.month))).unwrap_or(near.0);
        let counted = |is_wanted: &dyn Fn(&NamedMonth) -> bool| {
            let wanted = named.iter().filter(|it| is_wanted(it));
            let mut all = Vec::from_iter(
                wanted.map(|it| it.year.map_or_else(|| nearest(it.month, near), |year| in_year(year, it.month))),
            );
            all.dedup();
            all
        };
        // A month with no year may be somebody's name, as Marco is. A spreadsheet keeps a month as its first day.
        let ways: [&dyn Fn(&NamedMonth) -> bool; 3] =
            [&|it| it.day.is_none() && it.year.is_some(), &|it| it.day.is_none(), &|it| it.day == Some(1)];
        let titles = ways.into_iter().map(counted).find(|months| !months.is_empty()).unwrap_or_default();
        let runs_on = self.days.windows(2).any(|two| two[1].1.day < two[0].1.day);
        let mut counts = match (first.month, first.year, &titles[..]) {
            (Some(month), Some(year), _) => vec![in_year(year, month)],
            (Some(month), None, _) => vec![nearest(month, titles.first().copied().unwrap_or(near))],
            (None, _, [only]) if runs_on => vec![only - 1, *only],
            (None, _, [one, next, ..]) if one + 1 == *next => vec![*one],
            (None, _, all) => all.to_vec(),
        };
        // The title may have its very first date.
        let exact =
            counted(&|it| it.day == Some(first.day)).into_iter().find(|it| counts.is_empty() || counts.contains(it));
        if let Some(exact) = exact {
            counts = vec![exact];
        } else if counts.is_empty() {
            counts.extend(self.earlier.map(|it| Month::of(it).0 + i32::from(first.day < it.day())));
        }
        counts.into_iter().map(|count| (count.div_euclid(12), count.rem_euclid(12) as u32 + 1)).collect()
    }

    /// Last month's grid, copied, often keeps its title.
    fn fits(&self, dates: &[Option<NaiveDate>]) -> bool {
        self.days.iter().zip(dates).all(|((index, heading), date)| {
            let Some(weekday) = date.map(|date| date.weekday()) else { return true };
            let fits = |line: &&Line| line.cell(*index).is_empty() || could_be_weekday(line.cell(*index), weekday);
            heading.weekday.is_none_or(|own| own == weekday) && self.weekdays.iter().all(fits)
        })
    }
}

impl Block {
    fn person(&self, line: &Line, reader: &mut RosterReader) -> Result<String, Text> {
        let is_wanted = |cell: &&str| !(cell.is_empty() || (self.skips_numbers && cell.parse::<f64>().is_ok()));
        let cells = self.who.iter().map(|index| line.cell(*index)).filter(is_wanted);
        let mut found: Vec<Result<String, Text>> = cells.map(|cell| reader.person(cell, self.first)).collect();
        if self.skips_numbers {
            found.sort_by_key(Result::is_err);
        }
        match &found[..] {
            [] => Err(text!(row_names_nobody)),
            [Ok(id), Ok(other), ..] if id != other => Err(text!(row_roster_two_people, id, other)),
            [first, ..] => first.clone(),
        }
    }

    fn row(&self, line: &Line, reader: &mut RosterReader) -> Result<RosterRow, Fault> {
        let (id, mut days) = (self.person(line, reader)?, Vec::new());
        let outside = self.days.iter().filter(|(_, date)| date.is_none()).map(|(index, _)| *index);
        if let Some(index) = outside.chain(self.width..line.cells.len()).find(|index| !is_blank(line.cell(*index))) {
            return Err(text!(row_roster_no_such_day, column = index + 1).into());
        }
        for (cell, date) in self.days.iter().filter_map(|(index, date)| Some((line.cell(*index), (*date)?))) {
            days.push((date, reader.cell(cell, line.number, (&id, date))?));
        }
        Ok(reader.row(id, days, line.number)?)
    }
}
