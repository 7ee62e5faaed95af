//! Putting documents in the store, with their terms and their vectors.

use ponto_sql::{Passage, Store, StoredDocument, Writer};
use ponto_text::Result;
use sha2::{Digest, Sha256};

use crate::{Document, Model, outline::sentences, section_number::without_number, words::Language};

/// So that a run that is stopped keeps what it has done, and no writer waits for the model.
const PASSAGES_TO_A_WRITE: usize = 48;
/// A long table is found by its words.
const MOST_SENTENCES: usize = 24;

/// Replaces any of the same name.
pub fn index(writer: &Writer, Document { name, sha256, title, passages, .. }: &Document) -> Result<()> {
    writer.put_document(&StoredDocument { name: name.clone(), title: title.clone(), sha256: sha256.clone() })?;
    for passage in passages {
        let digest = hex::encode(Sha256::digest(texts_to_embed(title, passage).join("\n")));
        writer.add_passage(name, passage, &digest, terms(title, passage))?;
    }
    Ok(())
}

/// Of its title, its headings and its text.
pub(crate) fn terms(title: &str, passage: &Passage) -> [String; 3] {
    let headings = passage.headings.iter().map(|it| without_number(it)).collect::<Vec<_>>().join(" ");
    let language = Language::of(&format!("{title} {headings} {}", passage.text));
    [title, &headings, &passage.text].map(|it| language.terms(it))
}

/// The passages that an earlier version stored, whose stems a question's would no longer meet.
pub fn stem_again(store: &mut Store) -> Result<()> {
    if store.read(|reader| Ok(reader.passages_with_old_terms()?.is_empty()))? {
        return Ok(());
    }
    store.write(|writer| {
        let old = writer.passages_with_old_terms()?;
        Ok(old.iter().try_for_each(|it| writer.replace_terms(it.id, terms(&it.title, &it.passage)))?)
    })
}

/// `on_progress` is told how many passages are done, of how many.
pub fn embed_missing(store: &mut Store, model: &Model, on_progress: impl Fn(u64, u64)) -> Result<()> {
    let missing = store.read(|reader| Ok(reader.passages_without_vectors(&model.name)?))?;
    for (batch, done) in missing.chunks(PASSAGES_TO_A_WRITE).zip((0..).step_by(PASSAGES_TO_A_WRITE)) {
        on_progress(done, missing.len() as u64);
        let texts: Vec<Vec<String>> = batch.iter().map(|it| texts_to_embed(&it.title, &it.passage)).collect();
        let mut vectors = model.embed(&texts.concat())?.into_iter();
        store.write(|writer| {
            for (passage, texts) in batch.iter().zip(&texts) {
                let own: Vec<f32> = vectors.by_ref().take(texts.len()).flatten().collect();
                writer.put_vectors(&model.name, &passage.digest, &own)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// The whole passage under its headings, then each sentence: a question is often about only one.
fn texts_to_embed(title: &str, passage: &Passage) -> Vec<String> {
    // The model tells case apart, and has seen little in capitals.
    let calm =
        |heading: &str| if heading.contains(char::is_lowercase) { heading.to_owned() } else { heading.to_lowercase() };
    let headings = [title].into_iter().chain(passage.headings.iter().map(|it| without_number(it))).map(calm);
    let whole = headings.chain([passage.text.clone()]).collect::<Vec<_>>().join(". ");
    let parts = passage.text.split("\n\n").flat_map(sentences).take(MOST_SENTENCES);
    [whole.as_str()].into_iter().chain(parts).map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
