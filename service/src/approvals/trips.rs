//! Where a person's earlier trips stand.

use chrono::Utc;
use ponto_attendance::requests::{Details, Request, RequestKind, RequestStatus};
use ponto_sql::Reader;
use ponto_text::Result;

fn trips(history: &[Request]) -> impl Iterator<Item = &Request> {
    history.iter().filter(|it| it.details.tipo == RequestKind::Viagem)
}

/// Those that are booked, or whose fare is still held.
pub(super) fn in_force(history: &[Request], counts_pending: bool) -> Vec<Request> {
    let is_in_force = |it: &&Request| match it.status {
        RequestStatus::Reservado | RequestStatus::Aprovado => true,
        status => counts_pending && status == RequestStatus::Pendente,
    };
    trips(history).filter(is_in_force).filter(|it| !it.hold_has_lapsed(Utc::now())).cloned().collect()
}

/// One trip may be several requests, as holds lapse. The last word on any of them is the one that stands.
pub(super) fn approved(reader: &Reader, history: &[Request]) -> Result<Vec<Details>> {
    let mut words = Vec::new();
    for trip in trips(history) {
        // The first step is its opening, which is nobody's approval.
        words.extend(reader.steps(trip.id)?.into_iter().skip(1).map(|step| (step.at, step.status, &trip.details)));
    }
    words.sort_by_key(|(at, ..)| *at);
    let mut standing: Vec<Details> = Vec::new();
    for (_, status, trip) in words {
        match status {
            RequestStatus::Aprovado => standing.push(trip.clone()),
            _ => standing.retain(|it| (&it.destino, it.period()) != (&trip.destino, trip.period())),
        }
    }
    Ok(standing)
}
