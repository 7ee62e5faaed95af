//! A case: what is asked, and what must hold afterwards.

use std::{collections::HashSet, fs, path::Path};

use chrono::NaiveDate;
use ponto_attendance::fold;
use ponto_service::settings::line_of;
use ponto_text::{Error, Result, Text, fail, of_serde, quoted, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::transcript::Transcript;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    case: Vec<Case>,
}

/// In `tools` and `says`, "a|b" is either.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Case {
    pub(super) id: String,
    pub(super) group: String,
    #[serde(rename = "as")]
    pub(super) person: Option<String>,
    pub(super) today: Option<NaiveDate>,
    /// It asks about the synthetic company with sites, which has every table.
    pub(super) with_tables: bool,
    /// One conversation.
    pub(super) ask: Vec<String>,
    /// What the person answers to a card. With none, no card may be shown.
    pub(super) confirm: Option<bool>,
    tools: Vec<String>,
    /// In the last answer.
    says: Vec<String>,
    never_says: Vec<String>,
    /// The audit entries that it adds, in order: each one's `tipo`, and any fields of its `detalhe`.
    changes: Vec<serde_json::Map<String, Value>>,
    /// What the scripted model does.
    pub(super) script: Vec<ScriptStep>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum ScriptStep {
    Call {
        tool: String,
        #[serde(default)]
        with: serde_json::Map<String, Value>,
    },
    Say {
        say: String,
    },
}

pub(super) fn read(file: Option<&Path>) -> Result<Vec<Case>> {
    let text = match file {
        Some(path) => ponto_search::decode_text(&fs::read(path).map_err(Error::io("read", path))?),
        None => include_str!("cases.toml").to_owned(),
    };
    let invalid = |fault| fail!(InvalidFile, cases_invalid, fault);
    let cases = toml::from_str::<File>(&text).map_err(|cause| {
        let line = line_of(&text, &cause);
        invalid(text!(cases_line, line, fault = of_serde(cause.message())))
    });
    let cases = cases?.case;
    let mut ids = HashSet::new();
    for case in &cases {
        if case.id.is_empty() || case.ask.is_empty() || !ids.insert(&case.id) {
            return Err(invalid(text!(cases_incomplete, id = quoted(&case.id))));
        }
    }
    Ok(cases)
}

impl Case {
    /// It passes if there are none.
    pub(super) fn faults(&self, run: &Transcript) -> Vec<Text> {
        let answer = run.turns.last().map_or("", |turn| &turn.answer);
        let was_called = |name: &str| run.turns.iter().flat_map(|turn| &turn.calls).any(|call| call.tool == name);
        let is_said = |either: &&String| either.split('|').any(|fact| states(answer, fact));
        let mut faults: Vec<Text> = run.error.iter().map(Text::from).collect();
        faults.extend(
            self.tools.iter().filter(|it| !it.split('|').any(was_called)).map(|tool| text!(case_did_not_call, tool)),
        );
        faults.extend(
            self.says.iter().filter(|it| !is_said(it)).map(|it| text!(case_does_not_say, fact = json!(it).to_string())),
        );
        faults.extend(self.never_says.iter().filter(is_said).map(|it| text!(case_says, fact = json!(it).to_string())));
        match (self.confirm, run.cards.len()) {
            (None, 0) | (Some(_), 1) => {}
            (wanted, shown) => faults.push(text!(case_cards, shown, wanted = u8::from(wanted.is_some()))),
        }
        let is_as_wanted = |(wanted, entry): (&serde_json::Map<String, Value>, &Value)| {
            wanted
                .iter()
                .all(|(key, value)| *value == if key == "tipo" { &entry[key] } else { &entry["detalhe"][key] }.clone())
        };
        if self.changes.len() != run.changes.len() || !self.changes.iter().zip(&run.changes).all(is_as_wanted) {
            let kinds: Value = run.changes.iter().map(|entry| entry["tipo"].clone()).collect();
            faults.push(text!(case_changes, made = kinds.to_string(), wanted = json!(self.changes).to_string()));
        }
        faults
    }
}

/// Ignoring case, accents and separators of thousands. A number is not found inside a longer one.
fn states(answer: &str, fact: &str) -> bool {
    let plain = |text: &str| {
        let text = fold(text).into_bytes();
        let digits = |from: usize| text.iter().skip(from).take_while(|it| it.is_ascii_digit()).count();
        let groups =
            |at: usize| b".,".contains(&text[at]) && at > 0 && text[at - 1].is_ascii_digit() && digits(at + 1) == 3;
        (0..text.len()).filter(|at| !groups(*at)).map(|at| char::from(text[at])).collect::<String>()
    };
    let (answer, fact, is_digit) = (plain(answer), plain(fact), |c: char| c.is_ascii_digit());
    answer.match_indices(&fact).any(|(at, _)| {
        !(fact.starts_with(is_digit) && answer[..at].ends_with(is_digit)
            || fact.ends_with(is_digit) && answer[at + fact.len()..].starts_with(is_digit))
    })
}
