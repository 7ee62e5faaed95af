//! Whom a tag names, on whatever date.

use std::{
    cell::OnceCell,
    collections::{HashMap, HashSet},
};

use smallvec::SmallVec;

use super::tag::{Tag, TagKind, number};
use crate::{
    fold::fold,
    people::{Person, StaffRow},
};

/// In the order in which they are tried.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Id(String),
    Email(String),
    /// A badge, a CPF or a PIS.
    Number(String),
    /// The first ten digits of a CPF, which is all that some old clocks have room for.
    CpfStart(String),
    Name(String),
}

pub(super) fn number_key(text: &str) -> Key {
    Key::Number(number(text).unwrap_or_else(|| text.to_uppercase()))
}

pub(super) fn keys_of(row: &StaffRow) -> Vec<Key> {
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
        TagKind::Names | TagKind::IdFirst => vec![Key::Id(cell.to_owned()), Key::Email(cell.to_lowercase())],
    };
    keys.push(number_key(cell));
    // An old clock's field for a PIS may hold a CPF, after a 9 or an 8.
    match cell.as_bytes() {
        [b'9', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(number_key(&cell[1..])),
        [b'8', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(Key::CpfStart(cell[1..11].to_owned())),
        _ => {}
    }
    if kind != TagKind::Badge {
        keys.push(Key::Name(fold(cell)));
    }
    keys.retain(|key| *key != Key::Number(String::new()));
    keys
}

pub(super) type Candidates<'a> = SmallVec<[&'a Person; 1]>;

/// The staff, by all that a file may call them.
pub(super) struct Namer<'a> {
    people: &'a [Person],
    by_id: HashMap<&'a str, &'a Person>,
    /// Who ever had each other key. It is made when first needed, which for a batidas file is never.
    by_key: OnceCell<HashMap<Key, Candidates<'a>>>,
    first_names: OnceCell<HashSet<String>>,
}

impl<'a> Namer<'a> {
    pub(super) fn new(people: &'a [Person]) -> Self {
        let by_id = people.iter().filter(|person| !person.is_withdrawn).map(|it| (it.id.as_str(), it)).collect();
        Self { people, by_id, by_key: OnceCell::new(), first_names: OnceCell::new() }
    }

    pub(super) fn with_id(&self, id: &str) -> Option<&'a Person> {
        self.by_id.get(id).copied()
    }

    fn with_key(&self, key: Key) -> Option<(Key, Candidates<'a>)> {
        if let Key::Id(id) = &key {
            return self.with_id(id).map(|person| (key, [person].into()));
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
        all.get(&key).cloned().map(|people| (key, people))
    }

    fn is_a_first_name(&self, word: &str) -> bool {
        let first = |person: &&Person| words(&person.latest().name).into_iter().next();
        self.first_names.get_or_init(|| self.by_id.values().filter_map(first).collect()).contains(word)
    }

    /// The first key that the tag could be and that anybody ever had, with those people. Another system's numbers may be Ponto's ids
    /// or badges only by chance, so one is passed over if it is both, or if the row's name is plainly someone else's. The error has
    /// the people who were passed over.
    pub(super) fn look_up(&self, tag: &Tag) -> Result<(Key, Candidates<'a>), Vec<&'a Person>> {
        let is_name = |cell: &&str| !cell.contains(|c: char| c == '@' || c.is_ascii_digit());
        let written = tag.text.split('\t').filter(is_name).collect::<Vec<_>>().join(" ");
        let (name, mut doubted) = (words(&written), Vec::new());
        for (index, cell) in tag.text.split('\t').enumerate() {
            let mut found = keys_in(cell, tag.kind).into_iter().filter_map(|key| self.with_key(key));
            let Some(first) = found.next() else { continue };
            let is_sure = tag.kind != TagKind::Names && (index == 0 || tag.kind != TagKind::IdFirst);
            if is_sure || is_name(&cell) || cell.contains('@') {
                return Ok(first);
            }
            let rival = found.find(|(_, people)| people.iter().all(|it| it.key != first.1[0].key));
            let fit = likeness(&name, &first.1);
            match rival {
                None if fit > 0 || !name.first().is_some_and(|word| self.is_a_first_name(word)) => return Ok(first),
                None => {}
                Some(rival) => match likeness(&name, &rival.1).cmp(&fit) {
                    std::cmp::Ordering::Less => return Ok(first),
                    std::cmp::Ordering::Greater => return Ok(rival),
                    std::cmp::Ordering::Equal => doubted.extend(rival.1),
                },
            }
            doubted.extend(first.1);
        }
        // A first name and a last may have a column each.
        let is_split = matches!(tag.kind, TagKind::Names | TagKind::IdFirst) && !name.is_empty();
        is_split.then(|| self.with_key(Key::Name(fold(&written)))).flatten().ok_or(doubted)
    }
}

fn words(name: &str) -> Vec<String> {
    fold(name).split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1).map(str::to_owned).collect()
}

/// How many of a name's words one of these people has, if they have its first. A clock cuts the last one short.
fn likeness(name: &[String], people: &[&Person]) -> usize {
    let of_row = |row: &StaffRow| {
        let own = words(&row.name);
        let count = name.iter().filter(|word| own.iter().any(|it| it.starts_with(*word))).count();
        if name.first().is_some_and(|first| own.contains(first)) { count } else { 0 }
    };
    people.iter().flat_map(|person| person.staff_rows()).map(of_row).max().unwrap_or(0)
}
