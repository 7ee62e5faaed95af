//! HR's changes to the company's settings: what each would move, and making it.

use std::{fs, io::Write, sync::Arc};

use ponto_attendance::{Rules, touched_dates};
use ponto_governance::role_holder;
use ponto_payroll::put_in_place;
use ponto_text::{Error, Result, Text, fail, text};
use serde::Serialize;
use serde_json::{Value, json};

use super::editing::{Edit, apply, as_json};
use crate::{
    answer::Answer,
    caller::Caller,
    events::{Author, EventKind, SettingChanged},
    folder::{DataFolder, check_names, follow_rules_by, rules_in_force, stored_company},
    loads::Moves,
    settings::Settings,
};

/// The others say where data may go, and are for whoever runs Ponto.
const SECTIONS: [&str; 6] = ["company", "sites", "agreements", "schedules", "layouts", "roles"];

#[derive(Serialize)]
pub(crate) struct Configured {
    configuracao: Vec<SettingChanged>,
    /// Only in a preview.
    #[serde(flatten)]
    moves: Option<Moves>,
}

/// The sections that HR may change, with what a synthetic company brings of its own.
pub fn configuration(folder: &DataFolder, caller: &Caller) -> Result<Value> {
    folder.check_is_hr(caller)?;
    let (mut all, own) = (sections(defaults(folder)?)?, sections(&folder.settings.text)?);
    for section in SECTIONS {
        let mut keys = all[section].as_object().cloned().unwrap_or_default();
        keys.extend(own[section].as_object().cloned().unwrap_or_default());
        all[section] = keys.into();
    }
    Ok(SECTIONS.into_iter().map(|section| (section, all[section].take())).collect())
}

fn defaults(folder: &DataFolder) -> Result<&'static str> {
    Ok(folder.read_if_stored(stored_company)?.map_or("", |company| company.settings()))
}

fn sections(text: &str) -> Result<Value> {
    Ok(as_json(&toml::Value::Table(text.parse().map_err(Error::internal)?)))
}

/// The settings as they would be, which have been checked as far as they can be without the staff.
fn edited(folder: &DataFolder, edits: &[Edit]) -> Result<(Settings, Arc<Rules>, Vec<SettingChanged>)> {
    let (text, mut changes) = (&folder.settings.text, Vec::new());
    let (mut document, before) = (text.parse().map_err(Error::internal)?, sections(text)?);
    for edit @ Edit { path, value } in edits {
        let refused = || fail!(InvalidArgument, configuration_not_a_key, key = path.join("."));
        if !(2..=4).contains(&path.len())
            || !SECTIONS.contains(&path[0].as_str())
            || path.iter().any(|it| it.trim().is_empty())
        {
            return Err(refused());
        }
        let old = path.iter().fold(&before, |table, key| &table[key]);
        if old != value && !(old.is_object() && *value == json!({})) {
            apply(&mut document, edit).ok_or_else(refused)?;
            changes.push(SettingChanged { chave: path.clone(), antes: old.clone(), depois: value.clone() });
        }
    }
    if changes.is_empty() {
        return Err(fail!(InvalidArgument, configuration_unchanged));
    }
    let checked = folder.settings.with_text(document.to_string()).and_then(|settings| {
        let rules = settings.rules(defaults(folder)?)?.rules;
        settings.layouts(&rules)?;
        Ok((settings, Arc::new(rules), changes))
    });
    checked.map_err(not_saved)
}

/// The file is as it was, so nobody need go and mend it.
fn not_saved(cause: Error) -> Error {
    let fault = match &cause.message {
        Text::Message { variables, .. } => {
            variables.iter().find(|(name, _)| name == "fault").map(|(_, fault)| fault.clone())
        }
        _ => None,
    };
    match fault {
        Some(fault) => fail!(InvalidArgument, configuration_refused, fault),
        None => fail!(InvalidArgument, configuration_in_use, fault = cause.message),
    }
}

fn describe(changes: &[SettingChanged]) -> Text {
    Text::lines(changes.iter().map(Text::from))
}

pub(crate) fn preview_configuration(folder: &DataFolder, edits: &[Edit]) -> Result<Answer<Configured>> {
    let ((settings, rules, configuracao), mut moves) = (edited(folder, edits)?, Moves::default());
    if folder.read_if_stored(|reader| Ok(!reader.is_empty()?))? {
        moves = folder.rehearse(|writer| {
            let before = writer.basis(&rules_in_force(&folder.settings, writer)?)?;
            check_names(&writer.people(&rules)?, &rules, &json!(*before.rules)).map_err(not_saved)?;
            for entry in &settings.hr {
                role_holder(&before.people, entry).map_err(not_saved)?;
            }
            let Some(dates) = touched_dates(&json!(*before.rules), &json!(*rules)) else { return Ok(Moves::default()) };
            Ok(Moves::of(&writer.measure_again(Some(&before), &rules, &dates)?))
        })?;
    }
    let result = Text::paragraphs([describe(&configuracao), moves.describe()]);
    Ok(Answer { result, fields: Configured { configuracao, moves: Some(moves) } })
}

/// The file is written inside the store's transaction, so that the change is never taken for somebody else's.
pub(crate) fn configure(folder: &DataFolder, author: &Author, edits: &[Edit]) -> Result<Answer<Configured>> {
    let ((settings, _, configuracao), path) = (edited(folder, edits)?, folder.settings.file());
    let fields = Configured { configuracao, moves: None };
    // A link keeps leading to the file.
    let path = fs::canonicalize(&path).unwrap_or(path);
    let put = |text: &str| put_in_place(&path, |file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()));
    let mut is_written = false;
    let done = folder.open_or_create_store()?.write(|writer| {
        if folder.settings.changed_text()?.is_some() {
            return Err(fail!(ConfirmationVoid, action_has_changed));
        }
        put(&settings.text)?;
        is_written = true;
        author.record(writer, EventKind::Regras, None, &fields)?;
        if writer.is_empty()? { Ok(()) } else { follow_rules_by(author, &settings, writer).map(drop) }
    });
    if done.is_err() && is_written {
        put(&folder.settings.text)?;
    }
    done.map(|()| Answer { result: Text::lines([text!(configuration_saved), describe(&fields.configuracao)]), fields })
}
