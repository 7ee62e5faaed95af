//! A4 pages of text and lines, as a PDF. It uses Helvetica, which every reader has, so a page is a few kilobytes.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::writing::{in_latin_letters, latin_bytes};

/// In points, as all lengths here are. Heights count down from the top of a page.
pub(super) const WIDTH: f32 = 595.0;
pub(super) const HEIGHT: f32 = 842.0;
const FONTS: [&[u8]; 3] = [b"Helvetica", b"Helvetica-Bold", b"Helvetica-Oblique"];

/// Helvetica's, in thousandths of its size, from the space to the tilde.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
    556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
    260, 334, 584,
];

pub(super) type Colour = [f32; 3];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Regular,
    Bold,
    Italic,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) colour: Colour,
}

impl Style {
    /// A bold letter is given a little more room than it takes. Its digits are as wide as the others.
    pub(super) fn width(self, text: &str) -> f32 {
        let of_letter = |letter: char| {
            let plain = deunicode::deunicode_char(letter).and_then(|it| it.bytes().next()).unwrap_or(b'?');
            let width = f32::from(WIDTHS.get(usize::from(plain).wrapping_sub(32)).copied().unwrap_or(278));
            if self.face == Face::Bold && !letter.is_ascii_digit() { width + 45.0 } else { width }
        };
        in_latin_letters(text).chars().map(of_letter).sum::<f32>() * self.size / 1000.0
    }

    /// Broken between words, or within one that is too long for a line.
    pub(super) fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = vec![String::new()];
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let pieces =
                if self.width(word) > width { word.chars().map(String::from).collect() } else { vec![word.to_owned()] };
            for (index, piece) in pieces.into_iter().enumerate() {
                let last = lines.last_mut().expect("it starts with a line");
                let longer = format!("{last}{}{piece}", if index == 0 && !last.is_empty() { " " } else { "" });
                if self.width(&longer) <= width { *last = longer } else { lines.push(piece) }
            }
        }
        lines
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    pages: Vec<Content>,
}

impl Canvas {
    pub(super) fn add_page(&mut self) {
        self.pages.push(Content::new());
    }

    /// `baseline` is its height.
    pub(super) fn text(
        &mut self,
        text: &str,
        left: f32,
        baseline: f32,
        Style { face, size, colour: [r, g, b] }: Style,
    ) {
        if let Some(page) = self.pages.last_mut().filter(|_| !text.is_empty()) {
            page.set_fill_rgb(r, g, b).begin_text().set_font(Name(FONTS[face as usize]), size);
            page.next_line(left, HEIGHT - baseline).show(Str(&latin_bytes(&in_latin_letters(text)))).end_text();
        }
    }

    pub(super) fn fill(&mut self, (left, top): (f32, f32), (width, height): (f32, f32), [r, g, b]: Colour) {
        if let Some(page) = self.pages.last_mut() {
            page.set_fill_rgb(r, g, b).rect(left, HEIGHT - top - height, width, height).fill_nonzero();
        }
    }

    pub(super) fn finish(self, title: &str) -> Vec<u8> {
        let (mut pdf, mut last) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info, regular, bold, italic] = [(); 6].map(|()| last.bump());
        let fonts = FONTS.map(Name).into_iter().zip([regular, bold, italic]);
        let ids: Vec<[Ref; 2]> = self.pages.iter().map(|_| [last.bump(), last.bump()]).collect();
        pdf.catalog(catalog).pages(tree).lang(TextStr("pt-BR"));
        pdf.document_info(info).title(TextStr(title));
        pdf.pages(tree).kids(ids.iter().map(|[page, _]| *page)).count(ids.len() as i32);
        for (name, id) in fonts.clone() {
            pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        for (content, [id, stream]) in self.pages.into_iter().zip(ids) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, WIDTH, HEIGHT)).contents(stream);
            page.resources().fonts().pairs(fonts.clone());
            page.finish();
            pdf.stream(stream, &content.finish());
        }
        pdf.finish()
    }
}
