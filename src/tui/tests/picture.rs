//! A screen as an SVG. Lines and blocks are shapes, so that no font leaves gaps in them.

use std::{collections::BTreeMap, fmt::Write};

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use crate::text::join;

// A cell's size, in the picture's units. The shapes below are drawn for it.
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
/// How far a letter's baseline is below the top of its cell.
const BASELINE: u16 = 15;
const MARGIN: u16 = 10;
const PAPER: &str = "#16181d";
const INK: &str = "#dcdfe4";

/// A terminal's colour in hexadecimal. The themes use only the colour cube and the greys, from 16 on.
fn hex_colour(colour: Color, default: &str) -> String {
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let [red, green, blue] = match colour {
        Color::Indexed(index @ 16..232) => {
            [36, 6, 1].map(|step| CUBE_LEVELS[usize::from((index - 16) / step % 6)])
        }
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn ink_and_paper(cell: &Cell) -> (String, String) {
    let foreground = hex_colour(cell.fg, INK);
    let background = hex_colour(cell.bg, PAPER);
    if cell.modifier.contains(Modifier::REVERSED) {
        (background, foreground)
    } else {
        (foreground, background)
    }
}

/// The path of a light line, from the cell's top left corner.
fn light_line(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m0 10h10",
        "│" => "m5 0v20",
        "┼" => "m0 10h10m-5-10v20",
        "┬" => "m0 10h10m-5 0v10",
        "┴" => "m0 10h10m-5 0v-10",
        "├" => "m5 0v20m0-10h5",
        "┤" => "m5 0v20m0-10h-5",
        "└" => "m5 0v10h5",
        "╭" => "m5 20v-5q0-5 5-5",
        "╮" => "m5 20v-5q0-5-5-5",
        "╰" => "m5 0v5q0 5 5 5",
        "╯" => "m5 0v5q0 5-5 5",
        _ => return None,
    })
}

/// The shape of a block. Its position in the list has a bit for each quarter that it fills, in
/// reading order.
fn block(symbol: &str) -> Option<String> {
    let quarters = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().position(|block| symbol.starts_with(block))?;
    Some(match quarters {
        0b1111 => "h10v20h-10z".into(),
        _ => patches(quarters, &[(0, 0), (5, 0), (0, 10), (5, 10)], "h5v10h-5z"),
    })
}

/// The shape of a heavy line. Its position in the list has a bit for each arm: left, right, up and
/// down.
fn heavy_line(symbol: &str) -> Option<String> {
    let arms = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋".chars().position(|line| symbol.starts_with(line))?;
    let shapes =
        ["m0 8h7v4h-7zm0-8", "m3 8h7v4h-7zm-3-8", "m3 0h4v12h-4zm-3 0", "m3 8h4v12h-4zm-3-8"];
    Some(join((0..4).filter(|arm| arms >> arm & 1 == 1).map(|arm| shapes[arm]), ""))
}

/// The shape of a braille pattern. The low byte of its code has a bit for each dot.
fn braille(symbol: &str) -> Option<String> {
    let pattern = symbol.chars().next().filter(|letter| ('⠁'..='⣿').contains(letter))?;
    let dots = pattern as usize & 0xff;
    Some(patches(
        dots,
        &[(1, 1), (1, 6), (1, 11), (6, 1), (6, 6), (6, 11), (1, 16), (6, 16)],
        "h3v3h-3z",
    ))
}

/// A shape at each of the places whose bit is set.
fn patches(bits: usize, places: &[(u8, u8)], shape: &str) -> String {
    let set = places.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    join(set.map(|(_, (x, y))| format!("m{x} {y}{shape}m-{x}-{y}")), "")
}

/// What has been drawn so far, gathered by colour to keep the file small.
#[derive(Default)]
struct Layers {
    fills: BTreeMap<String, String>,
    strokes: BTreeMap<String, String>,
    /// Letters are gathered by their colour and their font weight, with the normal ones first.
    texts: BTreeMap<(String, bool), String>,
}

impl Layers {
    /// Adds a cell whose top left corner is at `x` and `y`.
    fn add_cell(&mut self, cell: &Cell, x: u16, y: u16) {
        let (ink, paper) = ink_and_paper(cell);
        let symbol = cell.symbol().trim();
        if paper != PAPER {
            write!(self.fills.entry(paper).or_default(), "M{x} {y}h10v20h-10z").unwrap();
        }
        if let Some(path) = block(symbol).or(braille(symbol)).or(heavy_line(symbol)) {
            write!(self.fills.entry(ink).or_default(), "M{x} {y}{path}").unwrap();
        } else if let Some(path) = light_line(symbol) {
            write!(self.strokes.entry(ink).or_default(), "M{x} {y}{path}").unwrap();
        } else if !symbol.is_empty() {
            let escaped = symbol.replace('&', "&amp;").replace('<', "&lt;");
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            let texts = self.texts.entry((ink, is_bold)).or_default();
            let centre = x + CELL_WIDTH / 2;
            let baseline = y + BASELINE;
            write!(texts, r#"<text x="{centre}" y="{baseline}">{escaped}</text>"#).unwrap();
        }
    }

    /// An SVG element for each colour of each layer.
    fn elements(&self) -> Vec<String> {
        let mut elements = Vec::new();
        for (ink, path) in &self.fills {
            elements.push(format!(r#"<path fill="{ink}" d="{path}"/>"#));
        }
        for (ink, path) in &self.strokes {
            elements.push(format!(r#"<path fill="none" stroke="{ink}" d="{path}"/>"#));
        }
        for ((ink, is_bold), texts) in &self.texts {
            let weight = if *is_bold { "bold" } else { "normal" };
            elements.push(format!(r#"<g fill="{ink}" font-weight="{weight}">{texts}</g>"#));
        }
        elements
    }
}

pub fn svg(screen: &Buffer) -> String {
    let mut layers = Layers::default();
    for position in screen.area.positions() {
        layers.add_cell(&screen[position], position.x * CELL_WIDTH, position.y * CELL_HEIGHT);
    }
    let width = screen.area.width * CELL_WIDTH + 2 * MARGIN;
    let height = screen.area.height * CELL_HEIGHT + 2 * MARGIN;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" width="{width}" height="{height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">"#
        ),
        format!(
            r#"<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="8" fill="{PAPER}"/>"#
        ),
    ];
    lines.extend(layers.elements());
    lines.join("\n") + "\n</svg>\n"
}
