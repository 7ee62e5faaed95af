//! Whose each tag is, and when. It follows the staff rows in force on each date, unless HR has decided otherwise.

use std::collections::BTreeSet;

use chrono::{Datelike, Days, NaiveDate};
use ponto_text::{Text, quoted, text};
use serde::{Deserialize, Serialize};

use super::{
    naming::{Candidates, Key, Namer, keys_of, number_key},
    tag::{Tag, TagKey, TagKind},
};
use crate::{
    people::{Person, PersonKey, StaffRow},
    time::{Period, intervals::DAY},
    timesheets::Entry,
};

/// In minutes: how long before their first shift, and after their last, a punch is still a person's.
const EARLY: i32 = 60;
const LATE: i32 = 4 * 60;
/// A row for a whole day stands at this minute of its date.
const NOON: i32 = DAY / 2;

/// What HR has said of a tag that was nobody's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadgeDecision {
    pub tag: TagKey,
    pub dates: Period,
    /// An id. With none, the punches are dismissed.
    pub person: Option<String>,
    /// It holds only on dates on which the staff rows give the tag to nobody.
    pub yields: bool,
}

/// A stretch of time in which a tag's punches are settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub tag: TagKey,
    /// Nobody, where they were dismissed.
    pub person: Option<PersonKey>,
    /// As written in the file, counted from the start of the calendar.
    pub minutes: std::ops::Range<i32>,
}

fn midnight(date: NaiveDate) -> i32 {
    date.num_days_from_ce() * DAY
}

impl Claim {
    pub fn takes(&self, date: NaiveDate, entry: &Entry) -> bool {
        let minute = if let Entry::Reading(reading) = entry { reading.time.minutes() } else { NOON };
        self.minutes.contains(&(midnight(date) + minute))
    }

    /// As it would a row for the whole day.
    pub fn takes_day(&self, date: NaiveDate) -> bool {
        self.takes(date, &Entry::Unreadable)
    }

    pub fn meets(&self, dates: &Period) -> bool {
        self.minutes.start < midnight(*dates.end()) + DAY && midnight(*dates.start()) < self.minutes.end
    }

    pub fn takes_all(&self, dates: &Period) -> bool {
        self.minutes.start <= midnight(*dates.start()) && midnight(*dates.end()) + DAY <= self.minutes.end
    }
}

/// All the claims.
#[derive(Debug, Default)]
pub struct Holders {
    by_tag: Vec<Claim>,
    by_person: Vec<Claim>,
}

impl Holders {
    /// `by_tag` are in order of tag and time.
    pub fn new(by_tag: Vec<Claim>) -> Self {
        let mut by_person = by_tag.clone();
        by_person.sort_by_key(|claim| claim.person);
        Self { by_tag, by_person }
    }

    pub fn of_tag(&self, tag: TagKey) -> &[Claim] {
        let rest = &self.by_tag[self.by_tag.partition_point(|claim| claim.tag < tag)..];
        &rest[..rest.iter().take_while(|claim| claim.tag == tag).count()]
    }

    pub fn of_person(&self, person: PersonKey) -> &[Claim] {
        let rest = &self.by_person[self.by_person.partition_point(|claim| claim.person < Some(person))..];
        &rest[..rest.iter().take_while(|claim| claim.person == Some(person)).count()]
    }
}

#[derive(Clone, Copy)]
enum Holder<'a> {
    Nobody,
    Dismissed,
    Person(&'a Person),
}

impl Holder<'_> {
    fn key(self) -> Option<Option<PersonKey>> {
        match self {
            Self::Nobody => None,
            Self::Dismissed => Some(None),
            Self::Person(person) => Some(Some(person.key)),
        }
    }
}

/// The staff, as holders of tags.
pub struct Staff<'a>(Namer<'a>);

impl<'a> Staff<'a> {
    pub fn new(people: &'a [Person]) -> Self {
        Self(Namer::new(people))
    }

