//! The store at one moment, as one caller may see it.

use std::sync::Arc;

use chrono::{Local, NaiveDate, Utc};
use ponto_attendance::Rules;
use ponto_governance::Access;
use ponto_sql::{People, Reader};
use ponto_text::{Result, fail};

use super::rules::{rules_in_force, stored_company};
use crate::{caller::Caller, settings::Settings};

pub struct View<'a> {
    pub(crate) reader: &'a Reader<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) rules: Arc<Rules>,
    /// With the id of the person whom their name was found to mean.
    pub(crate) caller: Caller,
    /// All of them, whether or not the caller may see their data.
    pub(crate) everyone: &'a People,
    /// Roles are read with the data, so a change of manager holds from the next call.
    pub(crate) access: Access<'a>,
    pub(crate) today: NaiveDate,
}

impl View<'_> {
    pub(crate) fn open<T>(
        settings: &Settings,
        reader: &Reader,
        caller: &Caller,
        look: impl FnOnce(&View) -> Result<T>,
    ) -> Result<T> {
        let rules = rules_in_force(settings, reader)?;
        let (everyone, today) = (reader.people(&rules)?, today(settings, reader, &rules)?);
        let access = Access::new(&everyone, caller.person.as_deref(), &settings.hr, today)?;
        let caller = Caller { person: access.caller.map(|me| me.id.clone()), via: caller.via };
        look(&View { reader, settings, rules, caller, everyone: &everyone, access, today })
    }

    /// Or the id itself, if it is nobody's. Any colleague may know who decided something of theirs.
    pub(crate) fn name_of(&self, id: &str) -> String {
        self.everyone.iter().find(|person| person.id == id).map_or(id, |person| &person.latest().name).to_owned()
    }

    /// As the settings spell it.
    pub(crate) fn site_named(&self, typed: &str) -> Result<String> {
        self.rules.site_named(typed).map(str::to_owned).map_err(|fault| fail!(NotFound, site_unknown, fault))
    }
}

/// The date that stands for today, if it is not the clock's: a setting, or else a synthetic company's last day.
pub(crate) fn fixed_today(settings: &Settings, reader: &Reader) -> Result<Option<NaiveDate>> {
    Ok(settings.today.or(stored_company(reader)?.map(|company| company.to)))
}

pub(crate) fn today(settings: &Settings, reader: &Reader, rules: &Rules) -> Result<NaiveDate> {
    let on_the_clock = || rules.date_at(Utc::now()).unwrap_or_else(|| Local::now().date_naive());
    Ok(fixed_today(settings, reader)?.unwrap_or_else(on_the_clock))
}
