//! `pindeck leave`.

use serde::Serialize;

use super::{Console, Failure, Outcome, args::Leave, items};
use crate::{
    practice::{Aim, SpareShot, explain, reason, window},
    rules::{LeaveKind, Pins, PinsError, Triangle, TriangleLeave},
    series::{Hand, describe},
    text::{Written, listed},
};

/// A larger rack would not fit a terminal.
const MOST_ROWS_DRAWN: u16 = 16;

#[derive(Serialize)]
struct LeaveJson {
    pins: Vec<u32>,
    kind: Written<LeaveKind>,
    front: Vec<u32>,
    groups: Vec<Vec<u32>>,
    name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<f64>,
}

pub fn run(console: &mut Console, args: &Leave) -> Outcome {
    let rack = Triangle::new(args.rows);
    let records = console.records();
    let owner = console.settings.name.as_ref().or(records.owner());
    let hand = args.hand.or(owner.map(|owner| records.record(owner).hand)).unwrap_or_default();
    items::each(console, &args.pins.join(" "), args.json, |console, text| {
        let mut named = if rack == Triangle::TEN_PIN { Pins::named(text) } else { Vec::new() };
        if args.hand == Some(Hand::Left) {
            // A name lists the right-hander's leave first.
            let own = named.first().map(|first| first.mirrored());
            named.sort_by_key(|&leave| Some(leave) != own);
        }
        let spelt = named.first().map_or_else(|| numbers_alone(text), Pins::to_string);
        let leave = rack.parse_leave(&spelt).map_err(|error| match error {
            PinsError::NotANumber(_) => Failure::NotALeave(text.into()),
            error => error.into(),
        })?;
        let pins = if rack == Triangle::TEN_PIN { spelt.parse::<Pins>().ok() } else { None };
        let window = pins.map(|pins| window(&SpareShot::at(pins, hand).bands()));
        if args.json {
            let kind = Written(leave.kind());
            let name = pins.and_then(Pins::name);
            let pins = leave.pins().collect();
            let front = leave.front();
            let groups = leave.groups();
            return items::json(console, &LeaveJson { pins, kind, front, groups, name, window });
        }
        let mut lines =
            vec![pins.map_or_else(|| listed(leave.pins(), "-"), describe), String::new()];
        lines.extend(drawing(rack, &leave));
        match pins {
            Some(pins) => {
                let aim = Aim::at(pins, hand);
                // A column of the drawing is two inches, and the 7 pin is in the third.
                let indent = ((aim.arrival(hand).across + 23.0) / 2.0) as usize;
                lines.insert(lines.len() - 1, format!("{:indent$}^ ball, {hand}", ""));
                lines.extend(aim.in_words(hand).into_iter().chain(explain(pins, hand)));
                lines.extend(window.map(|inches| match inches {
                    0.0 => "In the simulation, no straight ball makes it.".into(),
                    _ => format!(
                        "In the simulation, the ball makes it over {inches:.1} inches of the lane."
                    ),
                }));
            }
            None => {
                let groups = leave.groups().into_iter().map(|group| listed(group, "-"));
                lines.push(reason(leave.kind(), &leave.front(), leave.pins().count()));
                lines.push(format!("Groups: {}.", listed(groups, ", ")));
            }
        }
        if let [_, others @ ..] = &named[..]
            && !others.is_empty()
        {
            lines.push(format!("The name also goes to {}.", listed(others, ", ")));
        }
        Ok(lines.iter().try_for_each(|line| console.line(line))?)
    })
}

/// `the 10 pin` and `7/10 split` without what bowlers say around the numbers.
fn numbers_alone(text: &str) -> String {
    let is_talk =
        |word: &str| ["the", "pin", "pins", "split", "washout"].contains(&&*word.to_lowercase());
    listed(text.split([' ', '/']).filter(|word| !is_talk(word)), " ")
}

/// Standing pins by their numbers, and a dot for each of the others.
fn drawing(rack: Triangle, leave: &TriangleLeave) -> Vec<String> {
    if rack.rows() > MOST_ROWS_DRAWN {
        return Vec::new();
    }
    let rows = u32::from(rack.rows());
    let standing = leave.pins().collect::<Vec<_>>();
    let row = |row: u32| {
        let first = row * (row - 1) / 2 + 1;
        let pins = (first..first + row).map(|pin| match standing.contains(&pin) {
            true => format!("{:^6}", format!("({pin})")),
            false => format!("{:^6}", "·"),
        });
        " ".repeat(3 * (rows - row) as usize) + &pins.collect::<String>()
    };
    (1..=rows).rev().map(row).chain([String::new()]).collect()
}
