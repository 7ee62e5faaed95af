//! One establishment's records, in layout 002.

use std::fmt::Write;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, TimeDelta, Timelike, Utc};
use ponto_attendance::{
    Contract, Day, Employer, Mark, Movements, Origin, Particulars, Period, Recorder, Rest, Role, Situation,
};
use ponto_text::text;

use crate::{
    statement::Statement,
    writing::{in_latin_letters, say},
};

/// Brazil's legal time, in minutes from UTC, for a company that has set no zone.
pub(super) const BRASILIA: i32 = -180;
const LONGEST_TEXT: usize = 150;
const LONGEST_CODE: usize = 30;

#[derive(Default)]
pub(super) struct Records {
    recorders: Vec<Recorder>,
    /// Each with its code.
    contracts: Vec<(Contract, String)>,
    people: Vec<String>,
    /// The lines of type 05, and how many they are.
    marks: (String, usize),
    /// Those of type 07, with their dates.
    absences: Vec<(NaiveDate, String)>,
    pub(super) offset_now: Option<i32>,
    pub(super) lacks_a_zone: bool,
}

/// The layout has no way to escape its separator.
fn field(text: &str, longest: usize) -> String {
    in_latin_letters(text).replace('|', "").trim().chars().take(longest).collect()
}

impl Records {
    pub(super) fn add<'a>(
        &mut self,
        statement: &Statement,
        cpf: &str,
        days: impl Iterator<Item = &'a Day>,
        now: DateTime<Utc>,
    ) {
        let (person, number) = (statement.person, self.people.len() + 1);
        self.people.push(format!("03|{number}|{cpf}|{}", field(&person.latest().name, LONGEST_TEXT)));
        for (day, particulars) in days.filter_map(|day| Some((day, day.particulars.as_deref()?))) {
            if self.offset_now.is_none() {
                self.offset_now =
                    person.clock_at(day.date, now).map(|local| (local - now.naive_utc()).num_minutes() as i32);
            }
            self.add_marks(statement, number, day.date, particulars);
            let bank = statement.bank_days.get((day.date - statement.days[0].date).num_days() as usize);
            self.add_absences(number, day, particulars, bank.copied().unwrap_or_default());
        }
    }

    fn add_marks(&mut self, statement: &Statement, person: usize, date: NaiveDate, particulars: &Particulars) {
        let mut pair = 0;
        for mark in &particulars.marks {
            pair += usize::from(mark.role == Role::In);
            let (source, recorder) = match mark.origin {
                Origin::Clock(recorder) => ('O', self.number_of(recorder).to_string()),
                Origin::Added => ('I', String::new()),
                Origin::Preassigned => ('P', String::new()),
                Origin::File | Origin::Estimated => ('T', String::new()),
            };
            let role = match mark.role {
                Role::In => 'E',
                Role::Out => 'S',
                Role::Repeated | Role::Disregarded => 'D',
            };
            let contract = particulars.contract.as_ref().filter(|_| mark.role == Role::In && pair == 1);
            let code = contract.map(|contract| self.code_of(contract)).unwrap_or_default();

            let at = date.and_time(NaiveTime::MIN) + TimeDelta::minutes(mark.time.minutes().into());
            self.lacks_a_zone |= mark.utc_offset.is_none();
            let offset = mark.utc_offset.unwrap_or(BRASILIA);
            let offset = offset / 60 * 100 + offset % 60;
            let (day, hour, minute, pair, reason) =
                (at.date(), at.hour(), at.minute(), pair.max(1), reason(statement, mark));
            let _ = write!(
                self.marks.0,
                "05|{person}|{day}T{hour:02}:{minute:02}:00{offset:+05}|{recorder}|{role}|{pair}|{source}|{code}|{reason}\r\n"
            );
            self.marks.1 += 1;
        }
    }

    /// What expires, or is paid out, leaves the bank as a debit does.
    fn add_absences(&mut self, person: usize, day: &Day, particulars: &Particulars, bank: Movements) {
        let (date, rest) = (day.date, particulars.rest.filter(|_| day.punches.is_empty()));
        let whole_days = [
            (rest == Some(Rest::Weekly), 1),
            (day.situation == Situation::Falta, 2),
            (rest == Some(Rest::ForAHoliday), 4),
        ];
        for (_, kind) in whole_days.into_iter().filter(|(is_so, _)| *is_so) {
            self.absences.push((date, format!("07|{person}|{kind}|{date}||")));
        }
        for (minutes, way) in [(bank.credited, 1), (bank.debited + bank.expired, 2)].into_iter().filter(|it| it.0 != 0)
        {
            // Rounding can leave a day a credit of less than nothing.
            let way = if minutes < 0 { 2 } else { way };
            self.absences.push((date, format!("07|{person}|3|{date}|{}|{way}", minutes.abs())));
        }
    }

    fn number_of(&mut self, recorder: Recorder) -> usize {
        if !self.recorders.contains(&recorder) {
            self.recorders.push(recorder);
        }
        1 + self.recorders.iter().take_while(|known| **known != recorder).count()
    }

    /// A schedule whose hours differ by the day has a code for each.
    fn code_of(&mut self, contract: &Contract) -> String {
        if let Some((_, code)) = self.contracts.iter().find(|(known, _)| known == contract) {
            return code.clone();
        }
        let numbered = (2..).map(|number| format!("{}-{number}", field(&contract.schedule, LONGEST_CODE - 4)));
        let mut codes = [field(&contract.schedule, LONGEST_CODE)].into_iter().chain(numbered);
        let code = codes.find(|code| self.contracts.iter().all(|(_, used)| used != code)).unwrap_or_default();
        self.contracts.push((contract.clone(), code.clone()));
        code
    }

    /// Whoever runs Ponto answers for it, so the employer stands as its developer.
    pub(super) fn file(&self, employer: &Employer, dates: &Period, now: DateTime<FixedOffset>) -> String {
        let text = |value: &Option<String>| field(value.as_deref().unwrap_or_default(), LONGEST_TEXT);
        let id =
            employer.cnpj.as_ref().map_or_else(|| format!("2|{}", text(&employer.cpf)), |cnpj| format!("1|{cnpj}"));
        let [name, caepf, cno, email] = [&employer.name, &employer.caepf, &employer.cno, &employer.email].map(text);
        let (first, last, now) = (dates.start(), dates.end(), now.format("%FT%R:00%z"));

        let mut before = vec![format!("01|{id}|{caepf}|{cno}|{name}|{first}|{last}|{now}|002")];
        before.extend(
            self.recorders.iter().zip(1..).map(|(it, number)| format!("02|{number}|{}|{:017}", it.kind, it.number)),
        );
        before.extend(self.people.iter().cloned());
        for (Contract { times, minutes, .. }, code) in &self.contracts {
            let times = [0, 1, 2, 3]
                .map(|place| times.get(place).map(|it| it.to_string().replace(':', "")).unwrap_or_default());
            before.push(format!("04|{code}|{minutes}|{}", times.join("|")));
        }
        let mut after =
            Vec::from_iter(self.absences.iter().filter(|(date, _)| dates.contains(date)).map(|it| it.1.clone()));
        let counts =
            [1, self.recorders.len(), self.people.len(), self.contracts.len(), self.marks.1, 0, after.len(), 1];
        after.push(format!("08|Ponto|{}|{id}|{name}|{email}", field(env!("CARGO_PKG_VERSION"), 8)));
        after.push(format!("99|{}", counts.map(|count| count.to_string()).join("|")));
        after.push(format!("{:100}", "ASSINATURA_DIGITAL_EM_ARQUIVO_P7S"));
        format!("{}\r\n{}{}\r\n", before.join("\r\n"), self.marks.0, after.join("\r\n"))
    }
}

fn reason(statement: &Statement, mark: &Mark) -> String {
    let asked = statement.corrections.iter().find(|it| Some(it.id) == mark.adjustment);
    match (asked.map(|it| field(&it.reason, LONGEST_TEXT)).filter(|it| !it.is_empty()), mark.role, mark.origin) {
        (Some(reason), ..) => reason,
        (None, Role::Repeated, _) => say(text!(aej_repeated)),
        (None, Role::Disregarded, _) | (None, _, Origin::Added) => say(text!(aej_corrected)),
        (None, _, Origin::Estimated) => say(text!(aej_estimated)),
        _ => String::new(),
    }
}
