//! One call to an OpenAI-compatible endpoint. Servers differ in what they send, so a reply is read field by field.

use std::time::Duration;

use async_openai::{Client, config::OpenAIConfig, error::OpenAIError, middleware::HttpRequestFactory};
use chrono::{DateTime, Utc};
use futures_util::StreamExt;
use ponto_service::settings::Provider;
use ponto_text::{Error, Result, Text, text};
use reqwest::{Request, Response, StatusCode, header::RETRY_AFTER};
use serde_json::{Value, json};

use super::reply::Reply;

#[derive(Clone)]
pub(super) struct Endpoint {
    /// What it was made from, unless it is scripted.
    live: Option<(Provider, Duration)>,
    client: Client<OpenAIConfig>,
    key: Option<String>,
    /// Never the whole URL, which may hold a password.
    pub(super) host: String,
}

#[derive(Debug)]
pub(super) enum Fault {
    /// It answered with an error.
    Refused {
        status: StatusCode,
        message: String,
        is_a_rate_limit: bool,
        retry_after: Option<Duration>,
    },
    Unreachable(Text),
    /// Its reply stopped, or made no sense, after it had begun.
    Cut(Text),
}

impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Refused { status, message, retry_after, .. } => {
                let wait = retry_after.map(|pause| text!(assistant_asks_for_a_wait, seconds = pause.as_secs()));
                Self::join(", ", [status.to_string().into(), json!(message).to_string().into(), Self::from(wait)])
            }
            Fault::Unreachable(cause) | Fault::Cut(cause) => cause.clone(),
        }
    }
}

/// Only so that it can pass through the library as its error.
impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Fault {}

impl Fault {
    pub(super) fn is_full_context(&self) -> bool {
        let Self::Refused { status, message, is_a_rate_limit: false, .. } = self else { return false };
        let says = |part: &str| message.to_lowercase().contains(part);
        *status == StatusCode::PAYLOAD_TOO_LARGE
            || *status == StatusCode::BAD_REQUEST && ["context", "too long", "reduce the length"].into_iter().any(says)
    }

    /// How long to wait before the same model is tried again, if it is worth trying.
    pub(super) fn pause(&self, earlier_waits: u32) -> Option<Duration> {
        let Self::Refused { status, retry_after, .. } = self else { return None };
        let is_overloaded = *status == StatusCode::SERVICE_UNAVAILABLE;
        retry_after.or(is_overloaded.then(|| Duration::from_secs(1 << earlier_waits)))
    }

    async fn of(response: Response) -> Self {
        let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let seconds = header.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let until =
            DateTime::parse_from_rfc2822(header).map(|at| (at.to_utc() - Utc::now()).to_std().unwrap_or_default());
        let (status, body) = (response.status(), response.text().await.unwrap_or_default());
        let json: Value = serde_json::from_str(&body).unwrap_or_default();
        // Groq says so with a 413.
        let is_a_rate_limit = json["error"]["code"] == "rate_limit_exceeded";
        let message = error_in(&json).unwrap_or(body);
        Self::Refused { status, message, is_a_rate_limit, retry_after: seconds.or(until.ok()) }
    }
}

/// Gemini wraps it in an array.
fn error_in(body: &Value) -> Option<String> {
    let error = body.get(0).unwrap_or(body).get("error").filter(|error| !error.is_null())?;
    Some(error["message"].as_str().or(error.as_str()).map_or_else(|| error.to_string(), str::to_owned))
}

impl Endpoint {
    pub(super) fn live(provider: &Provider, silence: Duration) -> Result<Self> {
        let http = http_client(silence)?;
        let live = Some((provider.clone(), silence));
        Ok(Self { live, ..Self::over(provider, http.clone(), move |request| http.execute(request)) })
    }

    /// A client's limit is fixed when it is built, and the setting may have changed since.
    pub(super) fn with_time_limit(&self, silence: Duration) -> Result<Self> {
        match &self.live {
            Some((provider, own)) if *own != silence => Self::live(provider, silence),
            _ => Ok(self.clone()),
        }
    }

