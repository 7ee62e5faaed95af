//! Whose each tag is, and when. It follows the staff rows in force on each date, unless HR has decided otherwise.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, HashMap},
};

use chrono::{Datelike, Days, NaiveDate};
use ponto_text::{Text, quoted, text};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::tag::{Tag, TagKey, TagKind, number};
use crate::{
    fold::fold,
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

/// In the order in which they are tried.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    Email(String),
    /// A badge, a CPF or a PIS.
    Number(String),
    /// The first ten digits of a CPF, which is all that some old clocks have room for.
    CpfStart(String),
    Name(String),
}

fn number_key(text: &str) -> Key {
    Key::Number(number(text).unwrap_or_else(|| text.to_uppercase()))
}

fn keys_of(row: &StaffRow) -> Vec<Key> {
    let mut keys = vec![Key::Name(fold(&row.name))];
    keys.extend(row.email.as_ref().map(|email| Key::Email(email.to_lowercase())));
    keys.extend([&row.badge, &row.cpf, &row.pis].into_iter().flatten().map(|text| number_key(text)));
    keys.extend(row.cpf.as_ref().and_then(|cpf| cpf.get(..10)).map(|start| Key::CpfStart(start.to_owned())));
    keys
}

/// All that a cell could be.
fn keys_in(cell: &str, kind: TagKind) -> Vec<Key> {
    let mut keys = match kind {
        TagKind::Id | TagKind::Settled => return vec![Key::Id(cell.to_owned())],
        TagKind::Badge => Vec::new(),
        TagKind::Names => vec![Key::Id(cell.to_owned()), Key::Email(cell.to_lowercase())],
    };
    keys.push(number_key(cell));
    // An old clock's field for a PIS may hold a CPF, after a 9 or an 8.
    match cell.as_bytes() {
        [b'9', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(number_key(&cell[1..])),
        [b'8', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(Key::CpfStart(cell[1..11].to_owned())),
        _ => {}
    }
    if kind == TagKind::Names {
        keys.push(Key::Name(fold(cell)));
    }
    keys.retain(|key| *key != Key::Number(String::new()));
    keys
}

type Candidates<'a> = SmallVec<[&'a Person; 1]>;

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

/// The staff, by all that a file may call them.
pub struct Roster<'a> {
    people: &'a [Person],
    by_id: HashMap<&'a str, &'a Person>,
    /// Who ever had each other key. It is made when first needed, which for a batidas file is never.
    by_key: OnceCell<HashMap<Key, Candidates<'a>>>,
}

impl<'a> Roster<'a> {
    pub fn new(people: &'a [Person]) -> Self {
        let on_the_staff = people.iter().filter(|person| !person.is_withdrawn);
        Self { people, by_id: on_the_staff.map(|it| (it.id.as_str(), it)).collect(), by_key: OnceCell::new() }
    }

    fn with_key(&self, key: &Key) -> Option<Candidates<'a>> {
        if let Key::Id(id) = key {
            return self.by_id.get(id.as_str()).map(|person| [*person].into());
        }
        let all = self.by_key.get_or_init(|| {
            let mut all: HashMap<Key, Candidates> = HashMap::new();
            for person in self.people.iter().filter(|person| !person.is_withdrawn) {
                for key in person.staff_rows().flat_map(keys_of) {
                    let holders = all.entry(key).or_default();
                    if holders.last().is_none_or(|last| last.key != person.key) {
                        holders.push(person);
                    }
                }
            }
            all
        });
        all.get(key).cloned()
    }

    /// The first key that the tag could be and that anybody ever had, with those people.
    fn look_up(&self, tag: &Tag) -> Option<(Key, Candidates<'a>)> {
        let mut keys = tag.text.split('\t').flat_map(|cell| keys_in(cell, tag.kind));
        keys.find_map(|key| self.with_key(&key).map(|people| (key, people)))
    }

    /// In order of time. `decisions` are the tag's own, in the order in which they were made.
    pub fn claims(&self, key: TagKey, tag: &Tag, decisions: &[&BadgeDecision]) -> Vec<Claim> {
        let found = self.look_up(tag);
        let candidates = found.as_ref().map_or(&[][..], |(_, people)| people);
        if tag.kind == TagKind::Settled {
            return candidates
                .iter()
                .map(|it| Claim { tag: key, person: Some(it.key), minutes: 0..i32::MAX })
                .collect();
        }
        let chosen = |decision: &BadgeDecision| self.by_id.get(decision.person.as_deref()?).copied();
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
        let Some((key, people)) = self.look_up(tag) else {
            return match tag.kind {
                TagKind::Id | TagKind::Settled => text!(row_unknown_id, id = names),
                kind => text!(row_unknown_person, names, is_badge = kind == TagKind::Badge),
            };
        };
        let ids = |people: &[&Person]| {
            Text::join(", ", BTreeSet::from_iter(people.iter().map(|person| &person.id)).into_iter().take(5))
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
