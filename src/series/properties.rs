//! Random nights: whatever is aimed at one game leaves the others as they were.

use proptest::{collection::vec, prelude::*, sample::select};

use super::{fixtures::*, *};
use crate::{
    rules::{Ball, Count, FrameNumber, Scoring, Throw, arbitrary},
    store::{read_series, write_series},
};

const BOWLERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "S", "T"];

fn any_seat() -> impl Strategy<Value = Seat> {
    (0..2usize, 0..3usize, 0..4usize).prop_map(|(team, slot, game)| seat(team, slot, game))
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let place = (1..=10u8, 0..2usize).prop_map(|(frame, ball)| Place {
        frame: FrameNumber::new(frame).unwrap(),
        ball: Ball::ALL[ball],
    });
    let count = (0..=10u8).prop_map(|pins| Throw::Count(Count::new(pins).unwrap()));
    let throw = prop_oneof![count, Just(Throw::Strike), Just(Throw::Gap)].prop_map(Delivery::One);
    let details = (place, throw, select(&BOWLERS[..]), select(&Scoring::ALL[..]));
    (0..20u8, any_seat(), any_seat(), details).prop_map(|(kind, seat, other, details)| {
        let (place, throw, bowler, scoring) = details;
        let note = Note::new(bowler);
        match kind {
            0 => Edit::Correct(seat, place, throw),
            1 => Edit::Clear(seat, place),
            2 => Edit::Total(seat, Score::clamped(u16::from(place.frame.get()) * 25)),
            3 => Edit::Rescore(seat, scoring),
            4 => Edit::MoveFrame(seat, place.frame, Seat { game: seat.game, ..other }),
            5 => Edit::ShiftFrames(seat, place.frame, Shift::Down),
            6 => Edit::ShiftFrames(seat, place.frame, Shift::Up),
            7 => Edit::Equip(
                seat,
                place,
                Bag { strike: Some(name(bowler)), spare: Some(name("Plastic")) },
            ),
            8 => Edit::Annotate(
                seat,
                Notes { game: note.clone(), frames: [(place.frame, note.unwrap())].into() },
            ),
            9 => Edit::StandDown(seat, Away::Absent),
            10 => Edit::StandDown(seat, Away::Vacant),
            11 => Edit::Arrive(seat, Arrival::CatchUp),
            12 => Edit::Arrive(seat, Arrival::FromHere),
            13 => Edit::GoHome(seat),
            14 => Edit::Substitute(seat, place, name(bowler)),
            15 => Edit::Join(seat, name(bowler)),
            16 => Edit::BowlEarlier(seat),
            17 => Edit::Withdraw(seat),
            _ => Edit::Bowl(seat, throw),
        }
    })
}

/// Everybody has an average, since a newcomer's handicap rightly moves with each of their games.
fn night(baker: TeamFormat) -> Series {
    let us = ["A: X X X X X X X X X XXX | 9/ 72 X", "B: =150 | X 8", "C: absent | absent"];
    let mut series = on(17, vec![team("Us", &us), team("Them", &["D", "E", "F"])]);
    let mut set_up = series.set_up();
    let percent = 90.try_into().unwrap();
    let basis = Score::clamped(220);
    set_up.league.handicap = Some(HandicapRule::new(percent, basis));
    set_up.teams[1].format = baker;
    series.apply(Edit::SetUp(set_up.into())).unwrap();
    for seat in series.lineup(TeamId::at(1), GameNumber::FIRST).collect::<Vec<_>>() {
        series.apply(Edit::Fill(seat, "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-".parse().unwrap())).unwrap();
    }
    let book = |(bowler, average)| {
        (name(bowler), Book { fixed: Some(Score::clamped(average)), ..Book::default() })
    };
    series.with_books(BOWLERS.into_iter().zip((120..).step_by(13)).map(book))
}

/// All that there is to one game: who bowled what, in order, and what it was worth.
fn record_of(series: &Series, game: GameNumber) -> (Vec<(Name, Entry, Totals)>, Contest) {
    let taking_part =
        series.seats_in(game).filter(|&seat| series[seat].play != Play::Away(Away::Out));
    let rows = taking_part
        .map(|seat| (series.bowler(seat).clone(), series[seat].clone(), series.totals(seat)));
    (rows.collect(), series.contest(game))
}

proptest! {
    #![proptest_config(arbitrary::config(200))]

    #[test]
    fn an_edit_changes_no_game_but_its_own(
        format in select(&[TeamFormat::GameEach, TeamFormat::Baker][..]),
        edits in vec(any_edit(), 1..60),
    ) {
        let mut series = night(format);
        for edit in edits {
            let before = series.clone();
            let aimed_at = edit.seat().unwrap().game;
            if series.apply(edit).is_err() {
                prop_assert_eq!(&series, &before);
            }
            for game in before.games().filter(|&game| game != aimed_at) {
                prop_assert_eq!(record_of(&series, game), record_of(&before, game));
            }
            for team in series.team_ids() {
                let up = series.up(team);
                prop_assert!(series[up].due().is_some() || series.team(team).has_ended(up.game));
            }
        }
        prop_assert_eq!(read_series(write_series(&series).unwrap().as_bytes()).unwrap(), series);
    }
}
