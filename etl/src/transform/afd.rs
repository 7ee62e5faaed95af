//! AFD, the file that every Brazilian time clock exports: Portaria 1510, with or without Inmetro's checksum, and Portaria 671.

use chrono::{Datelike, NaiveDate};
use crc::{CRC_16_IBM_3740, CRC_16_KERMIT, CRC_16_MODBUS, Crc, Table};
use ponto_attendance::{Reading, Recorder};
use ponto_text::{Result, Text, quoted, text};

use super::{
    dates::YEARS,
    lines::{Landmark, Line, Punch},
    moments::utc_offset,
};
use crate::{
    extract::{Input, Row},
    notation::{digits, time_of, two_digits},
};

type Checksum = Crc<u16, Table<16>>;

/// The regulation names the first, and clocks write the others too. The last is also called CCITT-FALSE.
static CHECKSUMS: [Checksum; 3] =
    [Checksum::new(&CRC_16_KERMIT), Checksum::new(&CRC_16_MODBUS), Checksum::new(&CRC_16_IBM_3740)];
const TRAILER: &[u8] = b"999999999";
/// What a REP-A has, if no collective agreement gives it a number.
const NO_NUMBER: u64 = 99_999_999_999_999_999;
/// Where a header has its clock's number, under Portaria 1510 and under 671.
const CLOCK_NUMBER: [std::ops::Range<usize>; 2] = [187..204, 189..206];

/// What a file's first lines show.
pub(super) struct Afd {
    /// Nothing, if they fit none.
    checksum: Option<&'static Checksum>,
    pub(super) recorder: Option<Recorder>,
}

pub(super) fn line<'a>(row: Row<'a>) -> &'a [u8] {
    let text = row.text.as_bytes().trim_ascii_end();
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
    let stated = written.iter().try_fold(0, |stated, digit| Some(stated << 4 | char::from(*digit).to_digit(16)?));
    stated == Some(checksum.checksum(body).into())
}

impl Afd {
    pub(super) fn survey(input: &Input) -> Result<Self> {
        const ENOUGH: usize = 1000;
        let (mut votes, mut number, mut has_punches, mut is_a_program) = ([0; CHECKSUMS.len()], None, false, false);
        // A clock may have had thousands of people enrolled before its first punch.
        for block in input.blocks()?.take(16) {
            block?.each_row(|row, _| {
                let line = line(row);
                if votes.iter().sum::<usize>() < ENOUGH && matches!(line.len(), 38 | 50 | 73 | 87..) && line[9] != b'7'
                {
                    votes.iter_mut().zip(&CHECKSUMS).for_each(|(votes, it)| *votes += usize::from(holds(line, it)));
                }
                has_punches |= matches!(line.get(9), Some(b'3' | b'7'));
                is_a_program |= line.get(9) == Some(&b'7');
                if number.is_none() && line.starts_with(b"0000000001") {
                    number = Some(clock_of(&String::from_utf8_lossy(line)));
                }
                Ok(())
            })?;
            if has_punches {
                break;
            }
        }
        let voted = CHECKSUMS.iter().zip(votes).rev().filter(|(_, votes)| *votes > 0);
        let checksum = voted.max_by_key(|(_, votes)| *votes).map(|(checksum, _)| checksum);
        let kind = |number| if is_a_program { 3 } else { 1 + u8::from(number == NO_NUMBER) };
        Ok(Self { checksum, recorder: number.flatten().map(|number| Recorder { kind: kind(number), number }) })
    }

    /// What tells its source from others.
    pub(super) fn clock(&self) -> Option<String> {
        self.recorder.filter(|it| it.number != NO_NUMBER).map(|it| it.number.to_string())
    }

