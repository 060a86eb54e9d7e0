//! The games in one row of a spreadsheet, checked against the row's own totals.

use super::{
    TableRow,
    columns::Columns,
    headers::{Column, among, words},
    table::whole,
    throws::RowThrows,
};
use crate::{
    rules::{FrameNumber, Game, NoTap, Scoring, Throw},
    series::{Play, Score, parse_scoring},
    text::listed,
};

/// What people write for a game that they did not bowl.
const NOT_BOWLED: &str = "- -- – 0 n/a na null none dnb dnp bye abs absent blind vacant";
const AWAY: [char; 6] = ['a', 'A', 'b', 'B', 'v', 'V'];

#[derive(Default)]
pub struct RowGames {
    /// Each with its number, if the row states one.
    pub plays: Vec<(Option<usize>, Play)>,
    /// Why a game in it could not be read, though others could.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
}

struct RowReader<'a> {
    row: &'a TableRow,
    columns: &'a Columns,
    scoring: Scoring,
    games: RowGames,
}

fn score(text: &str) -> Result<Option<Score>, String> {
    match &*whole(text) {
        text if text.is_empty() || among(NOT_BOWLED, &text.to_lowercase()) => Ok(None),
        // The score given for an absence or a vacancy: `a150`, `b140`, `v120`.
        text if text.strip_prefix(AWAY).is_some_and(|pins| pins.parse::<Score>().is_ok()) => {
            Ok(None)
        }
        text => text.parse().map(Some).map_err(|why| format!("the score {why}")),
    }
}

/// The format in words such as `9 pin no-tap`.
pub fn scoring_named(text: &str) -> Option<Scoring> {
    let text = text.to_lowercase();
    let words = words(&text);
    let says = |phrase: [&str; 2]| {
        words.windows(2).any(|two| two == phrase) || words.contains(&&*phrase.concat())
    };
    if says(["current", "frame"]) {
        return Some(Scoring::CurrentFrame);
    }
    let lower = [("7", NoTap::Seven), ("8", NoTap::Eight)]
        .into_iter()
        .find(|&(pins, _)| says([pins, "pin"]) || says([pins, "no"]) || says(["tap", pins]));
    says(["no", "tap"]).then_some(Scoring::NoTap(lower.map_or(NoTap::Nine, |(_, pins)| pins)))
}

/// The last of a row's frames, if they hold running totals and not throws.
fn running_total(row: &TableRow, columns: &Columns) -> Option<Score> {
    let total = |frame| whole(columns.cell(row, Column::Frame(frame))).parse::<Score>().ok();
    let totals: Vec<_> = FrameNumber::all().map(total).collect::<Option<_>>()?;
    let climbs = totals.windows(2).all(|two| two[0] < two[1] && two[1].get() - two[0].get() <= 30);
    if climbs && totals[0].get() <= 30 { totals.last().copied() } else { None }
}

/// Whether `row` has the running totals of the game `above`, as a paper sheet does.
pub fn totals_up(row: &TableRow, above: &TableRow, columns: &Columns) -> bool {
    running_total(row, columns).is_some_and(|total| {
        let plays = read(above, columns).unwrap_or_default().plays;
        matches!(plays[..], [(_, Play::Bowled(game))] if game.score() == total.get())
    })
}

/// Whether the row is a second line of header, with `1` and `2` under each frame's number.
pub fn numbers_the_throws(row: &TableRow, columns: &Columns) -> bool {
    let numbered = |(column, at)| match column {
        Column::Throw(place) => {
            words(row.cell(Some(at))).contains(&["1", "2", "3"][place.ball as usize])
        }
        _ => true,
    };
    columns.has_throws() && columns.all().all(numbered)
}

pub fn read(row: &TableRow, columns: &Columns) -> Result<RowGames, String> {
    let scoring = match columns.cell(row, Column::Scoring) {
        "" => [Column::Format, Column::GameType, Column::Event]
            .into_iter()
            .find_map(|column| scoring_named(columns.cell(row, column)))
            .unwrap_or_default(),
        text => parse_scoring(text).or_else(|why| scoring_named(text).ok_or(why))?,
    };
    let mut row = RowReader { row, columns, scoring, games: RowGames::default() };
    if let Some(total) = running_total(row.row, columns) {
        row.games.plays.push((None, Play::Total(total, scoring)));
        row.games
            .notes
            .push(format!("its frames are running totals, so only the score is kept: {total}"));
        return Ok(row.games);
    }
    row.read_across()?;
    if row.games.plays.is_empty() {
        row.read_single()?;
    }
    Ok(row.games)
}

