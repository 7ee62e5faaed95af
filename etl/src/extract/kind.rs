//! The kinds of file, and the columns that each has.

use schemars::JsonSchema;
use serde::Serialize;

/// In the order in which they load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Colaboradores,
    Afastamentos,
    Escalas,
    Saldos,
    SaldosFerias,
    Tarifas,
    Batidas,
    Afd,
    Afdt,
    Aej,
    Attlog,
    /// Any other table of punches or intervals, read through a mapping.
    #[default]
    Marcacoes,
    Ajustes,
}

impl FileKind {
    /// Those whose columns Ponto defines.
    pub const OWN: [Self; 8] = [
        Self::Colaboradores,
        Self::Afastamentos,
        Self::Escalas,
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
            Self::Escalas => "escalas",
            Self::Batidas => "batidas",
            Self::Saldos => "saldos",
            Self::SaldosFerias => "saldos_ferias",
            Self::Tarifas => "tarifas",
            Self::Afd => "afd",
            Self::Afdt => "afdt",
            Self::Aej => "aej",
            Self::Attlog => "attlog",
            Self::Marcacoes => "marcacoes",
            Self::Ajustes => "ajustes",
        }
    }

    pub fn has_punches(self) -> bool {
        matches!(self, Self::Batidas | Self::Afd | Self::Afdt | Self::Aej | Self::Attlog | Self::Marcacoes)
    }

    /// The required columns, the optional ones, and those that only other systems' files have.
    fn columns(self) -> [&'static str; 3] {
        match self {
            Self::Colaboradores => [
                "id nome",
                "equipe cargo gestor_id email cpf pis cracha jornada admissao demissao vigencia contrato horas_semanais cidade \
                 estabelecimento acordo",
                "sobrenome horario gestor",
            ],
            Self::Afastamentos => ["colaborador_id tipo inicio fim", "pais dias_abono", ""],
            Self::Escalas => ["colaborador_id data jornada", "", ""],
            Self::Batidas => ["colaborador_id data entrada saida", "saida_almoco volta_almoco", "id nome"],
            Self::Saldos => ["colaborador_id data saldo", "vencimento", ""],
            Self::SaldosFerias => ["colaborador_id data horas_ferias", "dias_ferias", ""],
            Self::Tarifas => ["id origem destino valor", "companhia data", ""],
            Self::Ajustes => ["id colaborador_id data campo valor_proposto", "motivo status", ""],
            Self::Marcacoes => {
                ["", "id person badge time start end punches date end_date duration break direction outcome", "needs"]
            }
            Self::Afd | Self::Afdt | Self::Aej | Self::Attlog => [""; 3],
        }
    }

    /// All that a mapping of this kind may name.
    pub(super) fn keys(self) -> impl Iterator<Item = &'static str> {
        self.columns().into_iter().flat_map(str::split_whitespace)
    }

    pub(super) fn all_with_columns() -> String {
        Self::OWN.map(|kind| format!("{} ({})", kind.name(), kind.required().join(", "))).join(", ")
    }

    pub(super) fn required(self) -> Vec<&'static str> {
        self.columns()[0].split_whitespace().collect()
    }

    /// A header with all its columns, in the order in which people would fill them in.
    pub fn template(self) -> String {
        let mut names: Vec<&str> = self.columns()[..2].iter().flat_map(|names| names.split_whitespace()).collect();
        names.sort_by_key(|name| *name == "saida");
        names.join(",")
    }
}
