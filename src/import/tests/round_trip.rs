//! What pindeck exports, it imports again unchanged.

use proptest::{collection::vec, option, prelude::*, sample::select};

use super::{TestLibrary, pinpal};
use crate::{
    present::export::{self, FileKind},
    rules::{Ball, FrameNumber, Place, arbitrary},
    series::{
        Bag, Boards, Entry, FeetBoard, GameNumber, InGameChanges, Notes, Play, Score, Series, Slot,
        TargetBoard, Team, Throwers, fixtures::*,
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

fn any_lines() -> impl Strategy<Value = InGameChanges<Boards>> {
    let frame = select(FrameNumber::all().collect::<Vec<_>>());
    let place = (frame, select(Ball::ALL.to_vec())).prop_map(|(frame, ball)| Place { frame, ball });
    let boards = (1.0..60.0, 1.0..39.0).prop_map(|(feet, target)| Boards {
        feet: FeetBoard::nearest(feet),
        target: TargetBoard::nearest(target),
    });
    vec((place, boards), 0..3).prop_map(InGameChanges::from_iter)
}

fn any_entry() -> impl Strategy<Value = Entry> {
    let play = prop_oneof![
        6 => arbitrary::game().prop_filter("empty", |game| !game.is_empty()).prop_map(Play::Bowled),
        1 => (0..=300u16, arbitrary::scoring()).prop_map(|(pins, scoring)| Play::Total { score: Score::clamped(pins), scoring }),
    ];
    (play, vec(awkward(), 0..3), option::of(awkward()), option::of(awkward()), any_lines())
        .prop_map(|(play, order, ball, note, lines)| {
            let note = note.and_then(|note| Note::new(note.as_str()));
            let frames = note.iter().map(|note| (FrameNumber::TENTH, note.clone())).collect();
            let bag = ball.map(|ball| Bag { spare: order.first().cloned(), ..Bag::of(ball) });
            let throwers = Throwers::new(order, InGameChanges::default());
            let notes = Notes { game: note, frames };
            Entry { throwers, balls: InGameChanges::throughout(bag), lines, notes, ..play.into() }
        })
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

/// Two games, the first of which has a line and a move.
fn with_a_move() -> Series {
    let mut series = open_play(&["Ann: X X X | X"]);
    let lines = &mut entry_at(&mut series, seat(0, 0, 0)).lines;
    lines.insert(Place::START, "20 10".parse().unwrap());
    lines.insert(Place::first_in(FrameNumber::new(3).unwrap()), "22 11.5".parse().unwrap());
    series
}

#[test]
fn json_and_the_sheet_have_the_lines_that_were_noted_or_carried_in() {
    let mut series = with_a_move();
    let json = exported(&series, FileKind::Json);
    assert!(
        json.contains(r#"[{"frame":1,"feet":20,"target":10},{"frame":3,"feet":22,"target":11.5}]"#)
    );
    assert!(json.contains(r#""boards":[{"frame":1,"feet":22,"target":11.5}]"#));
    assert!(exported(&series, FileKind::Text).contains("line 22/11.5 from frame 3"));
    series.details_mut().lanes = "7-8".parse().ok();
    assert!(exported(&series, FileKind::Json).contains(r#""target":11.5,"lane":7}"#));
    assert!(exported(&series, FileKind::Text).contains("line 20/10 on lane 7"));
}

#[test]
fn a_game_that_is_exported_alone_takes_its_line_along() {
    let mut out = Vec::new();
    export::csv::write(&mut out, &[(&with_a_move(), vec![seat(0, 0, 1)])]).unwrap();
    assert!(out.ends_with(b",frame 1: 22/11.5\n"));
}

#[test]
fn a_board_that_cannot_be_is_reported_and_the_rest_is_imported() {
    let mut library = TestLibrary::new();
    let file = exported(&with_a_move(), FileKind::Csv).replace("20/10", "20/45");
    let report = library.import(&file).unwrap().join("\n");
    assert!(report.contains("frame 1: 20/45") && report.contains("from 1 to 39"), "{report}");
    let back = library.stored.counted().next().unwrap();
    assert_eq!(rows(back), ["Ann: X X X | X"]);
    assert_eq!(back[seat(0, 0, 0)].lines.values().count(), 1);
}

#[test]
fn an_export_from_before_lines_is_imported() {
    let file = exported(&with_a_move(), FileKind::Csv);
    let older: Vec<_> = file.lines().map(|row| row.rsplit_once(',').unwrap().0).collect();
    let mut library = TestLibrary::new();
    assert_eq!(library.import(older.join("\n")).unwrap().len(), 1, "no remarks");
    assert_eq!(rows(library.stored.counted().next().unwrap()), ["Ann: X X X | X"]);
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
