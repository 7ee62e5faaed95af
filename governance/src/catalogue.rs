//! The warehouse's tables. The DDL, the whitelist and the tool's description are all made from this.

use crate::Type;

/// The dataset that queries name, wherever the table is really kept.
pub const DATASET: &str = "rh_analytics";

#[derive(Debug, PartialEq)]
pub struct Table {
    pub name: &'static str,
    /// What one row stands for.
    pub grain: &'static str,
    pub columns: &'static [Column],
}

#[derive(Debug, PartialEq)]
pub struct Column {
    pub name: &'static str,
    pub ty: Type,
    pub meaning: &'static str,
}

impl Table {
    pub fn full_name(&self) -> String {
        format!("{DATASET}.{}", self.name)
    }
}

pub(crate) static TABLES: [&Table; 1] = [&AGGREGATES];

pub static AGGREGATES: Table = Table {
    name: "agregados_mensais",
    grain: "One row for each team and month with a punch in it.",
    columns: &[
        Column { name: "equipe", ty: Type::Text, meaning: "The team's name." },
        Column { name: "mes", ty: Type::Text, meaning: "The month, as YYYY-MM." },
        Column { name: "total_atraso_minutos", ty: Type::Int, meaning: "Lateness, in minutes." },
        Column { name: "total_hora_extra_minutos", ty: Type::Int, meaning: "Overtime, in minutes." },
        Column { name: "batidas_incompletas", ty: Type::Int, meaning: "Days on which a person's punch is missing." },
        Column {
            name: "colaboradores",
            ty: Type::Int,
            meaning: "People with a punch. A sum over months counts each of them once a month.",
        },
    ],
};