    /// In order of time. `decisions` are the tag's own, in the order in which they were made.
    pub fn claims(&self, key: TagKey, tag: &Tag, decisions: &[&BadgeDecision]) -> Vec<Claim> {
        let found = self.0.look_up(tag).ok();
        let candidates = found.as_ref().map_or(&[][..], |(_, people)| people);
        if tag.kind == TagKind::Settled {
            return candidates
                .iter()
                .map(|it| Claim { tag: key, person: Some(it.key), minutes: 0..i32::MAX })
                .collect();
        }
        let chosen = |decision: &BadgeDecision| self.0.with_id(decision.person.as_deref()?);
        let holder_on = |date: NaiveDate| {
            let decided = |yields: bool| {
                let mut standing = decisions.iter().rev().filter(|it| it.yields == yields && it.dates.contains(&date));
                standing.find_map(|decision| match decision.person {
                    None => Some(Holder::Dismissed),
                    Some(_) => chosen(decision).filter(|person| person.is_employed(date)).map(Holder::Person),
                })
            };
            let by_staff = || match found.as_ref().map(|(key, people)| holders_on(date, key, people))?[..] {
                [only] => Some(Holder::Person(only)),
                _ => None,
            };
            decided(false).or_else(by_staff).or_else(|| decided(true)).unwrap_or(Holder::Nobody)
        };

        let involved = candidates.iter().copied().chain(decisions.iter().filter_map(|decision| chosen(decision)));
        let of_rows = involved
            .flat_map(Person::staff_rows)
            .flat_map(|it| [it.since, it.hired, it.left.and_then(|it| it.succ_opt())]);
        let of_decisions = decisions.iter().flat_map(|it| [Some(*it.dates.start()), it.dates.end().succ_opt()]);
        let mut turns: Vec<NaiveDate> = of_rows.chain(of_decisions).flatten().filter(|it| it.year() < 4000).collect();
        turns.sort_unstable();

        let mut holder = holder_on(NaiveDate::from_ymd_opt(1900, 1, 1).unwrap_or_default());
        let (mut claims, mut since) = (Vec::new(), 0);
        for date in turns {
            let next = holder_on(date);
            if next.key() != holder.key() {
                let turn = handover(holder, next, date);
                claims.extend(holder.key().map(|person| Claim { tag: key, person, minutes: since..turn }));
                (holder, since) = (next, turn);
            }
        }
        claims.extend(holder.key().map(|person| Claim { tag: key, person, minutes: since..i32::MAX }));
        claims
    }

    /// Why a punch of that date is nobody's.
    pub fn why_nobodys(&self, tag: &Tag, date: NaiveDate) -> Text {
        let names = quoted(&tag.label());
        let ids = |people: &[&Person]| {
            Text::join(", ", BTreeSet::from_iter(people.iter().map(|person| &person.id)).into_iter().take(5))
        };
        let (key, people) = match (self.0.look_up(tag), tag.kind) {
            (Ok(found), _) => found,
            (Err(doubted), _) if !doubted.is_empty() => {
                return text!(row_person_in_doubt, names, is_one = doubted.len() == 1, ids = ids(&doubted));
            }
            (_, TagKind::Id | TagKind::Settled) => return text!(row_unknown_id, id = names),
            (_, kind) => return text!(row_unknown_person, names, is_badge = kind == TagKind::Badge),
        };
        match &holders_on(date, &key, &people)[..] {
            several @ [_, _, ..] => text!(row_several_people, names, ids = ids(several)),
            _ => text!(row_not_held_on_date, names, ids = ids(&people), date),
        }
    }
}

/// A badge passes from one person to another, so the date decides. A name or a document is its only holder's on any date of their
/// employment, as is a badge on dates for which they have no other.
fn holders_on<'a>(date: NaiveDate, key: &Key, people: &[&'a Person]) -> Candidates<'a> {
    let has_it = |person: &&Person| match people {
        [_] => {
            let is_their_badge = |row: &StaffRow| row.badge.as_ref().is_some_and(|badge| number_key(badge) == *key);
            let row = person.on(date);
            row.badge.is_none() || is_their_badge(row) || !person.staff_rows().any(is_their_badge)
        }
        _ => keys_of(person.on(date)).contains(key),
    };
    people.iter().copied().filter(|person| person.is_employed(date)).filter(has_it).collect()
}

/// The minute at which a tag changes hands, around the midnight that starts `date`. A last shift may end on the next morning, and
/// someone may be early for a first one.
fn handover(from: Holder, to: Holder, date: NaiveDate) -> i32 {
    let span = |holder, date| match holder {
        Holder::Person(person) => Some(person.shift(date).map_or((NOON, NOON), |shift| shift.span())),
        _ => None,
    };
    let until = span(from, date - Days::new(1)).map(|(_, end)| ((end - DAY).max(0) + LATE).min(NOON));
    let since = span(to, date).map(|(start, _)| start - EARLY);
    let minute = match (until, since) {
        (Some(until), Some(since)) => until.min(since.max(until - LATE)),
        (Some(until), None) if matches!(to, Holder::Nobody) => until,
        (None, Some(since)) if matches!(from, Holder::Nobody) => since.min(0),
        _ => 0,
    };
    midnight(date) + minute
}
