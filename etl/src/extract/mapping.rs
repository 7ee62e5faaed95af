//! Says which columns of a table mean what.

use std::sync::LazyLock;

use ponto_text::{Text, of_serde, text};
use serde::Deserialize;
use toml::{Table, Value};

use super::{
    DateOrder, FileKind,
    headings::{BUILT_IN, BUILT_IN_TEXT, keys_of},
};

/// The keys that say whose a punch is, and those that say when. A company's own key of either takes the place of all the built-in ones.
pub(super) const WHO: [&str; 3] = ["id", "person", "badge"];
const WHEN: [&[&str]; 3] = [&["time"], &["start", "end"], &["punches"]];

#[derive(Clone, PartialEq)]
pub(super) enum Place {
    /// By its key.
    Heading(String),
    /// From 0.
    Position(usize),
}

#[derive(Clone)]
pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) places: Vec<Place>,
    /// The company named it.
    pub(super) is_own: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum Origin {
    Company,
    /// The company's, when it read an earlier table that had these headings.
    Remembered(Vec<String>),
    #[default]
    BuiltIn,
}

#[derive(Clone, Default)]
pub struct Mapping {
    pub(crate) name: String,
    pub(super) origin: Origin,
    pub(super) kind: FileKind,
    pub(super) keys: Vec<Key>,
    /// It is only for tables of so many columns.
    pub(super) width: Option<usize>,
    pub(crate) date_order: Option<DateOrder>,
    pub(crate) utc: bool,
}

/// The keys that name no column.
#[derive(Deserialize)]
struct Options {
    columns: Option<usize>,
    date_order: Option<DateOrder>,
    #[serde(default)]
    utc: bool,
}

const OPTIONS: [&str; 4] = ["kind", "columns", "date_order", "utc"];

impl Mapping {
    /// In the order of their file.
    pub(super) fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Mapping>> = LazyLock::new(|| {
            let read = |name: &String| Mapping::read(name, own_kind(name).unwrap_or_default(), &Table::new()).ok();
            let mut all: Vec<Mapping> = BUILT_IN.keys().filter_map(read).collect();
            all.sort_by_cached_key(|mapping| BUILT_IN_TEXT.find(&format!("\n[{}]", mapping.name)));
            all
        });
        &ALL
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        Self::built_in().iter().find(|mapping| mapping.name == name)
    }

    /// From the `[mappings]` of its settings.
    pub fn of_company(all: Table) -> Result<Vec<Self>, Text> {
        let read = |(name, keys): (String, Value)| {
            let fault = |fault| text!(file_mapping_fault, name = &name, fault);
            let keys: Table = keys.try_into().map_err(|cause| fault(of_serde(cause.message())))?;
            let kind = match keys.get("kind").map(Value::as_str) {
                None | Some(Some("marcacoes")) => Some(FileKind::Marcacoes),
                Some(kind) => kind.and_then(own_kind),
            };
            let known = || Text::join(", ", FileKind::OWN.map(FileKind::name).into_iter().chain(["marcacoes"]));
            let kind = kind.ok_or_else(|| fault(text!(file_mapping_unknown_kind, known = known())))?;
            Ok(Self { origin: Origin::Company, ..Self::read(&name, kind, &keys)? })
        };
        all.into_iter().map(read).collect()
    }

    /// The company's keys, laid over those of the built-in mapping of that name or kind.
    fn read(name: &str, kind: FileKind, own: &Table) -> Result<Self, Text> {
        let fault = |fault| text!(file_mapping_fault, name, fault);
        if let Some(key) = own.keys().find(|key| kind.keys().chain(OPTIONS).all(|known| known != *key)) {
            return Err(fault(text!(
                file_mapping_unknown_key,
                key,
                known = Text::join(", ", kind.keys().chain(OPTIONS).map(|it| format!("`{it}`")))
            )));
        }
        let is_table = kind == FileKind::Marcacoes;
        let base =
            if is_table { Some(name).filter(|it| own_kind(it).is_none() && *it != "words") } else { Some(kind.name()) };
        let names_any = |keys: &[&str]| keys.iter().any(|key| own.contains_key(*key));
        let is_displaced = |key: &str| {
            let has_another = |group: &&[&str]| !group.contains(&key) && names_any(group);
            (WHO.contains(&key) && names_any(&WHO)) || (WHEN.concat().contains(&key) && WHEN.iter().any(has_another))
        };
        let mut keys = Vec::new();
        for name in kind.keys() {
            let built_in = || BUILT_IN.get(base?)?.get(name).filter(|_| !(is_table && is_displaced(name)));
            if let Some(value) = own.get(name).or_else(built_in) {
                let places = places(value).ok_or_else(|| fault(text!(file_mapping_not_headings, key = name)))?;
                keys.push(Key { name, places, is_own: own.contains_key(name) });
            }
        }
        let has = |name: &&str| keys.iter().any(|key| key.name == *name);
        let whens: Vec<_> = WHEN.iter().filter(|group| group.iter().any(has)).collect();
        if is_table && !(WHO.iter().any(has) && matches!(whens[..], [only] if only.iter().all(has))) {
            return Err(text!(file_mapping_incomplete, name));
        }
        if has(&"time") && !has(&"direction") {
            keys.extend(places(&"$direction".into()).map(|places| Key { name: "direction", places, is_own: false }));
        }
        let Options { columns, date_order, utc } =
            own.clone().try_into().map_err(|cause: toml::de::Error| fault(of_serde(cause.message())))?;
        Ok(Self { name: name.to_owned(), origin: Origin::BuiltIn, kind, keys, width: columns, date_order, utc })
    }

    pub(super) fn key(&self, name: &str) -> Option<&Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    /// Whether the company named its columns only by their positions.
    pub(super) fn is_by_position(&self) -> bool {
        let mut own = self.keys.iter().filter(|key| key.is_own).flat_map(|key| &key.places).peekable();
        own.peek().is_some() && own.all(|place| matches!(place, Place::Position(_)))
    }
}

/// The staff's column that a heading means.
pub(crate) fn staff_column(heading: &str) -> Option<&'static str> {
    let (place, template) = (Place::Heading(super::heading_key(heading)), FileKind::Colaboradores.template());
    let staff = Mapping::named(FileKind::Colaboradores.name())?;
    staff
        .keys
        .iter()
        .find(|key| key.places.contains(&place))
        .map(|key| key.name)
        .filter(|name| template.split(',').any(|it| it == *name))
}

fn own_kind(name: &str) -> Option<FileKind> {
    FileKind::OWN.into_iter().find(|kind| kind.name() == name)
}

/// From a heading, a position counted from 1, or a list of them.
fn places(value: &Value) -> Option<Vec<Place>> {
    match value {
        Value::String(heading) => {
            Some(keys_of(heading).into_iter().filter(|key| !key.is_empty()).map(Place::Heading).collect())
        }
        Value::Integer(position) => Some(vec![Place::Position(usize::try_from(*position).ok()?.checked_sub(1)?)]),
        Value::Array(values) => Some(values.iter().map(places).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}
