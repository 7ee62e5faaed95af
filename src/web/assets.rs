//! The page's files and words, which are inside the binary.

use axum::{
    Json,
    extract::Path,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use ponto_text::{Front, Language, Voice, keys};
use serde_json::Value;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "api.js",
    "assistant.css",
    "base.css",
    "cards.js",
    "charts.js",
    "corrections.js",
    "day.js",
    "dom.js",
    "effects/corrections.js",
    "effects/index.js",
    "effects/loads.js",
    "effects/requests.js",
    "effects/settings.js",
    "format.js",
    "forms.css",
    "forms.js",
    "grid.css",
    "grid.js",
    "icon.svg",
    "index.html",
    "kept.js",
    "leave.js",
    "main.js",
    "parts.css",
    "parts.js",
    "screens/approvals.js",
    "screens/assistant.js",
    "screens/audit.js",
    "screens/closing.js",
    "screens/exceptions.js",
    "screens/loads.js",
    "screens/month.js",
    "screens/overview.js",
    "screens/people.js",
    "screens/policies.js",
    "screens/requests.js",
    "screens/roster.js",
    "screens/settings.js",
    "screens/sql.js",
    "screens/start.js",
    "screens/timesheet.js",
    "settings/controls.js",
    "settings/sections.js",
    "upload.js",
    "vendor/chart.umd.min.js",
    "words.js",
];

pub(super) async fn asset(uri: Uri) -> Response {
    let wanted = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some((name, content)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *content).into_response()
}

/// `/words/pt.json`: the catalogue's `page_*` messages, which the sign-in screen needs too.
pub(super) async fn words(Path(file): Path<String>) -> Result<Json<Value>, StatusCode> {
    let voice =
        Voice { language: Language::of_tag(&file).ok_or(StatusCode::NOT_FOUND)?, front: Front::Page, data: None };
    Ok(Json(keys::ALL.iter().filter(|key| key.starts_with("page_")).map(|key| (*key, voice.look_up(key))).collect()))
}
