//! What pindeck exports, it imports again unchanged.

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::{TestLibrary, pinpal};
use crate::{
    present::export::{self, FileKind},
    rules::{FrameNumber, arbitrary},
    series::{
        Bag, Entry, GameNumber, InGameChanges, Notes, Play, Score, Series, Slot, Team, Throwers,
        fixtures::*,
    },
    stats::Filter,
    store::write_series,
    text::{Charset, Name, Note},
};

const AWKWARD: [&str; 9] =
    ["Zoë", "田中", "=1+1", "-x", "'quoted'", "a, \"b\"", "a ; b;", "@<&>", "Total"];

fn awkward() -> impl Strategy<Value = Name> {
    select(&AWKWARD[..]).prop_map(name)
}

fn any_entry() -> impl Strategy<Value = Entry> {
    let play = prop_oneof![
        6 => arbitrary::game().prop_filter("empty", |game| !game.is_empty()).prop_map(Play::Bowled),
        1 => (0..=300u16, arbitrary::scoring()).prop_map(|(pins, scoring)| Play::Total { score: Score::clamped(pins), scoring }),
    ];
    (play, vec(awkward(), 0..3), option::of(awkward()), option::of(awkward())).prop_map(
        |(play, order, ball, note)| {
            let note = note.and_then(|note| Note::new(note.as_str()));
            let frames = note.iter().map(|note| (FrameNumber::TENTH, note.clone())).collect();
            let bag = ball.map(|ball| Bag { spare: order.first().cloned(), ..Bag::of(ball) });
            let throwers = Throwers::new(order, InGameChanges::default());
            let notes = Notes { game: note, frames };
            Entry { throwers, balls: InGameChanges::throughout(bag), notes, ..play.into() }
        },
    )
}

fn any_series() -> impl Strategy<Value = Series> {
    let slot = (awkward(), vec(any_entry(), 1..4)).prop_map(|(name, games)| Slot { name, games });
    let team = (option::of(awkward()), vec(slot, 1..3)).prop_map(|(name, slots)| {
        let team = Team::new(name, slots);
        let backward = team.slot_ids().rev().collect();
        team.with_order(GameNumber::FIRST, backward).unwrap()
    });
    (vec(team, 1..3), option::of(awkward()), any::<bool>()).prop_map(|(teams, event, dated)| {
        let mut series = on(17, teams);
        *series.date_mut() = if dated { series.date() } else { None };
        series.details_mut().event = event;
        series.details_mut().lanes = "7-8".parse().ok();
        series
    })
}

fn exported(series: &Series, format: FileKind) -> String {
    let mut out = Vec::new();
    export::write(
        &mut out,
        &[(series, Filter::default().scored_seats(series))],
        format,
        Charset::Unicode,
    )
    .unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_an_svg() {
    let series = open_play(&["=SUM(A1)<b>: -8 [4-7]/"]);
    assert!(
        exported(&series, FileKind::Csv)
            .contains(",'=SUM(A1)<b>,1,standard,unfinished,18,,0,'-8 [4-7]/,")
    );
    assert!(exported(&series, FileKind::Svg).contains("=SUM(A1)&lt;b&gt;"));
}

proptest! {
    #![proptest_config(arbitrary::config(60))]

    #[test]
    fn export_then_import_gives_the_same_series(series in any_series()) {
        for file in [exported(&series, FileKind::Csv), write_series(&series).unwrap()] {
            let mut library = TestLibrary::new();
            prop_assert_eq!(library.import(&file).unwrap().len(), 1, "no remarks");
            let mut back = library.stored.counted().next().unwrap().clone();
            for seat in series.seats() {
                entry_at(&mut back, seat).source = None;
            }
            let back = back.with_created(series.created());
            prop_assert_eq!(&back, &series);

            // Into the library that it came from, it adds nothing.
            let mut origin = TestLibrary::new();
            origin.stored.series.put(series.clone());
            prop_assert!(origin.import(&file).unwrap()[0].contains(": 0 games added, 0 updated"));
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_games_that_can_be_saved(
        series in any_series(),
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        let texts = [exported(&series, FileKind::Csv), write_series(&series).unwrap(), exported(&series, FileKind::Text)];
        for mut bytes in texts.map(String::into_bytes).into_iter().chain([pinpal::sample()]) {
            for (index, byte) in &damage {
                *index.get_mut(&mut bytes) = *byte;
            }
            let mut library = TestLibrary::new();
            let _ = library.import(bytes);
            for series in library.stored.counted() {
                let read_back = crate::store::read_series(write_series(series).unwrap().as_bytes());
                prop_assert_eq!(&read_back.unwrap(), series);
            }
        }
    }
}
