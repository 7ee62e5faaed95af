//! A sentence model, run in this process.

use std::{fs, path::Path, sync::Arc};

use candle_core::{DType, Device, IndexOp, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::{bert::BertModel, xlm_roberta::XLMRobertaModel};
use ponto_text::{Error, Result, Text, fail, text};
use tokenizers::{Tokenizer, TruncationParams};

pub(crate) const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

pub struct Model {
    /// Vectors are stored under it.
    pub(crate) name: String,
    tokenizer: Tokenizer,
    network: Network,
}

enum Network {
    /// Trained to find the passage for a question. Its first token stands for the text.
    Granite(XLMRobertaModel),
    /// Trained to tell like sentences. The mean of its tokens does.
    Bert(BertModel),
}

impl Network {
    fn load(config: &[u8], weights: Vec<u8>) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let about: serde_json::Value = serde_json::from_slice(config)?;
        let weights = VarBuilder::from_buffered_safetensors(weights, DType::F32, &Device::Cpu)?;
        Ok(match about["_name_or_path"].as_str().is_some_and(|name| name.contains("granite-embedding")) {
            true => Self::Granite(XLMRobertaModel::new(&serde_json::from_value(about)?, weights)?),
            false => Self::Bert(BertModel::load(weights, &serde_json::from_value(about)?)?),
        })
    }

    /// The most tokens that it is given, and how alike it finds two texts that have nothing to do with each other.
    fn traits(&self) -> (usize, f32) {
        match self {
            Self::Granite(_) => (384, 0.5),
            Self::Bert(_) => (128, 0.0),
        }
    }

    fn run(&self, ids: &Tensor) -> candle_core::Result<Tensor> {
        match self {
            Self::Granite(it) => it.forward(ids, &ids.ones_like()?, &ids.zeros_like()?, None, None, None)?.i((.., 0)),
            Self::Bert(it) => it.forward(ids, &ids.zeros_like()?, None)?.mean(1),
        }
    }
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
        let network = Network::load(&config?, weights?).map_err(|cause| malformed(folder, cause))?;
        let mut tokenizer: Tokenizer =
            String::from_utf8_lossy(&tokenizer?).parse().map_err(|cause| malformed(folder, cause))?;
        let truncation = TruncationParams { max_length: network.traits().0, ..Default::default() };
        tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(|cause| malformed(folder, cause))?;
        Ok(Self { name: name.to_owned(), tokenizer, network })
    }

    /// Of two of its vectors: about 0 for texts that are unrelated, and 1 for the same.
    pub(crate) fn likeness(&self, these: &[f32], those: &[f32]) -> f32 {
        let (_, floor) = self.network.traits();
        (dot(these, those) - floor) / (1.0 - floor)
    }

    /// A vector for each text, of length 1.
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
                .and_then(|ids| self.network.run(&ids)?.to_vec2::<f32>());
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

fn dot(these: &[f32], those: &[f32]) -> f32 {
    these.iter().zip(those).map(|(this, that)| this * that).sum()
}
