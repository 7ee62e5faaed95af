//! All that is known of one person's date.

use chrono::NaiveDate;
use ponto_text::{Text, text};

use super::{
    explain::explain,
    figures::{Figures, Situation},
    workday::Workday,
};
use crate::{
    company::BankTerms,
    people::{LeaveKind, Person},
    time::Punches,
};

/// Whether a punch on a date would have reached the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collected {
    Yes,
    /// Only for other people, so this person's data is missing.
    ForOthers,
    No,
}

/// How much of a day is worked out. Explaining it costs many times more than measuring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Figures,
    Explained,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: NaiveDate,
    pub team: String,
    pub situation: Situation,
    /// Those that count, each with the slot that it was read as.
    pub punches: Punches,
    /// All that the files have for its shift, before any correction.
    pub imported: Punches,
    pub figures: Figures,
    /// A line for each figure.
    pub explanation: Vec<Text>,
    /// Nothing, where there is no hour bank.
    pub bank: Option<BankTerms>,
    /// The ids of the requests that corrected it.
    pub adjustments: Vec<i64>,
    /// Whether a file has changed it since its last correction.
    pub has_conflict: bool,
    /// It is a working day with no data, though the date was collected for others.
    pub lacks_data: bool,
    /// It is in a closed period, and is as it was when that was closed.
    pub is_closed: bool,
    /// It is closed, and something that came since would change it.
    pub is_held: bool,
    /// It was closed under an earlier version of the rules, and today's would give it other figures.
    pub is_outdated: bool,
}

impl Day {
    pub fn with_no_data(date: NaiveDate, team: &str) -> Self {
        Self {
            date,
            team: team.to_owned(),
            situation: Situation::SemDados,
            punches: Punches::new(),
            imported: Punches::new(),
            figures: Figures::default(),
            explanation: Vec::new(),
            bank: None,
            adjustments: Vec::new(),
            has_conflict: false,
            lacks_data: false,
            is_closed: false,
            is_held: false,
            is_outdated: false,
        }
    }

    /// `collected` is asked only of a working day with no punch.
    pub(crate) fn measured(
        person: &Person,
        date: NaiveDate,
        work: &Workday,
        collected: impl FnOnce() -> Collected,
        detail: Detail,
    ) -> Self {
        let (figures, mut lacks_data) = (work.figures(), false);
        let (situation, counts) = match figures.scheduled {
            _ if !work.marks.is_empty() => (Situation::Trabalhado, true),
            _ if !person.is_employed(date) => (Situation::SemDados, false),
            _ if work.leave.is_some_and(|kind| kind != LeaveKind::FolgaBanco) => (Situation::Afastado, false),
            0 if person.rules.is_holiday(date) => (Situation::Feriado, false),
            0 => (Situation::Folga, false),
            _ if figures.owed == 0 || work.leave.is_some() => (Situation::Afastado, true),
            _ => match collected() {
                Collected::Yes => (Situation::Falta, true),
                other => {
                    lacks_data = other == Collected::ForOthers;
                    (Situation::SemDados, false)
                }
            },
        };
        let mut day = Self {
            situation,
            figures: if counts { figures } else { Figures::default() },
            lacks_data,
            bank: work.terms.bank(person.has_left_by(date)),
            ..Self::with_no_data(date, &person.on(date).team)
        };
        if !counts || detail == Detail::Figures {
            return day;
        }
        day.explanation = explain(work, &figures);
        if let Some((week, limit)) = person.over_weekly_limit(date).filter(|_| figures.scheduled > 0) {
            let [n, week, limit] = [week - limit, week, limit].map(Text::minutes);
            day.explanation.push(text!(explain_weekly_limit, n, week, limit));
        }
        day
    }

    /// This closed day, told how it would be if it were open.
    pub(crate) fn beside(&self, open: &Self, is_under_older_rules: bool) -> Self {
        let would_change = open.differs_from(self);
        // An upgrade is no late change, and must not hide those that are.
        let is_held = would_change && (!is_under_older_rules || open.has_other_facts_than(self));
        Self { is_held, is_outdated: would_change && !is_held, adjustments: open.adjustments.clone(), ..self.clone() }
    }

    /// In what no version of the rules has a say in.
    fn has_other_facts_than(&self, closed: &Self) -> bool {
        let (now, then) = (self.figures, closed.figures);
        let has_other_hours = then.scheduled > 0 && (now.scheduled != then.scheduled || now.excused > then.excused);
        has_other_hours
            || (&self.team, self.situation, &self.imported) != (&closed.team, closed.situation, &closed.imported)
    }

    /// Whether payroll would see a difference.
    fn differs_from(&self, other: &Self) -> bool {
        let minutes = |day: &Self| day.punches.iter().map(|punch| punch.time.minutes()).collect::<Vec<_>>();
        let is_blank = self.situation == Situation::SemDados && other.situation == Situation::SemDados;
        let is_same = (&self.team, self.situation, self.figures) == (&other.team, other.situation, other.figures);
        let terms = |day: &Self| {
            day.bank
                .map(|it| BankTerms { takes_absences: it.takes_absences && day.situation == Situation::Falta, ..it })
        };
        let banks_otherwise = terms(self) != terms(other) && self.figures.overtime + self.figures.owed > 0;
        !is_blank && (!is_same || banks_otherwise || minutes(self) != minutes(other))
    }
}
