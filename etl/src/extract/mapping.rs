//! Says which columns of a table of punches or intervals mean what.

use ponto_text::{Error, SerdeFault, Text, of_serde, text};
use serde::Deserialize;
use toml::{Table, Value};

use super::{DateOrder, heading_key};

/// The columns that may name a person, in the order in which they are tried.
pub(crate) const WHO: [&str; 4] = ["person", "person 2", "person 3", "person 4"];

/// For a mapping of punches that names none.
const DIRECTION_HEADINGS: [&str; 8] =
    ["Log Type", "Direction", "In/Out", "Sentido", "E/S", "Entrada/Saída", "Tipo", "Type"];

/// One heading, or several that mean the same.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Value")]
struct Headings(Vec<String>);

impl TryFrom<Value> for Headings {
    type Error = SerdeFault;

    fn try_from(value: Value) -> Result<Self, SerdeFault> {
        let values = match value {
            Value::Array(values) => values,
            one => vec![one],
        };
        let headings: Option<Vec<String>> = values.iter().map(|value| value.as_str().map(str::to_owned)).collect();
        headings.map(Self).ok_or_else(|| text!(file_mapping_not_headings).into())
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mapping {
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    pub(super) is_users: bool,
    person: Option<Headings>,
    /// In place of `person`, for numbers on a clock, which must not be taken for ids.
    badge: Option<Headings>,
    date: Option<Headings>,
    time: Option<Headings>,
    /// Whether the punch at `time` is in or out.
    direction: Option<Headings>,
    start: Option<Headings>,
    end_date: Option<Headings>,
    end: Option<Headings>,
    /// Only to tell an interval of over a day from a short one, where there is no `end_date`.
    duration: Option<Headings>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) utc: bool,
}

impl Mapping {
    /// The built-in ones, with a company's own laid over them.
    pub fn all(own: Table) -> Result<Vec<Self>, Text> {
        let mut all: Table =
            include_str!("../../mappings.toml").parse().map_err(|cause| Error::internal(cause).message)?;
        for (name, keys) in own.clone() {
            match (all.get_mut(&name), keys) {
                (Some(Value::Table(built_in)), Value::Table(keys)) => built_in.extend(keys),
                (_, keys) => drop(all.insert(name, keys)),
            }
        }
        let read = |(name, keys): (String, Value)| {
            let mapping: Self = keys
                .try_into()
                .map_err(|cause| text!(file_mapping_fault, name = &name, fault = of_serde(cause.message())))?;
            let is_interval = mapping.start.is_some() && mapping.end.is_some();
            if mapping.person.is_some() == mapping.badge.is_some() || mapping.time.is_some() == is_interval {
                return Err(text!(file_mapping_incomplete, name));
            }
            let usual = || Headings(DIRECTION_HEADINGS.map(str::to_owned).into());
            let direction = mapping.time.is_some().then(|| mapping.direction.clone().unwrap_or_else(usual));
            Ok(Self { is_users: own.contains_key(&name), name, direction, ..mapping })
        };
        all.into_iter().map(read).collect()
    }

    pub(crate) fn is_by_badge(&self) -> bool {
        self.person.is_none()
    }

    /// Each of its columns that a header has, with its index; nothing, if one that it needs is missing. Of a heading that
    /// comes twice the first counts, as an export's custom columns come last.
    pub(super) fn columns(&self, keys: &[String]) -> Option<Vec<(&'static str, usize)>> {
        let indexes = |headings: &Option<Headings>| -> Vec<usize> {
            let headings = headings.iter().flat_map(|headings| &headings.0);
            let wanted = headings.map(|heading| heading_key(heading)).filter(|key| !key.is_empty());
            wanted.filter_map(|wanted| keys.iter().position(|key| *key == wanted)).collect()
        };
        let mut columns: Vec<_> = WHO.into_iter().zip([indexes(&self.person), indexes(&self.badge)].concat()).collect();
        let is_named = !columns.is_empty();
        for (name, headings, is_needed) in [
            ("time", &self.time, true),
            ("start", &self.start, true),
            ("end", &self.end, true),
            ("date", &self.date, false),
            ("end_date", &self.end_date, false),
            ("duration", &self.duration, false),
            ("direction", &self.direction, false),
        ] {
            match indexes(headings).into_iter().find(|index| columns.iter().all(|(_, taken)| taken != index)) {
                Some(index) => columns.push((name, index)),
                None if is_needed && headings.is_some() => return None,
                None => {}
            }
        }
        is_named.then_some(columns)
    }
}
