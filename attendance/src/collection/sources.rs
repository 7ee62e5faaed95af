//! A source is one clock or system. A working day with no punch is an absence only if the person's source covers it.

use std::collections::HashMap;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    coverage::{DateSet, is_usually_off},
    holders::{Claim, Holders},
    tag::{TagKey, TagSet},
};
use crate::{
    measure::{Collected, Recorder},
    people::Person,
    time::{Period, Reading},
    timesheets::{LastPunch, shift_date},
};

/// A file with under half of its source's usual people on a date, and at least so many fewer, is one team's sheet, or a mend. It
/// shows nobody else to be absent.
const MANY_MISSING: u32 = 3;

/// What a file of punches shows by itself, whoever is on the staff.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shape {
    /// An AFD's.
    pub clock: Option<String>,
    #[serde(default)]
    pub recorder: Option<Recorder>,
    pub covered: DateSet,
    /// On a date.
    pub usual_people: u32,
    /// If its last date has punches only in the morning, the latest of them. They may all end the night before.
    pub last_morning: Vec<(TagKey, Reading)>,
}

/// What whoever loaded a file said of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub source: Option<String>,
    pub covers: Option<Period>,
}

/// A file's source, and the dates that it covers for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub source: String,
    pub covered: DateSet,
    /// It has too few of its source's people to cover any date.
    pub is_partial: bool,
    /// Its last date has only the ends of the night before.
    pub ends_with_a_night: bool,
    #[serde(default)]
    pub recorder: Option<Recorder>,
}

pub struct FileOfPunches<'a> {
    pub shape: &'a Shape,
    pub tags: &'a TagSet,
    pub dates: &'a DateSet,
    pub statement: &'a Statement,
    /// The name that its source has had, if any. A source keeps its name when its first file is undone.
    pub earlier_source: &'a str,
}

/// What HR has corrected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SourceChange {
    Cover {
        source: String,
        dates: Period,
    },
    Uncover {
        source: String,
        dates: Period,
    },
    /// As if the person had punched on it then.
    Assign {
        source: String,
        person: String,
        from: NaiveDate,
    },
}

#[derive(Default)]
struct Growing {
    name: String,
    /// In its last whole file, and on one of its dates.
    people: usize,
    usual_people: u32,
}

/// `files` are in the order of loading, and `people` in order of key.
pub fn assign_sources(files: &[FileOfPunches], holders: &Holders, people: &[Person]) -> Vec<Placement> {
    // Someone with two tags is one person. A tag that is nobody's stands for a person of its own.
    let tags = files.iter().map(|file| file.tags.0.len() * 8).max().unwrap_or(0);
    let index_of = |claim: &Claim| people.binary_search_by_key(&claim.person?, |person| person.key).ok();
    let who = |tag| holders.of_tag(tag as TagKey).iter().rev().find_map(index_of).unwrap_or(people.len() + tag);
    let who: Vec<usize> = (0..tags).map(who).collect();
    // Each person's sources so far. One file with two sites in it must not make them one for good.
    let (mut sources, mut sources_of) = (Vec::<Growing>::new(), vec![SmallVec::<[u32; 2]>::new(); people.len() + tags]);
    let mut present = Vec::new();

    let place = |file: &FileOfPunches| {
        present.clear();
        file.tags.iter().for_each(|tag| present.push(who[tag as usize]));
        let mut shared = vec![0; sources.len()];
        present.iter().flat_map(|who| &sources_of[*who]).for_each(|source| shared[*source as usize] += 1);
        let named = file.statement.source.clone().or(file.shape.clock.as_ref().map(|clock| format!("rep-{clock}")));
        let continued = match &named {
            Some(name) => sources.iter().position(|source| source.name == *name),
            None => most_alike(&sources, &shared, present.len()),
        };
        let index = continued.unwrap_or_else(|| {
            sources
                .push(Growing { name: named.unwrap_or_else(|| new_name(file, files, &sources)), ..Growing::default() });
            sources.len() - 1
        });

        let (source, usual) = (&mut sources[index], file.shape.usual_people);
        let days =
            || file.dates.periods().iter().flat_map(|it| it.start().iter_days().take_while(|day| day <= it.end()));
        let is_for_days_off = days().all(is_usually_off);
        let has_few = 2 * usual < source.usual_people && usual + MANY_MISSING <= source.usual_people;
        let is_partial = has_few && !is_for_days_off && file.statement.covers.is_none() && file.shape.clock.is_none();
        if !has_few {
            source.people = present.len();
        }
        if !is_for_days_off {
            // A site that has shrunk is soon taken as it is.
            source.usual_people = usual.max(source.usual_people * 9 / 10);
        }
        for who in &present {
            if !sources_of[*who].contains(&(index as u32)) {
                sources_of[*who].push(index as u32);
            }
        }
        let night = last_night(file, holders, people);
        let mut covered = file.statement.covers.clone().into_iter().collect();
        if file.statement.covers.is_none() && !is_partial {
            covered = file.shape.covered.clone();
            night.iter().for_each(|date| covered.remove(&(*date..=*date)));
        }
        Placement {
            source: source.name.clone(),
            covered,
            is_partial,
            ends_with_a_night: night.is_some(),
            recorder: file.shape.recorder,
        }
    };
    files.iter().map(place).collect()
}

/// Of the sources that most of a file's people have been on, the one whose files are most like it. `shared` is by source.
fn most_alike(sources: &[Growing], shared: &[usize], people: usize) -> Option<usize> {
    let has_most =
        |index: &usize| 2 * shared[*index] + usize::from(shared[*index] >= sources[*index].people) > people.max(1);
    let likeness =
        |index: &usize| shared[*index] * 1000 / (people + sources[*index].people.saturating_sub(shared[*index]));
    (0..sources.len()).filter(has_most).max_by_key(likeness)
}

