//! Random keys, clicks, pastes and resizes, on every screen.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    rules::arbitrary,
    series::Series,
    store::{Library, Shelf},
    tui::commands::{Key, Tab},
};

/// One thing that a user might do.
#[derive(Clone, Debug)]
enum Action {
    Keys(&'static str),
    Key(char),
    Click(Position),
    Paste(&'static str),
    Resize { columns: u16, rows: u16 },
}

/// Short runs that reach states which single keys seldom would.
const PHRASES: &[&str] = &[
    ":cur<enter>",
    ":del<enter>",
    ":sub<enter>",
    ":step<enter>",
    ":answer<enter>",
    "bbRed<enter>",
    "bd<tab>Red<enter>",
    "bi<enter>",
    "[",
    "<enter>",
    "<enter>",
    "<esc>",
    "<esc>",
    "<esc><tab>",
    "<tab>",
    "<backtab>",
    "<bs>",
    "<del>",
    "<left>",
    "<left>",
    "<right>",
    "<up>",
    "<down>",
    "<down>",
    "<end>",
    "<ctrl-r>",
    "<ctrl-l>",
    "<ctrl-u><enter>",
    "x",
    "x",
    "0/",
    "xxxxxxxxxxxx",
    "30<enter>",
    "aZoë<enter>",
    "t150<enter>",
    "bx",
    "bj",
    "bc",
    "bg",
    "br",
    "bo",
    "bsS<enter>",
    "bf9",
    "bfc",
    "md",
    "mu",
    "m1",
    "<left><del>",
    "]",
    "uu",
    "l<up><up><up><up><up><up><up><right><enter>",
    "l<backtab><backtab>N<enter>",
    "nA<enter>",
    "150",
    "<esc><backtab>sS<enter>aP<tab>A<enter>nBye<enter>",
    "g1",
];

/// Ways into each screen, which a run starts with.
const OPENINGS: [&str; 8] = [
    "",
    "<tab>",
    "<tab><tab>",
    "<backtab>",
    "<tab>c",
    "<tab><down>c",
    "<backtab><backtab>",
    "<backtab>sS<enter>aP<tab>A<tab>150<enter>tP<tab>Q<enter>",
];

const PASTES: [&str; 5] =
    ["X 9/ [3-10]-", "XXXXXXXXXXXX\n?? 72", "\x1b[2J\u{202e}田中\u{7}", "", "e\u{301}👨‍👩‍👧⑧"];

fn any_action() -> impl Strategy<Value = Action> {
    let size =
        prop_oneof![(1..90u16, 1..30u16), (80..230u16, 24..70u16), Just((1, 1)), Just((80, 24))];
    prop_oneof![
        10 => select(PHRASES).prop_map(Action::Keys),
        6 => prop::char::range(' ', 'z').prop_map(Action::Key),
        4 => (0..80u16, 0..24u16).prop_map(|(x, y)| Action::Click(Position::new(x, y))),
        1 => select(&PASTES[..]).prop_map(Action::Paste),
        1 => size.prop_map(|(columns, rows)| Action::Resize { columns, rows }),
    ]
}

fn perform(action: Action, driver: &mut Driver) {
    match action {
        Action::Keys(keys) => driver.press(keys),
        Action::Key(letter) => driver.send(Event::Key(Key::Char(letter))),
        Action::Click(position) => driver.send(Event::Click(position)),
        Action::Paste(text) => driver.paste(text),
        Action::Resize { columns, rows } => driver.resize(columns, rows),
    };
}

/// The series on a shelf that have anything entered.
fn begun_series(library: &Library, shelf: Shelf) -> Vec<Series> {
    let series = library.series_on(shelf).into_iter().map(|series| Series::clone(series));
    series.filter(Series::has_begun).collect()
}

proptest! {
    #![proptest_config(arbitrary::config(24))]

    #[test]
    fn nothing_panics_the_disk_follows_and_undo_returns_to_the_start(
        opening in 0..OPENINGS.len(),
        saved_count in 0..3usize,
        actions in vec(any_action(), 1..70),
    ) {
        let frozen = store::read_series(include_bytes!("../../../tests/formats/series-v1.ron")).unwrap();
        let mut driver = with_library(&[frozen, store::examples().remove(3)][..saved_count]);
        let start = begun_series(&driver.on_disk(), Shelf::Open);
        driver.press(OPENINGS[opening]);
        for action in actions {
            perform(action, &mut driver);
            let cells = &driver.screen.content;
            prop_assert!(!cells.iter().any(|cell| cell.symbol().contains(char::is_control)));
            let model = driver.app.context.scorebook.library();
            let disk = driver.on_disk();
            prop_assert!(disk.problems().is_empty());
            prop_assert!(model.counted().eq(disk.counted()));
        }
        driver.resize(80, 24);
        driver.app.dialog = None;
        driver.app.tab = Tab::Score;
        while driver.app.context.scorebook.last_step().is_some() {
            driver.press("u");
        }
        prop_assert_eq!(begun_series(&driver.on_disk(), Shelf::Open), start);
    }
}
