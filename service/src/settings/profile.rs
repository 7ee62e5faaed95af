//! The keys of `[company]` that change no figure.

use ponto_attendance::take_setting;
use ponto_text::{Language, Text, text};
use toml::Table;

pub(super) struct Profile {
    pub(super) period_starts: u32,
    pub(super) language: Language,
}

impl Profile {
    pub(super) fn take(company: &mut Table) -> Result<Self, Text> {
        let period_starts = take_setting(company, "period_starts")?.unwrap_or(1);
        if !(1..=28).contains(&period_starts) {
            return Err(text!(settings_period_starts));
        }
        let tag = take_setting::<String>(company, "language")?;
        let language = tag.map_or(Some(Language::default()), |tag| Language::of_tag(&tag));
        let language =
            language.ok_or_else(|| text!(settings_in, table = "language", fault = text!(settings_language)))?;
        Ok(Self { period_starts, language })
    }
}
