//! One correction for a whole team.

use ponto_attendance::fold;
use ponto_text::{Code, Result, fail, quoted};

use super::corrections::{AskedCorrection, CorrectionPlan};
use crate::folder::View;

/// For each of the team's people on that date whom the caller sees, and whose day it fits. Nobody approves
/// their own, so with `approve` the caller is left out.
pub(crate) fn for_team(view: &View, team: &str, asked: &AskedCorrection) -> Result<Vec<AskedCorrection>> {
    let (date, mut all) = (asked.date, Vec::new());
    let members =
        view.access.visible().iter().filter(|it| it.is_employed(date) && fold(&it.on(date).team) == fold(team));
    for person in members.filter(|it| !asked.approve || view.caller.person.as_ref() != Some(&it.id)) {
        let own = AskedCorrection { person: person.id.clone(), ..asked.clone() };
        match CorrectionPlan::to_open(view, &own) {
            Ok(_) if person.leave_on(date).is_some() => {}
            Ok(_) => all.push(own),
            // Their day has no such hours, or has its punches.
            Err(misfit) if [Code::InvalidArgument, Code::NotFound].contains(&misfit.code) => {}
            Err(error) => return Err(error),
        }
    }
    if all.is_empty() { Err(fail!(NotFound, correction_team_has_none, team = quoted(team), date)) } else { Ok(all) }
}
