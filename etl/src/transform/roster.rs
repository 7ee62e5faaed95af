//! Joins a file's rows to the people in the store.

use polars::prelude::*;
use ponto_attendance::Person;
use ponto_error::{Error, Result, quoted};

use super::cells;
use crate::extract::{Chunk, Row};

const ID: &str = "colaborador_id";

pub(crate) struct Roster<'a> {
    pub(crate) people: &'a [Person],
    /// Each id, with its place in `people`.
    places: DataFrame,
}

/// Who each row of a chunk is about.
pub(super) struct Joined(Vec<Option<u32>>);

impl<'a> Roster<'a> {
    pub(crate) fn new(people: &'a [Person]) -> Result<Self> {
        let ids: Vec<&str> = people.iter().map(|person| person.id.as_str()).collect();
        let places =
            df!(ID => ids, "place" => (0..people.len() as u32).collect::<Vec<_>>()).map_err(Error::internal)?;
        Ok(Self { people, places })
    }

    pub(super) fn join(&self, chunk: &Chunk) -> Result<Joined> {
        let Some(ids) = chunk.column(ID) else { return Ok(Joined(Vec::new())) };
        let join = || -> PolarsResult<_> {
            let rows = ids.apply_mut(cells::id).with_name(ID.into()).into_column().into_frame();
            let in_order = JoinArgs { maintain_order: MaintainOrderJoin::Left, ..JoinArgs::new(JoinType::Left) };
            Ok(rows.join(&self.places, [ID], [ID], in_order, None)?.column("place")?.u32()?.iter().collect())
        };
        join().map(Joined).map_err(Error::internal)
    }
}

impl Joined {
    /// The person's place in the roster.
    pub(super) fn person(&self, row: Row) -> Result<u32, String> {
        self.0[row.place].ok_or_else(|| match row.cell(ID) {
            "" => cells::empty(ID),
            id => format!("{ID} {} is in no colaboradores file.", quoted(id)),
        })
    }
}
