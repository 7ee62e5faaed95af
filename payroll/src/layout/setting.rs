//! A `[layouts.NAME]` table.

use std::collections::BTreeMap;

use ponto_attendance::{Event, Rules, from_setting};
use ponto_text::{SerdeFault, Text, quoted, text};
use serde::Deserialize;
use toml::{Table, Value};

use super::field::{Field, Part};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub(super) is_shipped: bool,
    pub(super) fields: Vec<Field>,
    /// With none, the fields follow one another.
    pub(super) separator: Option<char>,
    #[serde(default)]
    pub(super) header: Vec<String>,
    #[serde(default)]
    pub(super) hours: Hours,
    /// Empty, for two decimals that are implied.
    #[serde(default = "comma")]
    pub(super) decimal_mark: String,
    /// The payroll system's own codes: for the company, for each site that has another, and by id for each person who has another.
    pub(super) company: Option<Code>,
    #[serde(default)]
    pub(super) sites: BTreeMap<String, Code>,
    #[serde(default)]
    pub(super) people: BTreeMap<String, Code>,
    /// Nothing, for an event that is left out on purpose.
    #[serde(skip)]
    pub(super) codes: BTreeMap<Event, Option<String>>,
}

fn comma() -> String {
    ",".to_owned()
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Hours {
    #[default]
    Decimal,
    #[serde(rename = "hh,mm")]
    WithMinutes,
    Minutes,
}

/// Written with quotes or, as a number, without.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Code(pub(super) String);

impl TryFrom<Value> for Code {
    type Error = SerdeFault;

    fn try_from(value: Value) -> Result<Self, SerdeFault> {
        match value {
            Value::String(code) if !code.trim().is_empty() => Ok(Self(code)),
            Value::Integer(code @ 0..) => Ok(Self(code.to_string())),
            _ => Err(text!(layout_bad_code).into()),
        }
    }
}

impl Layout {
    /// Those that Ponto ships, and the company's own, which are laid over them.
    pub fn all(own: Table, rules: &Rules) -> Result<Vec<Self>, Text> {
        let shipped: Table = include_str!("../../layouts.toml").parse().unwrap_or_default();
        let mut all: BTreeMap<String, Table> = from_setting(shipped.clone().into(), "layouts")?;
        for (name, keys) in from_setting::<BTreeMap<String, Table>>(own.into(), "layouts")? {
            all.entry(name).or_default().extend(keys);
        }
        let read = |(name, keys): (String, Table)| {
            Ok(Self { is_shipped: shipped.contains_key(&name), ..Self::read(name, keys, rules)? })
        };
        all.into_iter().map(read).collect()
    }

    fn read(name: String, mut keys: Table, rules: &Rules) -> Result<Self, Text> {
        let table = format!("layouts.{name}");
        let within = |fault| text!(settings_in, table = &table, fault);
        let codes: Table = from_setting(keys.remove("codes").unwrap_or_else(|| Table::new().into()), &table)?;
        let mut layout = Self { name, ..from_setting(keys.into(), &table)? };
        for (name, code) in codes {
            let event = Event::named(&name).ok_or_else(|| within(text!(layout_no_such_event, name = quoted(&name))))?;
            let code = Some(code).filter(|code| code.as_bool() != Some(false));
            let code = code.map(|code| from_setting::<Code>(code, &format!("{table}.codes.{name}"))).transpose()?;
            layout.codes.insert(event, code.map(|code| code.0));
        }
        for (site, code) in std::mem::take(&mut layout.sites) {
            let site = rules.site_named(&site).map_err(|fault| within(text!(layout_no_such_site, fault)))?;
            layout.sites.insert(site.to_owned(), code);
        }
        let is_ascii_mark = |mark: char| mark.is_ascii() && !mark.is_alphanumeric() && !"\r\n\"".contains(mark);
        if !["", ",", "."].contains(&layout.decimal_mark.as_str()) || !layout.separator.is_none_or(is_ascii_mark) {
            return Err(within(text!(layout_bad_marks)));
        }
        match layout.fields.iter().any(|field| field.has(Part::Quantity)) {
            true => Ok(layout),
            false => Err(within(text!(layout_has_no_quantity))),
        }
    }
}
