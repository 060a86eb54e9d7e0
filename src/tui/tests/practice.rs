use insta::assert_snapshot;

use super::*;
use crate::{
    rules::Pins,
    tui::{commands::Keymap, surface::Surface, theme::Theme, widgets::approach},
};

fn practising() -> Driver {
    playing(&[]).reopen(0, Opening::Practice, Settings::default())
}

#[test]
fn a_rack_is_hidden_when_its_time_is_up_unless_untimed() {
    let mut driver = practising();
    assert!(driver.press("1").shows("Look").app.deadline().is_some());
    driver
        .send(Event::Tick)
        .send(Event::Tick)
        .shows("Look")
        .send(Event::Tick)
        .shows("Which pins stood?");
    assert_eq!(driver.press("<esc>t1").shows("Look").app.deadline(), None);
    assert_snapshot!("feedback", driver.press("123<enter>").text());
}

#[test]
fn pins_are_set_by_arrows_but_not_by_their_numbers() {
    let mut driver = practising();
    driver
        .press("37<enter>")
        .shows("Mark the pins first")
        .press("<left> <up><left> <enter>")
        .shows("You said  4-7");
}

#[test]
fn a_round_by_mouse_ends_with_results_and_survives_a_restart() {
    let mut driver = practising();
    driver.press("bnZoë<enter>").click("right-handed").click("Call it");
    while driver.text().contains("to go") {
        driver.click("m makeable").click("Enter Next");
    }
    assert_snapshot!("results", driver.text());
    let mut driver = driver.reopen(24, Opening::Practice, Settings::default());
    driver.shows("Zoë").shows("left-handed").shows("15 cards seen, 10 due");
    driver.press("bnAnn<enter>").shows("right-handed").shows("0 cards seen");
}

#[test]
fn names_are_chosen_from_four() {
    practising().press("4").shows("What is it called?").shows("4 ").press("1").shows(", the ");
}

#[test]
fn explore_tells_all_about_any_leave() {
    practising()
        .press("e28")
        .shows("double wood")
        .shows("2 groups")
        .shows("3 boards right")
        .shows("Look-alikes: 5-6");
}

#[test]
fn from_the_approach_every_pin_shows_but_a_sleeper_only_just() {
    let picture = |leave: Pins| {
        let mut buffer = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, 78, 15));
        let area = buffer.area;
        approach::view(
            &mut Surface::new(
                &mut buffer,
                Theme::named(Default::default()),
                Default::default(),
                &Keymap::for_keyboard(Default::default()),
            ),
            area,
            leave,
        );
        buffer.content
    };
    let added = |to: &str, pin: &str| {
        let (before, pin): (Pins, Pins) = (to.parse().unwrap(), pin.parse().unwrap());
        picture(before).iter().zip(picture(before | pin)).filter(|(a, b)| *a != b).count()
    };
    assert!(
        (3..added("3", "8") / 2).contains(&added("2", "8")),
        "{} {}",
        added("2", "8"),
        added("3", "8")
    );
    assert!(Pins::ALL.iter().all(|pin| picture(Pins::ALL - pin) != picture(Pins::ALL)));
}
