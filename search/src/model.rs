//! A sentence model, run in this process.

use std::{fmt::Display, fs, path::Path};

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{BertModel, Config};
use ponto_error::{Code, Error, Result};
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
        let unusable = |cause: &dyn Display| {
            let cause = cause.to_string();
            let message = format!(
                "The model in {} cannot be used: {}.",
                folder.display(),
                cause.lines().next().unwrap_or_default()
            );
            let hint = format!(
                "It must be a BERT sentence model, with {}. To download it again, delete that folder first.",
                FILES.join(", ")
            );
            Error::new(Code::ModelUnavailable, message, hint)
        };
        let [config, tokenizer, weights] =
            FILES.map(|name| fs::read(folder.join(name)).map_err(|cause| unusable(&format!("{name}: {cause}"))));
        let config: Config = serde_json::from_slice(&config?).map_err(|cause| unusable(&cause))?;
        let mut tokenizer: Tokenizer =
            String::from_utf8_lossy(&tokenizer?).parse().map_err(|cause| unusable(&cause))?;
        let truncation = TruncationParams { max_length: MAX_TOKENS, ..Default::default() };
        tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(|cause| unusable(&cause))?;
        let weights = VarBuilder::from_buffered_safetensors(weights?, DType::F32, &Device::Cpu);
        let bert = weights.and_then(|it| BertModel::load(it, &config)).map_err(|cause| unusable(&cause))?;
        Ok(Self { name: name.to_owned(), tokenizer, bert })
    }

    /// A vector for each text: the mean of its tokens' vectors, of length 1.
    pub(crate) fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let mut tokens = Vec::new();
        for (place, text) in texts.iter().enumerate() {
            tokens
                .push((self.tokenizer.encode(text.as_str(), true).map_err(Error::internal)?.get_ids().to_vec(), place));
        }
        // Texts of one length go through together, which is faster and needs no padding.
        tokens.sort_by_key(|(ids, _)| ids.len());
        let mut vectors = vec![Vec::new(); texts.len()];
        for batch in tokens.chunk_by(|a, b| a.0.len() == b.0.len()) {
            let means = Tensor::new(batch.iter().map(|(ids, _)| ids.clone()).collect::<Vec<_>>(), &Device::Cpu)
                .and_then(|ids| self.bert.forward(&ids, &ids.zeros_like()?, None)?.mean(1)?.to_vec2::<f32>());
            for (mean, (_, place)) in means.map_err(Error::internal)?.into_iter().zip(batch) {
                let length = dot(&mean, &mean).sqrt().max(f32::MIN_POSITIVE);
                vectors[*place] = mean.into_iter().map(|value| value / length).collect();
            }
        }
        Ok(vectors)
    }
}

pub(crate) fn dot(these: &[f32], those: &[f32]) -> f32 {
    these.iter().zip(those).map(|(this, that)| this * that).sum()
}
