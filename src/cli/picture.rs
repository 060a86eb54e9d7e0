//! Prints a leave as it is seen from the approach, for `pindeck leave --from-approach`.

use std::io::{self, IsTerminal};

use super::console::Console;
use crate::{
    platform,
    practice::Sight,
    present::approach::{Colours, Look, PictureCell, RackPicture, TerminalColour},
    rules::Pins,
    store::ThemeName,
};

/// The size of the terminal that a picture is fitted to when it goes to a file or a pipe.
const USUAL_SIZE: (u16, u16) = (80, 24);
const LARGEST_SIZE: (u16, u16) = (200, 50);
/// The rows that are left for the command above the picture and the prompt below it.
const ROWS_LEFT_FREE: u16 = 2;
const RESET_COLOURS: &str = "\x1b[0m";

/// Prints a picture that fits the terminal. A file or a pipe gets it without colour.
pub fn print(console: &mut Console, standing: Pins) -> io::Result<()> {
    let is_terminal = io::stdout().is_terminal();
    let is_plain = platform::wants_no_colour() || console.settings.theme == ThemeName::Plain;
    let colours = if is_plain || !is_terminal || !platform::allow_escape_sequences() {
        Colours::None
    } else if platform::has_true_colour() {
        Colours::True
    } else {
        Colours::Indexed
    };
    let (columns, rows) = match crossterm::terminal::size() {
        Ok((columns, rows)) if is_terminal && columns > 0 && rows > ROWS_LEFT_FREE => {
            (columns.min(LARGEST_SIZE.0), rows.min(LARGEST_SIZE.1))
        }
        _ => USUAL_SIZE,
    };
    let picture = RackPicture { standing, marked: Pins::NONE, sight: Sight::default() };
    let look = Look { colours, charset: console.charset };
    for cells in picture.draw(columns, rows - ROWS_LEFT_FREE, look) {
        console.print_line(line_of(&cells))?;
    }
    Ok(())
}

/// The cells' symbols, with an escape sequence wherever their colours change.
fn line_of(cells: &[PictureCell]) -> String {
    let mut line = String::new();
    let mut colours = None;
    for cell in cells {
        if let Some((front, back)) = cell.colours
            && cell.colours != colours
        {
            line.push_str(&format!("\x1b[38;{};48;{}m", parameters(front), parameters(back)));
            colours = cell.colours;
        }
        line.push(cell.symbol);
    }
    if colours.is_some() {
        line.push_str(RESET_COLOURS);
    }
    line
}

fn parameters(colour: TerminalColour) -> String {
    match colour {
        TerminalColour::Indexed(index) => format!("5;{index}"),
        TerminalColour::Rgb(red, green, blue) => format!("2;{red};{green};{blue}"),
    }
}
