//! The rows of an `afastamentos` file.

use ponto_attendance::{Leave, LeaveKind};
use ponto_sql::Facts;
use ponto_text::{Result, Text, quoted, text};

use super::{cells, dates::out_of_order, rows::Rows};
use crate::extract::heading_key;

pub(super) fn leaves(rows: &mut Rows) -> Result<Facts> {
    let rows = rows.read(|row, dates| {
        let person = cells::person(row)?;
        let (first, last) = (dates.required(row, "inicio")?, dates.required(row, "fim")?);
        if last < first {
            return Err(out_of_order(("inicio", first), ("fim", last)));
        }
        let cell = row.cell("tipo");
        let kind =
            kind_named(cell).ok_or_else(|| cells::not_one_of("tipo", cell, LeaveKind::ALL.map(LeaveKind::name)))?;
        let sold = cells::optional_text(row, "dias_abono")?.map_or(Ok(0), |cell| days_sold(&cell, kind))?;
        Ok((person, Leave { country: cells::optional_text(row, "pais")?, sold, ..Leave::new(kind, first..=last) }))
    })?;
    Ok(Facts::Leaves(rows))
}

/// By its name, or as people usually write it.
pub(super) fn kind_named(cell: &str) -> Option<LeaveKind> {
    let key = heading_key(cell);
    // "Licença-maternidade" and "Afastamento pelo INSS" start with a word that says no more.
    let bare = ["licenca", "lic", "afastamentopelo", "afastamentopor", "afastamento"]
        .iter()
        .find_map(|word| key.strip_prefix(word));
    Some(match bare.filter(|bare| !bare.is_empty()).unwrap_or(&key) {
        "maternidade" | "gestante" | "adocao" | "salariomaternidade" | "maternity" | "maternityleave" => {
            LeaveKind::Maternidade
        }
        "paternidade" | "paternity" | "paternityleave" => LeaveKind::Paternidade,
        "inss" | "auxiliodoenca" | "auxiliodoencainss" | "auxilioporincapacidadetemporaria" => LeaveKind::Inss,
        "suspensao" | "suspensaodisciplinar" | "suspension" => LeaveKind::Suspensao,
        "naoremunerada" | "semremuneracao" | "sremuneracao" | "semvencimento" | "semvencimentos" | "unpaidleave" => {
            LeaveKind::LicencaNaoRemunerada
        }
        "atestadomedico" | "atestadoacompanhamento" | "atestadoodontologico" | "medica" | "sickleave" => {
            LeaveKind::Atestado
        }
        "remunerada" | "casamento" | "gala" | "luto" | "nojo" | "obito" | "falecimento" | "doacaosangue"
        | "faltaabonada" | "folgaeleitoral" => LeaveKind::Licenca,
        "folgabancohoras" | "bancohoras" | "folgabh" | "compensacaobancohoras" => LeaveKind::FolgaBanco,
        "feriascoletivas" | "recesso" | "vacation" => LeaveKind::Ferias,
        _ => return LeaveKind::ALL.into_iter().find(|kind| heading_key(kind.name()) == key),
    })
}

fn days_sold(cell: &str, kind: LeaveKind) -> Result<u8, Text> {
    let days = cells::id(cell).parse().ok().filter(|days| *days == 0 || (kind == LeaveKind::Ferias && *days <= 10));
    days.ok_or_else(|| text!(row_not_days_sold, cell = quoted(cell)))
}
