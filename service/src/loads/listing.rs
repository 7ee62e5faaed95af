//! What was loaded, by whom, and what was undone.

use std::num::NonZeroUsize;

use chrono::{DateTime, Utc};
use ponto_etl::DateRange;
use ponto_sql::{LoadedFile, Signature, StoredLoad};
use ponto_text::{DateForm, Result, Text, cells, fail, text};
use schemars::JsonSchema;
use serde::Serialize;

use super::summary::in_words;
use crate::{
    answer::{Answer, Page, code_of},
    folder::View,
    plan::own_words,
};

const PAGE: usize = 20;
/// Of each load in a list. Asked for alone, it has them all.
const FILES_LISTED: usize = 5;

pub struct LoadFilter {
    pub id: Option<i64>,
    /// Only those in force that have this person's punches.
    pub person: Option<String>,
    pub page: NonZeroUsize,
}

#[derive(Serialize, JsonSchema)]
pub struct Loads {
    /// Newest first.
    cargas: Vec<Listed>,
    total: usize,
    /// There is a next page.
    truncated: bool,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Standing {
    EmVigor,
    DesfeitaEmParte,
    Desfeita,
}

#[derive(Serialize, JsonSchema)]
struct Listed {
    carga_id: i64,
    status: Standing,
    #[serde(flatten)]
    made: Signed,
    /// In a list, only the first five.
    arquivos: Vec<ListedFile>,
    total_arquivos: usize,
}

#[derive(Serialize, JsonSchema)]
struct Signed {
    /// In UTC.
    quando: Option<DateTime<Utc>>,
    /// A person's id, or null for the local operator.
    quem: Option<String>,
    quem_nome: Option<String>,
    justificativa: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct ListedFile {
    /// For a change made with no file, whom or what it is about.
    path: String,
    kind: String,
    sha256: Option<String>,
    read: u32,
    set_aside: u32,
    /// The clock or system that a file of punches is from.
    fonte: Option<String>,
    /// The dates that it shows to have been collected.
    cobre: Vec<DateRange>,
    /// False for some that an older Ponto loaded.
    pode_desfazer: bool,
    desfeita: Option<Signed>,
}

impl From<Signature> for Signed {
    fn from(Signature { at, actor, reason, .. }: Signature) -> Self {
        Self { quando: at, quem: actor, quem_nome: None, justificativa: reason }
    }
}

impl From<LoadedFile> for ListedFile {
    fn from(LoadedFile { path, kind, sha256, rows, set_aside, can_undo, placement, undone, .. }: LoadedFile) -> Self {
        let (fonte, cobre) = placement.map(|it| (Some(it.source), DateRange::all_of(&it.covered))).unwrap_or_default();
        Self {
            path,
            kind,
            sha256,
            read: rows,
            set_aside,
            fonte,
            cobre,
            pode_desfazer: can_undo,
            desfeita: undone.map(Signed::from),
        }
    }
}

impl Listed {
    fn new(view: &View, StoredLoad { id, made, files }: StoredLoad, most_files: usize) -> Self {
        let status = match files.iter().filter(|file| file.undone.is_some()).count() {
            0 => Standing::EmVigor,
            undone if undone < files.len() => Standing::DesfeitaEmParte,
            _ => Standing::Desfeita,
        };
        let (total_arquivos, arquivos) =
            (files.len(), files.into_iter().take(most_files).map(ListedFile::from).collect());
        let made = Signed { quem_nome: made.actor.as_deref().map(|id| view.name_of(id)), ..made.into() };
        Self { carga_id: id, status, made, arquivos, total_arquivos }
    }
}

pub(super) fn find_load(view: &View, id: i64) -> Result<StoredLoad> {
    view.reader.loads(Some(id))?.pop().ok_or_else(|| fail!(NotFound, loads_unknown, id))
}

pub fn loads(view @ View { reader, access, .. }: &View, filter: LoadFilter) -> Result<Answer<Loads>> {
    access.check_is_hr()?;
    if let Some(id) = filter.id {
        let load = Listed::new(view, find_load(view, id)?, usize::MAX);
        return Ok(Answer {
            result: describe_one(view, &load),
            fields: Loads { cargas: vec![load], total: 1, truncated: false },
        });
    }
    let mut all = reader.loads(None)?;
    if let Some(wanted) = &filter.person {
        let (claims, files) = (reader.holders()?.of_person(access.find(wanted)?.key), reader.files()?);
        let has_them = |file: &LoadedFile| {
            let tags = files.with_id(file.id).filter(|_| file.undone.is_none()).map(|file| &file.tags);
            tags.zip(file.dates.span())
                .is_some_and(|(tags, dates)| claims.iter().any(|it| tags.contains(it.tag) && it.meets(&dates)))
        };
        all.retain(|load| load.files.iter().any(has_them));
    }
    let page = Page::new(filter.page, PAGE, all.len());
    let cargas: Vec<Listed> =
        page.of(all.into_iter().rev()).map(|load| Listed::new(view, load, FILES_LISTED)).collect();
    let row = |it: &Listed| {
        let paths = it
            .arquivos
            .iter()
            .map(|file| Text::from(&file.path))
            .chain((it.total_arquivos > FILES_LISTED).then(|| "…".into()));
        let mut kinds: Vec<&String> = it.arquivos.iter().map(|file| &file.kind).collect();
        kinds.dedup();
        cells![
            it.carga_id,
            when(&it.made),
            who(view, &it.made),
            code_of(it.status),
            Text::join(", ", kinds),
            Text::join(", ", paths)
        ]
    };
    let listing = Text::table(["carga", "quando", "quem", "status", "tipo", "arquivos"], cargas.iter().map(row));
    let result = if page.total == 0 { text!(loads_none) } else { page.around(listing, "rows") };
    Ok(Answer { result, fields: Loads { cargas, total: page.total, truncated: page.has_next() } })
}

fn when(signed: &Signed) -> Text {
    signed.quando.map(|at| Text::moment(at, DateForm::WithMinutes)).into()
}

fn who(view: &View, signed: &Signed) -> Text {
    let Some(id) = &signed.quem else { return text!(audit_operator) };
    view.everyone
        .iter()
        .find(|person| person.id == *id)
        .map_or_else(|| text!(audit_by_id, id), |it| (&it.latest().name).into())
}

fn describe_one(view: &View, load: &Listed) -> Text {
    let reason = |signed: &Signed| {
        signed.justificativa.as_deref().map(|reason| text!(closing_reason, reason = own_words(reason)))
    };
    let heading = text!(loads_heading, id = load.carga_id, when = when(&load.made), who = who(view, &load.made));
    let rows = load
        .arquivos
        .iter()
        .map(|it| cells![&it.path, &it.kind, it.read, it.set_aside, it.fonte.as_ref(), in_words(&it.cobre)]);
    let headings = cells![text!(load_file), "tipo", text!(load_read), text!(load_set_aside), "fonte", "cobre"];
    let mut remarks = Vec::new();
    for same in load
        .arquivos
        .chunk_by(|a, b| a.desfeita.as_ref().map(|it| it.quando) == b.desfeita.as_ref().map(|it| it.quando))
    {
        if let Some(undone) = &same[0].desfeita {
            let files = Text::join(", ", same.iter().map(|file| &file.path));
            remarks.push(Text::join(
                " ",
                [Some(text!(loads_undone, when = when(undone), who = who(view, undone), files)), reason(undone)],
            ));
        }
    }
    Text::paragraphs([
        Text::join(" ", [Some(heading), reason(&load.made)]),
        Text::table(headings, rows),
        Text::lines(remarks),
    ])
}
