//! Finds the person whom a clock, or another system's export, means.

use std::collections::HashMap;

use chrono::{Days, NaiveDate};
use ponto_attendance::{Person, Posting, fold};
use ponto_error::quoted;

use super::cells;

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

/// A key, and the places of those who ever had it.
type Held = (Key, Vec<u32>);

pub(crate) struct Directory<'a> {
    people: &'a [Person],
    holders: HashMap<Key, Vec<u32>>,
    /// For names and for badges, the key that each text so far has turned out to be.
    known: [HashMap<String, Option<Held>>; 2],
    /// Those of them that mean one person on any date, as nearly all do.
    certain: [HashMap<String, u32>; 2],
}

fn number(text: &str) -> Key {
    Key::Number(cells::number(text).unwrap_or_else(|| text.to_uppercase()))
}

fn keys_of(person: &Person, posting: &Posting) -> Vec<Key> {
    let mut keys = vec![Key::Id(person.id.clone()), Key::Name(fold(&posting.name))];
    keys.extend(posting.email.as_ref().map(|email| Key::Email(email.to_lowercase())));
    keys.extend([&posting.badge, &posting.cpf, &posting.pis].into_iter().flatten().map(|text| number(text)));
    keys.extend(posting.cpf.as_ref().and_then(|cpf| cpf.get(..10)).map(|start| Key::CpfStart(start.to_owned())));
    keys
}

/// All that a cell could be.
fn keys_in(cell: &str, is_badge: bool) -> Vec<Key> {
    let cell = cells::id(cell);
    let mut keys = if is_badge { Vec::new() } else { vec![Key::Id(cell.to_owned()), Key::Email(cell.to_lowercase())] };
    keys.push(number(cell));
    // An old clock's field for a PIS may hold a CPF, after a 9 or an 8.
    match cell.as_bytes() {
        [b'9', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(number(&cell[1..])),
        [b'8', ..] if cell.len() == 12 && cell.is_ascii() => keys.push(Key::CpfStart(cell[1..11].to_owned())),
        _ => {}
    }
    keys.extend((!is_badge).then(|| Key::Name(fold(cell))));
    keys.retain(|key| *key != Key::Number(String::new()));
    keys
}

impl<'a> Directory<'a> {
    pub(crate) fn new(people: &'a [Person]) -> Self {
        let mut holders: HashMap<Key, Vec<u32>> = HashMap::new();
        for (person, place) in people.iter().zip(0..) {
            for key in person.postings().iter().flat_map(|posting| keys_of(person, posting)) {
                let places = holders.entry(key).or_default();
                places.extend((places.last() != Some(&place)).then_some(place));
            }
        }
        Self { people, holders, known: Default::default(), certain: Default::default() }
    }

    /// Whether it is anybody's, on any date.
    pub(crate) fn knows(&self, names: &str, is_badge: bool) -> bool {
        self.look_up(names, is_badge).is_some()
    }

    fn look_up(&self, names: &str, is_badge: bool) -> Option<Held> {
        let mut keys = names.split('\t').flat_map(|cell| keys_in(cell, is_badge));
        keys.find_map(|key| self.holders.get(&key).map(|places| (key, places.clone())))
    }

    /// The person's place among the people. `names` has a tab between its cells. A badge passes from one person to another,
    /// so where several have had it, the date decides; and it is nobody's once its holder has left.
    pub(crate) fn find(&mut self, names: &str, is_badge: bool, date: NaiveDate) -> Result<u32, String> {
        if let Some(place) = self.certain[usize::from(is_badge)].get(names) {
            return Ok(*place);
        }
        if !self.known[usize::from(is_badge)].contains_key(names) {
            let found = self.look_up(names, is_badge);
            if let Some(&[only]) = found.as_ref().map(|(_, places)| &places[..])
                && self.people[only as usize].postings().iter().all(|posting| posting.left.is_none())
            {
                self.certain[usize::from(is_badge)].insert(names.to_owned(), only);
            }
            self.known[usize::from(is_badge)].insert(names.to_owned(), found);
        }
        let shown = || quoted(&names.replace('\t', " / "));
        let Some((key, places)) = &self.known[usize::from(is_badge)][names] else {
            let columns = if is_badge { "cracha, cpf or pis" } else { "id, email, cracha, cpf, pis or nome" };
            return Err(format!("{} is nobody's {columns}. It loads once the person is added.", shown()));
        };
        // Someone's last shift may end on the day after they leave.
        let (eve, person) = (date - Days::new(1), |place: u32| &self.people[place as usize]);
        let has_it = |place: &u32, date| {
            person(*place).is_employed(date) && keys_of(person(*place), person(*place).on(date)).contains(key)
        };
        let holders_on = |date| places.iter().copied().filter(|place| has_it(place, date)).collect::<Vec<_>>();
        let holders = match places[..] {
            [only] if person(only).on(eve).left.is_none_or(|left| eve <= left) || person(only).is_employed(date) => {
                return Ok(only);
            }
            _ => Some(holders_on(date)).filter(|holders| !holders.is_empty()).unwrap_or_else(|| holders_on(eve)),
        };
        let ids = |places: &[u32]| {
            places.iter().take(5).map(|place| person(*place).id.as_str()).collect::<Vec<_>>().join(", ")
        };
        match holders[..] {
            [only] => Ok(only),
            [] => Err(format!(
                "{} is of id {}, but not on {date}. Correct admissao or demissao, or add its new holder.",
                shown(),
                ids(places)
            )),
            _ => Err(format!(
                "{} matches several people: ids {}. It loads once only one has it.",
                shown(),
                ids(&holders)
            )),
        }
    }
}
