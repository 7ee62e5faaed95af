//! Lays an espelho out on paper, as its web page is. One that does not fit goes on in another page.

use super::{
    canvas::{Canvas, Colour, Face, HEIGHT, Style, WIDTH},
    page::{Line, Look, Page, Row},
};

const MARGIN: f32 = 34.0;
const RIGHT: f32 = WIDTH - MARGIN;
const LEADING: f32 = 8.5;

const INK: Colour = [0.09, 0.13, 0.16];
const BLUE: Colour = [0.14, 0.26, 0.37];
const GREY: Colour = [0.33, 0.38, 0.43];
const RULE: Colour = [0.8, 0.83, 0.85];
const SHADE: Colour = [0.945, 0.957, 0.965];

const BODY: Style = Style { face: Face::Regular, size: 7.0, colour: INK };
const STRONG: Style = Style { face: Face::Bold, ..BODY };
const LABEL: Style = Style { size: 6.5, colour: GREY, ..BODY };
const HEADING: Style = Style { size: 5.8, ..STRONG };

/// Where the columns of the day, the two lists of punches and the figures start, and how wide a figure's is.
const COLUMNS: [f32; 4] = [MARGIN + 2.0, MARGIN + 50.0, MARGIN + 134.0, MARGIN + 210.0];
const FIGURE: f32 = 36.0;

pub(super) fn document(title: &str, pages: &[&Page]) -> Vec<u8> {
    let mut canvas = Canvas::default();
    for page in pages {
        let mut sheet = Sheet { canvas: &mut canvas, page, top: 0.0 };
        sheet.start();
        sheet.person();
        sheet.table();
        sheet.notes();
        sheet.signatures();
    }
    canvas.finish(title)
}

struct Sheet<'a> {
    canvas: &'a mut Canvas,
    page: &'a Page,
    /// Of the room that is left.
    top: f32,
}

