//! A table, with what its columns mean.

use std::path::Path;

use ponto_text::{Result, Text, fail, quoted, text};

use super::{
    FileKind, Mapping, Row,
    columns::{Columns, indexes_of, is_unused},
    headings::mentions,
    look::Look,
    mapping::Origin,
    table::Table,
};

/// The one column that a roster's grid is said to have.
pub(super) const GRID: &str = "grid";

#[derive(Clone)]
pub(crate) struct Header {
    pub(crate) kind: FileKind,
    pub(crate) table: Table,
    pub(crate) columns: Columns,
    pub(crate) mapping: Mapping,
}

impl Header {
    /// The start of a guess: whichever columns of that built-in mapping the table has.
    pub(super) fn draft(name: &str, table: &Table) -> Option<Self> {
        let mapping = Mapping::named(name)?;
        Some(Self {
            kind: mapping.kind,
            columns: mapping.columns(table),
            table: table.clone(),
            mapping: Mapping::default(),
        })
    }

    pub(crate) fn is_a_grid(&self) -> bool {
        self.index_of(GRID).is_some()
    }

    pub(super) fn missing(&self) -> Vec<&'static str> {
        self.kind.required().into_iter().filter(|name| self.index_of(name).is_none()).collect()
    }

    pub(super) fn checked(self, path: &Path) -> Result<Self> {
        let Table { headings, keys, line, .. } = &self.table;
        // Payroll's rows have an id, a name and a team too, and would put back those of their month.
        let has = |wanted: &str| headings.iter().any(|heading| heading == wanted);
        if has("hora_extra_feriado_minutos") || ["evento", "quantidade", "unidade"].into_iter().all(has) {
            return Err(fail!(InvalidFile, file_own_export, path));
        }
        let is_by_name = FileKind::OWN.contains(&self.kind) && !self.mapping.is_by_position();
        let only_checks = |column: &str| {
            ["sobrenome", "horario", "gestor"].contains(&column) || (column == "nome" && self.kind.has_punches())
        };
        match self
            .columns
            .iter()
            .find(|(name, index)| is_by_name && !only_checks(name) && keys[index + 1..].contains(&keys[*index]))
        {
            Some(&(column, _)) => Err(fail!(InvalidFile, file_column_twice, path, column, line = *line)),
            None => Ok(self),
        }
    }

    pub(crate) fn index_of(&self, column: &str) -> Option<usize> {
        indexes_of(&self.columns, column).next()
    }

    pub(crate) fn indexes_of(&self, columns: &[&str]) -> Vec<usize> {
        columns.iter().flat_map(|column| indexes_of(&self.columns, column)).collect()
    }

    pub(super) fn unused(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.table.width()).filter(|index| is_unused(&self.columns, *index))
    }

    /// As the file has it.
    pub(crate) fn heading(&self, column: &str) -> &str {
        self.index_of(column).map_or("", |index| &self.table.headings[index])
    }

    /// By their headings, or else their positions.
    pub(super) fn labels(&self, indexes: impl IntoIterator<Item = usize>) -> Text {
        let label = |index: usize| match self.table.headings[index].as_str() {
            "" => (index + 1).to_string(),
            heading => quoted(heading),
        };
        Text::join(", ", indexes.into_iter().map(label))
    }

    /// Whether most of a row's cells are this header's own headings, in whatever order.
    pub(crate) fn is_repeated_in(&self, row: Row) -> bool {
        let is_heading =
            |cell: &str| !cell.is_empty() && self.table.headings.iter().any(|it| it.eq_ignore_ascii_case(cell));
        2 * self.columns.iter().filter(|(_, index)| is_heading(row.cell_at(Some(*index)))).count() > self.columns.len()
    }

    /// What is wrong with a row of so many cells, of which the first `used` reach its last value.
    pub(super) fn misfit(&self, cells: usize, used: usize, ends_the_file: bool) -> Option<Text> {
        let (width, separator) = (self.table.headings.len(), char::from(self.table.dialect.separator));
        // A row may leave out its last required cell, and optional ones. With more gone, there is no telling which.
        let fewest = match self.kind.required()[..] {
            [] => {
                let needed = self.columns.iter().filter(|(name, _)| *name != "punches");
                needed
                    .map(|(name, index)| {
                        index + usize::from(!["end", "direction", "outcome", "duration", "break"].contains(name))
                    })
                    .max()
            }
            ref required => required.iter().chain(&["equipe"]).filter_map(|name| self.index_of(name)).max(),
        };
        let has_header = self.table.has_headings();
        if used > width {
            Some(text!(row_too_many_cells, cells = used, has_header, width, separator = format!("{separator:?}")))
        } else if cells < self.table.width() && ends_the_file {
            Some(text!(row_cut_short, cells, width))
        } else if Some(cells) < fewest {
            Some(text!(row_too_few_cells, cells, has_header, width))
        } else {
            None
        }
    }

    pub(super) fn notices(&self) -> Vec<Text> {
        let mut notices = Vec::new();
        if self.kind == FileKind::Attlog || self.is_a_grid() {
            return notices;
        }
        let is_anothers_staff = self.kind == FileKind::Colaboradores && self.unused().next().is_some();
        if self.kind == FileKind::Marcacoes || self.mapping.origin != Origin::BuiltIn || is_anothers_staff {
            let columns = self.labels(self.columns.iter().filter(|it| it.0 != "needs").map(|(_, index)| *index));
            let is_recalled = matches!(self.mapping.origin, Origin::Remembered(_));
            notices.push(text!(file_read_by_mapping, name = &self.mapping.name, columns, is_recalled));
        }
        let is_there = |index: &usize| !self.table.headings[*index].is_empty() || !self.table.looks(*index).is_empty();
        let unused = self.unused().filter(|_| !self.columns.is_empty()).filter(is_there);
        let (of_times, others): (Vec<usize>, Vec<usize>) = unused.partition(|index| self.may_have_punches(*index));
        notices.extend((!of_times.is_empty()).then(|| text!(file_unused_times, columns = self.labels(of_times))));
        notices.extend((!others.is_empty()).then(|| text!(file_unused_columns, columns = self.labels(others))));
        if self.kind == FileKind::Batidas && self.index_of("saida_almoco").and(self.index_of("volta_almoco")).is_none()
        {
            notices.push(text!(file_no_break_columns));
        }
        notices
    }

    /// By its cells, unless its heading says that they are sums, or the schedule.
    pub(super) fn may_have_punches(&self, index: usize) -> bool {
        self.table.is_mostly(index, &Look::OF_PUNCHES) && !mentions(&self.table.keys[index], "$figure")
    }
}