    pub(super) fn read<'a>(&self, row: Row<'a>) -> Line<'a> {
        let line = line(row);
        let count = |columns: std::ops::Range<usize>| line.get(columns).and_then(digits);
        Line::Landmark(match line.get(9).filter(|_| line[..9].iter().all(u8::is_ascii_digit)) {
            _ if line.starts_with(TRAILER) => {
                Landmark::Trailer(count(18..27).map(|type_3| type_3 + count(54..63).unwrap_or(0)))
            }
            Some(b'1') => Landmark::Header,
            Some(b'3' | b'7') => return self.punch(line).into(),
            Some(b'2' | b'4' | b'5' | b'6') => Landmark::Other,
            _ if line.is_empty() || line.starts_with(b"ASSINATURA") => Landmark::Other,
            _ => Landmark::Unknown,
        })
    }

    fn punch<'a>(&self, line: &'a [u8]) -> Result<Punch<'a>, Text> {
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
        if self.checksum.is_some_and(|checksum| has_checksum && !holds(line, checksum)) {
            return Err(text!(row_afd_wrong_checksum));
        }
        let text = |columns| std::str::from_utf8(&line[columns]).unwrap_or_default();
        let is_unchecked = has_checksum && self.checksum.is_none();
        Ok(Punch { is_unchecked, ..Punch::at(text(who).trim_ascii(), moment(&line[when])?) })
    }
}

/// A header's columns count characters, and the company's name comes first.
fn clock_of(header: &str) -> Option<u64> {
    let characters: Vec<char> = header.chars().collect();
    let is_671 = characters.get(CLOCK_NUMBER[1].end + 4) == Some(&'-');
    let number: String = characters.get(CLOCK_NUMBER[usize::from(is_671)].clone())?.iter().collect();
    number.parse().ok().filter(|parsed| *parsed > 0 && !number.starts_with('+'))
}

/// Follows a file's landmarks in order, each with its line and how many punch lines came before it. Gives the lines that are no
/// records, and what the user should know.
pub(super) fn check_order(landmarks: &[(u32, u32, Landmark)]) -> (Vec<u32>, Vec<Text>) {
    let (mut header, mut is_past_trailer, mut unknown, mut notices) = (None, false, Vec::new(), Vec::new());
    for &(line, punches, landmark) in landmarks {
        match landmark {
            Landmark::Header => (header, is_past_trailer) = (Some(punches), false),
            Landmark::Trailer(stated) => {
                let found = header.take().map(|before| (punches - before) as i32);
                if let Some((stated, found)) = stated.zip(found).filter(|(stated, found)| stated != found) {
                    notices.push(text!(file_afd_miscounted, stated, found));
                }
                is_past_trailer = true;
            }
            Landmark::Unknown if !is_past_trailer => unknown.push(line),
            Landmark::Unknown | Landmark::Other => {}
        }
    }
    notices.extend(header.map(|_| text!(file_afd_no_trailer)));
    (unknown, notices)
}

/// `ddmmyyyyhhmm`, or `yyyy-mm-ddThh:mm:ss-0300`.
#[inline]
pub(super) fn moment(it: &[u8]) -> Result<(NaiveDate, Reading), Text> {
    any_moment(it).ok_or_else(|| text!(row_afd_not_a_moment, cell = quoted(&String::from_utf8_lossy(it))))
}

#[inline]
fn any_moment(it: &[u8]) -> Option<(NaiveDate, Reading)> {
    let two = |at: usize| [it[at], it[at + 1]];
    let ([year, month, day], time, utc_offset) = match it.len() {
        12 => ([4, 2, 0], time_of(two(8), two(10), *b"00")?, None),
        24 => ([0, 5, 8], time_of(two(11), two(14), two(17))?, Some(utc_offset(&it[19..])?)),
        _ => return None,
    };
    let [century, year, month, day] = [year, year + 2, month, day].map(|at| two_digits(two(at)));
    let date = NaiveDate::from_ymd_opt(century * 100 + year, month as u32, day as u32)?;
    YEARS.contains(&date.year()).then_some((date, Reading { time, end: None, utc_offset, direction: None, file: 0 }))
}