impl Sheet<'_> {
    fn start(&mut self) {
        let Page { title, employer, period, state, .. } = self.page;
        self.canvas.add_page();
        self.canvas.text(title, MARGIN, MARGIN + 12.0, Style { size: 15.0, colour: BLUE, ..STRONG });
        self.right(period, RIGHT, MARGIN + 12.0, Style { size: 11.0, ..STRONG });
        self.right(state, RIGHT, MARGIN + 23.0, BODY);
        self.top = MARGIN + 14.5;
        self.top += self.paragraph(employer, MARGIN, RIGHT - MARGIN - BODY.width(state) - 12.0, BODY) + 5.0;
        self.rule(1.5, BLUE);
        self.top += 6.0;
    }

    /// Says whether it took a new page. That says again whose it is.
    fn make_room(&mut self, height: f32) -> bool {
        let is_full = self.top + height > HEIGHT - MARGIN;
        if is_full {
            self.start();
            self.top += self.paragraph(&self.page.signatures[0], MARGIN, RIGHT - MARGIN, STRONG) + 6.0;
        }
        is_full
    }

    fn right(&mut self, text: &str, right: f32, baseline: f32, style: Style) {
        self.canvas.text(text, right - style.width(text), baseline, style);
    }

    fn rule(&mut self, thickness: f32, colour: Colour) {
        self.canvas.fill((MARGIN, self.top - thickness / 2.0), (RIGHT - MARGIN, thickness), colour);
    }

    /// From the top of the room that is left. Gives its height.
    fn paragraph(&mut self, text: &str, left: f32, width: f32, style: Style) -> f32 {
        let (leading, mut height) = (LEADING * style.size / BODY.size, 0.0);
        for line in style.wrapped(text, width) {
            height += leading;
            self.canvas.text(&line, left, self.top + height, style);
        }
        height
    }

    /// Each value is under its label, and as many as fit share a line.
    fn person(&mut self) {
        let (mut left, mut height) = (MARGIN, 0.0);
        let values = self.page.person.iter().map(|line| (line, Style { size: 9.0, ..STRONG }));
        for ((label, value), style) in values.chain([(&self.page.schedules, Style { size: 7.5, ..BODY })]) {
            let width = style.width(value).max(LABEL.width(label)).min(RIGHT - MARGIN);
            if left + width > RIGHT || style.face == Face::Regular {
                (left, self.top, height) = (MARGIN, self.top + height + 3.0, 0.0);
            }
            let top = self.top;
            self.top += self.paragraph(label, left, width + 1.0, LABEL);
            height = height.max(self.top - top + self.paragraph(value, left, width + 1.0, style));
            (left, self.top) = (left + width + 16.0, top);
        }
        self.top += height + 8.0;
    }

    fn remark_column(&self) -> f32 {
        COLUMNS[3] + FIGURE * self.page.figure_headings.len() as f32 + 6.0
    }

    fn figures(&mut self, cells: &[String], baseline: f32, style: Style) {
        for (cell, number) in cells.iter().zip(1u8..) {
            self.right(cell, COLUMNS[3] + FIGURE * f32::from(number), baseline, style);
        }
    }

    fn headings(&mut self) {
        let wrapped =
            Vec::from_iter(self.page.figure_headings.iter().map(|heading| HEADING.wrapped(heading, FIGURE + 1.0)));
        let count = wrapped.iter().map(Vec::len).max().unwrap_or(1);
        for above in (0..count).rev() {
            self.top += 7.0;
            let line = |lines: &Vec<String>| lines.iter().rev().nth(above).cloned().unwrap_or_default();
            self.figures(&Vec::from_iter(wrapped.iter().map(line)), self.top, HEADING);
        }
        for (heading, left) in self.page.headings.iter().zip([COLUMNS[0], COLUMNS[1], COLUMNS[2], self.remark_column()])
        {
            self.canvas.text(heading, left, self.top, HEADING);
        }
        self.top += 3.5;
        self.rule(0.8, BLUE);
    }

    fn table(&mut self) {
        let page = self.page;
        self.headings();
        page.rows.iter().for_each(|row| self.row(row));
        self.make_room(30.0);
        self.rule(0.8, BLUE);
        self.canvas.text(&page.total.0, COLUMNS[0], self.top + 9.5, STRONG);
        self.figures(&page.total.1, self.top + 9.5, STRONG);
        self.top += 13.0;
        self.top += self.paragraph(&page.key, COLUMNS[0], RIGHT - MARGIN, LABEL) + 8.0;
    }

    fn row(&mut self, row: &Row) {
        let (remark, style) = (self.remark_column(), if row.is_off { Style { colour: GREY, ..BODY } } else { BODY });
        let lines = [
            row.original.len().div_ceil(4),
            row.counted.len().div_ceil(4),
            style.wrapped(&row.remark, RIGHT - remark).len(),
        ];
        let height = LEADING * lines.into_iter().max().unwrap_or(1) as f32 + 4.0;
        if self.make_room(height) {
            self.headings();
        }
        if row.is_off {
            self.canvas.fill((MARGIN, self.top + 0.2), (RIGHT - MARGIN, height - 0.2), SHADE);
        }
        self.canvas.text(&row.day, COLUMNS[0], self.top + LEADING, style);
        self.punches(&row.original, COLUMNS[1]);
        self.punches(&row.counted, COLUMNS[2]);
        self.figures(&row.figures, self.top + LEADING, style);
        self.paragraph(&row.remark, remark, RIGHT - remark, style);
        self.top += height;
        self.rule(0.4, RULE);
    }

    /// Four to a line.
    fn punches(&mut self, punches: &[(String, Look)], start: f32) {
        for (line, number) in punches.chunks(4).zip(1u16..) {
            let (mut left, baseline) = (start, self.top + LEADING * f32::from(number));
            for (time, look) in line {
                let style = match look {
                    Look::Plain => BODY,
                    Look::Disregarded => Style { colour: GREY, ..BODY },
                    Look::Added => STRONG,
                    Look::Preassigned => Style { face: Face::Italic, ..BODY },
                };
                self.canvas.text(time, left, baseline, style);
                if *look == Look::Disregarded {
                    self.canvas.fill((left, baseline - 2.7), (style.width(time), 0.5), INK);
                }
                left += style.width(time) + 2.4;
            }
        }
    }

    /// The sections stand side by side, and the corrections beside them, going on below if they are many.
    fn notes(&mut self) {
        const SECTION: f32 = 148.0;
        let (Page { sections, corrections, .. }, title) = (self.page, Style { size: 9.0, colour: BLUE, ..STRONG });
        let height = |lines: &[Line]| 14.0 + (LEADING + 1.0) * lines.len() as f32;
        let tallest = sections.iter().map(|(_, lines)| height(lines)).fold(0.0, f32::max);
        self.make_room(tallest);
        let (mut left, mut bottom) = (MARGIN, self.top + tallest);
        for (heading, lines) in sections {
            self.canvas.text(heading, left, self.top + 9.0, title);
            for (index, (label, value)) in lines.iter().enumerate() {
                self.canvas.text(label, left, self.top + height(&lines[..=index]) - 2.0, BODY);
                self.right(value, left + SECTION, self.top + height(&lines[..=index]) - 2.0, BODY);
            }
            left += SECTION + 20.0;
        }
        if !corrections.1.is_empty() {
            self.canvas.text(&corrections.0, left, self.top + 9.0, title);
            self.top += 13.0;
        }
        let in_full = |(change, reason): &Line| {
            if reason.is_empty() { change.clone() } else { format!("{change}. \"{reason}\"") }
        };
        for line in corrections.1.iter().flat_map(|correction| BODY.wrapped(&in_full(correction), RIGHT - left)) {
            if self.make_room(LEADING) {
                bottom = 0.0;
            }
            self.top += LEADING;
            self.canvas.text(&line, left, self.top, BODY);
        }
        self.top = self.top.max(bottom) + 12.0;
    }

    fn signatures(&mut self) {
        const GAP: f32 = 40.0;
        let (page, width) = (self.page, (RIGHT - MARGIN - GAP) / 2.0);
        self.make_room(60.0);
        self.top += self.paragraph(&page.acknowledgement, MARGIN, RIGHT - MARGIN, BODY) + 36.0;
        for (name, left) in page.signatures.iter().zip([MARGIN, MARGIN + width + GAP]) {
            self.canvas.fill((left, self.top), (width, 0.6), INK);
            self.paragraph(name, left + (width - BODY.width(name)).max(0.0) / 2.0, width, BODY);
        }
    }
}
