//! `pindeck lines`, which prints line books and spare books.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{CommandResult, Console, args::LinesArgs, console::warn, items};
use crate::{
    coach::Review,
    present::lines::{nights_table, spare_book_table},
    rules::Pin,
    series::{Boards, Series, SpareBook, SpareKey, SpareLine},
    stats::{Filter, LaneMoves, LineBookPage, LineNight, NameQuery},
    store::Library,
    text::Name,
};

/// What is printed of one bowler.
struct BowlerBooks {
    bowler: Name,
    pages: Vec<LineBookPage>,
    spares: SpareBook,
}

/// One bowler's books as `lines --json` prints them. Scripts rely on these keys: add to them, but
/// never change one.
#[derive(Serialize)]
struct BooksJson {
    bowler: String,
    nights: Vec<NightJson>,
    spares: Vec<SpareJson>,
}

#[derive(Serialize)]
struct NightJson {
    centre: Option<String>,
    pattern: Option<String>,
    date: Option<String>,
    lanes: Vec<LaneJson>,
    balls: Vec<String>,
    scores: Vec<u16>,
}

#[derive(Serialize)]
struct LaneJson {
    lane: Option<String>,
    side: Option<String>,
    began: Option<BoardsJson>,
    ended: Option<BoardsJson>,
}

#[derive(Serialize)]
struct SpareJson {
    kind: &'static str,
    pins: Vec<u8>,
    #[serde(flatten)]
    boards: BoardsJson,
    ball: Option<String>,
}

#[derive(Serialize)]
struct BoardsJson {
    feet: f64,
    target: f64,
}

pub fn run(console: &mut Console, args: LinesArgs) -> CommandResult {
    let library = console.open_library();
    let all_series: Vec<&Series> = library.counted().collect();
    let review = Review::new(all_series, Filter::standard(args.bowler.clone()), None);
    let mut pages = review.line_book().pages.clone();
    let has_any_lines = !pages.is_empty();
    keep_pages(&mut pages, args.centre, |page| page.centre.as_ref());
    keep_pages(&mut pages, args.pattern, |page| page.pattern.as_ref());
    if pages.is_empty() {
        if has_any_lines {
            warn("no lines match: `pindeck lines` shows the centres and patterns that there are");
        } else if let Some(bowler) = &args.bowler {
            warn(format_args!("no lines for {bowler} yet: note them on the Score screen"));
        } else {
            warn("no lines yet: note them on the Score screen");
        }
    }

    let books = books_by_bowler(library, args.bowler.as_ref(), &pages);
    if args.json {
        return items::print_json(console, &Vec::from_iter(books.iter().map(BooksJson::new)));
    }
    for (index, bowler_books) in books.iter().enumerate() {
        if index > 0 {
            console.print_line("")?;
        }
        console.print_lines(bowler_books.text_lines())?;
    }
    Ok(())
}

/// Keeps the pages whose centre, or whose pattern, is the one that was typed.
fn keep_pages(
    pages: &mut Vec<LineBookPage>,
    typed: Option<Name>,
    name_of: fn(&LineBookPage) -> Option<&Name>,
) {
    let Some(typed) = typed else { return };
    let query = NameQuery::among(typed, pages.iter().filter_map(name_of));
    pages.retain(|page| name_of(page).is_some_and(|name| query.matches(name)));
}

/// Returns the books of the wanted bowler, or of everybody, leaving out those with nothing in them.
fn books_by_bowler(
    library: &Library,
    wanted: Option<&Name>,
    pages: &[LineBookPage],
) -> Vec<BowlerBooks> {
    let mut names: Vec<&Name> = match wanted {
        Some(bowler) => vec![bowler],
        None => {
            library.counted().flat_map(|series| series.bowlers()).chain(library.owner()).collect()
        }
    };
    // The last spelling of a name is the one that is kept, so the pages' come last.
    names.extend(pages.iter().map(|page| &page.bowler));
    let names_by_key: BTreeMap<_, _> = names.into_iter().map(|name| (name.key(), name)).collect();

    let mut books = Vec::new();
    for bowler in names_by_key.into_values() {
        let pages: Vec<_> =
            pages.iter().filter(|page| page.bowler.is_same_as(bowler)).cloned().collect();
        let spares = library.record(bowler).spares;
        if !pages.is_empty() || !spares.lines.is_empty() {
            books.push(BowlerBooks { bowler: bowler.clone(), pages, spares });
        }
    }
    books
}

