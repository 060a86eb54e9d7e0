//! Random nights: an edit is made whole or not at all, and changes only what it is aimed at.

use std::{cell::RefCell, collections::BTreeSet};

use jiff::{Timestamp, civil::date};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::TestRunner,
};

use super::{fixtures::*, *};
use crate::{
    rules::{Ball, Count, FrameNumber, Game, Place, Scoring, Throw, arbitrary},
    store::{read_series, write_series},
    text::{Name, Note},
};

const BOWLERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "S", "T"];

/// A new variant must be listed for the `match` to compile, and must then be among
/// [`Choices::edits`] for the test to pass.
macro_rules! variants {
    ($($variant:ident),*) => {
        const VARIANTS: &[&str] = &[$(stringify!($variant)),*];

        fn variant(edit: &Edit) -> &'static str {
            match edit {
                $(Edit::$variant { .. } => stringify!($variant)),*
            }
        }
    };
}

variants! {
    Bowl, Correct, Clear, Fill, Total, Rescore, MoveFrame, ShiftFrames, Equip, NoteLine, Annotate, Relocate,
    StandDown, Arrive, GoHome, Substitute, Join, BowlEarlier, Withdraw, StartGame, SetUp,
    SetAverage, SetRules, SetFixture, SetRuling, Identify, Discount, Rename, Redate, Reschedule, Resume
}

/// What an edit is made from.
#[derive(Debug)]
struct Choices {
    /// This picks one of the edits that the other choices make.
    which: Index,
    seats: [Seat; 2],
    place: Place,
    throw: Delivery,
    bowlers: [&'static str; 2],
    scoring: Scoring,
    game: Game,
    /// Whether something optional is given.
    given: bool,
}

fn any_seat() -> impl Strategy<Value = Seat> {
    (0..2usize, 0..3usize, 0..4usize).prop_map(|(team, slot, game)| seat(team, slot, game))
}

fn any_choices() -> impl Strategy<Value = Choices> {
    let seats = [any_seat(), any_seat()];
    let place = (1..=10u8, 0..2usize).prop_map(|(frame, ball)| Place {
        frame: FrameNumber::new(frame).unwrap(),
        ball: Ball::ALL[ball],
    });
    let count = (0..=10u8).prop_map(|pins| Throw::Count(Count::new(pins).unwrap()));
    let throw = prop_oneof![count, Just(Throw::Strike), Just(Throw::Gap)].prop_map(Delivery::One);
    let bowlers = [select(&BOWLERS[..]), select(&BOWLERS[..])];
    let scoring = arbitrary::scoring();
    let game = arbitrary::game();
    (any::<Index>(), seats, place, throw, bowlers, scoring, game, any::<bool>()).prop_map(
        |(which, seats, place, throw, bowlers, scoring, game, given)| Choices {
            which,
            seats,
            place,
            throw,
            bowlers,
            scoring,
            game,
            given,
        },
    )
}

impl Choices {
    /// Returns at least one edit of each variant.
    fn edits(&self, series: &Series) -> Vec<Edit> {
        let Choices { seats: [seat, other], place, throw, scoring, game, given, .. } = *self;
        let [bowler, another] = self.bowlers.map(name);
        let note = Note::new(self.bowlers[0]).unwrap();
        let score = Score::clamped(u16::from(place.frame.get()) * 25);
        let bag = Bag { strike: Some(bowler.clone()), spare: Some(name("Plastic")) };
        let notes =
            Notes { game: Some(note.clone()), frames: [(place.frame, note.clone())].into() };
        let league = League {
            games: if given { League::USUAL_GAMES } else { None },
            absent_penalty: score,
            ..series.league()
        };
        let fixture = Fixture {
            season: "id".parse().unwrap(),
            label: name("Winter"),
            week: Week::default().next(),
        };
        let ruling = Ruling { points: ["2.5", "1"].map(|won| won.parse().unwrap()), reason: note };
        vec![
            Edit::Bowl { seat, delivery: throw },
            Edit::Bowl { seat: series.seat_up(TeamId::FIRST), delivery: throw },
            Edit::Correct { seat, place, delivery: throw },
            Edit::Clear { seat, place },
            Edit::Reschedule { date: None, lanes: None },
            Edit::Resume,
            Edit::Fill { seat, game },
            Edit::Total { seat, score },
            Edit::Rescore { seat, scoring },
            Edit::MoveFrame {
                from: seat,
                frame: place.frame,
                to: Seat { game: seat.game, ..other },
            },
            Edit::ShiftFrames { from: seat, frame: place.frame, shift: Shift::Down },
            Edit::ShiftFrames { from: seat, frame: place.frame, shift: Shift::Up },
            Edit::Equip { seat, place, bag },
            Edit::NoteLine { seat, place, boards: if given { "20 10".parse().ok() } else { None } },
            Edit::Annotate { seat, notes },
            Edit::Relocate { seat, lanes: self.if_given("7-8".parse().unwrap()) },
            Edit::StandDown { seat, away: Away::Absent },
            Edit::StandDown { seat, away: Away::Vacant },
            Edit::Arrive { seat, arrival: Arrival::CatchUp },
            Edit::Arrive { seat, arrival: Arrival::FromHere },
            Edit::GoHome(seat),
            Edit::Substitute { seat, place, bowler: bowler.clone() },
            Edit::Join { seat, bowler: bowler.clone() },
            Edit::BowlEarlier(seat),
            Edit::Withdraw(seat),
            Edit::StartGame(seat.team),
            Edit::SetUp(self.set_up(series).into()),
            Edit::SetAverage {
                bowler: bowler.clone(),
                book: Book { fixed: Some(score), ..Book::default() },
            },
            Edit::SetRules(league),
            Edit::SetFixture(self.if_given(fixture)),
            Edit::SetRuling(self.if_given(ruling)),
            Edit::Identify { team: seat.team, roster: "id".parse().unwrap(), name: name("Aces") },
            Edit::Discount,
            Edit::Rename { from: bowler.clone(), to: another },
            Edit::Redate { now: Timestamp::from_second(60).unwrap(), today: date(2026, 3, 18) },
        ]
    }

