//! Following each chain from its start.

use ponto_sql::{Chain, Reader};
use ponto_text::{Error, Result, Text, fail, quoted, text};
use serde::Serialize;

use crate::{answer::Answer, caller::Caller, folder::DataFolder};

#[derive(Serialize)]
pub struct Verified {
    pub ok: bool,
    chains: Vec<ChainResult>,
    /// The hashes given with --head that no chain holds.
    missing_heads: Vec<String>,
}

#[derive(Serialize)]
struct ChainResult {
    chain: &'static str,
    entries: i64,
    head: Option<String>,
    fault: Option<Text>,
}

/// `heads` are hashes that were kept elsewhere: each must still be in a chain.
pub fn verify_audit(folder: &DataFolder, caller: &Caller, mut heads: Vec<String>) -> Result<Answer<Verified>> {
    folder.check_is_hr(caller)?;
    if let Some(head) =
        heads.iter().find(|head| head.len() != 64 || !head.bytes().all(|digit| digit.is_ascii_hexdigit()))
    {
        return Err(fail!(InvalidArgument, audit_not_a_hash, text = quoted(head)));
    }
    let mut follow =
        |reader: &Reader| reader.follow_audit_chain(|hash| heads.retain(|head| !head.eq_ignore_ascii_case(hash)));
    let changes = folder.read(|reader| follow(reader).map_err(Error::from))?;
    // A whole chain beside damaged punches must not pass for a sound store.
    if changes.fault.is_none() {
        folder.read(|reader| Ok(reader.check_store()?))?;
    }
    let both = [("changes", changes), ("queries", folder.read_query_log(follow)?)];
    let chains =
        Vec::from(both.map(|(chain, Chain { entries, head, fault })| ChainResult { chain, entries, head, fault }));

    let line = |&ChainResult { chain, entries, ref head, ref fault }: &ChainResult| match (fault, head) {
        (Some(fault), _) => text!(audit_chain_broken, chain, fault),
        (None, Some(head)) => text!(audit_chain_intact, chain, entries, head),
        (None, None) => text!(audit_chain_empty, chain),
    };
    let result = Text::lines(chains.iter().map(line).chain(heads.iter().map(|head| text!(audit_head_missing, head))));
    let ok = heads.is_empty() && chains.iter().all(|chain| chain.fault.is_none());
    Ok(Answer { result, fields: Verified { ok, chains, missing_heads: heads } })
}
