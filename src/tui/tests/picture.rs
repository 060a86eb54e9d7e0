//! A screen as an SVG. Lines and blocks are shapes, so that no font leaves gaps in them.

use std::{collections::BTreeMap, fmt::Write};

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use crate::text::listed;

const CELL: (u16, u16) = (10, 20);
const PAPER: &str = "#16181d";

/// The themes use only the colour cube and the greys, from 16 on.
fn colour(colour: Color, default: &str) -> String {
    let [red, green, blue] = match colour {
        Color::Indexed(index @ 16..232) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Ink and paper.
fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (colour(cell.fg, "#dcdfe4"), colour(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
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

/// The quarters of a cell that a block fills, in reading order.
fn block(symbol: &str) -> Option<String> {
    let quarters = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().position(|block| symbol.starts_with(block))?;
    Some(match quarters {
        0b1111 => "h10v20h-10z".into(),
        _ => patches(quarters, &[(0, 0), (5, 0), (0, 10), (5, 10)], "h5v10h-5z"),
    })
}

/// Heavy lines, by their arms: left, right, up and down.
fn heavy(symbol: &str) -> Option<String> {
    let arms = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋".chars().position(|line| symbol.starts_with(line))?;
    let shapes =
        ["m0 8h7v4h-7zm0-8", "m3 8h7v4h-7zm-3-8", "m3 0h4v12h-4zm-3 0", "m3 8h4v12h-4zm-3-8"];
    Some(listed((0..4).filter(|arm| arms >> arm & 1 == 1).map(|arm| shapes[arm]), ""))
}

fn braille(symbol: &str) -> Option<String> {
    let dots = symbol.chars().next().filter(|letter| ('⠁'..='⣿').contains(letter))? as usize & 0xff;
    Some(patches(
        dots,
        &[(1, 1), (1, 6), (1, 11), (6, 1), (6, 6), (6, 11), (1, 16), (6, 16)],
        "h3v3h-3z",
    ))
}

/// A shape at each of the places whose bit is set.
fn patches(bits: usize, places: &[(u8, u8)], shape: &str) -> String {
    let set = places.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    listed(set.map(|(_, (x, y))| format!("m{x} {y}{shape}m-{x}-{y}")), "")
}

pub fn svg(screen: &Buffer) -> String {
    let (rows, columns) = (screen.area.height, screen.area.width);
    let (mut fills, mut strokes) = (BTreeMap::<_, String>::new(), BTreeMap::<_, String>::new());
    let mut texts = BTreeMap::<_, String>::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = &screen[(column, row)];
        let ((ink, paper), symbol) = (colours(cell), cell.symbol().trim());
        let (x, y) = (column * CELL.0, row * CELL.1);
        if paper != PAPER {
            write!(fills.entry(paper).or_default(), "M{x} {y}h10v20h-10z").unwrap();
        }
        match (block(symbol).or(braille(symbol)).or(heavy(symbol)), line(symbol)) {
            (Some(path), _) => write!(fills.entry(ink).or_default(), "M{x} {y}{path}"),
            (_, Some(path)) => write!(strokes.entry(ink).or_default(), "M{x} {y}{path}"),
            _ if symbol.is_empty() => Ok(()),
            _ => {
                let symbol = symbol.replace('&', "&amp;").replace('<', "&lt;");
                write!(
                    texts.entry((ink, cell.modifier.contains(Modifier::BOLD))).or_default(),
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
