//! The styles that views draw with, named by their role. They are read from `assets/themes/`.

use ratatui::style::{Color, Modifier, Style};
use serde::{Deserialize, Deserializer};

use crate::{present::approach::Colours, rules::Mark, store::ThemeName};

/// The terminal's ordinary text. Every style starts from this, which resets the colour and the
/// modifiers, so that text drawn over a border inherits nothing from the border.
pub const PLAIN: Style = Style::new().fg(Color::Reset).remove_modifier(Modifier::all());

/// A style for each role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// For rules, borders and minor text.
    #[serde(deserialize_with = "read_style")]
    pub faint: Style,
    #[serde(deserialize_with = "read_style")]
    pub strong: Style,
    /// For keys, and for whoever is up.
    #[serde(deserialize_with = "read_style")]
    pub accent: Style,
    #[serde(deserialize_with = "read_style")]
    pub selected: Style,
    /// For a throw that is being corrected, and for whatever else needs attention.
    #[serde(deserialize_with = "read_style")]
    pub correcting: Style,
    #[serde(deserialize_with = "read_style")]
    pub good: Style,
    #[serde(deserialize_with = "read_style")]
    pub bad: Style,
    #[serde(deserialize_with = "read_style")]
    pub split: Style,
    #[serde(deserialize_with = "read_style")]
    pub washout: Style,
    /// For a pin that is drawn on the terminal's own background.
    #[serde(deserialize_with = "read_style")]
    pub pin: Style,
    /// For the stripe round a pin's neck.
    #[serde(deserialize_with = "read_style")]
    pub stripe: Style,
    #[serde(deserialize_with = "read_style")]
    pub chart: Style,
    /// For the dark behind the pins. A picture of the lane paints its own background, so that it
    /// looks the same in any terminal.
    #[serde(deserialize_with = "read_style")]
    pub pit: Style,
    /// For the lane's wood.
    #[serde(deserialize_with = "read_style")]
    pub lane: Style,
    /// For a pin in a picture of the lane.
    #[serde(deserialize_with = "read_style")]
    pub white: Style,
    /// For the seams between the lane's boards.
    #[serde(deserialize_with = "read_style")]
    pub board: Style,
    #[serde(deserialize_with = "read_style")]
    pub gutter: Style,
    /// For the band of the lane in which a ball makes the spare.
    #[serde(deserialize_with = "read_style")]
    pub band: Style,
    #[serde(deserialize_with = "read_style")]
    pub ball: Style,
    /// Whether the terminal shows any colour, and not only the usual 256.
    #[serde(skip)]
    pub has_true_colour: bool,
}

/// A theme file writes a style as a list of these.
#[derive(Deserialize)]
enum StylePart {
    /// One of the terminal's 256 colours.
    Colour(u8),
    Bold,
    Dim,
    Reverse,
}

fn read_style<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Style, D::Error> {
    let mut style = PLAIN;
    for part in Vec::<StylePart>::deserialize(deserializer)? {
        style = match part {
            StylePart::Colour(index) => style.fg(Color::Indexed(index)),
            StylePart::Bold => style.add_modifier(Modifier::BOLD),
            StylePart::Dim => style.add_modifier(Modifier::DIM),
            StylePart::Reverse => style.add_modifier(Modifier::REVERSED),
        };
    }
    Ok(style)
}

impl Theme {
    /// Reads one of the built-in themes. A test shows that each of them can be read.
    pub fn named(name: ThemeName) -> Theme {
        let text = match name {
            ThemeName::Standard => include_str!("../../assets/themes/standard.ron"),
            ThemeName::Dark => include_str!("../../assets/themes/dark.ron"),
            ThemeName::Light => include_str!("../../assets/themes/light.ron"),
            ThemeName::Plain => include_str!("../../assets/themes/plain.ron"),
        };
        ron::from_str(text).unwrap_or_default()
    }

    /// The colours that a picture may use.
    pub fn colours(&self) -> Colours {
        if self.lane.fg == Some(Color::Reset) {
            Colours::None
        } else if self.has_true_colour {
            Colours::True
        } else {
            Colours::Indexed
        }
    }

    /// The style of a throw's mark on a scoresheet.
    pub fn mark_style(&self, mark: Mark) -> Style {
        match mark {
            Mark::Strike | Mark::NoTapStrike(_) => self.good,
            Mark::Spare => self.strong,
            Mark::Split(_) => self.split,
            Mark::Washout(_) => self.washout,
            Mark::Foul => self.bad,
            Mark::Gap => self.correcting,
            Mark::Miss | Mark::Count(_) => PLAIN,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_file_reads() {
        for name in [ThemeName::Standard, ThemeName::Dark, ThemeName::Light, ThemeName::Plain] {
            let selected = Theme::named(name).selected;
            assert!(selected.add_modifier.contains(Modifier::REVERSED), "{name:?}");
        }
    }
}