impl RowReader<'_> {
    fn cell(&self, column: Column) -> &str {
        self.columns.cell(self.row, column)
    }

    fn number(&self, column: Column) -> Option<i32> {
        whole(self.cell(column)).parse::<i16>().ok().map(i32::from)
    }

    /// `Game 1`, `Game 2` and so on.
    fn read_across(&mut self) -> Result<(), String> {
        let (scoring, mut absent) = (self.scoring, false);
        for (number, at) in self.columns.games() {
            let text = self.row.cell(Some(at));
            let play = match score(text) {
                Err(_) if text.len() > 9 => Game::parse(text, scoring)
                    .map(|game| Some(Play::Bowled(game)))
                    .map_err(|e| e.to_string()),
                total => total.map(|total| total.map(|total| Play::Total(total, scoring))),
            };
            match play {
                Ok(Some(play)) => self.games.plays.push((Some(number), play)),
                Ok(None) => absent |= text.starts_with(AWAY),
                Err(why) => self.games.faults.push(format!("game {number}: {why}")),
            }
        }
        let RowGames { plays, faults, .. } = &self.games;
        let pins: i32 = plays.iter().filter_map(|(_, play)| play.own_score()).map(i32::from).sum();
        let handicap = self.number(Column::Handicap).unwrap_or(0);
        let fair = [pins, pins + handicap, pins + handicap * plays.len() as i32];
        // An absent game has a score in the total, and none in its cell.
        let whole_row = !plays.is_empty() && faults.is_empty() && !absent;
        match self.number(Column::Series) {
            Some(stated) if whole_row && !fair.contains(&stated) => {
                Err(format!("the games add up to {pins}, but the file says {stated}"))
            }
            _ => Ok(()),
        }
    }

    /// Throws, frames or a line; a score; or both.
    fn read_single(&mut self) -> Result<(), String> {
        let handicap = if self.columns.get(Column::Score).is_none() {
            self.number(Column::Handicap)
        } else {
            None
        };
        let text =
            self.row.cell(self.columns.get(Column::Score).or(self.columns.get(Column::Total)));
        let with_handicap =
            handicap.zip(self.number(Column::Total)).map(|(handicap, total)| total - handicap);
        let stated = score(text).or_else(|why| with_handicap.map(|_| None).ok_or(why))?;
        let fair: Vec<i32> =
            stated.map(|stated| stated.get().into()).into_iter().chain(with_handicap).collect();
        let fits = |game: &Game| {
            [game.score(), game.min_score()].iter().any(|&score| fair.contains(&score.into()))
        };
        let play = match self.game(fits)? {
            Some(game) if !fair.is_empty() && !fits(&game) => {
                return Err(format!(
                    "the throws score {}, but the file says {text}",
                    game.min_score()
                ));
            }
            Some(game) => Some(Play::Bowled(game)),
            None if stated.is_some() && handicap.is_some_and(|handicap| handicap != 0) => {
                return Err(format!(
                    "{text} may have handicap in it, and there are no throws to tell"
                ));
            }
            None => stated.map(|stated| Play::Total(stated, self.scoring)),
        };
        let number =
            words(self.cell(Column::GameNumber)).into_iter().find_map(|word| word.parse().ok());
        self.games.plays.extend(play.map(|play| (number, play)));
        Ok(())
    }

    fn game(&mut self, fits_total: impl Fn(&Game) -> bool) -> Result<Option<Game>, String> {
        let Some(throws) = RowThrows::read(self.row, self.columns)? else {
            let line = self.cell(Column::Line).trim_start_matches('\'');
            let game = Game::parse(line, self.scoring).map_err(|error| error.to_string())?;
            return Ok(Some(game).filter(|game| !game.is_empty() && score(line) != Ok(None)));
        };
        let bowled = throws.bowl(self.scoring, None);
        // A sheet's unused rows may be filled with zeros or dashes. Ten frames of `--` are meant.
        let spelt_out = !self.columns.has_throws() && bowled.is_ok();
        if throws.all_miss() && !spelt_out {
            return Ok(None);
        }
        // A blank is a miss only where the file's own total says so.
        let (game, disagreed) = bowled.or_else(|reason| {
            let with_misses = throws.bowl(self.scoring, Some(Throw::Miss)).ok();
            with_misses.filter(|(game, _)| fits_total(game)).ok_or(reason)
        })?;
        if !disagreed.is_empty() {
            let frames = listed(disagreed, ", ");
            self.games.notes.push(format!(
                "frame {frames}: the pins disagree with the count, so only the count is kept"
            ));
        }
        Ok(Some(game))
    }
}
