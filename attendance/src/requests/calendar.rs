//! One calendar of a person: their leave, their work abroad and their trips, from files and requests alike.

use ponto_text::{Text, quoted, text};

use super::{Case, Details, Finding, RequestStatus};
use crate::{
    fold::fold,
    people::{Leave, LeaveKind},
    time::{Period, periods_meet},
};

/// Work abroad is work, so leave may be taken during it. Work abroad may not be asked for during leave.
pub(super) fn overlap(case: &Case, wanted: &Leave) -> Option<Finding> {
    let is_abroad = |leave: &Leave| leave.kind == LeaveKind::Exterior;
    let mut others = case.leaves_of(case.person).filter(|other| is_abroad(wanted) || !is_abroad(other));
    let clash = others.find(|other| other.meets(wanted)).map(of_leave);
    match clash.or_else(|| of_trip(case, &wanted.days, None)) {
        None if is_abroad(wanted) => None,
        clash => Some(finding(clash)),
    }
}

pub(super) fn overlap_of_trip(case: &Case, trip: &Details) -> Option<Finding> {
    let days = trip.period()?;
    let clash = case.leaves_of(case.person).find(|other| periods_meet(&other.days, &days)).map(of_leave);
    clash.or_else(|| of_trip(case, &days, trip.destino.as_deref())).map(|clash| finding(Some(clash)))
}

fn finding(clash: Option<Text>) -> Finding {
    Finding::new("overlap", "", clash.is_none().into(), clash.unwrap_or_else(|| text!(finding_no_overlap)))
}

fn of_leave(other: &Leave) -> Text {
    let (first, last) = other.days.clone().into_inner();
    match other.kind {
        LeaveKind::Exterior => text!(finding_abroad_overlap, first, last),
        leave => text!(finding_overlap, leave, first, last),
    }
}

/// Until one is booked, another to the same city is the same trip at another fare.
fn of_trip(case: &Case, days: &Period, city: Option<&str>) -> Option<Text> {
    case.trips.iter().find_map(|other| {
        let (its_days, its_city) = (other.details.period()?, other.details.destino.as_deref()?);
        let is_the_same =
            city.is_some_and(|city| fold(city) == fold(its_city)) && other.status != RequestStatus::Reservado;
        let (id, first, last) = (other.id, *its_days.start(), *its_days.end());
        (periods_meet(&its_days, days) && !is_the_same)
            .then(|| text!(finding_trip_overlap, id, city = quoted(its_city), first, last))
    })
}
