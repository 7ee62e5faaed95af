//! Turns a [`Text`] into words, for one reader on one front.

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDateTime};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    table,
    text::{DateForm, Text, Variables},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "pt")]
    Portuguese,
}

/// Where the reader is. A message selects on `$front` where its next step differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    Terminal,
    /// An MCP client, or Ponto's own assistant on a terminal.
    Agent,
    Page,
}

/// By default: English, on a terminal, with the default data folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    pub front: Front,
    /// The data folder, unless it is the default. A command in a hint must name it too.
    pub data: Option<String>,
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(locale: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(locale.parse().into_iter().collect());
    // Unicode's marks of direction would end up in terminals and files.
    bundle.set_use_isolating(false);
    // The build has already parsed it.
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed));
    bundle
}

impl Language {
    /// From `pt`, `pt-BR` or `pt_BR.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "pt" => Some(Self::Portuguese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        if self == Self::English { "en" } else { "pt" }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> =
            LazyLock::new(|| bundle("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
        static PORTUGUESE: LazyLock<Bundle> =
            LazyLock::new(|| bundle("pt-PT", include_str!(concat!(env!("OUT_DIR"), "/pt.ftl"))));
        // Portugal's plural is what Brazilians write too: "0 dias". Unicode's rule for Brazil has "0 dia".
        if self == Self::English { &ENGLISH } else { &PORTUGUESE }
    }
}

impl Voice {
    pub fn say(&self, text: &Text) -> String {
        let is_english = self.language == Language::English;
        match text {
            Text::Plain(text) => text.clone(),
            Text::Number(number) => number.to_string(),
            Text::Message { key, variables } => self.message(key, variables),
            Text::Minutes { minutes } if is_english => minutes.to_string(),
            Text::Minutes { minutes } => {
                format!(
                    "{}{}h{:02}",
                    if *minutes < 0 { "-" } else { "" },
                    minutes.unsigned_abs() / 60,
                    minutes.unsigned_abs() % 60
                )
            }
            Text::Decimal { digits } if is_english => digits.clone(),
            Text::Decimal { digits } => digits.replace('.', ","),
            Text::Date { at, form } => self.date(*at, *form),
            Text::Joined { separator, parts } => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
            Text::Table { rows } => table::draw(rows, |cell| self.say(cell)),
            Text::Packed { line } => serde_json::from_str(line).map_or_else(|_| line.clone(), |text| self.say(&text)),
        }
    }

    /// As JSON, with each [`Text`] in it said.
    pub fn json(&self, value: &impl Serialize) -> Value {
        let mut json = serde_json::to_value(value).unwrap_or_default();
        self.say_within(&mut json);
        json
    }

    fn say_within(&self, json: &mut Value) {
        let is_marked =
            json.as_object().and_then(|fields| fields.keys().next()).is_some_and(|key| key.starts_with('@'));
        if is_marked && let Ok(text) = Text::deserialize(&*json) {
            *json = Value::String(self.say(&text));
        }
        match json {
            Value::Array(items) => items.iter_mut().for_each(|item| self.say_within(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.say_within(field)),
            _ => {}
        }
    }

    /// For keys that are made while Ponto runs: those of the page, and of a command's help. A variable is left as `{$name}`.
    pub fn look_up(&self, key: &str) -> Option<String> {
        self.language
            .bundle()
            .has_message(key.trim_end_matches(".hint"))
            .then(|| self.message(key, &Variables::default()))
    }

    fn message(&self, key: &str, variables: &Variables) -> String {
        let bundle = self.language.bundle();
        let pattern = match key.split_once('.') {
            Some((key, part)) => bundle.get_message(key).and_then(|it| it.get_attribute(part)).map(|it| it.value()),
            None => bundle.get_message(key).and_then(|it| it.value()),
        };
        let Some(pattern) = pattern else {
            // A stored message that this version no longer has still shows its figures.
            let said = variables.iter().map(|(name, value)| format!(" {name}={}", self.say(value)));
            return key.to_owned() + &said.collect::<String>();
        };
        let mut arguments = FluentArgs::new();
        arguments.set("front", ["terminal", "agent", "page"][self.front as usize]);
        arguments.set("ponto", self.program());
        for (name, value) in variables {
            match value {
                // As a number, it can choose a plural.
                Text::Number(number) if number.unsigned_abs() < 1 << 53 => {
                    arguments.set(&**name, FluentValue::from(*number))
                }
                other => arguments.set(&**name, self.say(other)),
            }
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// How a command for this data folder starts, ready to be pasted into a shell.
    fn program(&self) -> String {
        match self.data.as_ref().filter(|_| self.front != Front::Page) {
            None => "ponto".to_owned(),
            Some(folder) if folder.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) => {
                format!("ponto --data {folder}")
            }
            Some(folder) => format!("ponto --data '{}'", folder.replace('\'', r"'\''")),
        }
    }

    fn date(&self, at: NaiveDateTime, form: DateForm) -> String {
        let [english, portuguese] = match form {
            DateForm::Day | DateForm::WithWeekday => ["%F", "%d/%m/%Y"],
            DateForm::Month => ["%Y-%m", "%m/%Y"],
            DateForm::Short => ["%m-%d", "%d/%m"],
            DateForm::WithMinutes => ["%F %R", "%d/%m/%Y %R"],
            DateForm::WithSeconds => ["%F %T", "%d/%m/%Y %T"],
            DateForm::TimeAlone => ["%R", "%R"],
        };
        let date = at.format(if self.language == Language::English { english } else { portuguese });
        match form {
            DateForm::WithWeekday => {
                format!("{date} {}", self.say(&crate::text!(weekday, day = at.weekday().to_string())))
            }
            _ => date.to_string(),
        }
    }
}