fn new_name(file: &FileOfPunches, files: &[FileOfPunches], sources: &[Growing]) -> String {
    let is_free = |name: &str| sources.iter().all(|source| source.name != name);
    if file.earlier_source.starts_with("fonte-") && is_free(file.earlier_source) {
        return file.earlier_source.to_owned();
    }
    let is_unused = |name: &String| is_free(name) && files.iter().all(|other| other.earlier_source != name);
    (1..).map(|number| format!("fonte-{number}")).find(is_unused).unwrap_or_default()
}

/// The file's last date, if no shift started on it. A night's exits do not show that the next day was collected.
fn last_night(file: &FileOfPunches, holders: &Holders, people: &[Person]) -> Option<NaiveDate> {
    let last = *file.dates.span()?.end();
    let shifts = file.shape.last_morning.iter().filter_map(|(tag, reading)| {
        let claim = holders.of_tag(*tag).iter().find(|claim| claim.meets(&(last - Days::new(1)..=last)))?;
        let index = people.binary_search_by_key(&claim.person?, |person| person.key).ok()?;
        Some(shift_date(&people[index], last, reading))
    });
    shifts.max().filter(|latest| *latest < last).map(|_| last)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub covered: DateSet,
}

/// The people that one load has for one source, and the dates that it covers for them.
#[derive(Debug)]
struct Batch {
    load: i64,
    source: usize,
    tags: TagSet,
    covered: DateSet,
}

/// All that says which dates were collected for whom. It is told of each file and correction in the order of loading.
#[derive(Debug, Default)]
pub struct Sources {
    pub all: Vec<Source>,
    /// By the file's place in that order.
    of_file: HashMap<u32, usize>,
    batches: Vec<Batch>,
    /// By id, in the order in which they were made.
    assigned: HashMap<String, Vec<(NaiveDate, usize)>>,
}

impl Sources {
    fn index_of(&mut self, name: &str) -> usize {
        self.all.iter().position(|source| source.name == name).unwrap_or_else(|| {
            self.all.push(Source { name: name.to_owned(), covered: DateSet::default() });
            self.all.len() - 1
        })
    }

    pub fn add_file(&mut self, place: u32, load: i64, tags: &TagSet, placement: &Placement) {
        let source = self.index_of(&placement.source);
        self.of_file.insert(place, source);
        let mut of_this_load = self.batches.iter().enumerate().rev().take_while(|(_, batch)| batch.load == load);
        let index =
            of_this_load.find(|(_, batch)| batch.source == source).map(|(index, _)| index).unwrap_or_else(|| {
                self.batches.push(Batch { load, source, tags: TagSet::default(), covered: DateSet::default() });
                self.batches.len() - 1
            });
        let batch = &mut self.batches[index];
        batch.tags.0.resize(batch.tags.0.len().max(tags.0.len()), 0);
        batch.tags.0.iter_mut().zip(&tags.0).for_each(|(all, more)| *all |= more);
        for dates in placement.covered.periods() {
            batch.covered.add(dates.clone());
            self.all[source].covered.add(dates.clone());
        }
    }

    pub fn change(&mut self, change: &SourceChange) {
        let (SourceChange::Cover { source, .. }
        | SourceChange::Uncover { source, .. }
        | SourceChange::Assign { source, .. }) = change;
        let index = self.index_of(source);
        match change {
            SourceChange::Cover { dates, .. } => self.all[index].covered.add(dates.clone()),
            SourceChange::Uncover { dates, .. } => self.all[index].covered.remove(dates),
            SourceChange::Assign { person, from, .. } => {
                self.assigned.entry(person.clone()).or_default().push((*from, index))
            }
        }
    }

    /// From which date HR has put them on which source, in the order in which it was said.
    pub fn assignments_of(&self, person: &Person) -> Vec<(NaiveDate, &str)> {
        let assigned = self.assigned.get(&person.id).into_iter().flatten();
        assigned.map(|(from, source)| (*from, self.all[*source].name.as_str())).collect()
    }

    /// The one on which they last punched, in this employment, or that they were assigned to since.
    pub fn of_person(&self, person: &Person, date: NaiveDate, last: Option<LastPunch>) -> Option<&Source> {
        let last = last.filter(|last| person.on(date).hired.is_none_or(|hired| hired <= last.date + Days::new(1)));
        let punched = last.and_then(|last| Some((last.date, *self.of_file.get(&last.file)?)));
        let assigned = self.assigned.get(&person.id).into_iter().flatten().copied().filter(|(from, _)| *from <= date);
        assigned.chain(punched).max_by_key(|(since, _)| *since).map(|(_, source)| &self.all[source])
    }

    /// Before someone's first punch, a date is collected if a load that has them covers it. `claims` are theirs.
    pub fn collected(&self, person: &Person, claims: &[Claim], date: NaiveDate, last: Option<LastPunch>) -> Collected {
        if !self.all.iter().any(|source| source.covered.contains(date)) {
            return Collected::No;
        }
        let has_them = |batch: &Batch| {
            claims.iter().any(|claim| batch.tags.contains(claim.tag) && claim.meets(&(date..=date)))
                && batch.covered.contains(date)
                && self.all[batch.source].covered.contains(date)
        };
        let is_collected = match self.of_person(person, date, last) {
            Some(source) => source.covered.contains(date),
            None => !claims.is_empty() && self.batches.iter().any(has_them),
        };
        if is_collected { Collected::Yes } else { Collected::ForOthers }
    }
}
