//! The AEJ of Portaria 671: a period's punches as they were treated, in a file for each establishment.

mod records;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use ponto_attendance::{Day, Period, Rules, Situation, has_check_digits};
use ponto_text::{DateForm, Result, Text, fail, text};

use self::records::{BRASILIA, Records};
use crate::{
    files::{destination, write_whole},
    statement::{PayPeriod, Statement, Writer, Written},
    writing::latin_bytes,
};

const MOST_LISTED: usize = 50;

pub struct Aej<'a> {
    out: PathBuf,
    period: &'a PayPeriod,
    rules: &'a Rules,
    now: DateTime<Utc>,
    /// The dates that the store has data for; and those of the period that the files speak for, which lacking data narrows to them.
    loaded: Period,
    dates: Period,
    /// By site.
    files: BTreeMap<Option<String>, Records>,
    /// What stops them.
    to_mend: Vec<Text>,
    days_with_no_data: Vec<NaiveDate>,
    doubtful_cpfs: usize,
}

impl<'a> Aej<'a> {
    pub fn new(out: &Path, period: &'a PayPeriod, rules: &'a Rules, loaded: Period, now: DateTime<Utc>) -> Self {
        let (files, to_mend, days_with_no_data, doubtful_cpfs) = Default::default();
        let (out, dates) = (out.to_owned(), period.days.clone());
        Self { out, period, rules, now, loaded, dates, files, to_mend, days_with_no_data, doubtful_cpfs }
    }

    fn note_no_data(&mut self, date: NaiveDate) {
        let ((first, last), loaded) = (self.dates.clone().into_inner(), &self.loaded);
        match date {
            _ if date < *loaded.start() => self.dates = *loaded.start()..=last,
            _ if date > *loaded.end() => self.dates = first..=*loaded.end(),
            _ => self.days_with_no_data.push(date),
        }
    }

    fn notices(&self) -> Vec<Text> {
        let (from, to, count) = (*self.dates.start(), *self.dates.end(), self.days_with_no_data.len());
        let has_no_email = |site: &Option<String>| self.rules.employer(site.as_deref()).email.is_none();
        let notices = [
            (self.dates != self.period.days).then(|| text!(aej_is_partial, from, to)),
            self.days_with_no_data.iter().min().map(|date| text!(aej_has_days_with_no_data, count, date = *date)),
            (self.doubtful_cpfs > 0).then(|| text!(aej_has_doubtful_cpfs, count = self.doubtful_cpfs)),
            self.files.values().any(|file| file.lacks_a_zone).then(|| text!(aej_has_no_zone)),
            self.files.keys().any(has_no_email).then(|| text!(aej_has_no_email)),
        ];
        notices.into_iter().flatten().collect()
    }
}

impl Writer for Aej<'_> {
    /// Each day goes to the site at which it was worked.
    fn add(&mut self, statement: &Statement) -> Result<()> {
        let (person, period) = (statement.person, self.period);
        let days: Vec<&Day> =
            statement.days.iter().filter(|day| period.site.is_none() || day.site == period.site).collect();
        let has_no_data = |day: &&&Day| day.situation == Situation::SemDados && person.is_employed(day.date);
        days.iter().filter(has_no_data).for_each(|day| self.note_no_data(day.date));

        let cpf = person.on(*period.days.end()).cpf.as_ref().or(person.latest().cpf.as_ref());
        let cpf = cpf.filter(|cpf| cpf.len() == 11 && cpf.bytes().all(|byte| byte.is_ascii_digit()));
        let mut sites: Vec<&Option<String>> = Vec::new();
        // Rest days alone do not put someone in a file.
        for day in days
            .iter()
            .filter(|day| ![Situation::SemDados, Situation::Folga, Situation::Feriado].contains(&day.situation))
        {
            sites.extend(
                Some(&day.site).filter(|site| {
                    !sites.contains(site) && (person.has_a_schedule(day.date) || !day.punches.is_empty())
                }),
            );
        }
        for site in &sites {
            let own = days.iter().copied().filter(|day| day.site == **site);
            self.files.entry((*site).clone()).or_default().add(
                statement,
                cpf.map_or("", String::as_str),
                own,
                self.now,
            );
        }

        let (name, id) = (&person.latest().name, &person.id);
        match cpf {
            _ if sites.is_empty() => {}
            Some(cpf) => self.doubtful_cpfs += usize::from(!has_check_digits(cpf)),
            None => self.to_mend.push(text!(aej_lacks_a_cpf, name, id)),
        }
        let unpaired = days.iter().filter(|day| day.particulars.as_ref().is_some_and(|it| !it.has_whole_pairs()));
        let dates = Text::join(" ", unpaired.map(|day| Text::date(day.date, DateForm::Short)));
        self.to_mend.extend((!dates.is_empty()).then(|| text!(aej_lacks_a_punch, name, id, dates)));
        Ok(())
    }

    fn finish(self) -> Result<Written> {
        let is_unknown = |site: &&Option<String>| {
            let employer = self.rules.employer(site.as_deref());
            employer.name.is_none() || (employer.cnpj.is_none() && employer.cpf.is_none())
        };
        let tables = self
            .files
            .keys()
            .filter(is_unknown)
            .map(|site| site.as_ref().map_or("company".to_owned(), |it| format!("sites.{it}")));
        let to_mend: Vec<Text> =
            tables.map(|table| text!(aej_lacks_an_employer, table)).chain(self.to_mend.clone()).collect();
        if !to_mend.is_empty() {
            let more = to_mend.get(MOST_LISTED).map(|_| text!(person_and_more, count = to_mend.len() - MOST_LISTED));
            let list = Text::lines(to_mend.into_iter().take(MOST_LISTED).chain(more));
            return Err(fail!(CheckFailed, aej_must_be_mended).reworded(|message| Text::lines([message, list])));
        }
        if self.files.is_empty() {
            return Err(fail!(NoData, period_has_no_day_of_theirs, month = self.period.month));
        }
        let name = |site: &Option<String>| {
            format!("aej-{}.txt", PayPeriod { site: site.clone(), ..self.period.clone() }.name())
        };
        let files =
            self.files.keys().map(|site| destination(self.out.clone(), &name(site))).collect::<Result<Vec<_>>>()?;
        if files.len() > 1 && files[0] == files[1] {
            return Err(fail!(InvalidArgument, terminal_aej_needs_a_folder, count = files.len()));
        }
        for ((site, records), path) in self.files.iter().zip(&files) {
            let zone =
                FixedOffset::east_opt(60 * records.offset_now.unwrap_or(BRASILIA)).unwrap_or(chrono::Offset::fix(&Utc));
            let text = records.file(self.rules.employer(site.as_deref()), &self.dates, self.now.with_timezone(&zone));
            write_whole(path, &latin_bytes(&text))?;
        }
        Ok(Written { notices: self.notices(), files })
    }
}
