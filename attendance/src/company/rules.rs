//! A company's rules, and how to find its sites, agreements and schedules by name.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, NaiveDate, Utc};
use ponto_text::{Text, quoted, text};
use serde::Serialize;

use super::{
    employer::Employer,
    schedule::{DEFAULT_SCHEDULE, EXEMPT, Schedule},
    site::Site,
    terms::{Agreement, BankTerms, RuleSet, Terms},
};
use crate::fold::fold;

/// Raise it with any change of code that can move a figure: stores then work their open periods out again.
pub const RULES_VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// For whoever has no site, and no agreement.
    #[serde(flatten)]
    pub(super) own_site: Site,
    #[serde(flatten)]
    pub(super) own_agreement: Agreement,
    pub(super) schedules: BTreeMap<String, Schedule>,
    pub(super) sites: BTreeMap<String, Site>,
    pub(super) agreements: BTreeMap<String, Agreement>,
}

/// The name that is meant, whatever its case, accents or spacing: "São Paulo" is `sao_paulo`. Or else the fault.
pub(super) fn named<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str, Text> {
    let bare = |name: &str| fold(name).replace([' ', '_', '-'], "");
    let is_like = |key: fn(&str) -> String| {
        let typed = key(typed);
        known.clone().find(|name| key(name) == typed)
    };
    let found = known.clone().find(|name| *name == typed).or_else(|| is_like(fold)).or_else(|| is_like(bare));
    found.ok_or_else(|| {
        text!(value_not_defined, typed = quoted(typed), count = known.clone().count(), known = Text::join(", ", known))
    })
}

impl Rules {
    pub fn site_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.sites.keys().map(String::as_str)
    }

    pub fn agreement_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.agreements.keys().map(String::as_str)
    }

    pub fn schedule_names(&self) -> BTreeSet<&str> {
        self.schedules.keys().map(String::as_str).chain([DEFAULT_SCHEDULE, EXEMPT]).collect()
    }

    pub fn has_site(&self, name: &str) -> bool {
        self.sites.contains_key(name)
    }

    pub fn site_named(&self, typed: &str) -> Result<&str, Text> {
        named(typed, self.site_names())
    }

    pub fn agreement_named(&self, typed: &str) -> Result<&str, Text> {
        named(typed, self.agreement_names())
    }

    pub fn schedule_named(&self, typed: &str) -> Result<&str, Text> {
        named(typed, self.schedule_names().iter().copied())
    }

    /// With no site, the company itself.
    pub fn employer(&self, site: Option<&str>) -> &Employer {
        &self.site(site).employer
    }

    #[inline]
    pub(super) fn site(&self, name: Option<&str>) -> &Site {
        name.and_then(|name| self.sites.get(name)).unwrap_or(&self.own_site)
    }

    /// The terms of the company and of each agreement, on a date and after it.
    pub(crate) fn all_terms(&self, from: NaiveDate) -> impl Iterator<Item = &Terms> {
        self.agreements.values().chain([&self.own_agreement]).flat_map(move |agreement| agreement.from(from))
    }

    /// The hour bank's terms, for each agreement and time in which there is one.
    pub fn banks(&self) -> impl Iterator<Item = BankTerms> {
        self.all_terms(NaiveDate::MIN).filter_map(|terms| terms.bank(false))
    }

    /// Whether any schedule settles its hours by the week.
    pub fn has_weekly_hours(&self) -> bool {
        self.schedules.values().any(Schedule::is_weekly)
    }

    pub fn has_a_zone(&self) -> bool {
        self.own_site.timezone.is_some()
    }

    /// The company's date at a moment, if it has a zone.
    pub fn date_at(&self, moment: DateTime<Utc>) -> Option<NaiveDate> {
        self.own_site.timezone.map(|zone| moment.with_timezone(&zone.0).date_naive())
    }

    pub fn is_holiday_anywhere(&self, date: NaiveDate) -> bool {
        self.sites.values().chain([&self.own_site]).any(|site| site.is_holiday(date))
    }

    /// Nothing, for someone who does not punch.
    #[inline]
    pub(super) fn schedule(&self, name: &str, terms: &Terms) -> Option<&Schedule> {
        static SIMPLE: Schedule = Schedule::on_weekdays(9);
        static CLT: Schedule = Schedule::on_weekdays(8);
        match (self.schedules.get(name), terms.rules) {
            (Some(defined), _) => Some(defined),
            _ if name == EXEMPT => None,
            (None, RuleSet::Simple) => Some(&SIMPLE),
            (None, RuleSet::Clt) => Some(&CLT),
        }
    }
}
