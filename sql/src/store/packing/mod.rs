//! The compact forms of the store's BLOBs. Each that holds a month ends with a checksum, which covers its key too.

mod bank;
mod closed;
mod entries;
mod punches;

use std::io::{Read, Write};

pub(super) use bank::{pack_bank, unpack_bank};
pub(super) use closed::{
    pack_days, pack_explanations, pack_particulars, unpack_days, unpack_explanations, unpack_particulars,
};
pub use entries::PackedEntry;
pub(super) use entries::{Part, each_entry, pack_parts, unpack_parts};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use ponto_attendance::{Month, Roster};
pub(super) use punches::{from_three_bytes, pack_change, pack_punches, unpack_change, unpack_punches};

/// YYYYMM.
pub(super) fn month_number(month: Month) -> i64 {
    i64::from(month.0 / 12 * 100 + month.0 % 12 + 1)
}

pub(super) fn month_of_number(number: i64) -> Month {
    Month((number / 100 * 12 + number % 100 - 1) as i32)
}

/// `whose` is a tag's key, or a person's.
pub(super) fn month_key(month: Month, whose: u32) -> i64 {
    month_number(month) << 32 | i64::from(whose)
}

fn checksum(key: i64, bytes: &[u8]) -> [u8; 4] {
    let mut crc = crc32fast::Hasher::new_with_initial((key >> 32) as u32 ^ (key as u32).rotate_left(18));
    crc.update(bytes);
    crc.finalize().to_le_bytes()
}

fn sealed(key: i64, mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(key, &bytes));
    bytes
}

/// Nothing, if it is damaged. So for all that unpacks.
fn unsealed(key: i64, packed: &[u8]) -> Option<&[u8]> {
    let (bytes, stated) = packed.split_last_chunk()?;
    (checksum(key, bytes) == *stated).then_some(bytes)
}

/// Seven bits to a byte, the lowest first, with the high bit set on all but the last.
fn put_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Their length, and then they.
fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    put_number(out, bytes.len() as u64);
    out.extend_from_slice(bytes);
}

fn take_bytes<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)? as usize;
    bytes.split_off(..length)
}

/// As gzip, which has a checksum of its own.
pub(super) fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(2));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

pub(super) fn decompressed(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// In postcard's stable form, which goes by the order of fields.
fn encoded(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("writing to memory does not fail")
}

pub(super) fn pack_roster(key: i64, roster: &Roster) -> Vec<u8> {
    sealed(key, encoded(roster))
}

pub(super) fn unpack_roster(key: i64, packed: &[u8]) -> Option<Roster> {
    postcard::from_bytes(unsealed(key, packed)?).ok()
}
