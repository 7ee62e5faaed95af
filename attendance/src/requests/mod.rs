//! Requests for leave, work abroad, trips and the like. Each kind has a small rule, which gives findings.

mod abroad;
mod calendar;
mod clt_leave;
mod country;
mod eligibility;
mod finding;
mod hours_leave;
mod leave;
mod leave_balance;
mod leave_years;
mod limits;
mod request;
mod trip;

use chrono::NaiveDate;
pub use country::Country;
pub use finding::{Checked, Finding, Verdict};
pub use leave_balance::{LeaveBalance, LeaveOpening, LeaveUnit};
pub use leave_years::LeaveYears;
pub use limits::{Authority, Limits};
use ponto_text::text;
pub use request::{Details, Fare, Request, RequestKind, RequestStatus};

use crate::{
    people::{Leave, Person, PersonKey},
    time::{Period, dates_of as days},
};

/// All that a rule may look at.
pub struct Case<'a> {
    pub person: &'a Person,
    pub limits: &'a Limits,
    pub today: NaiveDate,
    /// Notice runs from this day.
    pub asked_on: NaiveDate,
    /// Theirs, in order of date.
    pub openings: &'a [LeaveOpening],
    /// Their unpaid absences, in order.
    pub absences: &'a [NaiveDate],
    pub everyone: &'a [Person],
    /// Anybody's leave that waits for a decision, and that is to count as if it were approved.
    pub pending: &'a [(PersonKey, Leave)],
    pub fares: &'a [Fare],
    /// Their earlier requests.
    pub history: &'a [Request],
    /// Those of their trips that take their days.
    pub trips: &'a [Request],
    /// The trips that somebody approved, and that nobody has since withdrawn or rejected.
    pub approved_trips: &'a [Details],
}

impl Case<'_> {
    /// `details` have passed [`Details::check_form`].
    pub fn check(&self, details: &Details) -> Checked {
        let mut checked = match (details.tipo, details.leave()) {
            (RequestKind::Ferias, Some(leave)) => leave::check(self, &leave).into(),
            (RequestKind::Exterior, Some(stay)) => abroad::check(self, &stay),
            (RequestKind::Parental, _) => eligibility::check(self, &self.limits.parental, details),
            (RequestKind::Remoto, _) => eligibility::check(self, &self.limits.remoto, details),
            (RequestKind::Beneficio, _) => eligibility::check(self, &self.limits.beneficio, details),
            (RequestKind::Viagem, _) => trip::check(self, details),
            _ => vec![self.category(details.categoria.as_deref().unwrap_or_default())].into(),
        };
        if details.tipo == RequestKind::Viagem {
            checked.findings.extend(calendar::overlap_of_trip(self, details));
        }
        if details.tipo != RequestKind::Chamado {
            checked.findings.extend(self.not_employed(details.period().unwrap_or(self.today..=self.today)));
        }
        checked
    }

    fn category(&self, category: &str) -> Finding {
        let known = &self.limits.chamado.categories;
        let detail = text!(finding_categories, known = known.join(", "));
        Finding::new("category", "categories", known.iter().any(|it| it == category).into(), detail)
    }

    fn not_employed(&self, period: Period) -> Option<Finding> {
        let day = days(&period).find(|day| !self.person.is_employed(*day))?;
        Some(Finding::new("employment", "", Verdict::Fail, text!(finding_not_employed, day)))
    }

    /// What is on record, and then what is pending.
    fn leaves_of<'b>(&'b self, person: &'b Person) -> impl Iterator<Item = &'b Leave> + Clone {
        let pending = self.pending.iter().filter(|(whose, _)| *whose == person.key);
        person.leaves.iter().chain(pending.map(|(_, leave)| leave))
    }
}

fn length(period: &Period) -> i32 {
    (*period.end() - *period.start()).num_days() as i32 + 1
}
