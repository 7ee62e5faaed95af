//! Files that come from a browser, and files that go to one.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use axum::{
    Json,
    extract::{self, Multipart, Query, multipart::MultipartError},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use ponto_error::{Code, Error, Result, quoted};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    MAX_UPLOAD_BYTES, State,
    cards::{Pending, parse_month},
    failure::{Failure, Reply},
    sign_in::Visitor,
};
use crate::app::{App, Caller, Source};

const MAX_FILES: usize = 500;
/// Of one file's bad rows, that a browser is given.
const MAX_SET_ASIDE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Data,
    Policies,
}

/// Its files are removed when it is dropped, unless they were loaded as data: the audit trail names those.
pub(super) struct Upload {
    kind: Kind,
    folder: TempDir,
    paths: Vec<PathBuf>,
}

impl Upload {
    fn rehearse(&self, app: &App, caller: &Caller) -> Result<Value> {
        match self.kind {
            Kind::Data => {
                self.named_as_sent(app.rehearse_load(caller, Source::Files(self.paths.clone()), false, &|_, _, _| {}))
            }
            Kind::Policies => self.named_as_sent(app.rehearse_documents(caller, &self.paths)),
        }
    }

    pub(super) fn load(mut self, app: &App, caller: &Caller) -> Result<Value> {
        match self.kind {
            Kind::Data => {
                self.folder.disable_cleanup(true);
                let mut loaded =
                    self.named_as_sent(app.load(caller, Source::Files(self.paths.clone()), false, &|_, _, _| {}))?;
                for file in loaded["files"].as_array_mut().into_iter().flatten() {
                    file["set_aside_rows"] = json!(file["set_aside_file"].as_str().and_then(start_of));
                }
                Ok(loaded)
            }
            Kind::Policies => self.named_as_sent(app.add_documents(caller, &self.paths, &|_, _, _| {})),
        }
    }

    /// Without the server's folder before each name.
    fn named_as_sent(&self, outcome: Result<impl Serialize>) -> Result<Value> {
        let folder = self.folder.path().join("").display().to_string();
        let answer = outcome.map_err(|error| Error { message: error.message.replace(&folder, ""), ..error })?;
        let (mut answer, in_json) = (json!(answer), json!(folder).to_string());
        // The other lines of a table were padded to those names.
        let [spaces, rule] = [" ", "─"].map(|fill| fill.repeat(folder.chars().count()));
        let narrowed = |line: &str| match line.contains(&folder) {
            true => line.to_owned(),
            false => line.replacen(&spaces, "", 1).replacen(&rule, "", 1),
        };
        let text = answer["result"].as_str().unwrap_or_default();
        let (names, rest) = text.split_at(text.find("\n\n").unwrap_or(text.len()));
        answer["result"] = json!(names.split_inclusive('\n').map(narrowed).collect::<String>() + rest);
        serde_json::from_str(&answer.to_string().replace(in_json.trim_matches('"'), "")).map_err(Error::internal)
    }
}

fn start_of(path: &str) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_SET_ASIDE_BYTES).read_to_end(&mut bytes)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// Gives a card with what a load of the files would do.
pub(super) async fn upload(
    web: State,
    Visitor(caller): Visitor,
    extract::Path(kind): extract::Path<Kind>,
    headers: HeaderMap,
    parts: Multipart,
) -> Reply<Response> {
    web.hub.with_app(&caller, |app, caller| app.check_is_hr(caller)).await?;
    if headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok()) > Some(MAX_UPLOAD_BYTES) {
        return Ok((StatusCode::PAYLOAD_TOO_LARGE, Failure(too_large())).into_response());
    }
    let uploads = web.hub.app.latest().settings.data.join("uploads");
    let prefix = chrono::Utc::now().format("%Y%m%d-%H%M%S-").to_string();
    let folder = fs::create_dir_all(&uploads).and_then(|()| TempDir::with_prefix_in(prefix, &uploads));
    let mut upload = Upload { kind, folder: folder.map_err(Error::io("write to", &uploads))?, paths: Vec::new() };
    receive(&mut upload, parts).await?;
    let (upload, effect) =
        web.hub.with_app(&caller, |app, caller| upload.rehearse(app, caller).map(|it| (upload, it))).await?;
    Ok(Json(web.card(&caller, effect["result"].as_str().unwrap_or_default(), &effect, Pending::Load(upload)))
        .into_response())
}

fn invalid(message: String, hint: &str) -> Error {
    Error::new(Code::InvalidFile, message, hint)
}

async fn receive(upload: &mut Upload, mut parts: Multipart) -> Result<()> {
    let broken = |cause: MultipartError| match cause.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => invalid("The upload broke off.".to_owned(), "Send it again."),
    };
    while let Some(mut part) = parts.next_field().await.map_err(broken)? {
        // Only its last part, so that it names no other folder.
        let name = part
            .file_name()
            .and_then(|name| name.rsplit(['/', '\\']).next())
            .unwrap_or_default()
            .replace(char::is_control, "");
        let path = upload.folder.path().join(&name);
        let mut file = File::create_new(&path).ok().filter(|_| upload.paths.len() < MAX_FILES).ok_or_else(|| {
            invalid(
                format!("A file cannot be saved as {}.", quoted(&name)),
                &format!("Send up to {MAX_FILES}, each with a name of its own."),
            )
        })?;
        while let Some(bytes) = part.chunk().await.map_err(broken)? {
            file.write_all(&bytes).map_err(Error::io("write", &path))?;
        }
        upload.paths.push(path);
    }
    upload.paths.first().map(drop).ok_or_else(|| invalid("No file was sent.".to_owned(), "Choose one."))
}

fn too_large() -> Error {
    invalid(format!("The files are over {} MB.", MAX_UPLOAD_BYTES >> 20), "Send fewer at a time, or use `ponto etl`.")
}

/// The bytes of a file that a use case writes.
fn written<T>(name: &str, write: impl FnOnce(&Path) -> Result<T>) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
    let path = folder.path().join(name);
    write(&path).and_then(|_| fs::read(&path).map_err(Error::io("read", &path)))
}

pub(super) async fn export(
    web: State,
    Visitor(caller): Visitor,
    extract::Path(month): extract::Path<String>,
) -> Reply<Response> {
    let month = parse_month(&month)?;
    let write = move |app: &App, caller: &Caller| {
        written("ponto.xlsx", |path| app.export(caller, month, Some(path.to_owned())))
    };
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ponto-{month}.xlsx\"")),
    ];
    Ok((headers, web.hub.with_app(&caller, write).await?).into_response())
}

#[derive(Deserialize)]
pub(super) struct Sheet {
    person: Option<String>,
    month: String,
}

pub(super) async fn timesheet(
    web: State,
    Visitor(caller): Visitor,
    Query(Sheet { person, month }): Query<Sheet>,
) -> Reply<Response> {
    let month = Some(parse_month(&month)?);
    let write = move |app: &App, caller: &Caller| {
        written("espelho.html", |path| app.timesheets(caller, person.as_deref(), month, Some(path.to_owned())))
    };
    // It is one file, with its style inside and no script.
    let policy =
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")];
    Ok((policy, Html(web.hub.with_app(&caller, write).await?)).into_response())
}
