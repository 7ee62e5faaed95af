//! Some of the people whom a caller sees.

use ponto_attendance::{Period, Person, fold};
use ponto_text::Result;
use serde::Deserialize;

use crate::folder::View;

/// With none of these, all.
#[derive(Default, Deserialize)]
pub struct Group {
    pub team: Option<String>,
    pub site: Option<String>,
    /// An id, or words of a name.
    pub name: Option<String>,
}

impl Group {
    /// As they are at the end of these dates, in order of name.
    pub(crate) fn among<'a>(&self, view: &View<'a>, dates: &Period) -> Result<Vec<&'a Person>> {
        let (site, typed) =
            (self.site.as_deref().map(|site| view.site_named(site)).transpose()?, self.name.as_deref().map(fold));
        let mut found = Vec::new();
        for person in view.access.visible() {
            let name = fold(&person.latest().name);
            let is_in = self.team.as_ref().is_none_or(|team| person.on(*dates.end()).team == *team)
                && (site.is_none() || person.site_in(dates) == site.as_deref())
                && typed
                    .as_ref()
                    .is_none_or(|typed| fold(&person.id) == *typed || typed.split(' ').all(|word| name.contains(word)));
            found.extend(is_in.then_some((name, *person)));
        }
        found.sort_by(|a, b| (&a.0, &a.1.id).cmp(&(&b.0, &b.1.id)));
        Ok(found.into_iter().map(|(_, person)| person).collect())
    }
}