impl BowlerBooks {
    fn text_lines(&self) -> Vec<String> {
        let mut lines = vec![self.bowler.to_string()];
        for page in &self.pages {
            lines.extend([String::new(), page.title()]);
            lines.extend(nights_table(&page.nights).lines());
        }
        if !self.spares.lines.is_empty() {
            lines.extend([String::new(), "Spare book".into()]);
            lines.extend(spare_book_table(&self.spares).lines());
        }
        lines
    }
}

impl BooksJson {
    fn new(books: &BowlerBooks) -> BooksJson {
        let mut nights = Vec::new();
        for page in &books.pages {
            nights.extend(page.nights.iter().map(|night| NightJson::new(page, night)));
        }
        let spares = books.spares.lines.iter().map(|(&key, line)| SpareJson::new(key, line));
        BooksJson { bowler: books.bowler.to_string(), nights, spares: spares.collect() }
    }
}

impl NightJson {
    fn new(page: &LineBookPage, night: &LineNight) -> NightJson {
        NightJson {
            centre: page.centre.as_ref().map(Name::to_string),
            pattern: page.pattern.as_ref().map(Name::to_string),
            date: night.date.map(|date| date.to_string()),
            lanes: night.moves.iter().map(LaneJson::new).collect(),
            balls: night.balls.iter().map(Name::to_string).collect(),
            scores: night.scores.clone(),
        }
    }
}

impl LaneJson {
    fn new(moves: &LaneMoves) -> LaneJson {
        LaneJson {
            lane: moves.lane.map(|lane| lane.to_string()),
            side: moves.side.map(|side| side.to_string()),
            began: moves.began().map(BoardsJson::new),
            ended: moves.ended().map(BoardsJson::new),
        }
    }
}

impl SpareJson {
    fn new(key: SpareKey, line: &SpareLine) -> SpareJson {
        let (kind, pins) = match key {
            SpareKey::Column(column) => ("column", column.pins()),
            SpareKey::Leave(leave) => ("leave", leave),
        };
        SpareJson {
            kind,
            pins: pins.iter().map(Pin::number).collect(),
            boards: BoardsJson::new(line.boards),
            ball: line.ball.as_ref().map(Name::to_string),
        }
    }
}

impl BoardsJson {
    fn new(boards: Boards) -> BoardsJson {
        BoardsJson { feet: boards.feet.number(), target: boards.target.number() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{
        series::{SpareColumn, fixtures::name},
        stats::{LineBook, night_with_moves},
    };

    fn books() -> BowlerBooks {
        let pages = LineBook::of(&[&night_with_moves(3, "Lakeside")], &Filter::default()).pages;
        let line = SpareLine { boards: "35 20".parse().unwrap(), ball: Some(name("White")) };
        let lines = [(SpareKey::Column(SpareColumn::Three), line)].into();
        BowlerBooks { bowler: name("Ann"), pages, spares: SpareBook { lines } }
    }

    #[test]
    fn the_spare_book_is_printed_below_the_line_book() {
        assert_eq!(
            books().text_lines(),
            [
                "Ann",
                "",
                "Lakeside · House",
                "Date        Lanes  Left lane      Right lane       Scores   Ball",
                "2026-03-03  7-8    20/10 → 24/12  20/10 → 22/11.5  200 300  Red",
                "",
                "Spare book",
                "Spare            Line   Ball",
                "3 or 9 in front  35/20  White",
            ]
        );
    }

    #[test]
    fn json_has_where_each_lane_began_and_ended() {
        let printed = serde_json::to_value(BooksJson::new(&books())).unwrap();
        assert_eq!(
            printed["nights"][0]["lanes"][1]["ended"],
            json!({"feet": 22.0, "target": 11.5})
        );
        assert_eq!(printed["spares"][0]["pins"], json!([3, 9]));
    }

    #[test]
    fn part_of_a_centres_name_finds_it() {
        for (typed, count) in [("lake", 1), ("Hilltop", 0)] {
            let mut pages = books().pages;
            keep_pages(&mut pages, Some(name(typed)), |page| page.centre.as_ref());
            assert_eq!(pages.len(), count);
        }
    }
}
