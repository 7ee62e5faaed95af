//! The real client against a loopback server that speaks BigQuery's protocol.

mod fallback;
mod personal;
mod publish;
mod query;
mod service;

use self::service::Service;
use crate::harness::Ponto;

/// The service answers 42 to it, and DuckDB 3.
const COUNT: [&str; 2] = ["query", "SELECT COUNT(*) AS n FROM rh_analytics.agregados_mensais"];

/// With the small company's files, not yet loaded.
fn connected(service: &Service, mode: &str) -> Ponto {
    let mut ponto = Ponto::with_files();
    ponto.write("key.json", service.key().to_string());
    let settings = [
        ("PONTO_WAREHOUSE", mode),
        ("GCP_PROJECT_ID", "acme"),
        ("GOOGLE_APPLICATION_CREDENTIALS", "key.json"),
        ("PONTO_BIGQUERY_URL", &service.url),
    ];
    ponto.environment.extend(settings.map(|(name, value)| (name, value.to_owned())));
    ponto
}

/// Loaded and published, with those requests forgotten.
fn published(mode: &str) -> (Service, Ponto) {
    let service = Service::start();
    let ponto = connected(&service, mode);
    assert_eq!(ponto.ok(&["etl", "raw"])["backend"], "bigquery");
    service.take_requests();
    (service, ponto)
}
