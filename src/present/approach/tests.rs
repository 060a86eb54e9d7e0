use super::*;
use crate::text::Charset;

const LOOKS: [Look; 5] = [
    Look { colours: Colours::True, charset: Charset::Unicode },
    Look { colours: Colours::Indexed, charset: Charset::Unicode },
    Look { colours: Colours::None, charset: Charset::Unicode },
    Look { colours: Colours::Indexed, charset: Charset::Ascii },
    Look { colours: Colours::None, charset: Charset::Ascii },
];
/// The areas that the drills give the picture: half of Spot it, a mistake beside its answer, Name
/// it, and a whole card. The rows are for windows of 80x24, which is the smallest, 120x36 and 160x45.
#[rustfmt::skip]
const SIZES: [(u16, u16); 12] = [
    (38, 18), (44, 16), (78, 15), (78, 18),
    (58, 30), (68, 28), (118, 27), (118, 30),
    (78, 39), (91, 37), (158, 36), (158, 39),
];

fn pins(text: &str) -> Pins {
    text.parse().unwrap()
}

fn draw(standing: Pins, sight: Sight, size: (u16, u16), look: Look) -> Vec<PictureCell> {
    RackPicture { standing, marked: Pins::NONE, sight }.draw(size.0, size.1, look).concat()
}

fn brightness(colour: TerminalColour) -> f32 {
    let level = |step: u8| if step == 0 { 0.0 } else { 55.0 + 40.0 * f32::from(step) };
    match colour {
        TerminalColour::Rgb(red, green, blue) => {
            (f32::from(red) + f32::from(green) + f32::from(blue)) / 3.0
        }
        TerminalColour::Indexed(grey @ 232..) => 8.0 + 10.0 * f32::from(grey - 232),
        TerminalColour::Indexed(index) => {
            let cube = index - 16;
            (level(cube / 36) + level(cube / 6 % 6) + level(cube % 6)) / 3.0
        }
    }
}

/// How many quarters of a cell have changed by a fifth of the way from black to white. Without
/// shades, all four count if the symbol has changed.
fn quarters_changed(before: PictureCell, after: PictureCell, look: Look) -> usize {
    let (Some(old), Some(new), true) = (before.colours, after.colours, look.has_shades()) else {
        return if before.symbol == after.symbol { 0 } else { 4 };
    };
    let mut changed = 0;
    for filling in ["▘▌", "▝▞", "▖▌▞▄", "▗▄"] {
        let shown =
            |symbol, (front, back)| brightness(if filling.contains(symbol) { front } else { back });
        changed += usize::from((shown(before.symbol, old) - shown(after.symbol, new)).abs() > 51.0);
    }
    changed
}

#[test]
fn a_sleeper_shows_at_every_size_in_every_look_from_every_stance() {
    let mut lost = Vec::new();
    let widest = Sight::WIDEST_STANCE;
    for size in SIZES {
        for look in LOOKS {
            for (stance, remoteness) in [(-widest, 1.0), (0.0, 1.0), (widest, 1.0), (0.0, 0.0)] {
                let sight = Sight { stance, remoteness, rise: 0.0 };
                let front = draw(pins("1-2-3"), sight, size, look);
                for leave in ["1-2-3-5", "1-2-3-8", "1-2-3-9"] {
                    let both = draw(pins(leave), sight, size, look);
                    let cells = front.iter().zip(both).filter(|(old, new)| *old != new);
                    let changed: usize =
                        cells.map(|(&old, new)| quarters_changed(old, new, look)).sum();
                    if changed < 3 {
                        lost.push(format!("{leave} {size:?} {look:?} {sight:?}: {changed}"));
                    }
                }
            }
        }
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn over_the_deck_no_pin_is_hidden_or_cut_off() {
    let sight = Sight { stance: Sight::WIDEST_STANCE, remoteness: 1.0, rise: 0.0 }.risen(1.0);
    for (columns, rows) in SIZES {
        let camera = Camera::framing(sight, columns, rows, LOOKS[0]);
        let plane_of_row = |row: u8| camera.plane_at(f32::from(row) * camera::RACK_DEPTH / 3.0);
        let top_of_row =
            |row| plane_of_row(row).floor - camera::PIN_HEIGHT * plane_of_row(row).rows_per_inch;
        assert!(plane_of_row(2).floor < top_of_row(0) && plane_of_row(3).floor < top_of_row(1));
        assert!(top_of_row(3) > 0.0 && plane_of_row(0).floor < 2.0 * f32::from(rows));
    }
}

#[test]
fn a_marked_pin_and_its_ghost_look_like_nothing_else() {
    for look in LOOKS {
        let pictures = [("7", None), ("7-10", None), ("7", Some("10")), ("7-10", Some("10"))].map(
            |(standing, marked)| {
                let marked = marked.map(pins).unwrap_or_default();
                RackPicture { standing: pins(standing), marked, sight: Sight::default() }
                    .draw(SIZES[0].0, SIZES[0].1, look)
            },
        );
        for (index, picture) in pictures.iter().enumerate() {
            assert!(!pictures[..index].contains(picture), "{look:?} {index}");
        }
    }
}

#[test]
fn a_picture_fills_any_area_however_small() {
    for size in [(0, 0), (0, 5), (1, 1), (2, 60), (200, 1), (7, 3)] {
        for rise in [0.0, 0.5, 1.0] {
            let cells = draw(Pins::ALL, Sight::default().risen(rise), size, LOOKS[0]);
            assert_eq!(cells.len(), usize::from(size.0 * size.1));
        }
    }
}
