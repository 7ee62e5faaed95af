//! Recognises a file by its columns.

use std::path::Path;

use ponto_attendance::fold;
use ponto_error::{Result, quoted};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Row, invalid, records::Dialect};

/// Titles and blank lines may stand above the header, up to this line.
const LAST_HEADER_LINE: u32 = 50;

/// In the order in which they load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Colaboradores,
    Afastamentos,
    Batidas,
    Ajustes,
}

/// A column's name, then the other headings that mean it, the likeliest first.
type Spellings = &'static str;

const PERSON: Spellings = "colaborador_id id_colaborador employee_id person_id funcionario_id matricula";
const DATE: Spellings = "data date dia day";

impl Kind {
    const ALL: [Self; 4] = [Self::Colaboradores, Self::Afastamentos, Self::Batidas, Self::Ajustes];

    pub fn name(self) -> &'static str {
        match self {
            Self::Colaboradores => "colaboradores",
            Self::Afastamentos => "afastamentos",
            Self::Batidas => "batidas",
            Self::Ajustes => "ajustes",
        }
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
            Self::Ajustes => (
                &["id ajuste_id", PERSON, DATE, "campo field", "valor_proposto proposed_value"],
                &["motivo reason", "status situacao"],
            ),
        }
    }

    pub(super) fn all_with_columns() -> String {
        Self::ALL.map(|kind| format!("{} ({})", kind.name(), kind.required())).join(", ")
    }

    fn required(self) -> String {
        self.columns().0.iter().map(|spellings| name(spellings)).collect::<Vec<_>>().join(", ")
    }
}

fn name(spellings: Spellings) -> &'static str {
    spellings.split(' ').next().unwrap_or_default()
}

/// A heading without its case, accents, punctuation or little words: "Saída para o almoço" is `saidaalmoco`.
pub(crate) fn heading_key(heading: &str) -> String {
    let folded = fold(heading);
    let words = folded.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !["de", "do", "da", "para", "o"].contains(word)).collect()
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
}

impl Header {
    /// Of all lines, separators and kinds, the one with the most known columns.
    pub(super) fn find(head: &[u8]) -> Option<Self> {
        let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
        let mut candidates = Vec::new();
        let mut start = 0;
        for (text, line) in head.split_inclusive(|byte| *byte == line_end).zip(1..=LAST_HEADER_LINE) {
            for dialect in [b',', b';', b'\t', b'|'].map(|separator| Dialect { separator, line_end }) {
                let Some((cells, length)) = dialect.cells(&head[start..]) else { continue };
                let headings: Vec<String> =
                    cells.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned()).collect();
                let keys: Vec<String> = headings.iter().map(|heading| heading_key(heading)).collect();
                candidates.extend(
                    Kind::ALL
                        .into_iter()
                        .map(|kind| (kind, known_columns(kind, &keys)))
                        .filter(|it| it.1.len() >= 2)
                        .map(|(kind, columns)| Self {
                            kind,
                            dialect,
                            line,
                            span: start..start + length,
                            headings: headings.clone(),
                            columns,
                        }),
                );
            }
            start += text.len();
        }
        candidates.into_iter().min_by_key(|header| (std::cmp::Reverse(header.columns.len()), header.missing().len()))
    }

    fn missing(&self) -> Vec<&'static str> {
        self.kind
            .columns()
            .0
            .iter()
            .map(|spellings| name(spellings))
            .filter(|name| self.place(name).is_none())
            .collect()
    }

    pub(super) fn checked(self, path: &Path) -> Result<Self> {
        let (kind, line, missing) = (self.kind.name(), self.line, self.missing());
        if !missing.is_empty() {
            let fault =
                format!("looks like a {kind} file, but its header (line {line}) has no column {}", missing.join(", "));
            return Err(invalid(path, &fault, &format!("Add or rename it. The file needs: {}.", self.kind.required())));
        }
        let same = |a: usize, b: &String| heading_key(&self.headings[a]) == heading_key(b);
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
        let fewest = self.kind.columns().0.iter().filter_map(|spellings| self.place(name(spellings))).max();
        if used > width {
            Some(format!(
                "It has {used} cells and the header has {width}. Put a text that holds {separator:?} in quotes."
            ))
        } else if cells < width && ends_the_file {
            Some(format!("The file ends in the middle of this row, after {cells} of its {width} cells."))
        } else {
            (Some(cells) < fewest)
                .then(|| format!("It has {cells} cells and the header has {width}. Leave a cell empty, not out."))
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
        let unused = (!unused.is_empty()).then(|| format!("these columns were not used: {}.", unused.join(", ")));
        unused.into_iter().chain(
            lacks_break.then(|| "without saida_almoco and volta_almoco, each day is incomplete unless its schedule has break_punched = false.".to_owned()),
        )
    }
}

fn known_columns(kind: Kind, keys: &[String]) -> Vec<(&'static str, usize)> {
    let (required, optional) = kind.columns();
    let find = |spellings: &Spellings| {
        let place =
            spellings.split(' ').find_map(|spelling| keys.iter().position(|key| *key == spelling.replace('_', "")));
        Some((name(spellings), place?))
    };
    required.iter().chain(optional).filter_map(find).collect()
}
