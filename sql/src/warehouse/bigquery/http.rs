//! One request: its token, its retries, its deadline, and what its failure means.

use std::{io, time::Duration};

use gcp_bigquery_client::{model::error_proto::ErrorProto, yup_oauth2};
use ponto_text::{Error, Text, text};
use reqwest::{Method, RequestBuilder, StatusCode, header::RETRY_AFTER};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout_at};

use super::{BigQuery, unavailable};

const SCOPE: &str = "https://www.googleapis.com/auth/bigquery";
const ATTEMPTS: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(150);
/// Those of a job come with a 400, as a fault in the query does.
const PASSING_REASONS: [&str; 7] = [
    "rateLimitExceeded",
    "backendError",
    "internalError",
    "badGateway",
    "jobRateLimitExceeded",
    "jobBackendError",
    "jobInternalError",
];
const MAX_MESSAGE_CHARS: usize = 400;

#[derive(Default)]
pub(super) struct Failure {
    /// None, if BigQuery did not answer.
    pub(super) status: Option<StatusCode>,
    /// BigQuery's word for it, such as `invalidQuery`.
    pub(super) reason: String,
    pub(super) message: Text,
    /// Whether to try again, and after how long at least.
    retry_after: Option<Duration>,
    /// Only a failure to connect, without its URL: any other could quote the token.
    cause: Option<reqwest::Error>,
}

impl Failure {
    fn passing(message: Text) -> Self {
        Self { message, retry_after: Some(Duration::ZERO), ..Self::default() }
    }

    pub(super) fn of_job(error: ErrorProto) -> Self {
        Self {
            reason: error.reason.unwrap_or_default(),
            message: own_words(&one_line(&error.message.unwrap_or_default())),
            ..Self::default()
        }
    }

    pub(super) fn may_pass(&self) -> bool {
        PASSING_REASONS.contains(&self.reason.as_str())
    }

    pub(super) fn is(&self, status: StatusCode) -> bool {
        self.status == Some(status)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let hint = match (failure.status.map(|status| status.as_u16()), failure.reason.as_str()) {
            (_, "quotaExceeded") => text!(bigquery_wait_for_quota),
            (_, "rateLimitExceeded" | "jobRateLimitExceeded") | (Some(429), _) => text!(bigquery_wait_a_minute),
            (Some(401), _) => text!(bigquery_check_key),
            (Some(403), _) => {
                text!(bigquery_check_roles)
            }
            (Some(404), _) => text!(bigquery_check_location),
            _ => text!(bigquery_check_network),
        };
        let Failure { reason, message, cause, .. } = failure;
        let message = if reason.is_empty() { message } else { text!(bigquery_with_reason, cause = message, reason) };
        match cause {
            Some(cause) => unavailable(message, hint).caused_by(cause),
            None => unavailable(message, hint),
        }
    }
}

fn one_line(text: &str) -> String {
    text.chars().take(MAX_MESSAGE_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

fn own_words(english: &str) -> Text {
    text!(bigquery_says, english = english.trim().trim_end_matches('.'))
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
                message: text!(bigquery_timed_out, seconds = self.patience.as_secs()),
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
            let cause = cause.without_url();
            let message = text!(bigquery_unreachable, reason = root_cause(&cause));
            Failure { cause: Some(cause), ..Failure::passing(message) }
        };
        let response = request.bearer_auth(&token).send().await.map_err(unreachable)?;
        let status = response.status();
        let asked_pause = response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return serde_json::from_slice(&body).map_err(|_| Failure::passing(text!(bigquery_not_json)));
        }
        // A proxy's page of HTML has nothing to say but its status. A JSON error may quote the request, token and all.
        let error = serde_json::from_slice::<Value>(&body).unwrap_or_default()["error"].clone();
        let said = |text: &Value| text.as_str().map(|text| one_line(&text.replace(&token, "[token]")));
        let reason = said(&error["errors"][0]["reason"]).unwrap_or_default();
        let may_pass = PASSING_REASONS.contains(&reason.as_str())
            || (reason != "quotaExceeded" && matches!(status.as_u16(), 429 | 500 | 502..=504));
        let message = match said(&error["message"]) {
            Some(message) if status == StatusCode::BAD_REQUEST => own_words(&message),
            message => {
                let english = message.map_or(status.to_string(), |message| format!("{status}: {message}"));
                text!(bigquery_answered, english = english.trim_end_matches('.'))
            }
        };
        Err(Failure {
            status: Some(status),
            reason,
            message,
            retry_after: may_pass.then(|| Duration::from_secs(asked_pause.unwrap_or(0))),
            cause: None,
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
                    message: text!(bigquery_credentials_refused),
                    ..Failure::default()
                }
            }
            yup_oauth2::Error::HttpError(_) | yup_oauth2::Error::HttpClientError(_) => {
                Failure::passing(text!(bigquery_token_unreachable, reason = root_cause(&cause)))
            }
            _ => Failure::passing(text!(bigquery_no_token)),
        })?;
        let token = token.token().filter(|token| !token.is_empty());
        token.map(str::to_owned).ok_or_else(|| Failure::passing(text!(bigquery_no_token)))
    }
}

fn root_cause(error: &(dyn std::error::Error + 'static)) -> Text {
    let root = std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error);
    let kind = root.downcast_ref::<io::Error>().map(|cause| format!("{:?}", cause.kind()));
    text!(bigquery_network_fault, kind, english = root.to_string().trim_end_matches('.'))
}
