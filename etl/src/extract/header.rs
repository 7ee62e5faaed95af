//! Recognises a file by its columns.

use std::path::Path;

use ponto_text::{Result, Text, fail, quoted, text};

use super::{
    FileKind, Mapping, Row, WHO,
    kind::{heading_key, known_columns},
    records::{Dialect, SEPARATORS},
};

/// Titles and blank lines may stand above the header, up to this line.
pub(super) const LAST_HEADER_LINE: u32 = 50;

pub(crate) struct Header {
    pub(crate) kind: FileKind,
    pub(super) dialect: Dialect,
    pub(super) line: u32,
    /// Where the header starts and ends in the text.
    pub(super) span: std::ops::Range<usize>,
    /// Its first line, without the end.
    pub(super) text: Vec<u8>,
    pub(super) headings: Vec<String>,
    /// Each known column that the file has, with its index.
    pub(crate) columns: Vec<(&'static str, usize)>,
    /// The default, for any kind but `Marcacoes`.
    pub(crate) mapping: Mapping,
}

impl Header {
    /// Of all lines, separators and kinds, the one with the most known columns. A company's own mapping comes first, and a
    /// table of punches is no staff list for having names and teams in it.
    pub(super) fn find(head: &[u8], line_end: u8, mappings: &[Mapping]) -> Option<Self> {
        let mut candidates = Vec::new();
        let mut start = 0;
        for (text, line) in head.split_inclusive(|byte| *byte == line_end).zip(1..=LAST_HEADER_LINE) {
            for dialect in SEPARATORS.map(|separator| Dialect { separator, line_end }) {
                let Some((cells, length)) = dialect.cells(&head[start..]) else { continue };
                // A heading is words: this spares the search of every row of data.
                if cells
                    .iter()
                    .filter(|cell| cell.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()))
                    .count()
                    < 2
                {
                    continue;
                }
                let headings: Vec<String> =
                    cells.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()).collect();
                let keys: Vec<String> = headings.iter().map(|heading| heading_key(heading)).collect();
                let own = FileKind::OWN.map(|kind| (kind, known_columns(kind, &keys), Mapping::default()));
                let mapped =
                    mappings.iter().filter_map(|it| Some((FileKind::Marcacoes, it.columns(&keys)?, it.clone())));
                candidates.extend(own.into_iter().chain(mapped).filter(|it| it.1.len() >= 2).map(
                    |(kind, columns, mapping)| Self {
                        kind,
                        dialect,
                        line,
                        span: start..start + length,
                        text: dialect.line(&head[start..]).0.to_vec(),
                        headings: headings.clone(),
                        columns,
                        mapping,
                    },
                ));
            }
            start += text.len();
        }
        if candidates
            .iter()
            .any(|it| [FileKind::Batidas, FileKind::Marcacoes].contains(&it.kind) && it.missing().is_empty())
        {
            candidates.retain(|it| it.kind != FileKind::Colaboradores);
        }
        let rank = |header: &Self| {
            let known =
                header.columns.iter().filter(|(name, _)| !WHO[1..].contains(name) && *name != "direction").count();
            (!header.mapping.is_users, std::cmp::Reverse(known), header.missing().len())
        };
        candidates.into_iter().min_by_key(rank)
    }

    fn missing(&self) -> Vec<&'static str> {
        self.kind.required().into_iter().filter(|name| self.index_of(name).is_none()).collect()
    }

    pub(super) fn checked(self, path: &Path) -> Result<Self> {
        let (kind, line, missing) = (self.kind.name(), self.line, self.missing());
        if !missing.is_empty() {
            let (missing, required) = (Text::join(", ", missing), Text::join(", ", self.kind.required()));
            return Err(fail!(InvalidFile, file_missing_columns, path, kind, line, missing, required));
        }
        // Payroll's rows have an id, a name and a team too, and would put back those of their month.
        if self.headings.iter().any(|heading| heading == "hora_extra_feriado_minutos") {
            return Err(fail!(InvalidFile, file_own_export, path));
        }
        let is_own = FileKind::OWN.contains(&self.kind);
        let same = |a: usize, b: &String| is_own && heading_key(&self.headings[a]) == heading_key(b);
        match self.columns.iter().find(|(_, index)| self.headings[index + 1..].iter().any(|other| same(*index, other)))
        {
            Some(&(column, _)) => Err(fail!(InvalidFile, file_column_twice, path, column, line)),
            None => Ok(self),
        }
    }

    pub(crate) fn index_of(&self, column: &str) -> Option<usize> {
        self.columns.iter().find(|(name, _)| *name == column).map(|(_, index)| *index)
    }

    /// As the file has it.
    pub(crate) fn heading(&self, column: &str) -> &str {
        self.index_of(column).map_or("", |index| &self.headings[index])
    }

    /// Whether most of a row's cells are this header's own headings, in whatever order.
    pub(crate) fn is_repeated_in(&self, row: Row) -> bool {
        let is_heading =
            |cell: &str| !cell.is_empty() && self.headings.iter().any(|heading| heading.eq_ignore_ascii_case(cell));
        2 * self.columns.iter().filter(|(name, _)| is_heading(row.cell(name))).count() > self.columns.len()
    }

    /// What is wrong with a row of so many cells, of which the first `used` reach its last value.
    pub(super) fn misfit(&self, cells: usize, used: usize, ends_the_file: bool) -> Option<Text> {
        let (width, separator) = (self.headings.len(), char::from(self.dialect.separator));
        // A row may leave out its last required cell, and optional ones. With more gone, there is no telling which.
        let fewest = match self.kind.required()[..] {
            [] => {
                self.columns.iter().map(|(name, index)| index + usize::from(!["end", "direction"].contains(name))).max()
            }
            ref required => required.iter().filter_map(|name| self.index_of(name)).max(),
        };
        let has_header = !self.span.is_empty();
        if used > width {
            Some(text!(row_too_many_cells, cells = used, has_header, width, separator = format!("{separator:?}")))
        } else if cells < width && ends_the_file {
            Some(text!(row_cut_short, cells, width))
        } else if Some(cells) < fewest {
            Some(text!(row_too_few_cells, cells, has_header, width))
        } else {
            None
        }
    }

    pub(super) fn notices(&self) -> Vec<Text> {
        let is_unused = |(index, heading): &(usize, &String)| {
            !heading.is_empty() && self.columns.iter().all(|known| known.1 != *index)
        };
        let unused: Vec<String> =
            self.headings.iter().enumerate().filter(is_unused).take(10).map(|(_, heading)| quoted(heading)).collect();
        let mut notices = Vec::new();
        if self.kind == FileKind::Marcacoes {
            let used = self.columns.iter().map(|(_, index)| quoted(&self.headings[*index]));
            notices.push(text!(file_read_by_mapping, name = &self.mapping.name, columns = Text::join(", ", used)));
        } else if !unused.is_empty() {
            notices.push(text!(file_unused_columns, columns = Text::join(", ", unused)));
        }
        if self.kind == FileKind::Batidas && self.index_of("saida_almoco").and(self.index_of("volta_almoco")).is_none()
        {
            notices.push(text!(file_no_break_columns));
        }
        notices
    }
}
