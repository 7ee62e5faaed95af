//! One request: its token, its retries, its deadline, and what its failure means.

use std::time::Duration;

use gcp_bigquery_client::{model::error_proto::ErrorProto, yup_oauth2};
use ponto_error::Error;
use reqwest::{Method, RequestBuilder, StatusCode, header::RETRY_AFTER};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use super::{BigQuery, unavailable};

const SCOPE: &str = "https://www.googleapis.com/auth/bigquery";
const ATTEMPTS: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(150);
const PASSING_REASONS: [&str; 4] = ["rateLimitExceeded", "backendError", "internalError", "badGateway"];
const MAX_MESSAGE_CHARS: usize = 400;

#[derive(Default)]
pub(super) struct Failure {
    /// None, if BigQuery did not answer.
    pub(super) status: Option<StatusCode>,
    /// BigQuery's word for it, such as `invalidQuery`.
    pub(super) reason: String,
    pub(super) message: String,
    /// Whether to try again, and after how long at least.
    retry_after: Option<Duration>,
}

impl Failure {
    fn passing(message: String) -> Self {
        Self { message, retry_after: Some(Duration::ZERO), ..Self::default() }
    }

    pub(super) fn of_job(error: ErrorProto) -> Self {
        Self {
            reason: error.reason.unwrap_or_default(),
            message: one_line(&error.message.unwrap_or_default()),
            ..Self::default()
        }
    }

    pub(super) fn is(&self, status: StatusCode) -> bool {
        self.status == Some(status)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let hint = match (failure.status.map(|status| status.as_u16()), failure.reason.as_str()) {
            (_, "quotaExceeded") => "A quota is used up. Wait for it to renew, or set PONTO_WAREHOUSE=duckdb.",
            (_, "rateLimitExceeded") | (Some(429), _) => "Try again in a minute.",
            (Some(401), _) => "Check that the key is still active, and that this machine's clock is right.",
            (Some(403), _) => {
                "Check GCP_PROJECT_ID, and give the service account the roles BigQuery Data Editor and BigQuery Job User."
            }
            (Some(404), _) => "Check GCP_PROJECT_ID and the dataset's location, then run `ponto publish`.",
            _ => "Check the network and try again; `ponto doctor` tests the connection.",
        };
        let reason = if failure.reason.is_empty() { String::new() } else { format!(" ({})", failure.reason) };
        unavailable(&format!("{}{reason}", failure.message.trim_end_matches('.')), hint)
    }
}

fn one_line(text: &str) -> String {
    text.chars().take(MAX_MESSAGE_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// A 404 is an answer too.
pub(super) fn if_found<T>(outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match outcome {
        Err(failure) if failure.is(StatusCode::NOT_FOUND) => Ok(None),
        other => other.map(Some),
    }
}

impl BigQuery {
    pub(super) fn deadline(&self) -> Instant {
        Instant::now() + self.patience
    }

    /// `path` follows the project, or starts with "upload" to go to the upload endpoint.
    pub(super) fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let (upload, path) = path.split_at(usize::from(path.first() == Some(&"upload")));
        let mut url = self.root.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments
                .pop_if_empty()
                .extend(upload)
                .extend(["bigquery", "v2", "projects", &self.target.project])
                .extend(path);
        }
        self.http.request(method, url)
    }

    /// Tries again, with growing pauses, for as long as the failure may pass and the deadline allows.
    pub(super) async fn send<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
        deadline: Instant,
    ) -> Result<T, Failure> {
        let mut attempt = 1;
        loop {
            let silence = || Failure {
                message: format!("it timed out after {} s", self.patience.as_secs()),
                ..Failure::default()
            };
            let failure =
                match timeout_at(deadline, self.send_once(request.try_clone().ok_or_else(Failure::default)?)).await {
                    Ok(Ok(answer)) => return Ok(answer),
                    Ok(Err(failure)) => failure,
                    Err(_) => return Err(silence()),
                };
            match failure.retry_after.map(|asked| asked.max(FIRST_BACKOFF * 2_u32.pow(attempt - 1))) {
                Some(pause) if attempt < ATTEMPTS && pause < deadline.saturating_duration_since(Instant::now()) => {
                    sleep(pause).await
                }
                _ => return Err(failure),
            }
            attempt += 1;
        }
    }

    async fn send_once<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Failure> {
        let token = self.token().await?;
        let unreachable = |cause: reqwest::Error| {
            Failure::passing(format!("it cannot be reached: {}", root_cause(&cause.without_url())))
        };
        let response = request.bearer_auth(&token).send().await.map_err(unreachable)?;
        let status = response.status();
        let asked_pause = response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return serde_json::from_slice(&body)
                .map_err(|_| Failure::passing("its answer is not BigQuery's JSON".to_owned()));
        }
        // A proxy's page of HTML has nothing to say but its status. A JSON error may quote the request, token and all.
        let error = serde_json::from_slice::<Value>(&body).unwrap_or_default()["error"].clone();
        let said = |text: &Value| text.as_str().map(|text| one_line(&text.replace(&token, "[token]")));
        let reason = said(&error["errors"][0]["reason"]).unwrap_or_default();
        let may_pass = PASSING_REASONS.contains(&reason.as_str())
            || (reason != "quotaExceeded" && matches!(status.as_u16(), 429 | 500 | 502..=504));
        let message = match said(&error["message"]) {
            Some(message) if status == StatusCode::BAD_REQUEST => message,
            message => {
                format!("it answered {status}{}", message.map(|message| format!(": {message}")).unwrap_or_default())
            }
        };
        Err(Failure {
            status: Some(status),
            reason,
            message,
            retry_after: may_pass.then(|| Duration::from_secs(asked_pause.unwrap_or(0))),
        })
    }

    /// Only the code of a refusal is kept: its description may quote the signed request.
    async fn token(&self) -> Result<String, Failure> {
        let token = self.authenticator.token(&[SCOPE]).await.map_err(|cause| match cause {
            yup_oauth2::Error::AuthError(refusal) => {
                let code = Some(refusal.error.as_str()).filter(|code| code.len() < 40).unwrap_or_default().to_owned();
                Failure {
                    status: Some(StatusCode::UNAUTHORIZED),
                    reason: code,
                    message: "the credentials were refused".to_owned(),
                    retry_after: None,
                }
            }
            yup_oauth2::Error::HttpError(_) | yup_oauth2::Error::HttpClientError(_) => {
                Failure::passing(format!("the token endpoint cannot be reached: {}", root_cause(&cause)))
            }
            _ => Failure::passing("the token endpoint gave no token".to_owned()),
        })?;
        let token = token.token().filter(|token| !token.is_empty());
        token.map(str::to_owned).ok_or_else(|| Failure::passing("the token endpoint gave no token".to_owned()))
    }
}

fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().map(ToString::to_string).unwrap_or_default()
}
