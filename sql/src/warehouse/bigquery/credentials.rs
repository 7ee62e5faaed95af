//! A service account's key. No message here quotes any of it, so the libraries' own messages are dropped.

use std::{fs, path::PathBuf};

use gcp_bigquery_client::yup_oauth2::{ServiceAccountKey, hyper::Uri};
use ponto_text::{Result, text};
use serde_json::Value;

use super::{unavailable, web_url};

pub enum Key {
    /// `GCP_SERVICE_ACCOUNT_JSON`
    Json(String),
    /// `GOOGLE_APPLICATION_CREDENTIALS`
    File(PathBuf),
}

impl Key {
    pub(super) fn read(&self) -> Result<ServiceAccountKey> {
        let (text, source) = match self {
            Self::Json(text) => (text.clone(), text!(bigquery_key_in_variable)),
            Self::File(path) => {
                let text = fs::read_to_string(path).map_err(|cause| {
                    // A key is sometimes pasted where its path belongs.
                    let path =
                        Some(path.display().to_string()).filter(|path| path.len() < 256 && !path.contains(['{', '\n']));
                    let fault = match path {
                        Some(path) => text!(bigquery_key_file_unreadable, path, reason = &cause),
                        None => text!(bigquery_unnamed_key_file_unreadable, reason = &cause),
                    };
                    unavailable(fault, text!(bigquery_set_key_path)).caused_by(cause)
                })?;
                (text, text!(bigquery_key_in_file))
            }
        };
        let faulty = |fault| unavailable(fault, text!(bigquery_get_new_key));
        let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| faulty(text!(bigquery_key_not_json, source = &source)))?;
        if let Some(field) = ["private_key", "client_email", "token_uri"].iter().find(|field| !json[field].is_string())
        {
            return Err(faulty(text!(bigquery_key_lacks_field, source = &source, field = *field)));
        }
        let key: ServiceAccountKey =
            serde_json::from_value(json).map_err(|_| faulty(text!(bigquery_key_of_other_kind, source = &source)))?;
        // yup-oauth2 panics on an address that it cannot parse.
        match (key.token_uri.parse::<Uri>(), web_url(&key.token_uri)) {
            (Ok(_), Some(_)) => Ok(key),
            _ => Err(faulty(text!(bigquery_key_token_uri, source = &source))),
        }
    }
}
