//! One person, with all that the files say of them.

use std::sync::Arc;

use chrono::{Days, NaiveDate};
use ponto_attendance::{
    Adjustment, Change, Collected, DEFAULT_SCHEDULE, Day, Detail, Direction, Entry, Imported, Month, Period, Person,
    PersonKey, Reading, Rules, StaffRow, Status, Time, Timesheet,
};

/// An ordinary working day.
pub(crate) const WEDNESDAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 6, 10).unwrap();

#[derive(Clone)]
pub(crate) struct Employee {
    pub(crate) person: Person,
    pub(crate) readings: Vec<(NaiveDate, Reading)>,
    rows: Vec<(NaiveDate, [Option<Time>; 4])>,
    corrections: Vec<(NaiveDate, Change)>,
    files: u32,
}

/// `terms` are lines of `[company]`, and any other tables after them. A schedule is its times, then any other keys, each after a semicolon.
pub(crate) fn rules(terms: &str, schedule: Option<&str>) -> Rules {
    let mut file = format!("[company]\n{terms}\n");
    if let Some(schedule) = schedule {
        let (times, keys) = schedule.split_once(';').unwrap_or((schedule, ""));
        let times = Vec::from_iter(times.split_whitespace());
        file += &format!("[schedules.{DEFAULT_SCHEDULE}]\ntimes = {times:?}\n{}", keys.replace(';', "\n"));
    }
    Rules::read(file.parse().unwrap()).unwrap()
}

pub(crate) fn staff_row() -> StaffRow {
    StaffRow { schedule: DEFAULT_SCHEDULE.to_owned(), ..StaffRow::default() }
}

/// `HH:MM`, or `HH:MM:SS`.
fn time(text: &str) -> Time {
    let seconds = text.get(6..).map_or(0, |seconds| seconds.parse().unwrap());
    Time(text[..5].parse::<Time>().unwrap().0 + seconds)
}

impl Employee {
    pub(crate) fn new(rules: Rules, staff_row: StaffRow) -> Self {
        let person = Person::new(PersonKey(1), "1".to_owned(), staff_row, Arc::new(rules));
        Self { person, readings: Vec::new(), rows: Vec::new(), corrections: Vec::new(), files: 0 }
    }

    /// As one more file. A time earlier than the one before it is on the next day.
    pub(crate) fn load(&mut self, date: NaiveDate, punches: &str) {
        self.files += 1;
        let mut last = Time(0);
        let mut next = |text: &str| {
            last = time(text).following(last);
            last
        };
        if punches.contains(',') {
            let mut cells = punches.split(',').map(str::trim);
            return self
                .rows
                .push((date, [(); 4].map(|()| cells.next().filter(|cell| !cell.is_empty()).map(&mut next))));
        }
        for word in punches.split_whitespace() {
            match (word, word.split_once('-')) {
                ("IN", _) => self.readings.last_mut().unwrap().1.direction = Some(Direction::In),
                ("OUT", _) => self.readings.last_mut().unwrap().1.direction = Some(Direction::Out),
                (_, Some((from, to))) => self.record(date, next(from), Some(next(to))),
                (_, None) => self.record(date, next(word), None),
            }
        }
    }

    /// A file has each reading under its own calendar date.
    pub(crate) fn record(&mut self, date: NaiveDate, time: Time, end: Option<Time>) {
        let days = time.0.div_euclid(Time::DAY);
        let on_its_date = |time: Time| Time(time.0 - days * Time::DAY);
        let (time, end) = (on_its_date(time), end.map(on_its_date));
        let reading = Reading { time, end, utc_offset: None, direction: None, file: self.files };
        self.readings.push((date + chrono::TimeDelta::days(days.into()), reading));
    }

    /// Says whether it fits the day. One that does not is not made.
    pub(crate) fn correct(&mut self, date: NaiveDate, change: Change) -> bool {
        let fits = self.timesheet(Month::of(date)).correct(&request(date, change));
        self.corrections.extend(fits.then_some((date, change)));
        fits
    }

    fn timesheet(&self, month: Month) -> Timesheet<'_> {
        let (person, reach) = (&self.person, Timesheet::reach(month, &self.person.rules));
        let (imported, corrections, closed, under_older_rules, earlier_punch, recorders) = Default::default();
        let mut sheet =
            Timesheet { person, month, imported, corrections, closed, under_older_rules, earlier_punch, recorders };
        for (date, row) in self.rows.iter().filter(|(date, _)| reach.contains(date)) {
            Imported::on(&mut sheet.imported, *date).take(1, Entry::Row(*row));
        }
        for (date, reading) in self.readings.iter().filter(|(date, _)| reach.contains(date)) {
            Imported::on(&mut sheet.imported, *date).take(reading.file, Entry::Reading(*reading));
        }
        for (date, change) in self.corrections.iter().filter(|(date, _)| reach.contains(date)) {
            sheet.correct(&request(*date, *change));
        }
        sheet
    }

    /// Every date of the months around those that were collected.
    pub(crate) fn days(&self, collected: Period) -> Vec<Day> {
        let months = Month::of(*collected.start() - Days::new(1)).through(Month::of(*collected.end() + Days::new(1)));
        let by_source = |date, _| if collected.contains(&date) { Collected::Yes } else { Collected::No };
        months.flat_map(|month| self.timesheet(month).days(by_source, Detail::Explained)).collect()
    }

    pub(crate) fn day(&self, date: NaiveDate) -> Day {
        self.days(date..=date).into_iter().find(|day| day.date == date).unwrap()
    }
}

fn request(date: NaiveDate, change: Change) -> Adjustment {
    Adjustment {
        id: 1,
        person: PersonKey(1),
        date,
        change,
        reason: String::new(),
        status: Status::Aprovado,
        requester: None,
    }
}
