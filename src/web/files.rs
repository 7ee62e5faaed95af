//! The routes that take files from a browser, or give it one.

use std::{fs, path::Path};

use axum::{
    Extension,
    extract::{self, Multipart, Query},
    http::{HeaderMap, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use ponto_service::{
    Caller, Service,
    periods::{self, Wanted},
};
use ponto_text::{Error, Result, Voice};
use serde::Deserialize;
use serde_json::json;

use super::{
    cards::parse_month,
    reply::{Failure, Reply, Unsaid},
    sign_in::Visitor,
    state::{Pending, State},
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

/// The bytes of a file that a use case writes.
fn written<T>(name: &str, write: impl FnOnce(&Path) -> Result<T>) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(Error::io("write to", &std::env::temp_dir()))?;
    let path = folder.path().join(name);
    write(&path).and_then(|_| fs::read(&path).map_err(Error::io("read", &path)))
}

fn to(path: &Path) -> Wanted {
    Wanted { site: None, out: Some(path.to_owned()) }
}

pub(super) async fn export(
    web: State,
    Visitor(caller): Visitor,
    extract::Path(month): extract::Path<String>,
) -> Reply<Response> {
    let month = parse_month(&month)?;
    let write = move |service: &Service, caller: &Caller| {
        written("ponto.xlsx", |path| service.folder.view(caller, |view| periods::export(view, month, None, to(path))))
    };
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ponto-{month}.xlsx\"")),
    ];
    Ok((headers, web.hub.with_service(&caller, write).await?).into_response())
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
    let write = move |service: &Service, caller: &Caller| {
        written("espelho.html", |path| {
            service.folder.view(caller, |view| periods::espelho(view, person.as_deref(), month, false, to(path)))
        })
    };
    // It is one file, with its style inside and no script.
    let policy =
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")];
    Ok((policy, Html(web.hub.with_service(&caller, write).await?)).into_response())
}
