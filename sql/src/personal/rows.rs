//! Each table's rows, worked out from the store, with their cells in the catalogue's order.

use chrono::NaiveDate;
use ponto_attendance::{Day, FIGURES, Figures, Half, Month, Person, Situation};
use ponto_governance::{DAYS, PEOPLE, Table};
use ponto_text::Result;
use sha2::{Digest, Sha256};

use super::formats::{Batch, Cell};
use crate::{
    Reader,
    store::{PersonMonth, Walk},
};

/// The store, as if it held only some people.
pub struct Source<'a> {
    reader: &'a Reader<'a>,
    pub(super) people: &'a [&'a Person],
    today: NaiveDate,
    /// The day of the month on which a payroll period starts.
    period_starts: u32,
    walk: Walk<'a>,
}

impl<'a> Source<'a> {
    /// `people` are in order of key.
    pub fn new(reader: &'a Reader<'a>, people: &'a [&'a Person], today: NaiveDate, period_starts: u32) -> Self {
        Self { reader, people, today, period_starts, walk: Walk::new(reader, people) }
    }

    /// A monthly table is made a month at a time, and any other all at once. Each part comes with a digest of all that it depends on.
    pub(super) fn parts(&self, table: &Table) -> Result<Vec<(Option<Month>, String)>> {
        let (reader, mut parts) = (self.reader, Vec::new());
        let common = Sha256::new_with_prefix(format!("{:?}", (reader.store_id()?, table)));
        let digest =
            |own: &dyn std::fmt::Debug| hex::encode(&common.clone().chain_update(format!("{own:?}")).finalize()[..8]);
        if !table.is_monthly {
            return Ok(vec![(None, digest(&(reader.edition_of_people()?, reader.rules()?, self.today)))]);
        }
        let (collected, mut months) = (self.walk.dates()?, self.walk.months()?);
        // With no days at all, one empty part still gives the table its columns.
        months.extend(months.is_empty().then(|| Month::of(self.today)));
        for month in months {
            let (first, last) = month.period(1).into_inner();
            let dates = collected.as_ref().map(|dates| (first.max(*dates.start()), last.min(*dates.end())));
            let period = reader.payroll_period(month, self.period_starts)?;
            parts.push((Some(month), digest(&(reader.edition_of(month)?, dates, period.end()))));
        }
        Ok(parts)
    }

    /// For each of these tables, which all have such a part.
    pub(super) fn rows<B: Batch>(&mut self, tables: &[&'static Table], month: Option<Month>) -> Result<Vec<Vec<B>>> {
        let Some(month) = month else {
            return Ok(tables.iter().map(|table| vec![self.staff_rows(table)]).collect());
        };
        let period_ends = *self.reader.payroll_period(month, self.period_starts)?.end();
        let names = MonthNames { own: month.to_string(), next: Month(month.0 + 1).to_string(), period_ends };
        let shares = self.walk.month(month, |people| {
            let batch = |table: &&'static Table| {
                let (add, most): (fn(&mut B, _, _), _) =
                    if table.name == DAYS.name { (add_days, 31) } else { (add_month, 1) };
                let mut batch = B::new(table, people.len() * most);
                people.iter().for_each(|person| add(&mut batch, person, &names));
                batch
            };
            tables.iter().map(batch).collect::<Vec<B>>()
        })?;
        let mut by_table: Vec<Vec<B>> = tables.iter().map(|_| Vec::new()).collect();
        for share in shares {
            by_table.iter_mut().zip(share).for_each(|(batches, batch)| batches.push(batch));
        }
        Ok(by_table)
    }

    fn staff_rows<B: Batch>(&self, table: &'static Table) -> B {
        let mut batch = B::new(table, self.people.len());
        for person in self.people.iter().filter(|person| !person.is_withdrawn) {
            if table.name == PEOPLE.name {
                add_person(&mut batch, person, self.today)
            } else {
                add_leaves(&mut batch, person)
            }
        }
        batch
    }
}

