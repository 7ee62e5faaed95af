//! Running a checked query: a dry run, then the job, its polling and its pages.

use std::time::Duration;

use gcp_bigquery_client::model::{
    field_type::FieldType, job::Job, job_reference::JobReference, query_response::QueryResponse,
    table_field_schema::TableFieldSchema, table_reference::TableReference,
};
use ponto_governance::{CheckedQuery, Field, Numeric, Table, Type, Value};
use ponto_text::{Error, Result, fail, text};
use reqwest::{Method, StatusCode};
use serde_json::{Value as Json, json};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{BigQuery, Published, http::Failure, unavailable};
use crate::warehouse::{Rows, cancelled, query_failed, rows::Shape, timed_out};

/// How long BigQuery may hold a request open for a job. Short, so that silence means an outage and not a slow query.
const HOLD_MILLIS: u32 = 1000;
const POLL_PAUSE: Duration = Duration::from_millis(100);
const CANCEL_PATIENCE: Duration = Duration::from_millis(500);
const QUERYS_OWN_FAULTS: [&str; 4] =
    ["invalidQuery", "bytesBilledLimitExceeded", "resourcesExceeded", "responseTooLarge"];

/// A fault in the query is told from an outage, as only an outage may send the query to another engine.
fn blame(failure: Failure) -> Error {
    let is_refused = failure.is(StatusCode::BAD_REQUEST) && !failure.may_pass();
    match is_refused || QUERYS_OWN_FAULTS.contains(&failure.reason.as_str()) {
        true => query_failed(failure.message),
        false => failure.into(),
    }
}

fn unreadable() -> Error {
    unavailable(text!(bigquery_unreadable), text!(bigquery_check_url))
}

impl BigQuery {
    /// `accept` first sees what is there of each table, and may stop the query.
    pub fn query(
        &self,
        query: &CheckedQuery,
        cancel: &CancellationToken,
        mut accept: impl FnMut(&Table, Option<Published>) -> Result<()>,
    ) -> Result<Rows> {
        self.wait_for(async {
            // One deadline until the job has started, so that the whole wait for an outage is known.
            let deadline = self.deadline();
            let checks = async {
                for table in query.tables() {
                    accept(table, self.table(table, deadline).await?)?;
                }
                self.dry_run(query, deadline).await
            };
            cancel.run_until_cancelled(checks).await.ok_or_else(cancelled)??;
            // This request is never dropped: only its answer says which job to cancel.
            let time_is_up = sleep(query.time_limit());
            let first = self.start(query, deadline).await?;
            let job = first.job_reference.clone().unwrap_or_default();
            let outcome = tokio::select! {
                biased;
                rows = self.collect(query, &job, first) => rows,
                () = cancel.cancelled() => Err(cancelled()),
                () = time_is_up => Err(timed_out(query.time_limit())),
            };
            if let (Err(_), Some(id)) = (&outcome, &job.job_id) {
                // If this is lost too, the job's own time limit ends it.
                let request = self
                    .request(Method::POST, &["jobs", id, "cancel"])
                    .query(&[("location", &job.location)])
                    .json(&json!({}));
                let _ = self.send::<Json>(request, Instant::now() + CANCEL_PATIENCE).await;
            }
            outcome
        })
    }

    /// Only the dry run.
    pub fn try_out(&self, query: &CheckedQuery) -> Result<()> {
        self.wait_for(self.dry_run(query, self.deadline()))
    }

    /// BigQuery's own reading of the query must agree with the gate's.
    async fn dry_run(&self, query: &CheckedQuery, deadline: Instant) -> Result<()> {
        let mut job = json!({ "configuration": { "dryRun": true, "query": { "query": query.bigquery_sql(), "useLegacySql": false } } });
        if let Some(location) = &self.target.location {
            job["jobReference"] = json!({ "projectId": self.target.project, "location": location });
        }
        let job: Job = self.send(self.request(Method::POST, &["jobs"]).json(&job), deadline).await.map_err(blame)?;
        if let Some(error) = job.status.and_then(|status| status.error_result) {
            return Err(blame(Failure::of_job(error)));
        }
        let statistics = job.statistics.ok_or_else(unreadable)?;
        let plan = statistics.query.ok_or_else(unreadable)?;
        let bytes: u64 = plan
            .total_bytes_processed
            .or(statistics.total_bytes_processed)
            .and_then(|bytes| bytes.parse().ok())
            .unwrap_or(0);
        let is_ours = |table: &TableReference| {
            (&table.project_id, &table.dataset_id) == (&self.target.project, &self.target.dataset)
                && query.tables().iter().any(|own| own.name == table.table_id)
        };
        if plan.statement_type.as_deref() != Some("SELECT") {
            Err(fail!(QueryRejected, bigquery_not_a_select))
        } else if !plan.referenced_tables.iter().flatten().all(is_ours) {
            Err(fail!(QueryRejected, bigquery_other_table))
        } else if bytes > query.max_bytes_billed() {
            Err(fail!(QueryRejected, bigquery_too_many_bytes, bytes, most = query.max_bytes_billed()))
        } else {
            Ok(())
        }
    }

