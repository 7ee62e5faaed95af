//! A file's bytes as UTF-8 text.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sha2::{Digest, Sha256};

pub(crate) struct FileText {
    /// A user's file, or a temporary one that goes when this does.
    source: Box<dyn AsRef<Path> + Send + Sync>,
    pub(crate) sha256: String,
    pub(crate) bytes: u64,
    decoder: DecodeReaderBytesBuilder,
}

impl FileText {
    pub(super) fn scan(source: impl AsRef<Path> + Send + Sync + 'static) -> io::Result<Self> {
        let mut file = BufReader::with_capacity(1 << 18, File::open(&source)?);
        let (mut digest, mut detector) = (Sha256::new(), EncodingDetector::new(Iso2022JpDetection::Deny));
        // The detector is slow once it has met an accent, and two blocks of them tell it enough.
        let (mut bytes, mut telling_blocks) = (0, 0);
        loop {
            let block = file.fill_buf()?;
            let length = block.len();
            digest.update(block);
            if telling_blocks < 2 {
                telling_blocks += usize::from(detector.feed(block, length == 0));
            }
            if length == 0 {
                break;
            }
            bytes += length as u64;
            file.consume(length);
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(detector.guess(Some(b"br"), Utf8Detection::Allow))).bom_override(true).strip_bom(true);
        Ok(Self { source: Box::new(source), sha256: hex::encode(digest.finalize()), bytes, decoder })
    }

    pub(super) fn open(&self) -> io::Result<impl Read + use<>> {
        Ok(self.decoder.build(BufReader::with_capacity(1 << 18, File::open(&*self.source)?)))
    }
}
