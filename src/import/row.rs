//! The games in one row of a spreadsheet, checked against the row's own totals.

use super::{
    TableRow,
    headers::{Role, classify},
    reading::Reading,
    table::whole,
    throws::RowThrows,
    vocabulary::{KNOWN, words},
};
use crate::{
    rules::{FrameNumber, Game, NoTap, Scoring, Throw},
    series::{Play, Score, parse_scoring},
    text::{listed, searchable},
};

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
    reading: &'a Reading,
    scoring: Scoring,
    games: RowGames,
}

fn score(text: &str) -> Result<Option<Score>, String> {
    match &*whole(text) {
        text if text.is_empty() || KNOWN.not_bowled.has(&text.to_lowercase()) => Ok(None),
        // The score given for an absence or a vacancy: `a150`, `b140`, `v120`.
        text if text.strip_prefix(AWAY).is_some_and(|pins| pins.parse::<Score>().is_ok()) => {
            Ok(None)
        }
        text => text.parse().map(Some).map_err(|why| format!("the score {why}")),
    }
}

/// The scores in a cell such as `221, 198, 240`, if it has more than one.
pub fn several_scores(cell: &str) -> Option<Vec<Score>> {
    let parts =
        cell.split([',', ';', '/', '-', '–', '+', '|', ' ', '\n']).filter(|part| !part.is_empty());
    let scores: Vec<_> = parts
        .map(|part| {
            part.parse::<Score>().ok().filter(|score| score.get() > 30 && !part.starts_with('0'))
        })
        .collect::<Option<_>>()?;
    (scores.len() > 1).then_some(scores)
}

/// Whether a cell of an absent or a present column says yes. `None` for a blank.
fn says_yes(cell: &str) -> Result<Option<bool>, String> {
    match &*searchable(&whole(cell)) {
        "" => Ok(None),
        word if KNOWN.no.has(word) => Ok(Some(false)),
        word if KNOWN.yes.has(word)
            || word.parse::<u16>().is_ok()
            || matches!(word, "✓" | "✔" | "*") =>
        {
            Ok(Some(true))
        }
        _ => Err(format!("{cell:?} is neither yes nor no")),
    }
}

/// What a blank in a column of those present means.
#[derive(Clone, Copy, PartialEq)]
pub enum Unmarked {
    /// The column has no other way of saying so.
    Absent,
    Present,
}

impl Unmarked {
    pub fn among<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> Unmarked {
        let has_a_no = cells.clone().any(|cell| says_yes(cell) != Ok(Some(true)));
        if cells.next().is_some() && !has_a_no { Unmarked::Absent } else { Unmarked::Present }
    }
}

