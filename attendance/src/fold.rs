//! Comparing what people type.

/// Text without case, accents or repeated spaces, for comparing.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // Word by word, as the library drops a line break that follows an accent.
    for plain in text.split_whitespace().map(|word| deunicode::deunicode_with_tofu_cow(word, "[?]")) {
        plain.split_whitespace().for_each(|word| folded.extend([if folded.is_empty() { "" } else { " " }, word]));
    }
    folded.make_ascii_lowercase();
    folded
}
