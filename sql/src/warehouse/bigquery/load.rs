//! One load job. The free sandbox allows those, and each replaces a table, or a partition, in one step.

use std::time::Duration;

use gcp_bigquery_client::model::job::Job;
use ponto_attendance::Month;
use ponto_governance::{PARTITION_COLUMN, Table};
use ponto_text::{Result, text};
use reqwest::{Method, StatusCode, header::CONTENT_TYPE};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{BigQuery, http::Failure, unavailable};

const LONGEST_LOAD: Duration = Duration::from_secs(300);
/// An upload is given a second more for each so many bytes.
const SLOWEST_UPLOAD: usize = 100_000;

pub(super) struct Load<'a> {
    pub(super) table: &'a Table,
    /// The aggregates are lines of JSON, and any other table Parquet.
    pub(super) content: Vec<u8>,
    pub(super) replaces: Replaces,
    pub(super) location: Option<String>,
    /// A load can label only a table that it creates.
    pub(super) labels_at_birth: Option<Value>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Replaces {
    Table,
    Partition(Month),
    Nothing,
}

impl BigQuery {
    pub(super) async fn load(&self, load: Load<'_>) -> Result<()> {
        // One id for every attempt: if an upload arrived and its answer was lost, the next is told 409 and loads nothing.
        let id = format!("ponto_{}", uuid::Uuid::new_v4().simple());
        let upload = self
            .request(Method::POST, &["upload", "jobs"])
            .query(&[("uploadType", "multipart")])
            .header(CONTENT_TYPE, format!("multipart/related; boundary={id}_part"))
            .body(multipart(&format!("{id}_part"), &self.load_job(&id, &load), &load.content));
        let deadline = self.deadline() + Duration::from_secs((load.content.len() / SLOWEST_UPLOAD) as u64);
        let mut job: Job = match self.send(upload, deadline).await {
            Err(failure) if failure.is(StatusCode::CONFLICT) => Job::default(),
            started => started?,
        };
        let location = job.job_reference.take().and_then(|reference| reference.location).or(load.location);
        let (started, mut pause) = (Instant::now(), Duration::from_millis(100));
        while job.status.as_ref().and_then(|status| status.state.as_deref()) != Some("DONE") {
            if started.elapsed() > LONGEST_LOAD {
                return Err(unavailable(
                    text!(bigquery_load_too_slow, id = &id, seconds = LONGEST_LOAD.as_secs()),
                    text!(bigquery_try_later),
                ));
            }
            sleep(pause).await;
            pause = (pause * 2).min(Duration::from_secs(2));
            job = self
                .send(self.request(Method::GET, &["jobs", &id]).query(&[("location", &location)]), self.deadline())
                .await?;
        }
        job.status.and_then(|status| status.error_result).map_or(Ok(()), |error| Err(Failure::of_job(error).into()))
    }

    fn load_job(&self, id: &str, Load { table, replaces, location, labels_at_birth, .. }: &Load) -> Value {
        let fields = table
            .columns
            .iter()
            .map(|it| json!({ "name": it.name, "type": it.ty.to_string(), "description": it.meaning }));
        let partition = table.is_monthly.then(|| json!({ "name": PARTITION_COLUMN, "type": "INT64" }));
        let table_id = match replaces {
            Replaces::Partition(Month(number)) => format!("{}${number}", table.name),
            _ => table.name.to_owned(),
        };
        let mut load = json!({
            "destinationTable": { "projectId": self.target.project, "datasetId": self.target.dataset, "tableId": table_id },
            "schema": { "fields": fields.chain(partition).collect::<Value>() },
            "sourceFormat": if table.is_personal() { "PARQUET" } else { "NEWLINE_DELIMITED_JSON" },
            "createDisposition": "CREATE_IF_NEEDED",
            "writeDisposition": if *replaces == Replaces::Nothing { "WRITE_APPEND" } else { "WRITE_TRUNCATE" },
        });
        // The sandbox drops a partition by date 60 days after that date, but never one by number.
        if table.is_monthly {
            let range = json!({ "start": (1900 * 12).to_string(), "end": (2200 * 12).to_string(), "interval": "1" });
            load["rangePartitioning"] = json!({ "field": PARTITION_COLUMN, "range": range });
        }
        if let Some(labels) = labels_at_birth {
            load["destinationTableProperties"] = json!({ "description": table.grain, "labels": labels });
        }
        json!({ "jobReference": { "projectId": self.target.project, "jobId": id, "location": location }, "configuration": { "load": load } })
    }
}

fn multipart(boundary: &str, job: &Value, content: &[u8]) -> Vec<u8> {
    let start = |kind: &str| format!("--{boundary}\r\nContent-Type: {kind}\r\n\r\n");
    let head = format!("{}{job}\r\n{}", start("application/json; charset=UTF-8"), start("application/octet-stream"));
    [head.as_bytes(), content, format!("\r\n--{boundary}--\r\n").as_bytes()].concat()
}
