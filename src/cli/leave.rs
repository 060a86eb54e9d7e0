//! `pindeck leave`, which draws a leave and says how to shoot it.
//!
//! The rack may have any number of rows. Only the ten-pin rack's leaves have names and shots.

use serde::Serialize;

use super::{
    args::LeaveArgs,
    console::Console,
    failure::{CommandResult, Failure},
    items, picture,
};
use crate::{
    practice::{Aim, SpareShot, explain_kind, explain_leave, window_in_inches},
    rules::{LeaveKind, Pins, PinsError, Triangle, TriangleLeave},
    series::{Hand, describe_leave},
    text::{AsText, join},
};

/// A larger rack would not fit a terminal.
const MOST_ROWS_DRAWN: u16 = 16;
/// The columns that a pin takes in the drawing.
const PIN_WIDTH: usize = 6;
/// Pins are twelve inches apart.
const INCHES_PER_COLUMN: f64 = 2.0;
/// How far the middle of the lane is from the drawing's left edge. This puts the 7 pin in the
/// third column.
const INCHES_TO_THE_MIDDLE: f64 = 23.0;
/// What bowlers say around the numbers, as in `the 10 pin` and `7/10 split`.
const FILLER_WORDS: [&str; 5] = ["the", "pin", "pins", "split", "washout"];

/// What `--json` prints for a leave.
#[derive(Serialize)]
struct LeaveJson {
    pins: Vec<u32>,
    kind: AsText<LeaveKind>,
    front: Vec<u32>,
    groups: Vec<Vec<u32>>,
    name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<f64>,
}

/// A leave that the user has asked about.
struct AskedLeave {
    rack: Triangle,
    leave: TriangleLeave,
    /// The same leave, if the rack is the ten-pin one.
    ten_pin: Option<Pins>,
    /// If it was asked for by name, the other leaves of that name.
    namesakes: Vec<Pins>,
}

pub fn run(console: &mut Console, args: &LeaveArgs) -> CommandResult {
    let library = console.open_library_without_series();
    let owner = console.settings.name.as_ref().or(library.owner());
    let owners_hand = owner.map(|owner| library.record(owner).hand);
    let hand = args.hand.or(owners_hand).unwrap_or_default();
    items::answer_each(console, &args.pins.join(" "), args.json, |console, text| {
        let asked = AskedLeave::parse(text, args)?;
        if args.json {
            items::print_json(console, &asked.to_json(hand))
        } else if args.from_approach {
            let pins = asked.ten_pin.ok_or_else(|| Failure::NotALeave(text.into()))?;
            Ok(picture::print(console, pins)?)
        } else {
            Ok(console.print_lines(asked.to_lines(hand))?)
        }
    })
}

impl AskedLeave {
    /// Reads pins, as in `3-10`, or a leave's name.
    fn parse(text: &str, args: &LeaveArgs) -> Result<AskedLeave, Failure> {
        let rack = Triangle::new(args.rows);
        let is_ten_pin = rack == Triangle::TEN_PIN;
        let named = if is_ten_pin { leaves_named(text, args.hand) } else { Vec::new() };
        let (numbers, namesakes) = match named.split_first() {
            Some((first, others)) => (first.to_string(), others.to_vec()),
            None => (without_filler_words(text), Vec::new()),
        };
        let leave = rack.parse_leave(&numbers).map_err(|error| match error {
            PinsError::NotANumber(_) => Failure::NotALeave(text.into()),
            error => error.into(),
        })?;
        let ten_pin = if is_ten_pin { numbers.parse().ok() } else { None };
        Ok(AskedLeave { rack, leave, ten_pin, namesakes })
    }

    fn to_json(&self, hand: Hand) -> LeaveJson {
        LeaveJson {
            pins: self.leave.pins().collect(),
            kind: AsText(self.leave.kind()),
            front: self.leave.front(),
            groups: self.leave.groups(),
            name: self.ten_pin.and_then(Pins::name),
            window: self.ten_pin.map(|pins| window_of_leave(pins, hand)),
        }
    }

