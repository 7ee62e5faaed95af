//! The warehouse's tables. The DDL, the whitelist, the tool's description and the manual's tables are all made from this.

use std::{fmt::Write, sync::LazyLock};

use ponto_attendance::{FIGURES, Half, LeaveKind, Situation};

use crate::Type::{self, Bool, Date, Int, Text};

/// The dataset that queries name, wherever the table is really kept.
pub const DATASET: &str = "rh_analytics";
/// BigQuery keeps a monthly table in partitions by this column, which no query may name. It counts months from January of year 0.
pub const PARTITION_COLUMN: &str = "mes_numero";

#[derive(Debug, PartialEq)]
pub struct Table {
    pub name: &'static str,
    /// What one row stands for.
    pub grain: &'static str,
    /// Whether it is written a month at a time.
    pub is_monthly: bool,
    pub columns: Vec<Column>,
}

#[derive(Debug, PartialEq)]
pub struct Column {
    pub name: &'static str,
    pub ty: Type,
    pub meaning: &'static str,
    /// All that it can hold, if that is a few codes.
    pub codes: Vec<&'static str>,
}

impl Table {
    pub fn all() -> [&'static Self; 5] {
        [&AGGREGATES, &PEOPLE, &DAYS, &PERSON_MONTHS, &LEAVES]
    }

    /// With its dataset, or without.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().into_iter().find(|table| table.name == name || table.full_name() == name)
    }

    pub fn full_name(&self) -> String {
        format!("{DATASET}.{}", self.name)
    }

    /// Whether it holds people's own data.
    pub fn is_personal(&self) -> bool {
        self.name != AGGREGATES.name
    }

    /// In Markdown.
    pub fn reference(&self) -> String {
        let mut text =
            format!("## {}\n\n{}\n\n| Column | Type | Meaning |\n|---|---|---|\n", self.full_name(), self.grain);
        for Column { name, ty, meaning, codes } in &self.columns {
            let codes = if codes.is_empty() { String::new() } else { format!(" One of `{}`.", codes.join("`, `")) };
            let _ = writeln!(text, "| `{name}` | {ty} | {meaning}{codes} |");
        }
        text
    }
}

fn column(name: &'static str, ty: Type, meaning: &'static str) -> Column {
    Column { name, ty, meaning, codes: Vec::new() }
}

fn person() -> impl Iterator<Item = Column> {
    [column("colaborador_id", Text, "The person's id."), column("nome", Text, "Their latest name.")].into_iter()
}

fn month() -> Column {
    column("mes", Text, "The calendar month, as YYYY-MM.")
}

fn minutes() -> impl Iterator<Item = Column> {
    FIGURES.iter().map(|figure| column(figure.name, Int, figure.meaning))
}

fn leave_kind(name: &'static str, meaning: &'static str) -> Column {
    Column { codes: LeaveKind::ALL.map(LeaveKind::name).into(), ..column(name, Text, meaning) }
}

pub static AGGREGATES: LazyLock<Table> = LazyLock::new(|| Table {
    name: "agregados_mensais",
    grain: "One row for each team and month with a punch in it.",
    is_monthly: false,
    columns: vec![
        column("equipe", Text, "The team's name."),
        month(),
        column("total_atraso_minutos", Int, "Lateness, in minutes."),
        column("total_hora_extra_minutos", Int, "Overtime, in minutes."),
        column("batidas_incompletas", Int, "Days on which a person's punch is missing."),
        column(
            "colaboradores",
            Int,
            "People with a punch, or a week's overtime. A sum over months counts each of them once a month.",
        ),
    ],
});

pub static PEOPLE: LazyLock<Table> = LazyLock::new(|| {
    let columns = [
        column("equipe", Text, "Their team."),
        column("cargo", Text, "Their title."),
        column("gestor_id", Text, "Their manager's id."),
        column("estabelecimento", Text, "Their site."),
        column("acordo", Text, "Their collective agreement."),
        column("jornada", Text, "Their schedule's name."),
        column("contrato", Text, "Their kind of contract."),
        column("admissao", Date, "The day on which they were hired, if it is known."),
        column("demissao", Date, "Their last day, if they have left or will."),
    ];
    let grain = "One row for each person, as of today, with leavers and future hires.";
    Table { name: "colaboradores", grain, is_monthly: false, columns: person().chain(columns).collect() }
});

pub static DAYS: LazyLock<Table> = LazyLock::new(|| {
    let situation = column("situacao", Text, "What kind of day it was. A day with no data is not an absence.");
    let mut leave = leave_kind("tipo_afastamento", "The leave that covers the whole date, even if they punched.");
    leave.codes.retain(|code| *code != LeaveKind::Exterior.name());
    let columns = [
        column("equipe", Text, "Their team on that day."),
        column("estabelecimento", Text, "Their site on that day."),
        column("data", Date, "The day on which the shift starts."),
        month(),
        column("periodo", Text, "Payroll's month, as YYYY-MM: the one in which the day's period ends."),
        Column { codes: Situation::ALL.map(Situation::name).into(), ..situation },
        leave,
        column("batida_incompleta", Bool, "A scheduled punch is missing."),
        column("fechado", Bool, "The day is in a closed period, and is as it was paid."),
    ];
    let grain = "One row for each person and date, from their hiring or first data to their leaving or the last collected date.";
    Table { name: "dias", grain, is_monthly: true, columns: person().chain(columns).chain(minutes()).collect() }
});

pub static PERSON_MONTHS: LazyLock<Table> = LazyLock::new(|| {
    let columns = [
        column("equipe", Text, "The team."),
        column("estabelecimento", Text, "Their site on their last day of the month in that team."),
        month(),
        column("dias_trabalhados", Int, "Days with a punch."),
        column("faltas", Int, "Days of absence."),
        column("dias_afastado", Int, "Days on leave."),
        column("batidas_incompletas", Int, "Days on which a punch is missing."),
        column("admissoes", Int, "1 if they were hired, or hired again, on one of those days."),
        column("demissoes", Int, "1 if they left on one of those days."),
    ];
    let bank = "The hour bank's balance in minutes, at the month's end or the last collected date. Only on the month's last team.";
    let columns = person().chain(columns).chain(minutes()).chain([column("banco_saldo_minutos", Int, bank)]).collect();
    let grain = "One row for each person, calendar month and team, with the sums of its days.";
    Table { name: "colaborador_meses", grain, is_monthly: true, columns }
});

pub static LEAVES: LazyLock<Table> = LazyLock::new(|| {
    let columns = [
        column("equipe", Text, "Their team on its first day."),
        leave_kind("tipo", "Its kind. Work abroad is exterior, which is no absence."),
        column("inicio", Date, "Its first day."),
        column("fim", Date, "Its last day."),
        Column {
            codes: Half::ALL.map(Half::name).into(),
            ..column("meio_periodo", Text, "For half a day, which half.")
        },
    ];
    let grain =
        "One row for each leave, from a file or approved, past or to come. Two may overlap, so count days in dias.";
    Table { name: "afastamentos", grain, is_monthly: false, columns: person().chain(columns).collect() }
});
