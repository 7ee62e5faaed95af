//! Recognises a file by its columns.

use std::path::Path;

use ponto_attendance::fold;
use ponto_error::{Result, quoted};

use super::{
    Kind, Mapping, Row, WHO, headerless, invalid,
    kind::known_columns,
    records::{Dialect, SEPARATORS},
};

pub(super) const MAPPING_HINT: &str =
    "For any other table of punches, name its columns under [mappings] in ponto.toml.";
/// Titles and blank lines may stand above the header, up to this line.
pub(super) const LAST_HEADER_LINE: u32 = 50;

/// A heading without its case, accents, punctuation or little words: "Saída para o almoço" is `saidaalmoco`.
pub(crate) fn heading_key(heading: &str) -> String {
    let folded = fold(heading);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    let key: String = words.clone().filter(|word| !["de", "do", "da", "para", "o"].contains(word)).collect();
    if key.is_empty() { words.collect() } else { key }
}

pub(crate) struct Header {
    pub(crate) kind: Kind,
    pub(super) dialect: Dialect,
    pub(super) line: u32,
    /// Where the header starts and ends in the text.
    pub(super) span: std::ops::Range<usize>,
    pub(super) headings: Vec<String>,
    /// Each known column that the file has, with its place.
    pub(super) columns: Vec<(&'static str, usize)>,
    /// The default, for any kind but `Marcacoes`.
    pub(crate) mapping: Mapping,
}

impl Header {
    /// Of all lines, separators and kinds, the one with the most known columns. A company's own mapping comes first, and a
    /// table of punches is no staff list for having names and teams in it.
    pub(super) fn find(head: &[u8], mappings: &[Mapping]) -> Option<Self> {
        let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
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
                let own = Kind::OWN.map(|kind| (kind, known_columns(kind, &keys), Mapping::default()));
                let mapped = mappings.iter().filter_map(|it| Some((Kind::Marcacoes, it.columns(&keys)?, it.clone())));
                candidates.extend(own.into_iter().chain(mapped).filter(|it| it.1.len() >= 2).map(
                    |(kind, columns, mapping)| Self {
                        kind,
                        dialect,
                        line,
                        span: start..start + length,
                        headings: headings.clone(),
                        columns,
                        mapping,
                    },
                ));
            }
            start += text.len();
        }
        if candidates.iter().any(|it| [Kind::Batidas, Kind::Marcacoes].contains(&it.kind) && it.missing().is_empty()) {
            candidates.retain(|it| it.kind != Kind::Colaboradores);
        }
        let rank = |header: &Self| {
            let known =
                header.columns.iter().filter(|(name, _)| !WHO[1..].contains(name) && *name != "direction").count();
            (!header.mapping.is_users, std::cmp::Reverse(known), header.missing().len())
        };
        candidates.into_iter().min_by_key(rank).or_else(|| headerless::find(head, line_end))
    }

    fn missing(&self) -> Vec<&'static str> {
        self.kind.required().into_iter().filter(|name| self.place(name).is_none()).collect()
    }

    pub(super) fn checked(self, path: &Path) -> Result<Self> {
        let (kind, line, missing) = (self.kind.name(), self.line, self.missing());
        if !missing.is_empty() {
            let fault =
                format!("looks like a {kind} file, but its header (line {line}) has no column {}", missing.join(", "));
            return Err(invalid(
                path,
                &fault,
                &format!("Add or rename it. The file needs: {}. {MAPPING_HINT}", self.kind.required().join(", ")),
            ));
        }
        // Payroll's rows have an id, a name and a team too, and would put back those of their month.
        if self.headings.iter().any(|heading| heading == "hora_extra_feriado_minutos") {
            return Err(invalid(path, "is one of Ponto's own exports", "Take it out of what is loaded."));
        }
        let is_own = Kind::OWN.contains(&self.kind);
        let same = |a: usize, b: &String| is_own && heading_key(&self.headings[a]) == heading_key(b);
        match self.columns.iter().find(|(_, place)| self.headings[place + 1..].iter().any(|other| same(*place, other)))
        {
            Some((name, _)) => {
                Err(invalid(path, &format!("has the column {name} twice (line {line})"), "Remove or rename one."))
            }
            None => Ok(self),
        }
    }

    pub(crate) fn place(&self, column: &str) -> Option<usize> {
        self.columns.iter().find(|(name, _)| *name == column).map(|(_, place)| *place)
    }

    /// As the file has it.
    pub(crate) fn heading(&self, column: &str) -> &str {
        self.place(column).map_or("", |place| &self.headings[place])
    }

    /// Whether most of a row's cells are this header's own headings, in whatever order.
    pub(crate) fn is_repeated_in(&self, row: Row) -> bool {
        let is_heading =
            |cell: &str| !cell.is_empty() && self.headings.iter().any(|heading| heading.eq_ignore_ascii_case(cell));
        2 * self.columns.iter().filter(|(name, _)| is_heading(row.cell(name))).count() > self.columns.len()
    }

    /// What is wrong with a row of so many cells, of which the first `used` reach its last value.
    pub(super) fn misfit(&self, cells: usize, used: usize, ends_the_file: bool) -> Option<String> {
        let (width, separator) = (self.headings.len(), char::from(self.dialect.separator));
        // A row may leave out its last required cell, and optional ones. With more gone, there is no telling which.
        let fewest = match self.kind.required()[..] {
            [] => {
                self.columns.iter().map(|(name, place)| place + usize::from(!["end", "direction"].contains(name))).max()
            }
            ref required => required.iter().filter_map(|name| self.place(name)).max(),
        };
        let model = if self.span.is_empty() { "other rows have" } else { "the header has" };
        if used > width {
            Some(format!("It has {used} cells and {model} {width}. Put a text that holds {separator:?} in quotes."))
        } else if cells < width && ends_the_file {
            Some(format!("The file ends in the middle of this row, after {cells} of its {width} cells."))
        } else {
            (Some(cells) < fewest)
                .then(|| format!("It has {cells} cells and {model} {width}. Leave a cell empty, not out."))
        }
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = String> {
        let is_unused = |(place, heading): &(usize, &String)| {
            !heading.is_empty() && self.columns.iter().all(|known| known.1 != *place)
        };
        let unused: Vec<String> =
            self.headings.iter().enumerate().filter(is_unused).take(10).map(|(_, heading)| quoted(heading)).collect();
        let lacks_break =
            self.kind == Kind::Batidas && self.place("saida_almoco").and(self.place("volta_almoco")).is_none();
        let unused = if self.kind == Kind::Marcacoes {
            let used: Vec<String> = self.columns.iter().map(|(_, place)| quoted(&self.headings[*place])).collect();
            Some(format!("read by the mapping {}, from the columns {}.", self.mapping.name, used.join(", ")))
        } else {
            (!unused.is_empty()).then(|| format!("these columns were not used: {}.", unused.join(", ")))
        };
        unused.into_iter().chain(
            lacks_break.then(|| "without saida_almoco and volta_almoco, each day is incomplete unless its schedule has break_punched = false.".to_owned()),
        )
    }
}
