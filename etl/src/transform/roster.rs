//! Finds the person whom a row names: by id in Ponto's own files, and by whatever a clock or another system's export has.

use std::{collections::HashMap, sync::OnceLock};

use chrono::{Days, NaiveDate};
use polars::prelude::{
    DataFrame, DataFrameJoinOps, IntoColumn, JoinArgs, JoinType, MaintainOrderJoin, PolarsResult, df,
};
use ponto_attendance::{Person, StaffRow, fold};
use ponto_text::{Error, Result, Text, quoted, text};

use super::cells;
use crate::extract::{Chunk, Row};

const ID: &str = "colaborador_id";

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

/// A key, and those who ever had it.
type Match = (Key, Vec<u32>);

/// A `u32` here is an index into `people`.
pub(crate) struct Roster<'a> {
    pub(crate) people: &'a [Person],
    /// Their ids as a column, for [`Self::join`].
    ids: DataFrame,
    /// Who ever had each key. It is made when first needed, which for a batidas file is never.
    holders: OnceLock<HashMap<Key, Vec<u32>>>,
    /// For names and for badges, the key that each text so far has turned out to be.
    known: [HashMap<String, Option<Match>>; 2],
    /// Those of them that mean one person on any date, as nearly all do.
    certain: [HashMap<String, u32>; 2],
}

/// Why a row's id finds nobody.
pub(super) fn unknown_id(row: Row) -> Text {
    match row.cell(ID) {
        "" => cells::empty(ID),
        id => text!(row_unknown_id, id = quoted(id)),
    }
}

fn number(text: &str) -> Key {
    Key::Number(cells::number(text).unwrap_or_else(|| text.to_uppercase()))
}

fn keys_of(person: &Person, staff_row: &StaffRow) -> Vec<Key> {
    let mut keys = vec![Key::Id(person.id.clone()), Key::Name(fold(&staff_row.name))];
    keys.extend(staff_row.email.as_ref().map(|email| Key::Email(email.to_lowercase())));
    keys.extend([&staff_row.badge, &staff_row.cpf, &staff_row.pis].into_iter().flatten().map(|text| number(text)));
    keys.extend(staff_row.cpf.as_ref().and_then(|cpf| cpf.get(..10)).map(|start| Key::CpfStart(start.to_owned())));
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
    if !is_badge {
        keys.push(Key::Name(fold(cell)));
    }
    keys.retain(|key| *key != Key::Number(String::new()));
    keys
}

impl<'a> Roster<'a> {
    pub(crate) fn new(people: &'a [Person]) -> Result<Self> {
        let ids: Vec<&str> = people.iter().map(|person| person.id.as_str()).collect();
        let ids = df!(ID => ids, "index" => Vec::from_iter(0..people.len() as u32)).map_err(Error::internal)?;
        Ok(Self { people, ids, holders: OnceLock::new(), known: Default::default(), certain: Default::default() })
    }

    fn holders_of(&self, key: &Key) -> Option<&Vec<u32>> {
        let all = self.holders.get_or_init(|| {
            let mut all: HashMap<Key, Vec<u32>> = HashMap::new();
            for (person, index) in self.people.iter().zip(0..) {
                for key in person.staff_rows().iter().flat_map(|staff_row| keys_of(person, staff_row)) {
                    let holders = all.entry(key).or_default();
                    if holders.last() != Some(&index) {
                        holders.push(index);
                    }
                }
            }
            all
        });
        all.get(key)
    }

    /// By the row's `colaborador_id`, and nothing else.
    pub(super) fn find_by_id(&self, row: Row) -> Result<&'a Person, Text> {
        match self.holders_of(&Key::Id(cells::id(row.cell(ID)).to_owned())) {
            Some(holders) => Ok(&self.people[holders[0] as usize]),
            None => Err(unknown_id(row)),
        }
    }

    /// As [`Self::find_by_id`], for all of a chunk's rows at once: a batidas file has millions.
    pub(super) fn join(&self, chunk: &Chunk) -> Result<Vec<Option<u32>>> {
        let Some(ids) = chunk.column(ID) else { return Ok(Vec::new()) };
        let join = || -> PolarsResult<_> {
            let rows = ids.apply_mut(cells::id).with_name(ID.into()).into_column().into_frame();
            let in_order = JoinArgs { maintain_order: MaintainOrderJoin::Left, ..JoinArgs::new(JoinType::Left) };
            Ok(rows.join(&self.ids, [ID], [ID], in_order, None)?.column("index")?.u32()?.iter().collect())
        };
        join().map_err(Error::internal)
    }

    /// Whether it is anybody's, on any date.
    pub(crate) fn knows(&self, names: &str, is_badge: bool) -> bool {
        self.look_up(names, is_badge).is_some()
    }

    fn look_up(&self, names: &str, is_badge: bool) -> Option<Match> {
        let mut keys = names.split('\t').flat_map(|cell| keys_in(cell, is_badge));
        keys.find_map(|key| self.holders_of(&key).map(|indexes| (key, indexes.clone())))
    }

    /// `names` has a tab between its cells. A badge passes from one person to another, so where several have had it, the
    /// date decides; and it is nobody's once its holder has left.
    pub(crate) fn find_by_names(&mut self, names: &str, is_badge: bool, date: NaiveDate) -> Result<u32, Text> {
        if let Some(index) = self.certain[usize::from(is_badge)].get(names) {
            return Ok(*index);
        }
        if !self.known[usize::from(is_badge)].contains_key(names) {
            let found = self.look_up(names, is_badge);
            if let Some(&[only]) = found.as_ref().map(|(_, indexes)| &indexes[..])
                && self.people[only as usize].staff_rows().iter().all(|staff_row| staff_row.left.is_none())
            {
                self.certain[usize::from(is_badge)].insert(names.to_owned(), only);
            }
            self.known[usize::from(is_badge)].insert(names.to_owned(), found);
        }
        let shown = || quoted(&names.replace('\t', " / "));
        let Some((key, indexes)) = &self.known[usize::from(is_badge)][names] else {
            return Err(text!(row_unknown_person, names = shown(), is_badge));
        };
        // Someone's last shift may end on the day after they leave.
        let (day_before, person) = (date - Days::new(1), |index: u32| &self.people[index as usize]);
        let has_it = |index: &u32, date| {
            person(*index).is_employed(date) && keys_of(person(*index), person(*index).on(date)).contains(key)
        };
        let holders_on = |date| indexes.iter().copied().filter(|index| has_it(index, date)).collect::<Vec<_>>();
        let holders = match indexes[..] {
            [only]
                if person(only).on(day_before).left.is_none_or(|left| day_before <= left)
                    || person(only).is_employed(date) =>
            {
                return Ok(only);
            }
            _ => Some(holders_on(date)).filter(|holders| !holders.is_empty()).unwrap_or_else(|| holders_on(day_before)),
        };
        let ids = |indexes: &[u32]| Text::join(", ", indexes.iter().take(5).map(|index| &person(*index).id));
        match holders[..] {
            [only] => Ok(only),
            [] => Err(text!(row_not_held_on_date, names = shown(), ids = ids(indexes), date)),
            _ => Err(text!(row_several_people, names = shown(), ids = ids(&holders))),
        }
    }
}
