//! Where averages come from, and what an absence is worth.

use super::*;

fn on_tuesdays(mut series: Series) -> Series {
    series.details_mut().event = Some(name("Tuesday"));
    series
}

/// Returns the book that a bowler would get on being typed into the lineup.
fn looked_up(series: &Series, bowler: &str, library: &[Series]) -> Book {
    series.entrant(name(bowler), None, &series.set_up(), &Vec::from_iter(library)).book
}

#[test]
fn averages_come_from_the_event_then_the_start_then_tonight() {
    let rows = ["A: =200 | =200 | =200", "B: =150 | =151 | absent"];
    let first = with_handicap(on(3, vec![team("", &rows)]), &[("A", "5400/30"), ("B", "190")]);
    let library = [on_tuesdays(first), on(4, vec![team("", &["A: =300"])])];
    let tonight = on_tuesdays(open_play(&["A", "B", "C: =100 | =121"]));
    let books = ["a", "b", "c"].map(|bowler| (name(bowler), looked_up(&tonight, bowler, &library)));
    let mut tonight = with_handicap(tonight, &[]).with_books(books);
    let seats = [0, 1, 2].map(|slot| seat(0, slot, 0));
    assert_eq!(seats.map(|seat| tonight.average(seat)), [181, 150, 110].map(Some));
    assert_eq!(seats.map(|seat| tonight.handicap(seat)), [35, 63, 99]);

    let overridden = tonight.book(&name("B")).with_typed("230".parse().ok());
    apply(&mut tonight, Edit::SetAverage { bowler: name("B"), book: overridden });
    assert_eq!(tonight.handicap(seats[1]), 0);
    tonight.league_mut().handicap.as_mut().unwrap().negative = true;
    assert_eq!(tonight.handicap(seats[1]), -9);
}

fn tuesday_night(day: i8, row: &str) -> Series {
    on_tuesdays(on(day, vec![team("", &[row])]))
}

#[test]
fn an_average_leaves_out_other_formats_and_earlier_seasons() {
    let mut long_ago = tuesday_night(1, "A: =290");
    *long_ago.date_mut() = Some(jiff::civil::date(2025, 4, 22));
    let mut no_tap = tuesday_night(3, "A: =280");
    apply(&mut no_tap, Edit::Rescore { seat: seat(0, 0, 0), scoring: Scoring::NoTap(NoTap::Nine) });
    let library = [long_ago, no_tap, tuesday_night(10, "A: =150")];
    assert_eq!(looked_up(&tuesday_night(17, "A"), "A", &library).average(), Some(150));
}

#[test]
fn absences_and_vacancies_count_for_the_team() {
    let series = with_handicap(open_play(&["A: absent", "B: vacant"]), &[("A", "181")]);
    let totals = series.team_totals(US, GameNumber::FIRST);
    assert_eq!((totals.scratch, totals.handicap), (171 + 120, 35 + 90));
}
