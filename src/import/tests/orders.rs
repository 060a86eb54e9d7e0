//! No order of imports drops or doubles a game without asking.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*};

use super::{
    seasons::{HEADER, add_season},
    *,
};
use crate::rules::arbitrary;

const WEEKS: usize = 4;
const BOWLERS: [(&str, &str); 4] =
    [("Owls", "Ann"), ("Owls", "Bo"), ("Hawks", "Cy"), ("Hawks", "Di")];

/// One way that somebody might write down part of one league's true scores.
#[derive(Clone, Debug)]
struct Sheet {
    layout: Layout,
    weeks: BTreeSet<usize>,
    bowlers: BTreeSet<usize>,
    /// Whether its dates are a day late.
    is_misdated: bool,
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    GamesAcross,
    WithAnEvent,
    GameToARow,
    Season,
}

/// Every game has a score of its own, by which it is followed.
fn true_scores(week: usize, bowler: usize) -> [u16; 3] {
    [0, 1, 2].map(|game| 101 + (game * 50 + week * BOWLERS.len() + bowler) as u16)
}

impl Sheet {
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.weeks.iter().flat_map(|&week| self.bowlers.iter().map(move |&bowler| (week, bowler)))
    }

    fn text(&self) -> String {
        let mut text = String::from(match self.layout {
            Layout::GamesAcross => "Date,Bowler,Game 1,Game 2,Game 3\n",
            Layout::WithAnEvent => "League,Date,Bowler,Game 1,Game 2,Game 3\n",
            Layout::GameToARow => "Date,Bowler,Score\n",
            Layout::Season => HEADER,
        });
        for (week, bowler) in self.places() {
            let first_day = if self.is_misdated { 2 } else { 1 };
            let date = format!("2026-09-{:02}", first_day + 7 * week);
            let (team, name) = BOWLERS[bowler];
            let [first, second, third] = true_scores(week, bowler);
            let games = format!("{first},{second},{third}");
            text += &match self.layout {
                Layout::GamesAcross => format!("{date},{name},{games}\n"),
                Layout::WithAnEvent => format!("Tuesday,{date},{name},{games}\n"),
                Layout::GameToARow => {
                    [first, second, third].map(|score| format!("{date},{name},{score}\n")).concat()
                }
                Layout::Season => format!("{},{date},1-2,{team},{name},{games}\n", week + 1),
            };
        }
        text
    }
}

fn sheet() -> impl Strategy<Value = Sheet> {
    let layouts = [Layout::GamesAcross, Layout::WithAnEvent, Layout::GameToARow, Layout::Season];
    let some_of = |count: usize| prop::collection::btree_set(0..count, 1..=count);
    (
        prop::sample::select(layouts.to_vec()),
        some_of(WEEKS),
        some_of(BOWLERS.len()),
        prop::bool::weighted(0.2),
    )
        .prop_map(|(layout, weeks, bowlers, is_misdated)| Sheet {
            layout,
            weeks,
            bowlers,
            is_misdated,
        })
}

proptest! {
    #![proptest_config(arbitrary::config(50))]

    #[test]
    fn every_game_is_here_once_whether_a_question_is_left_or_the_file_is_taken(
        imports in vec((sheet(), any::<bool>()), 1..8)
    ) {
        let mut library = TestLibrary::new();
        add_season(&mut library, "League");
        let mut expected = BTreeSet::new();
        for (sheet, takes_the_files_side) in imports {
            let text = sheet.text();
            let mut outcome = library.import_answering(&text, None);
            if outcome.is_err() && takes_the_files_side {
                outcome = library.import_answering(&text, Some(OverlapAnswer::Replace));
            }
            if outcome.is_ok() {
                expected.extend(sheet.places().flat_map(|(week, bowler)| true_scores(week, bowler)));
                prop_assert!(library.import_text(&text).contains(" 0 games added, 0 updated"));
            }
            prop_assert_eq!(library.scores(), Vec::from_iter(expected.clone()), "after\n{}", text);
        }
    }
}
