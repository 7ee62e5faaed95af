//! The kinds of file, and the columns of those that are Ponto's own.

use ponto_attendance::fold;
use schemars::JsonSchema;
use serde::Serialize;

/// In the order in which they load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Colaboradores,
    Afastamentos,
    Saldos,
    SaldosFerias,
    Tarifas,
    Batidas,
    Afd,
    Attlog,
    /// Any other table of punches or intervals, read through a mapping.
    Marcacoes,
    Ajustes,
}

/// A column's name, then the other headings that mean it, the likeliest first.
type Spellings = &'static str;

const PERSON: Spellings = "colaborador_id id_colaborador employee_id person_id funcionario_id matricula";
const DATE: Spellings = "data date dia day";

impl FileKind {
    /// Those whose columns Ponto defines.
    pub const OWN: [Self; 7] = [
        Self::Colaboradores,
        Self::Afastamentos,
        Self::Saldos,
        Self::SaldosFerias,
        Self::Tarifas,
        Self::Batidas,
        Self::Ajustes,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Colaboradores => "colaboradores",
            Self::Afastamentos => "afastamentos",
            Self::Batidas => "batidas",
            Self::Saldos => "saldos",
            Self::SaldosFerias => "saldos_ferias",
            Self::Tarifas => "tarifas",
            Self::Afd => "afd",
            Self::Attlog => "attlog",
            Self::Marcacoes => "marcacoes",
            Self::Ajustes => "ajustes",
        }
    }

    pub fn has_punches(self) -> bool {
        matches!(self, Self::Batidas | Self::Afd | Self::Attlog | Self::Marcacoes)
    }

    /// The column that a heading means.
    pub(crate) fn column(self, heading: &str) -> Option<&'static str> {
        known_columns(self, &[heading_key(heading)]).first().map(|(name, _)| *name)
    }

    /// The required columns, and the optional ones.
    fn columns(self) -> (&'static [Spellings], &'static [Spellings]) {
        match self {
            Self::Colaboradores => (
                &[
                    "id colaborador_id employee_id matricula",
                    "nome name nome_completo full_name",
                    "equipe team departamento department setor",
                ],
                &[
                    "cargo title job_title",
                    "gestor_id id_gestor manager_id",
                    "email",
                    "cpf",
                    "pis",
                    "cracha badge",
                    "jornada schedule",
                    "admissao data_admissao hire_date",
                    "demissao data_demissao termination_date",
                    "vigencia effective_date",
                    "contrato tipo_contrato contract contract_type",
                    "horas_semanais weekly_hours",
                    "cidade city",
                ],
            ),
            Self::Afastamentos => (
                &[PERSON, "tipo type", "inicio data_inicio start start_date", "fim data_fim end end_date"],
                &["pais country"],
            ),
            Self::Batidas => (
                &[PERSON, DATE, "entrada clock_in check_in in", "saida clock_out check_out out"],
                &[
                    "id",
                    "saida_almoco inicio_almoco lunch_out lunch_start",
                    "volta_almoco retorno_almoco fim_almoco lunch_in lunch_end",
                ],
            ),
            Self::Saldos => (&[PERSON, DATE, "saldo saldo_minutos balance balance_minutes"], &["vencimento expires"]),
            Self::SaldosFerias => {
                (&[PERSON, DATE, "horas_ferias leave_hours dias_ferias leave_days"], &["dias_ferias leave_days"])
            }
            Self::Tarifas => (
                &["id tarifa_id fare_id", "origem origin from", "destino destination to", "valor preco price fare"],
                &["companhia airline carrier", DATE],
            ),
            Self::Afd | Self::Attlog | Self::Marcacoes => (&[], &[]),
            Self::Ajustes => (
                &["id ajuste_id", PERSON, DATE, "campo field", "valor_proposto proposed_value"],
                &["motivo reason", "status situacao"],
            ),
        }
    }

    pub(super) fn all_with_columns() -> String {
        Self::OWN.map(|kind| format!("{} ({})", kind.name(), kind.required().join(", "))).join(", ")
    }

    pub(super) fn required(self) -> Vec<&'static str> {
        self.columns().0.iter().map(|spellings| name(spellings)).collect()
    }

    /// A header with all its columns, in the order in which people would fill them in.
    pub fn template(self) -> String {
        let (required, optional) = self.columns();
        let mut names: Vec<&str> = required.iter().chain(optional).map(|spellings| name(spellings)).collect();
        if self == Self::Batidas {
            names.retain(|name| *name != "id");
            names.sort_by_key(|name| *name == "saida");
        }
        names.join(",")
    }
}

fn name(spellings: Spellings) -> &'static str {
    spellings.split(' ').next().unwrap_or_default()
}

/// Each column of the kind that a header has, with its index.
pub(super) fn known_columns(kind: FileKind, keys: &[String]) -> Vec<(&'static str, usize)> {
    let (required, optional) = kind.columns();
    let find = |spellings: &Spellings| {
        let index =
            spellings.split(' ').find_map(|spelling| keys.iter().position(|key| *key == spelling.replace('_', "")));
        Some((name(spellings), index?))
    };
    let mut columns: Vec<_> = required.iter().chain(optional).filter_map(find).collect();
    // A balance in days stands in for the required one in hours, where the file has no other.
    columns.dedup_by_key(|(_, index)| *index);
    columns
}

/// A heading without its case, accents, punctuation or little words: "Saída para o almoço" is `saidaalmoco`.
pub(crate) fn heading_key(heading: &str) -> String {
    let folded = fold(heading);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    let key: String = words.clone().filter(|word| !["de", "do", "da", "para", "o"].contains(word)).collect();
    if key.is_empty() { words.collect() } else { key }
}
