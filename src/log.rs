//! The operator's log, on standard error. It holds kinds, counts and times, and never a name, a reason or a token.

use std::{error::Error as _, io, iter, time::Instant};

use ponto_text::{Code, Error};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter, filter::Targets, fmt, prelude::*};

/// `RUST_LOG` decides, unless there is a `-v`. With neither, nothing is logged.
pub(crate) fn start(is_verbose: bool) {
    let wanted = match is_verbose {
        true => Some(Targets::new().with_default(LevelFilter::INFO)),
        false => std::env::var("RUST_LOG").ok().and_then(|targets| targets.parse().ok()),
    };
    if let Some(wanted) = wanted {
        // The libraries' own lines quote whole requests.
        let only_ours = filter::filter_fn(|line| line.target().starts_with("ponto"));
        tracing_subscriber::registry().with(fmt::layer().with_writer(io::stderr)).with(wanted).with(only_ours).init();
    }
}

/// One line for a command, a tool's call or a web request. `name` must be one of Ponto's own.
pub(crate) fn request(front: &'static str, name: &str, started: Instant, failure: Option<&Error>) {
    let ms = started.elapsed().as_millis();
    let Some(error) = failure else { return tracing::info!(front, name, ms, "request") };
    // Its message may name a person, and so may a parser's words about a query or a file.
    let is_the_machines =
        matches!(error.code, Code::IoFailed | Code::StoreFailed | Code::WarehouseUnavailable | Code::ModelUnavailable);
    let first = error.source().filter(|_| is_the_machines);
    let causes: Vec<String> = iter::successors(first, |&cause| cause.source()).map(ToString::to_string).collect();
    tracing::warn!(front, name, ms, code = serde_json::json!(error.code).as_str(), ?causes, "request");
}
