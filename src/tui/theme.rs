//! Styles, named by their role.

use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;

use crate::{rules::Mark, store::ThemeName};

/// Every style says all that it is, so that text drawn over a border takes nothing from that.
pub const PLAIN: Style = Style::new().fg(Color::Reset).remove_modifier(Modifier::all());

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// Rules, borders and asides.
    #[serde(deserialize_with = "style")]
    pub faint: Style,
    #[serde(deserialize_with = "style")]
    pub strong: Style,
    /// Keys, and whoever is up.
    #[serde(deserialize_with = "style")]
    pub accent: Style,
    #[serde(deserialize_with = "style")]
    pub selected: Style,
    #[serde(deserialize_with = "style")]
    pub correcting: Style,
    #[serde(deserialize_with = "style")]
    pub good: Style,
    #[serde(deserialize_with = "style")]
    pub bad: Style,
    #[serde(deserialize_with = "style")]
    pub split: Style,
    #[serde(deserialize_with = "style")]
    pub washout: Style,
    #[serde(deserialize_with = "style")]
    pub pin: Style,
    /// The band round a pin's neck.
    #[serde(deserialize_with = "style")]
    pub stripe: Style,
    #[serde(deserialize_with = "style")]
    pub chart: Style,
    /// The view from the approach brings its own dark pit, wood and white, on any background.
    #[serde(deserialize_with = "style")]
    pub pit: Style,
    #[serde(deserialize_with = "style")]
    pub lane: Style,
    #[serde(deserialize_with = "style")]
    pub white: Style,
    /// From above there are also the seams between boards, the gutters, the band that makes a spare, and the ball.
    #[serde(deserialize_with = "style")]
    pub board: Style,
    #[serde(deserialize_with = "style")]
    pub gutter: Style,
    #[serde(deserialize_with = "style")]
    pub band: Style,
    #[serde(deserialize_with = "style")]
    pub ball: Style,
}

#[derive(Deserialize)]
enum Ink {
    Colour(u8),
    Bold,
    Dim,
    Reverse,
}

fn style<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Style, D::Error> {
    let add = |style: Style, ink| match ink {
        Ink::Colour(index) => style.fg(Color::Indexed(index)),
        Ink::Bold => style.add_modifier(Modifier::BOLD),
        Ink::Dim => style.add_modifier(Modifier::DIM),
        Ink::Reverse => style.add_modifier(Modifier::REVERSED),
    };
    Ok(Vec::<Ink>::deserialize(from)?.into_iter().fold(PLAIN, add))
}

impl Theme {
    pub fn named(name: ThemeName) -> Theme {
        let text = match name {
            ThemeName::Standard => include_str!("../../assets/themes/standard.ron"),
            ThemeName::Dark => include_str!("../../assets/themes/dark.ron"),
            ThemeName::Light => include_str!("../../assets/themes/light.ron"),
            ThemeName::Plain => include_str!("../../assets/themes/plain.ron"),
        };
        ron::from_str(text).unwrap_or_default()
    }

    pub fn mark(&self, mark: Mark) -> Style {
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
            assert!(
                Theme::named(name).selected.add_modifier.contains(Modifier::REVERSED),
                "{name:?}"
            );
        }
    }
}
