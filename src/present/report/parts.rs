//! What the pages are made of. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use crate::{
    present::{Align, Cell, Table},
    rules::{Pin, Pins},
    stats::{Conclusion, Figures, Line, Plot, Point},
    text::listed,
};

/// A chart's size, and the room around its plot.
const CHART: (f64, f64) = (720.0, 280.0);
const LEFT: f64 = 50.0;
const TOP: f64 = 26.0;
const FOOT: f64 = 30.0;
/// The letters that fit across a chart, in the larger type that a phone gets.
const LETTERS: usize = 56;
/// On a phone, a wider table has a few lines for each row.
const COLUMNS_ON_A_PHONE: usize = 8;

pub fn page(title: &str, subtitle: &str, body: Markup) -> String {
    framed("", title, subtitle, body)
}

/// `kind` is a class in `assets/page.css`.
pub fn framed(kind: &str, title: &str, subtitle: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                (PreEscaped(crate::text::GENERATOR))
                title { (title) }
                style { (PreEscaped(include_str!("../../../assets/page.css"))) }
            }
            body class=(kind) { header { h1 { (title) } p.soft { (subtitle) } } (body) }
        }
    };
    page.into_string() + "\n"
}

impl Render for Table {
    fn render(&self) -> Markup {
        linked(self, |_| None)
    }
}

/// A table in which each name that `address` knows is a link.
pub fn linked(table: &Table, address: impl Fn(&str) -> Option<String>) -> Markup {
    let is_left = |at: usize| table.columns[at].align == Align::Left;
    html! {
        .scroll { table.wide[table.columns.len() > COLUMNS_ON_A_PHONE] {
            thead hidden[table.headings().is_none()] {
                tr { @for (at, column) in table.columns.iter().enumerate() { th.words[is_left(at)] { (column.heading) } } }
            }
            tbody { @for row in &table.rows {
                tr { @for (at, cell) in row.iter().enumerate() {
                    td.words[is_left(at)] data-heading=[(table.columns.len() > COLUMNS_ON_A_PHONE).then(|| &table.columns[at].heading)] {
                        @match cell {
                            Cell::Text(text) if is_left(at) && address(text).is_some() => a href=[address(text)] { (text) },
                            _ => (cell),
                        }
                    }
                } }
            } }
        } }
    }
}

pub fn answer(answer: &Conclusion) -> Markup {
    html! { p { b { (answer.headline) } " " (answer.detail) } }
}

pub fn tiles(lines: &[Line]) -> Markup {
    html! {
        .tiles {
            @for line in lines {
                div title=(line.definition) {
                    small { (line.label) }
                    b { (line.value) @if line.thin { "*" } }
                    small { (line.detail) }
                }
            }
        }
    }
}

pub fn chart(plot: &Plot, description: &str) -> Markup {
    let (scale, (width, height)) = (plot.scale(14), CHART);
    let x = |across: f64| (LEFT + across * (width - LEFT - 4.0)).round();
    let y = |value: f64| (height - FOOT - scale.height_of(value) * (height - FOOT - TOP)).round();
    let points = |line: &[Point]| {
        listed(line.iter().map(|&(across, up)| format!("{},{}", x(across), y(up))), " ")
    };
    html! {
        svg.chart viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(description) {
            @for tick in scale.ticks() {
                line x1=(LEFT) x2=(width) y1=(y(tick)) y2=(y(tick)) {}
                text x=(LEFT - 6.0) y=(y(tick) + 5.0) text-anchor="end" { (tick) (plot.unit) }
            }
            @for (start, label) in plot.labels_across(LETTERS) {
                text x=(x(start as f64 / LETTERS as f64)) y=(height - 6.0) { (label) }
            }
            @for (across, length) in &plot.breaks {
                line."break" x1=(x(*across)) x2=(x(*across)) y1=(TOP) y2=(height - FOOT) {}
                text x=(x(*across)) y=(TOP - 8.0) text-anchor="middle" { (length) }
            }
            @for &(across, up) in &plot.dots { circle cx=(x(across)) cy=(y(up)) r="2.5" {} }
            @for line in &plot.lines { polyline points=(points(line)) {} }
        }
    }
}

fn centre(pin: Pin) -> (u8, u8) {
    (12 + 12 * pin.column(), 75 - 21 * pin.row())
}

pub fn rack(leave: Pins) -> Markup {
    html! {
        svg.rack viewBox="0 0 96 87" role="img" aria-label={ "The " (leave) } {
            @for pin in Pins::ALL.iter() {
                circle.standing[leave.contains(pin)] cx=(centre(pin).0) cy=(centre(pin).1) r="9" {}
            }
        }
    }
}

pub fn heat_map(figures: &Figures) -> Markup {
    let share = |pin: Pin| figures.stands(pin).share().unwrap_or(0.0);
    let most = Pins::ALL.iter().map(share).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        svg.heat viewBox="0 0 96 87" role="img" aria-label="How often each pin stands" {
            @for pin in Pins::ALL.iter() {
                @let (x, y) = centre(pin);
                circle cx=(x) cy=(y) r="10.5" stroke-width=".4" fill-opacity=(format!("{:.2}", 0.65 * share(pin) / most)) {}
                text x=(x) y=(y + 3) { (figures.stands(pin).percent()) }
            }
        }
    }
}
