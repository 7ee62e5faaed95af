//! Downloading a model's files from the Hugging Face hub.

use std::{fs, io, path::Path, time::Duration};

use ponto_text::{Error, Result, Text, fail};
use reqwest::blocking::Client;

use crate::model::FILES;

/// Of silence, not of the whole download.
const PATIENCE: Duration = Duration::from_secs(120);

/// Fetches the files that `folder` lacks, and gives their size. `on_progress` is told one's name, and how many of its
/// bytes have come.
pub fn pull(hub: &str, model: &str, folder: &Path, on_progress: &dyn Fn(Text, u64, u64)) -> Result<u64> {
    let client = Client::builder().timeout(PATIENCE).build().map_err(|cause| failed(model, cause))?;
    let mut bytes = 0;
    for name in FILES.into_iter().filter(|name| !folder.join(name).exists()) {
        let request = client.get(format!("{}/{model}/resolve/main/{name}", hub.trim_end_matches('/')));
        let mut body = request.send().and_then(|it| it.error_for_status()).map_err(|cause| failed(model, cause))?;
        let total = body.content_length().unwrap_or_default();
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        // It takes its name only once it is whole.
        let mut draft = tempfile::NamedTempFile::new_in(folder).map_err(Error::io("write to", folder))?;
        let mut done = 0;
        loop {
            match io::copy(&mut io::Read::take(&mut body, 1 << 20), &mut draft).map_err(|cause| failed(model, cause))? {
                0 => break,
                more => done += more,
            }
            on_progress(name.into(), done, total);
        }
        draft.as_file().sync_all().map_err(Error::io("write to", folder))?;
        draft.persist(folder.join(name)).map_err(Error::io("write to", folder))?;
        bytes += done;
    }
    Ok(bytes)
}

fn failed(model: &str, cause: impl std::error::Error + Send + Sync + 'static) -> Error {
    let outermost: &dyn std::error::Error = &cause;
    let root = std::iter::successors(Some(outermost), |it| it.source()).last().unwrap_or(outermost);
    fail!(ModelUnavailable, hub_download_failed, model, english = root.to_string()).caused_by(cause)
}
