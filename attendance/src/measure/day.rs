//! All that is known of one person's date.

use chrono::NaiveDate;
use ponto_text::{Text, text};

use super::{
    explain::explain,
    figures::{Figures, Situation},
    overtime::{Overtime, Overtimes},
    particulars::Particulars,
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

/// How much of a day is worked out: each has all that those before it have. Explaining it costs many times more than measuring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Figures,
    /// With its overtime by rate.
    Rates,
    Particulars,
    Explained,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: NaiveDate,
    pub team: String,
    pub site: Option<String>,
    pub situation: Situation,
    /// The leave that takes the whole of it.
    pub leave: Option<LeaveKind>,
    /// The days that were sold with leave which starts on this one.
    pub sold_days: u8,
    /// Those that count, each with the slot that it was read as.
    pub punches: Punches,
    /// All that the files have for its shift, before any correction.
    pub imported: Punches,
    pub figures: Figures,
    pub overtime: Overtimes,
    /// With weekly hours, by how much it is over its length, or under it.
    pub towards_week: Option<i32>,
    pub particulars: Option<Box<Particulars>>,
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
    /// It was closed with its leave and its rates, as no day of format 1 was.
    pub is_kept_whole: bool,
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
            site: None,
            situation: Situation::SemDados,
            leave: None,
            sold_days: 0,
            punches: Punches::new(),
            imported: Punches::new(),
            figures: Figures::default(),
            overtime: Overtimes::new(),
            towards_week: None,
            particulars: None,
            explanation: Vec::new(),
            bank: None,
            adjustments: Vec::new(),
            has_conflict: false,
            lacks_data: false,
            is_closed: false,
            is_kept_whole: false,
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
        let (mut figures, mut lacks_data) = (work.figures(), false);
        let (mut situation, counts) = match figures.scheduled {
            _ if !work.marks.is_empty() => (Situation::Trabalhado, true),
            _ if !person.is_employed(date) => (Situation::SemDados, false),
            _ if work.leave.is_some_and(|kind| kind != LeaveKind::FolgaBanco) => (Situation::Afastado, false),
            0 if person.is_holiday(date) => (Situation::Feriado, false),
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
        let towards_week = if counts { work.leave_to_the_week(&mut figures) } else { None };
        if towards_week.is_some() && situation == Situation::Falta {
            situation = Situation::Folga;
        }
        let is_on_leave =
            |kind: &LeaveKind| person.is_employed(date) && (*kind != LeaveKind::FolgaBanco || figures.scheduled > 0);
        let ends_the_bank = || date.succ_opt().is_some_and(|next| person.terms_on(next).bank(false).is_none());
        let mut day = Self {
            site: person.site_on(date).map(str::to_owned),
            situation,
            leave: work.leave.filter(is_on_leave),
            sold_days: person.days_sold_on(date),
            figures: if counts { figures } else { Figures::default() },
            towards_week,
            particulars: (detail >= Detail::Particulars).then(|| Box::new(Particulars::of(person, date, work))),
            lacks_data,
            bank: work
                .terms
                .bank(false)
                .map(|it| BankTerms { pays_out: person.has_left_by(date) || ends_the_bank(), ..it }),
            ..Self::with_no_data(date, &person.on(date).team)
        };
        if detail >= Detail::Rates && day.figures.overtime > 0 {
            day.overtime = work.overtime_by_rate(&figures);
        }
        if !counts || detail < Detail::Explained {
            return day;
        }
        day.explanation = explain(work, &figures);
        if let Some(minutes) = towards_week.filter(|minutes| *minutes != 0) {
            day.explanation.push(text!(explain_towards_week, n = Text::minutes(minutes.abs()), is_over = minutes > 0));
        }
        if let Some((week, limit)) = person.over_weekly_limit(date).filter(|_| figures.scheduled > 0) {
            let [n, week, limit] = [week - limit, week, limit].map(Text::minutes);
            day.explanation.push(text!(explain_weekly_limit, n, week, limit));
        }
        day
    }

    /// The time owed that the hour bank takes.
    pub fn owed_to_the_bank(&self) -> i32 {
        let takes_it = self.bank.is_some_and(|terms| self.situation != Situation::Falta || terms.takes_absences);
        if takes_it { self.figures.owed } else { 0 }
    }

    /// An absence that payroll deducts as a day: none of it is excused, and the bank does not take it.
    pub fn is_unpaid_absence(&self) -> bool {
        self.situation == Situation::Falta && self.figures.excused == 0 && self.owed_to_the_bank() == 0
    }

    /// An excuse for some of an absence's hours does not justify the rest.
    pub(crate) fn costs_the_weeks_rest(&self) -> bool {
        self.is_unpaid_absence() || self.situation == Situation::Falta && self.figures.owed > self.owed_to_the_bank()
    }

    /// This closed day, told how it would be if it were open. What it did not keep comes from that.
    pub(crate) fn beside(&self, open: Self, person: &Person, is_under_older_rules: bool) -> Self {
        let would_change = open.differs_from(self);
        // An upgrade is no late change, and must not hide those that are.
        let is_held = would_change && (!is_under_older_rules || open.has_other_facts_than(self));
        let (leave, overtime) = match would_change {
            _ if self.is_kept_whole => (self.leave, self.overtime.clone()),
            true => {
                let leave = open.leave.filter(|_| self.situation == Situation::Afastado);
                (leave, Overtime::of_figures(&self.figures, person.terms_on(self.date)))
            }
            false => (open.leave, open.overtime),
        };
        Self {
            site: self.site.clone().or(open.site),
            leave,
            overtime,
            particulars: self.particulars.clone().or(open.particulars),
            is_held,
            is_outdated: would_change && !is_held,
            adjustments: open.adjustments,
            ..self.clone()
        }
    }

    /// In what no version of the rules has a say in.
    fn has_other_facts_than(&self, closed: &Self) -> bool {
        let (now, then) = (self.figures, closed.figures);
        let has_other_hours = then.scheduled > 0 && (now.scheduled != then.scheduled || now.excused > then.excused);
        has_other_hours
            || (&self.team, self.situation, &self.imported) != (&closed.team, closed.situation, &closed.imported)
    }

    /// Whether payroll would see a difference from `other`, which is closed.
    fn differs_from(&self, other: &Self) -> bool {
        let minutes = |day: &Self| day.punches.iter().map(|punch| punch.time.minutes()).collect::<Vec<_>>();
        let is_blank = self.situation == Situation::SemDados && other.situation == Situation::SemDados;
        let is_same = (&self.team, self.situation, self.figures) == (&other.team, other.situation, other.figures);
        let terms = |day: &Self| {
            day.bank
                .map(|it| BankTerms { takes_absences: it.takes_absences && day.situation == Situation::Falta, ..it })
        };
        let banks_otherwise = terms(self) != terms(other) && self.figures.overtime + self.figures.owed > 0;
        // One that was closed before there were sites has none.
        let is_paid_otherwise = (other.site.is_some() && self.site != other.site)
            || (other.is_kept_whole
                && (self.leave, self.sold_days, &self.overtime) != (other.leave, other.sold_days, &other.overtime));
        !is_blank && (!is_same || banks_otherwise || is_paid_otherwise || minutes(self) != minutes(other))
    }
}