    /// A heading, the drawing, and the explanation.
    fn to_lines(&self, hand: Hand) -> Vec<String> {
        let heading = match self.ten_pin {
            Some(pins) => describe_leave(pins),
            None => join(self.leave.pins(), "-"),
        };
        let mut lines = vec![heading, String::new()];
        if self.rack.rows() <= MOST_ROWS_DRAWN {
            lines.extend(draw_rack(self.rack, &self.leave));
            if let Some(pins) = self.ten_pin {
                lines.push(draw_ball(pins, hand));
            }
            lines.push(String::new());
        }
        match self.ten_pin {
            Some(pins) => lines.extend(explain_shot(pins, hand)),
            None => lines.extend(explain_groups(&self.leave)),
        }
        if !self.namesakes.is_empty() {
            lines.push(format!("The name also goes to {}.", join(&self.namesakes, ", ")));
        }
        lines
    }
}

/// The leaves of this name, with the one that `hand` would get first.
fn leaves_named(name: &str, hand: Option<Hand>) -> Vec<Pins> {
    let mut leaves = Pins::named(name);
    // A name lists the right-hander's leave first.
    if hand == Some(Hand::Left)
        && let Some(mirrored) = leaves.first().map(|first| first.mirrored())
        && let Some(index) = leaves.iter().position(|&leave| leave == mirrored)
    {
        leaves[..=index].rotate_right(1);
    }
    leaves
}

fn without_filler_words(text: &str) -> String {
    let words = text.split([' ', '/']);
    join(words.filter(|word| !FILLER_WORDS.contains(&word.to_lowercase().as_str())), " ")
}

/// The width of lane over which the simulated ball makes the spare.
fn window_of_leave(leave: Pins, hand: Hand) -> f64 {
    window_in_inches(&SpareShot::best_for(leave, hand).bands())
}

/// Says where to aim, why, and how much room there is for error.
fn explain_shot(leave: Pins, hand: Hand) -> Vec<String> {
    let mut lines = Vec::from(Aim::at(leave, hand).instructions(hand));
    lines.extend(explain_leave(leave, hand));
    let inches = window_of_leave(leave, hand);
    if inches == 0.0 {
        lines.push("In the simulation, no straight ball makes it.".into());
    } else {
        lines.push(format!(
            "In the simulation, the ball makes it over {inches:.1} inches of the lane."
        ));
    }
    lines
}

/// Says what kind of leave it is, and which of its pins stand together.
fn explain_groups(leave: &TriangleLeave) -> [String; 2] {
    let groups = leave.groups().into_iter().map(|group| join(group, "-"));
    [
        explain_kind(leave.kind(), &leave.front(), leave.pins().count()),
        format!("Groups: {}.", join(groups, ", ")),
    ]
}

/// Draws the standing pins by their numbers, and a dot for each of the others. The back row is
/// first.
fn draw_rack(rack: Triangle, leave: &TriangleLeave) -> Vec<String> {
    let rows = u32::from(rack.rows());
    let standing: Vec<_> = leave.pins().collect();
    let mut lines = Vec::new();
    for row in (1..=rows).rev() {
        let mut line = " ".repeat(PIN_WIDTH / 2 * (rows - row) as usize);
        let first_pin = row * (row - 1) / 2 + 1;
        for pin in first_pin..first_pin + row {
            let symbol = if standing.contains(&pin) { format!("({pin})") } else { "·".into() };
            line.push_str(&format!("{symbol:^PIN_WIDTH$}"));
        }
        lines.push(line);
    }
    lines
}

/// Draws the line under the rack that points to where the ball should arrive.
fn draw_ball(leave: Pins, hand: Hand) -> String {
    let arrival = Aim::at(leave, hand).arrival_point(hand);
    let indent = ((arrival.across + INCHES_TO_THE_MIDDLE) / INCHES_PER_COLUMN) as usize;
    format!("{:indent$}^ ball, {hand}", "")
}