    /// `reply` stands in for the server: it is given the request, and gives the whole message.
    pub(super) fn scripted(
        provider: &Provider,
        reply: impl Fn(&Value) -> Value + Clone + Send + Sync + 'static,
    ) -> Result<Self> {
        Ok(Self::over(provider, http_client(Duration::ZERO)?, move |request| {
            let body =
                request.body().and_then(|body| serde_json::from_slice(body.as_bytes()?).ok()).unwrap_or_default();
            let chunk = json!({ "choices": [{ "delta": reply(&body), "finish_reason": "stop" }] });
            std::future::ready(Ok(axum::http::Response::new(format!("data: {chunk}\n\n")).into()))
        }))
    }

    /// The library's own transport would retry by itself, and takes an error whose `code` is a number for bad JSON.
    fn over<Sent: Future<Output = reqwest::Result<Response>> + Send + 'static>(
        provider: &Provider,
        http: reqwest::Client,
        send: impl Fn(Request) -> Sent + Clone + Send + Sync + 'static,
    ) -> Self {
        let transport = tower::service_fn(move |request: HttpRequestFactory| {
            let send = send.clone();
            async move {
                let fault = match send(request.build().await?).await {
                    Ok(response) if response.status().is_success() => return Ok(response),
                    Ok(response) => Fault::of(response).await,
                    Err(cause) => {
                        let causes = std::iter::successors(std::error::Error::source(&cause), |it| it.source());
                        Fault::Unreachable(causes.last().map_or(text!(assistant_no_answer), |it| {
                            it.downcast_ref::<std::io::Error>().map_or(it.to_string().into(), Text::from)
                        }))
                    }
                };
                Err(OpenAIError::Boxed(Box::new(fault)))
            }
        });
        let config = OpenAIConfig::new()
            .with_api_base(provider.url.as_str().trim_end_matches('/'))
            .with_api_key(provider.key.as_deref().unwrap_or("none"));
        let client = Client::build(http, config).with_http_service(transport);
        Self { live: None, client, key: provider.key.clone(), host: provider.url.origin().ascii_serialization() }
    }

    pub(super) async fn complete(&self, mut request: Value, on_text: impl Fn(&str)) -> Result<Reply, Fault> {
        if let Some((provider, _)) = &self.live {
            for (name, value) in provider.fields_for(request["model"].as_str().unwrap_or_default()) {
                if request.get(&name).is_none() {
                    request[name] = value;
                }
            }
        }
        let started = self.client.chat().create_stream_byot::<Value, Value>(request).await;
        let mut chunks = started.map_err(|cause| match cause {
            OpenAIError::Boxed(fault) => match fault.downcast::<Fault>().map(|fault| *fault) {
                Ok(Fault::Refused { status, message, is_a_rate_limit, retry_after }) => {
                    Fault::Refused { status, message: self.fit_to_show(&message), is_a_rate_limit, retry_after }
                }
                other => other.unwrap_or_else(|cause| Fault::Unreachable(cause.to_string().into())),
            },
            _ => Fault::Unreachable(text!(assistant_request_not_made)),
        })?;
        let mut reply = Reply::default();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|cause| match cause {
                OpenAIError::JSONDeserialize(..) => Fault::Cut(text!(assistant_piece_not_json)),
                _ => Fault::Cut(text!(assistant_connection_broke)),
            })?;
            if let Some(message) = error_in(&chunk) {
                return Err(Fault::Cut(text!(
                    assistant_endpoint_says,
                    message = json!(self.fit_to_show(&message)).to_string()
                )));
            }
            reply.add(&chunk["choices"][0], &on_text).map_err(Fault::Cut)?;
        }
        reply.finished().ok_or_else(|| Fault::Cut(text!(assistant_stream_ended)))
    }

    /// Some servers quote the key that they refuse.
    fn fit_to_show(&self, message: &str) -> String {
        let safe = self.key.as_ref().map_or(message.to_owned(), |key| message.replace(key, "[key]"));
        safe.trim().chars().take(300).collect()
    }
}

fn http_client(silence: Duration) -> Result<reqwest::Client> {
    // The cryptography that the rest of Ponto has. It is an error only to install it twice.
    #[allow(deprecated, reason = "the provider that replaces it is a second large C library to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder()
        .connect_timeout(Duration::from_secs(10))
        .read_timeout(silence)
        .build()
        .map_err(Error::internal)
}
