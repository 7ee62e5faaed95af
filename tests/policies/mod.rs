//! Policy documents, and the search in them.

mod evaluation;
mod fidelity;
mod formats;
mod model;
mod search;

use serde_json::Value;

use crate::harness::Ponto;

const TIME: &str = "# Ponto\n\n## 1. Jornada\n\nA jornada vai das 08:00 às 17:00.\n\n\
    ## 2. Tolerância de atraso\n\nHá **5 minutos** de tolerância na entrada.\n\n\
    ### 2.1 Correções\n\nAs solicitações de correção são aprovadas pelo gestor.\n";
const GARAGE: &str = "# Facilities\n\n## Parking\n\nEach employee has one space in the garage.\n\n\
    ## Insurance\n\nThe company insures every laptop against theft.\n";

/// With two short documents, and no staff.
fn library() -> Ponto {
    let ponto = Ponto::new();
    ponto.write("docs/ponto.md", TIME);
    ponto.write("docs/office/facilities.md", GARAGE);
    ponto.ok(&["policy", "add", "docs"]);
    ponto
}

/// The section that is quoted first, or null.
#[track_caller]
fn best(ponto: &Ponto, question: &str) -> Value {
    let answer = ponto.ok(&["policy", "search", question]);
    assert_eq!(answer["found"], answer["passages"][0].is_object(), "{answer}");
    answer["passages"][0]["section"].clone()
}
