//! Publishing by load job, which the free sandbox allows and which replaces a table in one step.

use std::time::Duration;

use chrono::{DateTime, Utc};
use gcp_bigquery_client::model::job::Job;
use ponto_governance::AGGREGATES;
use ponto_text::{Code, Error, Result, text};
use reqwest::{Method, StatusCode, header::CONTENT_TYPE};
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep};

use super::{
    BigQuery,
    http::{Failure, if_found},
    unavailable,
};
use crate::{Aggregates, warehouse::rows::to_json};

const STORE_LABEL: &str = "ponto_store";
const REVISION_LABEL: &str = "ponto_revision";
const LONGEST_LOAD: Duration = Duration::from_secs(300);

/// The table that is in BigQuery now.
pub struct Published {
    /// Neither label is on a table that Ponto did not make.
    store: Option<String>,
    pub revision: Option<String>,
    pub expires: Option<DateTime<Utc>>,
    location: Option<String>,
}

impl Published {
    pub fn check_owner(&self, store: &str) -> Result<()> {
        let fault = match self.store.as_deref() {
            Some(owner) if owner == store => return Ok(()),
            Some(_) => text!(bigquery_table_of_other_store),
            None => text!(bigquery_foreign_table),
        };
        Err(Error::new(Code::WarehouseUnavailable, fault, text!(bigquery_take_table_over)))
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

impl BigQuery {
    /// Nothing, if there is no table or it has expired.
    pub fn published(&self) -> Result<Option<Published>> {
        self.wait_for(self.table(self.deadline()))
    }

    pub(super) async fn table(&self, deadline: Instant) -> Result<Option<Published>> {
        let table: Option<Value> = if_found(self.send(self.table_request(Method::GET), deadline).await)?;
        let published = table.map(|table| Published {
            store: text(&table["labels"][STORE_LABEL]),
            revision: text(&table["labels"][REVISION_LABEL]),
            expires: text(&table["expirationTime"])
                .and_then(|millis| DateTime::from_timestamp_millis(millis.parse().ok()?)),
            location: text(&table["location"]),
        });
        Ok(published.filter(|table| table.expires.is_none_or(|expires| expires > Utc::now())))
    }

    fn table_request(&self, method: Method) -> reqwest::RequestBuilder {
        self.request(method, &["datasets", &self.target.dataset, "tables", AGGREGATES.name])
    }

    /// A table takes only 1,500 loads a day, so one that has these rows is left alone.
    pub fn publish(&self, store: &str, aggregates: &Aggregates, force: bool) -> Result<()> {
        self.wait_for(async {
            let (table, revision) = (self.table(self.deadline()).await?, aggregates.revision());
            if let Some(table) = table.as_ref().filter(|_| !force) {
                table.check_owner(store)?;
                if table.revision.as_ref() == Some(&revision) {
                    return Ok(());
                }
            }
            let labels = json!({ STORE_LABEL: store, REVISION_LABEL: revision });
            // A load can label only a table that it creates.
            let (location, labels_at_birth) = match table {
                Some(table) => (table.location, None),
                None => (self.ensure_dataset().await?, Some(&labels)),
            };
            self.load(aggregates, self.target.location.clone().or(location), labels_at_birth).await?;
            self.send::<Value>(self.table_request(Method::PATCH).json(&json!({ "labels": labels })), self.deadline())
                .await?;
            Ok(())
        })
    }

    /// Gives its location. It is looked for first, as an account may edit a dataset and yet not create one.
    async fn ensure_dataset(&self) -> Result<Option<String>> {
        let existing: Option<Value> =
            if_found(self.send(self.request(Method::GET, &["datasets", &self.target.dataset]), self.deadline()).await)?;
        if let Some(dataset) = existing {
            return Ok(text(&dataset["location"]));
        }
        let location = self.target.location.as_deref().unwrap_or("US");
        let dataset = json!({ "datasetReference": { "projectId": self.target.project, "datasetId": self.target.dataset }, "location": location });
        match self.send::<Value>(self.request(Method::POST, &["datasets"]).json(&dataset), self.deadline()).await {
            Err(failure) if !failure.is(StatusCode::CONFLICT) => Err(failure.into()),
            _ => Ok(Some(location.to_owned())),
        }
    }

    async fn load(&self, aggregates: &Aggregates, location: Option<String>, labels: Option<&Value>) -> Result<()> {
        // One id for every attempt: if an upload arrived and its answer was lost, the next is told 409 and loads nothing.
        let id = format!("ponto_{}", uuid::Uuid::new_v4().simple());
        let upload = self
            .request(Method::POST, &["upload", "jobs"])
            .query(&[("uploadType", "multipart")])
            .header(CONTENT_TYPE, format!("multipart/related; boundary={id}_part"))
            .body(multipart(&format!("{id}_part"), &self.load_job(&id, &location, labels), aggregates)?);
        let mut job: Job = match self.send(upload, self.deadline()).await {
            Err(failure) if failure.is(StatusCode::CONFLICT) => Job::default(),
            started => started?,
        };
        let location = job.job_reference.take().and_then(|reference| reference.location).or(location);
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

    fn load_job(&self, id: &str, location: &Option<String>, labels: Option<&Value>) -> Value {
        let fields = AGGREGATES
            .columns
            .iter()
            .map(|it| json!({ "name": it.name, "type": it.ty.to_string(), "description": it.meaning }));
        let mut load = json!({
            "destinationTable": { "projectId": self.target.project, "datasetId": self.target.dataset, "tableId": AGGREGATES.name },
            "schema": { "fields": fields.collect::<Value>() },
            "sourceFormat": "NEWLINE_DELIMITED_JSON",
            "createDisposition": "CREATE_IF_NEEDED",
            "writeDisposition": "WRITE_TRUNCATE",
        });
        if let Some(labels) = labels {
            load["destinationTableProperties"] = json!({ "description": AGGREGATES.grain, "labels": labels });
        }
        json!({ "jobReference": { "projectId": self.target.project, "jobId": id, "location": location }, "configuration": { "load": load } })
    }
}

fn multipart(boundary: &str, job: &Value, aggregates: &Aggregates) -> Result<String> {
    let mut lines = String::new();
    for row in &aggregates.rows {
        let cells = AGGREGATES
            .columns
            .iter()
            .zip(row)
            .map(|(column, cell)| Ok((column.name.to_owned(), to_json(cell.clone(), &column.ty)?)));
        lines += &format!("{}\n", Value::Object(cells.collect::<Result<Map<_, _>>>()?));
    }
    let part = |kind: &str, content: &str| format!("--{boundary}\r\nContent-Type: {kind}\r\n\r\n{content}\r\n");
    Ok(part("application/json; charset=UTF-8", &job.to_string())
        + &part("application/octet-stream", &lines)
        + &format!("--{boundary}--\r\n"))
}
