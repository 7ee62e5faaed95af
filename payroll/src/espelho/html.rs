//! Espelhos as one web page, to print from a browser.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::page::{Line, Look, Page, Row};

pub(super) fn document(title: &str, pages: &[&Page]) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="pt-BR" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { @for page in pages { (article(page)) } }
        }
    };
    document.0
}

fn article(page: &Page) -> Markup {
    let ([day, original, counted, remark], (total, sums)) = (&page.headings, &page.total);
    html! {
        article {
            header {
                div { h1 { (page.title) } p { (page.employer) } }
                div .period { strong { (page.period) } p { (page.state) } }
            }
            dl .person { @for it in &page.person { (line(it)) } }
            dl .person .schedules { (line(&page.schedules)) }
            table {
                thead { tr {
                    th { (day) } th { (original) } th { (counted) }
                    @for heading in &page.figure_headings { th .number { (heading) } }
                    th { (remark) }
                } }
                tbody { @for it in &page.rows { (row(it)) } }
                tfoot { tr { th colspan="3" { (total) } @for sum in sums { td .number { (sum) } } td {} } }
            }
            p .key { (page.key) }
            div .notes {
                @for (heading, lines) in &page.sections { section { h2 { (heading) } dl { @for it in lines { (line(it)) } } } }
                @if !page.corrections.1.is_empty() {
                    section .corrections {
                        h2 { (page.corrections.0) }
                        ul { @for (change, reason) in &page.corrections.1 { li { (change) @if !reason.is_empty() { ". " q { (reason) } } } } }
                    }
                }
            }
            footer {
                p { (page.acknowledgement) }
                div .signatures { @for name in &page.signatures { p { (name) } } }
            }
        }
    }
}

fn line((label, value): &Line) -> Markup {
    html! { div { dt { (label) } dd { (value) } } }
}

fn row(row: &Row) -> Markup {
    html! {
        tr .off[row.is_off] {
            th { (row.day) }
            @for punches in [&row.original, &row.counted] {
                td { @for (time, look) in punches {
                    @match look {
                        Look::Plain => (time),
                        Look::Disregarded => del { (time) },
                        Look::Added => ins { (time) },
                        Look::Preassigned => i { (time) },
                    }
                    " "
                } }
            }
            @for figure in &row.figures { td .number { (figure) } }
            td { (row.remark) }
        }
    }
}
