//! Files that have come from a browser.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use axum::{
    extract::{Multipart, multipart::MultipartError},
    http::StatusCode,
};
use ponto_service::{
    actions::{Action, FileAction},
    loads::{Answers, Load, Source},
};
use ponto_text::{Error, Language, Result, fail, quoted};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(super) const MAX_UPLOAD_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 500;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum UploadKind {
    Data,
    Policies,
}

/// Its files are removed when it is dropped.
pub(super) struct Upload {
    kind: UploadKind,
    folder: TempDir,
    paths: Vec<PathBuf>,
    answers: Answers,
}

pub(super) fn too_large() -> Error {
    fail!(InvalidFile, web_upload_too_large, megabytes = MAX_UPLOAD_BYTES >> 20)
}

impl Upload {
    pub(super) async fn receive(kind: UploadKind, uploads: &Path, mut parts: Multipart) -> Result<Self> {
        let prefix = chrono::Utc::now().format("%Y%m%d-%H%M%S-").to_string();
        let folder = fs::create_dir_all(uploads).and_then(|()| TempDir::with_prefix_in(prefix, uploads));
        let (folder, mut paths) = (folder.map_err(Error::io("write to", uploads))?, Vec::new());
        let broken = |cause: MultipartError| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(),
            _ => fail!(InvalidFile, web_upload_broke_off),
        };
        let mut answers = Answers::default();
        while let Some(mut part) = parts.next_field().await.map_err(broken)? {
            if part.name() == Some("answers") {
                answers = serde_json::from_str(&part.text().await.map_err(broken)?)
                    .map_err(|_| fail!(InvalidFile, web_upload_broke_off))?;
                continue;
            }
            // Only its last part, so that it names no other folder.
            let name = part.file_name().and_then(|name| name.rsplit(['/', '\\']).next()).unwrap_or_default();
            let name = name.replace(char::is_control, "");
            let path = folder.path().join(&name);
            let file = File::create_new(&path).ok().filter(|_| paths.len() < MAX_FILES);
            let mut file =
                file.ok_or_else(|| fail!(InvalidFile, web_upload_not_saved, name = quoted(&name), most = MAX_FILES))?;
            while let Some(bytes) = part.chunk().await.map_err(broken)? {
                file.write_all(&bytes).map_err(Error::io("write", &path))?;
            }
            paths.push(path);
        }
        if paths.is_empty() {
            return Err(fail!(InvalidFile, web_upload_is_empty));
        }
        Ok(Self { kind, folder, paths, answers })
    }

    pub(super) fn action(&self, language: Language) -> Action {
        Action::Files(match self.kind {
            UploadKind::Data => FileAction::Load(Load {
                source: Source::Uploaded(self.paths.clone()),
                strict: false,
                statement: Default::default(),
                language,
                answers: self.answers.clone(),
            }),
            UploadKind::Policies => FileAction::AddDocuments(self.paths.clone()),
        })
    }

    /// The audit trail names the files of a load.
    pub(super) fn keep_if_data(&mut self) {
        self.folder.disable_cleanup(self.kind == UploadKind::Data);
    }

    pub(super) fn named_as_sent(&self, outcome: Result<impl Serialize>) -> Result<Value> {
        let error = match outcome {
            Ok(answer) => return self.without_folder(&answer),
            Err(error) => error,
        };
        let mut named = error.clone().with_hint(self.without_folder(&error.hint)?);
        (named.message, named.table) = self.without_folder(&(error.message, error.table))?;
        Err(named)
    }

    /// Without the server's folder before each name.
    fn without_folder<T: DeserializeOwned>(&self, value: &impl Serialize) -> Result<T> {
        let folder = json!(self.folder.path().join("").display().to_string()).to_string();
        serde_json::from_str(&json!(value).to_string().replace(folder.trim_matches('"'), "")).map_err(Error::internal)
    }
}
