//! A terminal's screen as an SVG. Lines and blocks are shapes, so that no font leaves gaps in them.

use std::{collections::BTreeMap, fmt::Write};

use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (10, 20);
const PAPER: &str = "#16181d";

/// The themes use only the colour cube, from 16 on.
fn colour(colour: Color, default: &str) -> String {
    let Color::Idx(index @ 16..232) = colour else { return default.into() };
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)];
    format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
}

/// Ink and paper.
fn colours(cell: &Cell) -> (String, String) {
    let ink = colour(cell.fgcolor(), if cell.dim() { "#777d8a" } else { "#dcdfe4" });
    let paper = colour(cell.bgcolor(), PAPER);
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}

/// A path from the cell's top left corner.
fn line(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m0 10h10",
        "│" => "m5 0v20",
        "┼" => "m0 10h10m-5-10v20",
        "┬" => "m0 10h10m-5 0v10",
        "┴" => "m0 10h10m-5 0v-10",
        "├" => "m5 0v20m0-10h5",
        "┤" => "m5 0v20m0-10h-5",
        "╭" => "m5 20v-5q0-5 5-5",
        "╮" => "m5 20v-5q0-5-5-5",
        "╰" => "m5 0v5q0 5 5 5",
        "╯" => "m5 0v5q0 5-5 5",
        _ => return None,
    })
}

fn block(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "█" => "h10v20h-10z",
        "▀" => "h10v10h-10z",
        "▄" => "m0 10h10v10h-10z",
        "▌" => "h5v20h-5z",
        "▐" => "m5 0h5v20h-5z",
        _ => return None,
    })
}

pub fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (mut fills, mut strokes) = (BTreeMap::<_, String>::new(), BTreeMap::<_, String>::new());
    let mut texts = BTreeMap::<_, String>::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let ((ink, paper), symbol) = (colours(cell), cell.contents().trim());
        let (x, y) = (column * CELL.0, row * CELL.1);
        if paper != PAPER {
            write!(fills.entry(paper).or_default(), "M{x} {y}h10v20h-10z").unwrap();
        }
        match (block(symbol), line(symbol)) {
            (Some(path), _) => write!(fills.entry(ink).or_default(), "M{x} {y}{path}"),
            (_, Some(path)) => write!(strokes.entry(ink).or_default(), "M{x} {y}{path}"),
            _ if symbol.is_empty() => Ok(()),
            _ => {
                let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
                write!(
                    texts.entry((ink, cell.bold())).or_default(),
                    r#"<text x="{}" y="{}">{symbol}</text>"#,
                    x + 5,
                    y + 15
                )
            }
        }
        .unwrap();
    }
    let (width, height) = (columns * CELL.0 + 20, rows * CELL.1 + 20);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 {width} {height}" width="{width}" height="{height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">"#
        ),
        format!(
            r#"<rect x="-10" y="-10" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#
        ),
    ];
    lines.extend(fills.iter().map(|(ink, path)| format!(r#"<path fill="{ink}" d="{path}"/>"#)));
    lines.extend(
        strokes
            .iter()
            .map(|(ink, path)| format!(r#"<path fill="none" stroke="{ink}" d="{path}"/>"#)),
    );
    lines.extend(texts.iter().map(|((ink, bold), text)| {
        format!(
            r#"<g fill="{ink}" font-weight="{}">{text}</g>"#,
            if *bold { "bold" } else { "normal" }
        )
    }));
    lines.join("\n") + "\n</svg>\n"
}