/// Whether a row's scores, or those of one game, are marked as not bowled.
pub fn is_absent(
    row: &TableRow,
    reading: &Reading,
    game: Option<u8>,
    unmarked: Unmarked,
) -> Result<bool, String> {
    let [absent, present] = [Role::Absent(game), Role::Present].map(|role| reading.cell(row, role));
    let is_named = |cell: &str| {
        KNOWN.nobody.has(&searchable(cell)) || matches!(cell, "a" | "A" | "b" | "B" | "v" | "V")
    };
    // Words such as `bowled` or `sub`, in a column that marks absences in words, are no absence.
    let marked_absent = is_named(absent) || says_yes(absent) == Ok(Some(true));
    let says_present = |cell: &str| {
        matches!(classify(cell), Some((Role::Present, _))) || cell.eq_ignore_ascii_case("p")
    };
    Ok(marked_absent
        || is_named(present)
        || !says_present(present)
            && says_yes(present)?.map_or(unmarked == Unmarked::Absent, |there| !there))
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
fn running_total(row: &TableRow, reading: &Reading) -> Option<Score> {
    let total = |frame| whole(reading.cell(row, Role::Frame(frame))).parse::<Score>().ok();
    let totals: Vec<_> = FrameNumber::all().map(total).collect::<Option<_>>()?;
    let climbs = totals.windows(2).all(|two| two[0] < two[1] && two[1].get() - two[0].get() <= 30);
    if climbs && totals[0].get() <= 30 { totals.last().copied() } else { None }
}

/// Whether `row` has the running totals of the game `above`, as a paper sheet does.
pub fn totals_up(row: &TableRow, above: &TableRow, reading: &Reading) -> bool {
    running_total(row, reading).is_some_and(|total| {
        let plays = read(above, reading).unwrap_or_default().plays;
        matches!(plays[..], [(_, Play::Bowled(game))] if game.score() == total.get())
    })
}

/// Whether the row is a second line of header, with `1` and `2` under each frame's number.
pub fn numbers_the_throws(row: &TableRow, reading: &Reading) -> bool {
    let numbered = |(role, at)| match role {
        Role::Throw(place) => {
            words(row.cell(Some(at))).contains(&["1", "2", "3"][place.ball as usize])
        }
        _ => true,
    };
    reading.has_throws() && reading.all().all(numbered)
}

pub fn read(row: &TableRow, reading: &Reading) -> Result<RowGames, String> {
    let scoring = match reading.cell(row, Role::Scoring) {
        "" => [Role::Format, Role::GameType, Role::Event]
            .into_iter()
            .find_map(|role| scoring_named(reading.cell(row, role)))
            .unwrap_or_default(),
        text => parse_scoring(text).or_else(|why| scoring_named(text).ok_or(why.to_string()))?,
    };
    let mut row = RowReader { row, reading, scoring, games: RowGames::default() };
    if let Some(total) = running_total(row.row, reading) {
        row.games.plays.push((None, Play::Total(total, scoring)));
        row.games
            .notes
            .push(format!("its frames are running totals, so only the score is kept: {total}"));
        return Ok(row.games);
    }
    row.read_across()?;
    if row.games.plays.is_empty() && row.games.notes.is_empty() {
        row.read_single()?;
    }
    Ok(row.games)
}

impl RowReader<'_> {
    fn cell(&self, role: Role) -> &str {
        self.reading.cell(self.row, role)
    }

    fn number(&self, role: Role) -> Option<i32> {
        whole(self.cell(role)).parse::<i16>().ok().map(i32::from)
    }

    /// `Game 1`, `Game 2` and so on, or several scores in one cell.
    fn read_across(&mut self) -> Result<(), String> {
        let scoring = self.scoring;
        let mut has_a_stand_in = false;
        let in_one_cell = several_scores(self.cell(Role::Score(None))).unwrap_or_default();
        self.games.plays.extend(
            (1..)
                .zip(in_one_cell)
                .map(|(number, score)| (Some(number), Play::Total(score, scoring))),
        );
        for (number, at) in self.reading.games() {
            let text = self.row.cell(Some(at));
            if is_absent(self.row, self.reading, Some(number as u8), Unmarked::Present)? {
                self.games
                    .notes
                    .push(format!("game {number} is marked as not bowled, and is left out"));
                has_a_stand_in = true;
                continue;
            }
            let play = match score(text) {
                Err(_) if text.len() > 9 => Game::parse(text, scoring)
                    .map(|game| Some(Play::Bowled(game)))
                    .map_err(|e| e.to_string()),
                total => total.map(|total| total.map(|total| Play::Total(total, scoring))),
            };
            match play {
                Ok(Some(play)) => self.games.plays.push((Some(number), play)),
                Ok(None) if text.starts_with(AWAY) => {
                    self.games
                        .notes
                        .push(format!("game {number} is marked as not bowled, and is left out"));
                    has_a_stand_in = true;
                }
                Ok(None) => {}
                Err(why) => self.games.faults.push(format!("game {number}: {why}")),
            }
        }
        // A stand-in may have a score in the total, and none in its cell.
        match self.number(Role::Series) {
            Some(stated)
                if !self.games.plays.is_empty()
                    && self.games.faults.is_empty()
                    && !has_a_stand_in =>
            {
                self.check_against(stated)
            }
            _ => Ok(()),
        }
    }

    /// Leagues leave an absentee's stand-in scores out of their total, which then tells which they are.
    fn check_against(&mut self, stated: i32) -> Result<(), String> {
        const MOST_GAMES: usize = 6;
        let scores: Vec<_> = self
            .games
            .plays
            .iter()
            .map(|(_, play)| play.own_score().map_or(0, i32::from))
            .collect();
        let pins = scores.iter().sum::<i32>();
        let handicap = self.number(Role::Handicap).unwrap_or(0);
        if [pins, pins + handicap, pins + handicap * scores.len() as i32].contains(&stated) {
            return Ok(());
        }
        let is_in = |set: u32, game: usize| set >> game & 1 == 1;
        let adds_up = |&set: &u32| {
            let mut left_out =
                (0..scores.len()).filter(|&game| !is_in(set, game)).map(|game| scores[game]);
            let stand_in = left_out.clone().next();
            pins - left_out.clone().sum::<i32>() == stated
                && left_out.all(|score| Some(score) == stand_in)
        };
        let sets: Vec<_> = (0..1 << scores.len().min(MOST_GAMES)).filter(adds_up).collect();
        let [bowled] = sets[..] else {
            return Err(format!("the games add up to {pins}, but the file says {stated}"));
        };
        let mut games = 0..;
        self.games.plays.retain(|_| games.next().is_some_and(|game| is_in(bowled, game)));
        let left_out = listed(
            (0..scores.len()).filter(|&game| !is_in(bowled, game)).map(|game| scores[game]),
            ", ",
        );
        self.games.notes.push(format!(
            "its total of {stated} leaves out {left_out}, taken for the scores of an absentee"
        ));
        Ok(())
    }

    /// Throws, frames or a line; a score; or both.
    fn read_single(&mut self) -> Result<(), String> {
        let handicap = if self.reading.get(Role::Score(None)).is_none() {
            self.number(Role::Handicap)
        } else {
            None
        };
        let text =
            self.row.cell(self.reading.get(Role::Score(None)).or(self.reading.get(Role::Total)));
        let with_handicap =
            handicap.zip(self.number(Role::Total)).map(|(handicap, total)| total - handicap);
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
            words(self.cell(Role::GameNumber)).into_iter().find_map(|word| word.parse().ok());
        self.games.plays.extend(play.map(|play| (number, play)));
        Ok(())
    }

    fn game(&mut self, fits_total: impl Fn(&Game) -> bool) -> Result<Option<Game>, String> {
        let Some(throws) = RowThrows::read(self.row, self.reading)? else {
            let line = self.cell(Role::Line).trim_start_matches('\'');
            let game = Game::parse(line, self.scoring).map_err(|error| error.to_string())?;
            return Ok(Some(game).filter(|game| !game.is_empty() && score(line) != Ok(None)));
        };
        let bowled = throws.bowl(self.scoring, None);
        // A sheet's unused rows may be filled with zeros or dashes. Ten frames of `--` are meant.
        let spelt_out = !self.reading.has_throws() && bowled.is_ok();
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
