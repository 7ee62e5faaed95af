//! A file's bytes as UTF-8 text.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use ponto_text::{Result, fail};
use sha2::{Digest, Sha256};

pub(crate) struct FileText {
    /// A user's file, or a temporary one that goes when this does.
    source: Box<dyn AsRef<Path> + Send + Sync>,
    pub(crate) sha256: String,
    pub(crate) bytes: u64,
    pub(crate) encoding: &'static Encoding,
}

impl FileText {
    pub(super) fn scan(source: impl AsRef<Path> + Send + Sync + 'static) -> io::Result<Self> {
        let mut file = BufReader::with_capacity(1 << 18, File::open(&source)?);
        let (mut digest, mut detector) = (Sha256::new(), EncodingDetector::new(Iso2022JpDetection::Deny));
        let (marked, mut bytes, mut has_met_an_accent) = (Encoding::for_bom(file.fill_buf()?), 0, false);
        while let block @ [_, ..] = file.fill_buf()? {
            digest.update(block);
            // The first line with an accent decides, so that a stray byte further on spoils only its own row.
            if !has_met_an_accent && !block.is_ascii() {
                has_met_an_accent =
                    block.split_inclusive(|byte| b"\r\n".contains(byte)).any(|it| detector.feed(it, false));
            }
            let length = block.len();
            bytes += length as u64;
            file.consume(length);
        }
        let encoding =
            marked.map_or_else(|| detector.guess(Some(b"br"), Utf8Detection::Allow), |(encoding, _)| encoding);
        Ok(Self { source: Box::new(source), sha256: hex::encode(digest.finalize()), bytes, encoding })
    }

    pub(super) fn open(&self) -> io::Result<impl Read + use<>> {
        let file = BufReader::with_capacity(1 << 18, File::open(&*self.source)?);
        Ok(DecodeReaderBytesBuilder::new().encoding(Some(self.encoding)).strip_bom(true).build(file))
    }

    /// Refuses a stretch of its text that has UTF-8 which was read a byte at a time, as "JoÃ£o". No name has such a pair.
    pub(super) fn check_accents(&self, path: &Path, text: &[u8], first_line: u32) -> Result<()> {
        let is_garbled = |at: &usize| {
            matches!(text[at + 2..], [0xc2, 0xa1..=0xbf, ..] | [0xc6, 0x92, ..] | [0xe2, 0x80, 0xa1 | 0xa2 | 0xb0, ..])
        };
        let found =
            memchr::memmem::find_iter(if self.encoding.is_single_byte() { text } else { &[] }, "Ã").find(is_garbled);
        found.map_or(Ok(()), |at| {
            let line = first_line + memchr::memchr_iter(b'\n', &text[..at]).count() as u32;
            Err(fail!(InvalidFile, file_mixed_encodings, path, encoding = self.encoding.name(), line))
        })
    }
}
