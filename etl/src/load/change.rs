//! Any change to the loads in force, and what it did to people's days.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chrono::NaiveDate;
use ponto_attendance::{
    Month, Person, Rules,
    collection::{Holders, Statement, TagKind},
};
use ponto_sql::{Account, Basis, Decision, Facts, NewFile, PersonSettled, Signature, UnmatchedBadge, Waiting, Writer};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::records::{apply, replayed};

#[derive(Default, Serialize, JsonSchema)]
pub struct Effects {
    /// The corrected days whose punches changed. Their corrections apply to the new punches.
    #[serde(rename = "conflitos")]
    pub conflicts: Vec<Conflict>,
    /// The badges and names whose punches wait in the store for one person to match.
    #[serde(rename = "crachas_desconhecidos")]
    pub unknown_badges: Vec<UnmatchedBadge>,
    /// How many punches that had waited now count.
    pub matched: u32,
    /// How many that were somebody's now wait.
    pub unmatched: u32,
    /// How many days, of all people, that had data now have other punches.
    #[serde(rename = "dias_alterados")]
    pub changed_days: u32,
    /// What it would have changed in closed months.
    #[serde(rename = "retidos")]
    pub held: Vec<Held>,
    /// Each person who was already known and has changed: before, and after unless they are gone.
    #[serde(skip)]
    pub changed_people: Vec<(Person, Option<Person>)>,
    /// The ids of those who lost a badge, and have punches that format 1 gave them without one.
    #[serde(skip)]
    pub with_settled_punches: Vec<String>,
    #[serde(skip)]
    pub people: Vec<PersonSettled>,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct Conflict {
    pub colaborador_id: String,
    pub data: NaiveDate,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Held {
    pub mes: String,
    #[serde(skip)]
    pub month: Month,
    /// How many days, of all people, would differ if it were reopened.
    pub dias: u32,
}

/// One that has begun.
pub(super) struct Change {
    pub(super) before: Basis,
    pub(super) waiting: Vec<Waiting>,
}

impl Change {
    pub(super) fn begin(writer: &Writer, rules: &Arc<Rules>) -> Result<Self> {
        Ok(Self { before: writer.basis(rules)?, waiting: writer.waiting(None)? })
    }

    pub(super) fn finish(&self, writer: &mut Writer, account: Account, on_progress: impl Fn(f64)) -> Result<Effects> {
        let Self { before, waiting: had_waited } = self;
        let people = writer.settle(before, account, on_progress)?;
        let (after, waiting) = (writer.basis(&before.rules)?, writer.waiting(None)?);
        let somebodys = |holders: &Holders, waiting: &[Waiting]| {
            let is_claimed = |it: &&Waiting| {
                holders.of_tag(it.tag).iter().any(|claim| claim.person.is_some() && claim.takes_day(it.date))
            };
            waiting.iter().filter(is_claimed).map(|it| it.punches).sum()
        };
        let mut held: BTreeMap<Month, u32> = BTreeMap::new();
        for date in people.iter().flat_map(|person| &person.held) {
            writer.closing_of(*date)?.into_iter().for_each(|month| *held.entry(month).or_default() += 1);
        }
        let conflicts = |it: &PersonSettled| {
            Vec::from_iter(it.conflicts.iter().map(|date| Conflict { colaborador_id: it.id.clone(), data: *date }))
        };
        let now = |old: &Person| {
            after.people.binary_search_by_key(&old.key, |it| it.key).ok().map(|index| &after.people[index])
        };
        let changed =
            before.people.iter().filter(|old| !Arc::ptr_eq(&before.people, &after.people) && now(old) != Some(old));
        let badges = |person: &Person| BTreeSet::from_iter(person.staff_rows().filter_map(|row| row.badge.clone()));
        let lost_one: Vec<&Person> =
            changed.clone().filter(|old| now(old).is_some_and(|new| !badges(old).is_subset(&badges(new)))).collect();
        let tags = if lost_one.is_empty() { Vec::new() } else { writer.tags()? };
        let has_settled = |person: &&Person| {
            let mut claims = after
                .collection
                .holders
                .of_person(person.key)
                .iter()
                .filter(|it| tags[it.tag as usize].kind == TagKind::Settled);
            claims.any(|claim| after.collection.files.in_force.iter().any(|file| file.tags.contains(claim.tag)))
        };
        Ok(Effects {
            with_settled_punches: lost_one.into_iter().filter(has_settled).map(|person| person.id.clone()).collect(),
            conflicts: people.iter().flat_map(conflicts).collect(),
            unknown_badges: writer.unmatched_badges(&waiting)?,
            matched: somebodys(&after.collection.holders, had_waited),
            unmatched: somebodys(&before.collection.holders, &waiting),
            changed_days: people.iter().map(|person| person.total_changed_days).sum(),
            held: held.into_iter().map(|(month, dias)| Held { mes: month.to_string(), month, dias }).collect(),
            changed_people: changed.map(|old| (old.clone(), now(old).filter(|it| !it.is_withdrawn).cloned())).collect(),
            people,
        })
    }
}

/// What a person says with no file. It is a load like any other, so it can be undone.
pub struct Amendment {
    pub kind: &'static str,
    /// Whom or what it is about, for the list of loads.
    pub about: String,
    pub facts: Option<Facts>,
    pub decisions: Vec<Decision>,
}

/// Gives its load's id too.
pub fn amend(
    writer: &mut Writer,
    amendment: &Amendment,
    signature: &Signature,
    rules: &Arc<Rules>,
) -> Result<(i64, Effects)> {
    let (change, Amendment { kind, about, facts, decisions }) = (Change::begin(writer, rules)?, amendment);
    let load = writer.add_load(signature, &Statement::default())?;
    let file = writer.add_file(NewFile { kind, facts: facts.as_ref(), decisions, ..NewFile::default() })?;
    writer.add_to_load(load, file, about)?;
    if let Some(facts) = facts {
        let before = writer.records()?;
        let mut after = before.clone();
        apply(&mut after, facts);
        writer.put_records(&before, &after)?;
    }
    writer.find_holders(&writer.people(rules)?)?;
    Ok((load, change.finish(writer, Account::DaysAndFigures, |_| ())?))
}

/// Takes each file out of its load, and leaves what the others alone would have.
pub fn undo(writer: &mut Writer, files: &[(i64, u32)], signature: &Signature, rules: &Arc<Rules>) -> Result<Effects> {
    let change = Change::begin(writer, rules)?;
    // One that is not in force is an earlier reading of one that is, and may have given it its place.
    let is_only_punches =
        |id: u32| change.before.collection.files.with_id(id).is_some_and(|it| !it.has_facts && it.decisions.is_empty());
    for (load, file) in files {
        writer.undo_file(*load, *file, signature)?;
    }
    if !files.iter().all(|(_, file)| is_only_punches(*file)) {
        writer.put_records(&writer.records()?, &replayed(writer)?)?;
        writer.find_holders(&writer.people(rules)?)?;
    }
    change.finish(writer, Account::DaysAndFigures, |_| ())
}
