//! AFD, the file that every Brazilian time clock exports: Portaria 1510, with or without Inmetro's checksum, and Portaria 671.

use chrono::{Datelike, NaiveDate};
use crc::{CRC_16_KERMIT, CRC_16_MODBUS, Crc, Table};
use ponto_attendance::Reading;
use ponto_text::{Text, quoted, text};

use super::{
    cells::{digits, time_of},
    dates::YEARS,
    moments::utc_offset,
};
use crate::extract::{Chunk, Row};

type Checksum = Crc<u16, Table<16>>;

/// The regulation names the first, and some clocks write the second.
static CHECKSUMS: [Checksum; 2] = [Checksum::new(&CRC_16_KERMIT), Checksum::new(&CRC_16_MODBUS)];
const TRAILER: &[u8] = b"999999999";

/// Reads one file's lines in order.
#[derive(Default)]
pub(super) struct Afd {
    /// How many lines have held under each checksum.
    votes: [usize; 2],
    /// The punch lines since the header. Nothing, before one.
    counted: Option<i32>,
    is_past_trailer: bool,
    unchecked: u32,
    notices: Vec<Text>,
}

fn line<'a>(row: Row<'a>) -> &'a [u8] {
    let text = row.text().trim_ascii_end();
    // What joining exports end to end, and old copy commands, leave behind.
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.strip_suffix(b"\x1a").unwrap_or(text)
}

/// Whether a line ends with the checksum of the rest of it, taken as the ISO-8859-1 that the clock wrote.
fn holds(line: &[u8], checksum: &Checksum) -> bool {
    let Some((body, written)) = line.split_last_chunk::<4>() else { return false };
    let latin: Vec<u8>;
    let body = if body.is_ascii() {
        body
    } else {
        latin = String::from_utf8_lossy(body).chars().map(|c| c as u8).collect();
        &latin
    };
    let mut stated = [0; 2];
    hex::decode_to_slice(written, &mut stated).is_ok() && u16::from_be_bytes(stated) == checksum.checksum(body)
}

impl Afd {
    /// Finds which checksum the file uses, from its first lines that have one.
    pub(super) fn survey(&mut self, chunk: &Chunk) {
        const ENOUGH: usize = 1000;
        let with_one =
            chunk.rows().map(line).filter(|line| matches!(line.len(), 38 | 50 | 73 | 87..) && line[9] != b'7');
        for line in with_one.take(ENOUGH.saturating_sub(self.votes.iter().sum())) {
            self.votes.iter_mut().zip(&CHECKSUMS).for_each(|(votes, it)| *votes += usize::from(holds(line, it)));
        }
    }

    /// The punch on a line, with the number that names its person. Nothing, for any other record.
    pub(super) fn read<'a>(&mut self, row: Row<'a>, file: u32) -> Result<Option<(&'a str, NaiveDate, Reading)>, Text> {
        let line = line(row);
        let kind = line.get(9).filter(|_| digits(&line[..9]).is_some());
        match kind {
            _ if line.starts_with(TRAILER) => self.check_trailer(line),
            Some(b'1') => (self.counted, self.is_past_trailer) = (Some(0), false),
            Some(b'3' | b'7') => {
                self.counted = self.counted.map(|punches| punches + 1);
                return self.punch(line, file).map(Some);
            }
            Some(b'2' | b'4' | b'5' | b'6') => {}
            _ if self.is_past_trailer || line.is_empty() || line.starts_with(b"ASSINATURA") => {}
            _ => {
                return Err(text!(row_afd_unknown_record));
            }
        }
        Ok(None)
    }

    fn punch<'a>(&mut self, line: &'a [u8], file: u32) -> Result<(&'a str, NaiveDate, Reading), Text> {
        let is_671 = line.get(14) == Some(&b'-');
        let (when, who, has_checksum) = match (is_671, line[9], line.len()) {
            (true, b'3', 50) => (10..34, 34..46, true),
            (true, b'7', 137) => (10..34, 34..46, false),
            (false, b'3', 38) => (10..22, 22..34, true),
            (false, b'3', 34) => (10..22, 22..34, false),
            // Eleven digits, and a blank that was trimmed. With zeros first, it is a badge that was cut short.
            (false, b'3', 33) if &line[22..25] != b"000" => (10..22, 22..33, false),
            (.., length) => {
                return Err(text!(row_afd_wrong_length, length));
            }
        };
        if has_checksum && self.votes == [0, 0] {
            self.unchecked += 1;
        } else if has_checksum && !holds(line, &CHECKSUMS[usize::from(self.votes[1] > self.votes[0])]) {
            return Err(text!(row_afd_wrong_checksum));
        }
        let text =
            |columns| std::str::from_utf8(&line[columns]).ok().filter(|text| text.is_ascii()).unwrap_or_default();
        let (date, reading) =
            moment(text(when.clone()), file).ok_or_else(|| text!(row_afd_not_a_moment, cell = quoted(text(when))))?;
        Ok((text(who).trim(), date, reading))
    }

    fn check_trailer(&mut self, line: &[u8]) {
        let count = |columns: std::ops::Range<usize>| line.get(columns).and_then(digits);
        let stated = count(18..27).map(|type_3| type_3 + count(54..63).unwrap_or(0));
        if let Some((stated, found)) = stated.zip(self.counted.take()).filter(|(stated, found)| stated != found) {
            self.notices.push(text!(file_afd_miscounted, stated, found));
        }
        self.is_past_trailer = true;
    }

    pub(super) fn notices(mut self) -> Vec<Text> {
        if self.counted.is_some() {
            self.notices.push(text!(file_afd_no_trailer));
        }
        if self.unchecked > 0 {
            self.notices.push(text!(file_afd_unchecked, count = self.unchecked));
        }
        self.notices
    }
}

/// `ddmmyyyyhhmm`, or `yyyy-mm-ddThh:mm:ss-0300`.
fn moment(text: &str, file: u32) -> Option<(NaiveDate, Reading)> {
    let it = text.as_bytes();
    let ([year, month, day], time, utc_offset) = match it.len() {
        12 => ([&it[4..8], &it[2..4], &it[..2]], time_of(&it[8..10], &it[10..], b"0")?, None),
        24 => (
            [&it[..4], &it[5..7], &it[8..10]],
            time_of(&it[11..13], &it[14..16], &it[17..19])?,
            Some(utc_offset(&text[19..])?),
        ),
        _ => return None,
    };
    let date = NaiveDate::from_ymd_opt(digits(year)?, digits(month)? as u32, digits(day)? as u32)?;
    YEARS.contains(&date.year()).then_some((date, Reading { time, end: None, utc_offset, direction: None, file }))
}
