//! The line book, and comparisons of first throws.

use crate::{
    rules::{FrameNumber, Place},
    series::{Bag, Edit, Series, fixtures::*},
    stats::*,
};

fn frame(number: usize) -> Place {
    Place::first_in(FrameNumber::all().nth(number - 1).unwrap())
}

fn note(series: &mut Series, game: usize, number: usize, line: &str) {
    let boards = Some(line.parse().unwrap());
    series.apply(Edit::NoteLine { seat: seat(0, 0, game), place: frame(number), boards }).unwrap();
}

fn equip(series: &mut Series, game: usize, number: usize, ball: &str) {
    entry_at(series, seat(0, 0, game)).balls.insert(frame(number), Bag::of(name(ball)));
}

/// Makes Ann's 200 and 300 on lanes 7 and 8, with two moves on the left lane and one on the right.
pub fn night_with_moves(day: i8, centre: &str) -> Series {
    let mut series = on(day, vec![team("", &["Ann: X 9/ X 9/ X s8/ X 9/ X 9/X | XXXXXXXXXXXX"])]);
    series.details_mut().lanes = "7-8".parse().ok();
    series.details_mut().centre = Some(name(centre));
    series.details_mut().pattern = Some(name("House"));
    equip(&mut series, 0, 1, "Red");
    note(&mut series, 0, 1, "20 10");
    note(&mut series, 0, 5, "22 11");
    note(&mut series, 0, 8, "22 11.5");
    note(&mut series, 1, 4, "24 12");
    series
}

/// Describes each group by its label, its strikes in its first throws, and its games.
fn summaries(grouping: Grouping, series: &Series) -> Vec<String> {
    let mut summaries = Vec::new();
    for group in grouping.groups(&[series], &Filter::default()) {
        let Counts { strikes, games, .. } = group.figures.counts;
        summaries.push(format!(
            "{}: {} in {}, {}",
            grouping.label(&group),
            strikes.made,
            strikes.chances,
            games.games
        ));
    }
    summaries
}

fn answer(grouping: Grouping, library: &[Series]) -> Conclusion {
    GroupComparison::of(grouping, &Vec::from_iter(library), &Filter::default()).answer().clone()
}

#[test]
fn a_line_has_its_own_throws_and_only_whole_games() {
    let mut series = open_play(&["Ann: XXXXXXXXXXXX | XXXXXXXXXXXX"]);
    note(&mut series, 0, 3, "20 10");
    note(&mut series, 0, 6, "22 11.5");
    assert_eq!(
        summaries(Grouping::Line, &series),
        ["20/10: 3 in 3, 0", "22/11.5: 19 in 19, 1", "No line: 2 in 2, 0"]
    );
}

#[test]
fn a_game_with_a_change_of_ball_is_neither_balls_score() {
    let mut series = open_play(&["Ann: XXXXXXXXXXXX"]);
    equip(&mut series, 0, 6, "Blue");
    assert_eq!(summaries(Grouping::Ball, &series), ["Blue: 7 in 7, 0", "No ball: 5 in 5, 0"]);
    equip(&mut series, 0, 1, "Red");
    assert_eq!(summaries(Grouping::Ball, &series), ["Blue: 7 in 7, 0", "Red: 5 in 5, 0"]);
}

#[test]
fn the_lanes_of_a_pair_are_compared_by_first_throws() {
    let nights: Vec<_> = (1..=12).map(|day| night_with_moves(day, "Lakeside")).collect();
    let one_night = answer(Grouping::Lane, &nights[..1]);
    assert!(one_night.headline.starts_with("The highest strike rate: Lane 7 (100% strikes, count 10.0, 0% splits), then Lane 8 (55%"), "{one_night:?}");
    assert!(one_night.detail.starts_with("That may be luck"));
    assert!(answer(Grouping::Lane, &nights).headline.starts_with("Better: Lane 7 (100% strikes"));
}

#[test]
fn balls_known_only_by_their_scores_are_compared_by_average() {
    let mut series = open_play(&["Ann: =180 | =200"]);
    equip(&mut series, 0, 1, "Red");
    equip(&mut series, 1, 1, "Blue");
    assert_eq!(answer(Grouping::Ball, &[series]).headline, "The highest average: Blue (200).");
}

#[test]
fn a_bowler_spelt_two_ways_stays_in_date_order() {
    let library = ["ann: =100", "Ann: =110", "ann: =120"].map(|row| open_play(&[row]));
    let groups = Grouping::Bowler.groups(&Vec::from_iter(&library), &Filter::default());
    assert_eq!(groups.len(), 1);
    assert!(groups[0].figures.scores.iter().map(|score| score.pins).eq([100, 110, 120]));
}

#[test]
fn the_book_has_a_page_for_each_centre_and_pattern_with_the_newest_first() {
    let mut library = [(3, "lakeside"), (10, "Hilltop"), (17, "Lakeside")]
        .map(|(day, centre)| night_with_moves(day, centre));
    entry_at(&mut library[1], seat(0, 0, 1)).pattern = Some(name("Shark"));
    let library = Vec::from_iter(&library);
    let book = LineBook::of(&library, &Filter::default());
    let pages: Vec<_> =
        book.pages.iter().map(|page| format!("{}: {}", page.title(), page.nights.len())).collect();
    assert_eq!(pages, ["Lakeside · House: 2", "Hilltop · Shark: 1", "Hilltop · House: 1"]);
    assert!(book.nights().map(|night| night.series_index).eq([2, 0, 1, 1]));
    assert_eq!(book.pages[1].nights[0].scores, [300]);
    assert!(LineBook::of(&library, &Filter::standard(Some(name("Bo")))).is_empty());
}