    fn if_given<T>(&self, value: T) -> Option<T> {
        if self.given { Some(value) } else { None }
    }

    /// Returns the series' set-up, with two places of a lineup swapped, or one typed over or cleared.
    fn set_up(&self, series: &Series) -> SetUp {
        let [seat, other] = self.seats;
        let mut set_up = series.set_up();
        let places = &mut set_up.teams[seat.team.index() % series.teams().len()].places;
        let [first, second] = [seat, other].map(|seat| seat.slot.index() % places.len());
        places.swap(first, second);
        if first == second {
            places[first] = self.if_given(Entrant::new(name(self.bowlers[0])));
        }
        set_up
    }
}

/// Makes a match with handicap, part of the way through its second game.
fn night(their_format: TeamFormat) -> Series {
    let us = ["A: X X X X X X X X X XXX | 9/ 72 X", "B: =150 | X 8", "C: absent | absent"];
    let mut series = on(17, vec![team("Us", &us), team("Them", &["D", "E", "F"])]);
    let mut set_up = series.set_up();
    let percent = 90.try_into().unwrap();
    let basis = Score::clamped(220);
    set_up.league.handicap = Some(HandicapRule::new(percent, basis));
    set_up.teams[1].format = their_format;
    series.apply(Edit::SetUp(set_up.into())).unwrap();
    for seat in series.lineup(TeamId::from_index(1), GameNumber::FIRST).collect::<Vec<_>>() {
        series
            .apply(Edit::Fill { seat, game: "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-".parse().unwrap() })
            .unwrap();
    }
    series
}

/// Gives everybody an average, since a newcomer's handicap rightly moves with each of their games.
fn with_averages(series: Series) -> Series {
    // A Baker team's row bears its name.
    let rows = BOWLERS.into_iter().chain(["Us", "Them", "Others"]);
    let averages = (120..).step_by(13).map(Score::clamped);
    let books = averages.map(|average| Book { fixed: Some(average), ..Book::default() });
    series.with_books(rows.map(name).zip(books))
}

/// Returns all that there is to one game: who bowled what, in order, and what it was worth.
fn record_of(series: &Series, game: GameNumber) -> (Vec<(Name, Entry, Totals)>, Contest) {
    let taking_part =
        series.seats_in(game).filter(|&seat| series[seat].play != Play::Away(Away::Out));
    let rows = taking_part
        .map(|seat| (series.bowler(seat).clone(), series[seat].clone(), series.totals(seat)));
    (rows.collect(), series.contest(game))
}

/// Returns the throws and totals of one game, whoever they are credited to.
fn bowled_in(series: &Series, game: GameNumber) -> Vec<Play> {
    let slots = series.teams().iter().flat_map(Team::slots);
    let entries = slots.filter_map(|slot| slot.games.get(game.index()));
    entries.filter(|entry| entry.has_begun()).map(|entry| entry.play).collect()
}

/// Checks that an edit that was made has left alone what it should in `game`.
fn check_game(
    edit: &Edit,
    before: &Series,
    after: &Series,
    game: GameNumber,
) -> Result<(), TestCaseError> {
    if edit.seat().is_some_and(|seat| seat.game == game) {
        return Ok(());
    }
    match edit {
        Edit::StartGame(team) if before.team(*team).last_game().next() == game => {}
        // These change who bowled a game or what it is worth, but not what was bowled.
        Edit::SetUp(_) | Edit::SetAverage { .. } | Edit::SetRules(_) | Edit::Rename { .. } => {
            prop_assert_eq!(bowled_in(after, game), bowled_in(before, game));
        }
        _ => prop_assert_eq!(record_of(after, game), record_of(before, game)),
    }
    Ok(())
}

#[test]
fn every_edit_changes_only_what_it_is_aimed_at() {
    let never_made = RefCell::new(BTreeSet::from_iter(VARIANTS.iter().copied()));
    let nights =
        (select(&[TeamFormat::GameEach, TeamFormat::Baker][..]), vec(any_choices(), 1..60));
    let outcome = TestRunner::new(arbitrary::config(100)).run(&nights, |(format, steps)| {
        let mut series = night(format);
        for choices in steps {
            series = with_averages(series);
            let before = series.clone();
            let edit = choices.which.get(&choices.edits(&series)).clone();
            if series.apply(edit.clone()).is_err() {
                prop_assert_eq!(&series, &before);
                continue;
            }
            never_made.borrow_mut().remove(variant(&edit));
            for game in before.games() {
                check_game(&edit, &before, &series, game).map_err(|error| {
                    TestCaseError::fail(format!("game {game} after {edit:?}: {error}"))
                })?;
            }
            for team in series.team_ids() {
                let up = series.seat_up(team);
                let can_go_on = series[up].due().is_some() || series.team(team).has_ended(up.game);
                prop_assert!(can_go_on, "the turn is stuck after {:?}", edit);
            }
        }
        prop_assert_eq!(read_series(write_series(&series).unwrap().as_bytes()).unwrap(), series);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
    assert_eq!(never_made.into_inner(), BTreeSet::new(), "these edits were never made");
}
