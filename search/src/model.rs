//! A sentence model, run in this process.

use std::{fs, path::Path, sync::Arc};

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{BertModel, Config};
use ponto_text::{Error, Result, Text, fail, text};
use tokenizers::{Tokenizer, TruncationParams};

pub(crate) const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];
/// Sentence models are trained on no more.
const MAX_TOKENS: usize = 128;

pub struct Model {
    /// Vectors are stored under it.
    pub(crate) name: String,
    tokenizer: Tokenizer,
    bert: BertModel,
}

impl Model {
    pub fn is_in(folder: &Path) -> bool {
        FILES.iter().all(|name| folder.join(name).exists())
    }

    pub fn open(name: &str, folder: &Path) -> Result<Self> {
        let [config, tokenizer, weights] = FILES.map(|name| {
            fs::read(folder.join(name))
                .map_err(|cause| unusable(folder, text!(hub_model_file_unread, name, reason = &cause)).caused_by(cause))
        });
        let config: Config = serde_json::from_slice(&config?).map_err(|cause| malformed(folder, cause))?;
        let mut tokenizer: Tokenizer =
            String::from_utf8_lossy(&tokenizer?).parse().map_err(|cause| malformed(folder, cause))?;
        let truncation = TruncationParams { max_length: MAX_TOKENS, ..Default::default() };
        tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(|cause| malformed(folder, cause))?;
        let weights = VarBuilder::from_buffered_safetensors(weights?, DType::F32, &Device::Cpu);
        let bert = weights.and_then(|it| BertModel::load(it, &config)).map_err(|cause| malformed(folder, cause))?;
        Ok(Self { name: name.to_owned(), tokenizer, bert })
    }

    /// A vector for each text: the mean of its tokens' vectors, of length 1.
    pub(crate) fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let mut tokens = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            tokens
                .push((self.tokenizer.encode(text.as_str(), true).map_err(Error::internal)?.get_ids().to_vec(), index));
        }
        // Texts of one length go through together, which is faster and needs no padding.
        tokens.sort_by_key(|(ids, _)| ids.len());
        let mut vectors = vec![Vec::new(); texts.len()];
        for batch in tokens.chunk_by(|a, b| a.0.len() == b.0.len()) {
            let means = Tensor::new(batch.iter().map(|(ids, _)| ids.clone()).collect::<Vec<_>>(), &Device::Cpu)
                .and_then(|ids| self.bert.forward(&ids, &ids.zeros_like()?, None)?.mean(1)?.to_vec2::<f32>());
            for (mean, (_, index)) in means.map_err(Error::internal)?.into_iter().zip(batch) {
                let length = dot(&mean, &mean).sqrt().max(f32::MIN_POSITIVE);
                vectors[*index] = mean.into_iter().map(|value| value / length).collect();
            }
        }
        Ok(vectors)
    }
}

fn unusable(folder: &Path, reason: Text) -> Error {
    fail!(ModelUnavailable, hub_model_unusable, folder, reason, files = Text::join(", ", FILES))
}

fn malformed(folder: &Path, cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
    let cause: Arc<dyn std::error::Error + Send + Sync> = cause.into().into();
    let english = cause.to_string().lines().next().unwrap_or_default().to_owned();
    unusable(folder, text!(hub_model_malformed, english)).caused_by(cause)
}

pub(crate) fn dot(these: &[f32], those: &[f32]) -> f32 {
    these.iter().zip(those).map(|(this, that)| this * that).sum()
}
