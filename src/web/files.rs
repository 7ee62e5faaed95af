//! The routes that take files from a browser, or give it one.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use axum::{
    Extension,
    extract::{self, Multipart, Query},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ponto_service::{
    Caller, Service,
    periods::{self, Exported, Wanted},
};
use ponto_text::{Error, Text, Voice};
use serde::Deserialize;
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    calls::parse_month,
    pending::Pending,
    reply::{Failure, Reply, Unsaid},
    sign_in::Visitor,
    state::State,
    upload::{MAX_UPLOAD_BYTES, Upload, UploadKind, too_large},
};

/// Gives a card with what a load of the files would do.
pub(super) async fn upload(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    extract::Path(kind): extract::Path<UploadKind>,
    headers: HeaderMap,
    parts: Multipart,
) -> Reply<Response> {
    web.hub.with_service(&caller, |service, caller| service.folder.check_is_hr(caller)).await?;
    if headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok()) > Some(MAX_UPLOAD_BYTES) {
        return Ok((StatusCode::PAYLOAD_TOO_LARGE, Failure(too_large())).into_response());
    }
    let uploads = web.hub.service.latest().settings().data.join("uploads");
    let upload = Upload::receive(kind, &uploads, parts).await?;
    let proposed = web.hub.propose(&caller, upload.action(voice.language)).await;
    let shown = proposed.as_ref().map(|it| json!({ "preview": it.preview, "effect": it.fields() }));
    let mut card = upload.named_as_sent(shown.map_err(Clone::clone))?;
    card["token"] = json!(web.keep(&caller, Pending::Write(Box::new(proposed?), Some(upload))));
    Ok(Unsaid(card).into_response())
}

#[derive(Deserialize)]
pub(super) struct Download {
    site: Option<String>,
    person: Option<String>,
    layout: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Xlsx,
    Csv,
    Events,
    Aej,
    Pdf,
    /// To be shown, and printed.
    Html,
}

/// One of a period's files; or an archive, if there are several. The remarks on it are in a header.
pub(super) async fn download(
    web: State,
    Visitor(caller): Visitor,
    Extension(voice): Extension<Voice>,
    extract::Path((month, kind)): extract::Path<(String, Kind)>,
    Query(Download { site, person, layout }): Query<Download>,
) -> Reply<Response> {
    let month = parse_month(&month)?;
    let write = move |service: &Service, caller: &Caller| {
        let folder = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
        let name = match kind {
            Kind::Xlsx => format!("ponto-{month}.xlsx"),
            Kind::Csv => format!("ponto-{month}.csv"),
            _ => String::new(),
        };
        let wanted = Wanted { site, out: Some(folder.path().join(name)) };
        let written = service.folder.view(caller, |view| match kind {
            Kind::Xlsx | Kind::Csv => periods::export(view, month, None, wanted),
            Kind::Events => periods::export(view, month, Some(layout.as_deref().unwrap_or_default()), wanted),
            Kind::Aej => periods::aej(view, month, wanted),
            Kind::Pdf | Kind::Html => periods::espelho(view, person.as_deref(), Some(month), kind == Kind::Pdf, wanted),
        })?;
        let Exported { files, notices, .. } = written.fields;
        let (name, bytes) = match &files[..] {
            [only] => (name_of(only), fs::read(only)),
            all if kind == Kind::Pdf => (format!("espelhos-{month}.zip"), archive(all)),
            all => (format!("ponto-{month}.zip"), archive(all)),
        };
        Ok((name, bytes.map_err(Error::io("read", folder.path()))?, notices))
    };
    let (name, bytes, notices) = web.hub.with_service(&caller, write).await?;
    if kind == Kind::Html {
        // It is one file, with its style inside and no script.
        let policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
        return Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(bytes)).into_response());
    }
    let remarks = voice.say(&Text::lines(notices.into_iter().take(5))).chars().take(600).collect::<String>();
    let headers = [
        ("content-type", "application/octet-stream".to_owned()),
        ("content-disposition", format!("attachment; filename=\"{name}\"")),
        ("x-ponto-remarks", utf8_percent_encode(&remarks, NON_ALPHANUMERIC).to_string()),
    ];
    Ok((headers, bytes).into_response())
}

/// Payroll's writers name their files in plain letters.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn archive(paths: &[PathBuf]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(io::Cursor::new(Vec::new()));
    for path in paths {
        archive.start_file(name_of(path), SimpleFileOptions::default())?;
        io::copy(&mut fs::File::open(path)?, &mut archive)?;
    }
    Ok(archive.finish()?.into_inner())
}
