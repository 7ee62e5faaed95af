//! `[requests]`: the limits, and the policy sections that they cite.

use std::collections::BTreeMap;

use ponto_attendance::{
    from_setting,
    requests::{Finding, Limits},
};
use ponto_text::{Text, text};
use toml::{Table, Value};

pub(super) const DEFAULTS: &str = include_str!("requests.toml");

pub struct RequestSettings {
    pub limits: Limits,
    /// By kind and check: a document's name, and a section.
    pub citations: BTreeMap<(String, String), (String, String)>,
}

/// Each layer is laid over those before it, key by key.
pub(super) fn read(layers: [Table; 3]) -> Result<RequestSettings, Text> {
    let (mut merged, mut citations) = (Table::new(), BTreeMap::new());
    layers.into_iter().for_each(|layer| lay_over(&mut merged, layer));
    for (kind, limits) in merged.iter_mut() {
        let Some(cited) = limits.as_table_mut().and_then(|limits| limits.remove("cite")) else { continue };
        let table = format!("requests.{kind}.cite");
        for (check, text) in from_setting::<BTreeMap<String, String>>(cited, &table)? {
            if !Finding::CHECKS.contains(&check.as_str()) {
                return Err(text!(settings_unknown_check, table, check, known = Finding::CHECKS.join(", ")));
            }
            let (document, section) = text
                .split_once(['§', '#'])
                .ok_or_else(|| text!(settings_citation_form, table = &table, check = &check))?;
            citations.insert((kind.clone(), check), (document.trim().to_owned(), section.trim().to_owned()));
        }
    }
    Ok(RequestSettings { limits: from_setting(Value::Table(merged), "[requests]")?, citations })
}

fn lay_over(base: &mut Table, layer: Table) {
    for (key, value) in layer {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => lay_over(below, above),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}