    async fn start(&self, query: &CheckedQuery, deadline: Instant) -> Result<QueryResponse> {
        let mut request = json!({
            "query": query.bigquery_sql(),
            "useLegacySql": false,
            "maximumBytesBilled": query.max_bytes_billed().to_string(),
            "maxResults": query.max_rows() + 1,
            "timeoutMs": HOLD_MILLIS,
            // A second later than Ponto's own limit, so that Ponto's message is the one that is seen.
            "jobTimeoutMs": (query.time_limit().as_millis() + 1000).to_string(),
            // The same on a retry, by which BigQuery may know it for one.
            "requestId": uuid::Uuid::new_v4().to_string(),
        });
        if let Some(location) = &self.target.location {
            request["location"] = json!(location);
        }
        self.send(self.request(Method::POST, &["queries"]).json(&request), deadline).await.map_err(blame)
    }

    /// An unfinished job has no rows, which must never pass for an empty result.
    async fn collect(&self, query: &CheckedQuery, job: &JobReference, mut page: QueryResponse) -> Result<Rows> {
        let (mut columns, mut rows): (Vec<Field>, _) = (Vec::new(), Vec::new());
        loop {
            if page.job_complete == Some(true) {
                if let Some(fields) = page.schema.and_then(|schema| schema.fields) {
                    columns = fields.iter().map(field).collect();
                }
                if columns.is_empty() {
                    return Err(page
                        .errors
                        .into_iter()
                        .flatten()
                        .next()
                        .map_or_else(unreadable, |error| blame(Failure::of_job(error))));
                }
                for row in page.rows.iter().flatten() {
                    let cells = row.columns.iter().flatten().map(|cell| cell.value.as_ref().unwrap_or(&Json::Null));
                    rows.push(record(cells, &columns).ok_or_else(unreadable)?);
                }
                if page.page_token.as_ref().is_none_or(String::is_empty) || rows.len() > query.max_rows() {
                    return Shape::of(query).with(columns).fill(rows.into_iter().map(Ok));
                }
            } else {
                sleep(POLL_PAUSE).await;
            }
            let next = self
                .request(Method::GET, &["queries", job.job_id.as_deref().ok_or_else(unreadable)?])
                .query(&[("location", &job.location), ("pageToken", &page.page_token)])
                .query(&[("timeoutMs", HOLD_MILLIS as usize), ("maxResults", query.max_rows() + 1)]);
            page = self.send(next, self.deadline()).await.map_err(blame)?;
        }
    }
}

fn field(schema: &TableFieldSchema) -> Field {
    let ty = match schema.r#type {
        FieldType::Integer | FieldType::Int64 => Type::Int,
        FieldType::Float | FieldType::Float64 => Type::Float,
        FieldType::Numeric => Type::Numeric,
        FieldType::Boolean | FieldType::Bool => Type::Bool,
        FieldType::Record | FieldType::Struct => Type::Struct(schema.fields.iter().flatten().map(field).collect()),
        // A DATE already comes as the text that the answer shows.
        _ => Type::Text,
    };
    Field {
        name: schema.name.clone(),
        ty: if schema.mode.as_deref() == Some("REPEATED") { Type::Array(Box::new(ty)) } else { ty },
    }
}

fn record<'a>(cells: impl Iterator<Item = &'a Json>, fields: &[Field]) -> Option<Vec<Value>> {
    let values: Vec<Value> = cells.zip(fields).map(|(cell, field)| value(cell, &field.ty)).collect::<Option<_>>()?;
    (values.len() == fields.len()).then_some(values)
}

/// Every scalar comes as a string, each element as `{"v": …}`, and a struct as `{"f": […]}`.
fn value(cell: &Json, ty: &Type) -> Option<Value> {
    Some(match (cell, ty) {
        (Json::Null, _) => Value::Null,
        (_, Type::Array(element)) => {
            Value::Array(cell.as_array()?.iter().map(|it| value(&it["v"], element)).collect::<Option<_>>()?)
        }
        (_, Type::Struct(fields)) => Value::Struct(record(cell["f"].as_array()?.iter().map(|it| &it["v"]), fields)?),
        (_, Type::Int) => Value::Int(cell.as_str()?.parse().ok()?),
        (_, Type::Float) => Value::Float(cell.as_str()?.parse().ok()?),
        (_, Type::Numeric) => Value::Numeric(Numeric::parse(cell.as_str()?)?),
        (_, Type::Bool) => Value::Bool(cell.as_str()?.parse().ok()?),
        _ => Value::Text(cell.as_str()?.to_owned()),
    })
}