struct MonthNames {
    own: String,
    next: String,
    /// Later days are in the next month's payroll period.
    period_ends: NaiveDate,
}

fn text(text: &str) -> Cell<'_> {
    Cell::Text(Some(text))
}

fn who<'a>(person: &'a Person, team: &'a str) -> impl Iterator<Item = Cell<'a>> {
    [&person.id, &person.latest().name, team].into_iter().map(text)
}

fn minutes<'a>(figures: &Figures) -> impl Iterator<Item = Cell<'a>> {
    FIGURES.iter().map(|figure| Cell::Int(Some((figure.of)(figures).into())))
}

fn add_person(batch: &mut impl Batch, person: &Person, today: NaiveDate) {
    let row = person.on(today);
    let texts = [&row.title, &row.manager_id, &row.site, &row.agreement].map(|it| Cell::Text(it.as_deref()));
    // The row that gives the last day may hold only from the day after.
    let left = row.left.or(person.latest().left);
    let rest = [text(&row.schedule), Cell::Text(row.contract.as_deref()), Cell::Date(row.hired), Cell::Date(left)];
    batch.push(who(person, &row.team).chain(texts).chain(rest));
}

/// One that both a file and a request give is one row.
fn add_leaves(batch: &mut impl Batch, person: &Person) {
    let mut leaves: Vec<_> =
        person.leaves.iter().map(|it| (*it.days.start(), *it.days.end(), it.kind, it.half.map(Half::name))).collect();
    leaves.sort_unstable();
    leaves.dedup();
    for (first, last, kind, half) in leaves {
        let cells = [text(kind.name()), Cell::Date(Some(first)), Cell::Date(Some(last)), Cell::Text(half)];
        batch.push(who(person, &person.on(first).team).chain(cells));
    }
}

fn site<'a>(person: &'a Person, day: &'a Day) -> Cell<'a> {
    Cell::Text(day.site.as_deref().or(person.on(day.date).site.as_deref()))
}

fn add_days(batch: &mut impl Batch, PersonMonth { person, days, .. }: &PersonMonth, month: &MonthNames) {
    for day in days {
        let cells = [
            site(person, day),
            Cell::Date(Some(day.date)),
            text(&month.own),
            text(if day.date <= month.period_ends { &month.own } else { &month.next }),
            text(day.situation.name()),
            Cell::Text(day.leave.map(|kind| kind.name())),
            Cell::Bool(day.figures.incomplete > 0),
            Cell::Bool(day.is_closed),
        ];
        batch.push(who(person, &day.team).chain(cells).chain(minutes(&day.figures)));
    }
}

fn add_month(batch: &mut impl Batch, PersonMonth { person, days, balance }: &PersonMonth, month: &MonthNames) {
    for (place, last) in days.iter().enumerate() {
        // A team's row is made at its last day.
        if days[place + 1..].iter().any(|later| later.team == last.team) {
            continue;
        }
        let own = || days.iter().filter(|day| day.team == last.team);
        let count = |situation| own().filter(|day| day.situation == situation).count() as i32;
        let sum: Figures = own().map(|day| day.figures).sum();
        let edges = |beside: fn(&NaiveDate) -> Option<NaiveDate>| {
            let is_edge = |date| beside(date).is_some_and(|it| !person.is_employed(it)) && person.is_employed(*date);
            own().filter(|day| is_edge(&day.date)).count() as i32
        };
        let counts = [Situation::Trabalhado, Situation::Falta, Situation::Afastado].map(count).into_iter();
        let counts = counts.chain([sum.incomplete, edges(NaiveDate::pred_opt), edges(NaiveDate::succ_opt)]);
        let start = who(person, &last.team).chain([site(person, last), text(&month.own)]);
        let bank = Cell::Int(balance.filter(|_| place + 1 == days.len()).map(i64::from));
        batch.push(start.chain(counts.map(|count| Cell::Int(Some(count.into())))).chain(minutes(&sum)).chain([bank]));
    }
}
