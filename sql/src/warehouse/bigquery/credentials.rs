//! A service account's key. No message here quotes any of it, so the libraries' own messages are dropped.

use std::{fs, path::PathBuf};

use gcp_bigquery_client::yup_oauth2::{ServiceAccountKey, hyper::Uri};
use ponto_error::Result;
use serde_json::Value;

use super::{unavailable, web_url};

pub(super) const NEW_KEY: &str = "Download a new JSON key for the service account.";

pub enum Key {
    /// `GCP_SERVICE_ACCOUNT_JSON`
    Json(String),
    /// `GOOGLE_APPLICATION_CREDENTIALS`
    File(PathBuf),
}

impl Key {
    pub(super) fn read(&self) -> Result<ServiceAccountKey> {
        let (text, source) = match self {
            Self::Json(text) => (text.clone(), "GCP_SERVICE_ACCOUNT_JSON"),
            Self::File(path) => {
                let text = fs::read_to_string(path).map_err(|cause| {
                    // A key is sometimes pasted where its path belongs.
                    let path =
                        Some(path.display().to_string()).filter(|path| path.len() < 256 && !path.contains(['{', '\n']));
                    let file = path.map_or("key file".to_owned(), |path| format!("key file {path}"));
                    let hint = "Set it to the key's path, or put the key itself in GCP_SERVICE_ACCOUNT_JSON.";
                    unavailable(&format!("the {file} in GOOGLE_APPLICATION_CREDENTIALS cannot be read: {cause}"), hint)
                })?;
                (text, "the file in GOOGLE_APPLICATION_CREDENTIALS")
            }
        };
        let faulty = |fault: &str| unavailable(&format!("the key in {source} {fault}"), NEW_KEY);
        let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| faulty("is cut off, or is not JSON"))?;
        if let Some(field) = ["private_key", "client_email", "token_uri"].iter().find(|field| !json[field].is_string())
        {
            return Err(faulty(&format!("has no {field}, so it is not a service account's")));
        }
        let key: ServiceAccountKey = serde_json::from_value(json).map_err(|_| faulty("is not a service account's"))?;
        // yup-oauth2 panics on an address that it cannot parse.
        match (key.token_uri.parse::<Uri>(), web_url(&key.token_uri)) {
            (Ok(_), Some(_)) => Ok(key),
            _ => Err(faulty("has a token_uri that is not a URL")),
        }
    }
}
