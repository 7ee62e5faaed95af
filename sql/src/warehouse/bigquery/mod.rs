//! BigQuery, over its REST protocol.
//!
//! gcp-bigquery-client gives the authentication and the models. The requests go through `http`, as the crate's own have
//! no retries, no time limit and no upload, and lose the status of an error that is not JSON.

mod credentials;
mod http;
mod load;
mod publish;
mod query;

use std::time::Duration;

pub use credentials::Key;
use gcp_bigquery_client::yup_oauth2::{ServiceAccountAuthenticator, authenticator::DefaultAuthenticator};
use ponto_text::{Code, Error, Result, Text, text};
pub use publish::Published;
use reqwest::{Url, redirect::Policy};
use sha2::{Digest, Sha256};
use tokio::runtime::Runtime;

const GOOGLE: &str = "https://bigquery.googleapis.com";

/// Where the tables are kept. The names have been checked: they go into URLs and SQL.
#[derive(Clone)]
pub struct Target {
    pub project: String,
    pub dataset: String,
    /// With none, an existing dataset's own; a new one is made in BigQuery's default, the US.
    pub location: Option<String>,
    /// In place of Google's.
    pub url: Option<String>,
}

pub struct BigQuery {
    target: Target,
    root: Url,
    /// How long to go on trying while BigQuery does not answer.
    patience: Duration,
    identity: String,
    authenticator: DefaultAuthenticator,
    http: reqwest::Client,
    /// Taken only when it is dropped.
    runtime: Option<Runtime>,
}

/// A server that has new settings may drop it on an async thread, where a runtime must not wait for its own end.
impl Drop for BigQuery {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl BigQuery {
    /// Sends nothing yet. Only this key is ever used: never a default credential, which would ask a metadata server.
    pub fn new(target: Target, key: &Key, patience: Duration) -> Result<Self> {
        let key = key.read()?;
        let url = target.url.as_deref().unwrap_or(GOOGLE).trim_end_matches('/').trim_end_matches("/bigquery/v2");
        let root = web_url(url).ok_or_else(|| unavailable(text!(bigquery_bad_url), text!(bigquery_correct_url)))?;
        let identity =
            [url, &target.project, &target.dataset, &key.token_uri, &key.client_email, &key.private_key].join("\n");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
        let authenticator = runtime
            .block_on(ServiceAccountAuthenticator::builder(key).build())
            .map_err(|_| unavailable(text!(bigquery_damaged_private_key), text!(bigquery_get_new_key)))?;
        // A redirect would carry the token elsewhere.
        let http = reqwest::Client::builder()
            .redirect(Policy::none())
            .user_agent(concat!("ponto/", env!("CARGO_PKG_VERSION")));
        let http = http.build().map_err(Error::internal)?;
        Ok(Self {
            target,
            root,
            patience,
            identity: hex::encode(&Sha256::digest(identity)[..8]),
            authenticator,
            http,
            runtime: Some(runtime),
        })
    }

    fn wait_for<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.runtime.as_ref().ok_or_else(|| Error::internal("BigQuery's client is closed"))?.block_on(work)
    }

    /// Changes whenever the target or the key does.
    pub fn identity(&self) -> &str {
        &self.identity
    }
}

fn web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()))
}

/// BigQuery cannot be used, through no fault of a query.
fn unavailable(cause: Text, hint: Text) -> Error {
    Error::new(Code::WarehouseUnavailable, text!(bigquery_unavailable, cause), hint)
}
