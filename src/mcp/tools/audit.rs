//! The tool for the audit trail.

use chrono::{DateTime, Utc};
use ponto_service::{
    Answer,
    audit::{EventKind, Search, Trail, audit},
    parse_date,
    people::Contents,
    settings::Settings,
};
use ponto_text::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    arguments::{given, optional},
    tool::{Call, Reads},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ConsultAudit {
    /// Only entries by or about this person: part of a name, an e-mail or an id.
    nome_colaborador: Option<String>,
    tipo: Option<EventKind>,
    /// The first day, as YYYY-MM-DD.
    data_inicio: Option<String>,
    /// The last day, as YYYY-MM-DD.
    data_fim: Option<String>,
    /// Only the changes to this day, YYYY-MM-DD, whenever they were made.
    dia: Option<String>,
    /// For the next page: `quando` of the oldest entry shown.
    antes_de: Option<DateTime<Utc>>,
}

impl Reads for ConsultAudit {
    const NAME: &str = "consultar_auditoria";
    const TITLE: &str = "The audit trail";
    const LIST: Option<&str> = Some("registros");
    type Fields = Trail;

    fn describe(_: &Settings, _: Option<&Contents>) -> String {
        "Lists the audit trail, newest first: loads (carga), requests (solicitacao), decisions (aprovacao, rejeicao), a request's other steps (andamento), \
    changes of the rules (regras), months closed and reopened (fechamento, reabertura), policy documents (documento), tokens and sign-ins (acesso) and SQL queries \
    (consulta), each with who, when, how it was confirmed, and before and after. Its dates are those on which things were \
    done, not those of the punches."
        .to_owned()
    }

    fn read(self, call: Call) -> Result<Answer<Trail>> {
        let search = Search {
            person: given(self.nome_colaborador),
            kind: self.tipo,
            from: optional(self.data_inicio, "data_inicio", parse_date)?,
            to: optional(self.data_fim, "data_fim", parse_date)?,
            before: self.antes_de,
            day: optional(self.dia, "dia", parse_date)?,
        };
        audit(&call.service.folder, call.caller, &search)
    }
}
