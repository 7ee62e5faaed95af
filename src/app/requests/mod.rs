//! Requests for leave, work abroad, trips and tickets: one mechanism, whose rules are in `attendance`.

mod checking;
mod deciding;
mod draft;
mod listing;
mod opening;
mod plan;

pub(crate) use checking::{Asked, Verdicts};
pub(crate) use deciding::{Decision, Step};
pub(crate) use draft::Draft;
pub(crate) use listing::{RequestFilter, Requests};
pub(crate) use plan::RequestEffect;
use ponto_attendance::{
    Person,
    requests::{Details, Request, RequestKind},
};
use ponto_error::{Code, Error, Result, quoted};
use ponto_governance::Access;
use ponto_sql::Reader;

use super::audit::word;

/// A ticket is between its author and HR, so a manager does not see it.
fn person_of<'a>(request: &Request, access: &Access<'a>) -> Option<&'a Person> {
    let is_own = access.caller.is_some_and(|me| me.key == request.person || Some(me.key) == request.requester);
    access
        .person(request.person)
        .filter(|_| request.details.tipo != RequestKind::Chamado || is_own || access.sees_everyone())
}

fn find_request<'a>(id: i64, reader: &Reader, access: &Access<'a>) -> Result<(&'a Person, Request)> {
    reader.request(id)?.and_then(|request| Some((person_of(&request, access)?, request))).ok_or_else(|| {
        let unknown =
            Error::new(Code::NotFound, format!("There is no request {id}."), "List the requests for their ids.");
        access.conceal(unknown, &format!("request {id}"))
    })
}

/// "exterior from 2026-10-05 to 2026-11-15, in PT".
fn in_words(details: &Details) -> String {
    let dates = match (details.data_inicio, details.data_fim) {
        (Some(first), Some(last)) if first < last => format!(" from {first} to {last}"),
        (first, _) => first.map(|first| format!(" on {first}")).unwrap_or_default(),
    };
    let rest = [
        details.meio_periodo.map(|half| format!("half a day ({})", word(half))),
        details.pais.as_ref().map(|code| format!("in {code}")),
        details.destino.as_ref().map(|city| format!("to {}", quoted(city))),
        details.tarifa.as_ref().map(|fare| format!("fare {} at {:.2}", quoted(&fare.id), fare.valor)),
        details.categoria.as_ref().map(|category| format!("about {}", quoted(category))),
    ];
    rest.into_iter().flatten().fold(word(details.tipo) + &dates, |text, part| format!("{text}, {part}"))
}
