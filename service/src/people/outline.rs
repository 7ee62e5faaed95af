//! What the store holds, in outline, as far as one caller may know it.

use chrono::NaiveDate;
use ponto_attendance::Period;
use ponto_text::Result;
use serde::Serialize;

use super::who::Who;
use crate::folder::View;

#[derive(Serialize)]
pub struct Contents {
    /// Nobody, for the local operator.
    pub me: Option<Who>,
    pub is_hr: bool,
    pub people: usize,
    /// Nothing, for a caller who may not use analytics.
    pub teams: Option<Vec<String>>,
    pub period: Option<Period>,
    pub today: NaiveDate,
    pub is_synthetic: bool,
}

pub fn contents(View { reader, settings, access, today, .. }: &View) -> Result<Contents> {
    let teams = match access.check_may_query(&settings.gate.policy) {
        Err(_) => None,
        Ok(()) if access.sees_everyone() => Some(reader.teams()?),
        Ok(()) => Some(reader.aggregates_of(access.visible())?.teams()),
    };
    Ok(Contents {
        me: access.caller.map(|me| Who::on(me, *today)),
        is_hr: access.sees_everyone(),
        people: access.visible().len(),
        teams,
        period: reader.period()?,
        today: *today,
        is_synthetic: reader.synthetic()?.is_some(),
    })
}
