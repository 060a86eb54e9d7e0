//! The games in one row of a spreadsheet, checked against the row's own totals.

use super::{labels::Presence, record::Record, throws::RowThrows};
use crate::{
    import::{
        dates::is_date,
        fault::Fault,
        spreadsheet::{
            columns::headers::Role,
            table::{TINY, is_score, number, whole},
            vocabulary::{KNOWN, words},
            workbook::NO_VALUE,
        },
    },
    rules::{FrameNumber, Game, NoTap, Scoring, Throw},
    series::{Play, Score, parse_scoring},
    text::listed,
};

const AWAY: [char; 6] = ['a', 'A', 'b', 'B', 'v', 'V'];

#[derive(Default)]
pub struct RowGames {
    /// Each with its number, if the row states one.
    pub plays: Vec<(Option<usize>, Play)>,
    /// Scores that the row's own total leaves out.
    pub left_out: Vec<Fault>,
    pub notes: Vec<String>,
}

fn score(text: &str) -> Result<Option<Score>, Fault> {
    match &*whole(text) {
        text if text.is_empty() || KNOWN.not_bowled.has(&text.to_lowercase()) => Ok(None),
        // The score given for an absence or a vacancy: `a150`, `b140`, `v120`.
        text if text.strip_prefix(AWAY).is_some_and(|pins| pins.parse::<Score>().is_ok()) => {
            Ok(None)
        }
        NO_VALUE => Err(Fault::NoSavedValue),
        text if is_written_as_a_date(text) => Err(Fault::DateForScore(text.into())),
        text => text.parse().map(Some).map_err(Fault::Score),
    }
}

/// A score of 161 in a cell that is formatted as a date is saved as `1900-06-09`, which would also
/// pass for throws. Throws that are set apart by spaces, as in `9- 8/ 72`, are no date.
fn is_written_as_a_date(cell: &str) -> bool {
    let first_word = cell.split(' ').next().unwrap_or_default();
    number(first_word).is_none() && is_date(first_word)
}

/// Reads a cell that has a game's score or its throws.
fn play_in_cell(cell: &str, scoring: Scoring) -> Result<Option<Play>, Fault> {
    match score(cell) {
        Ok(total) => Ok(total.map(|total| Play::Total(total, scoring))),
        Err(Fault::Score(_)) if cell.len() > 9 => {
            Ok(Some(Play::Bowled(Game::parse(cell, scoring)?)))
        }
        Err(fault) => Err(fault),
    }
}

/// Reads a cell of a `line` column. `stated` is the score that its row gives in another column.
///
/// A bare number such as `161` could be a total or three throws, and only that score can tell. If
/// it is the total, there is no game to return.
fn game_in_line(
    line: &str,
    scoring: Scoring,
    stated: Option<Score>,
    fits_total: impl Fn(&Game) -> bool,
) -> Result<Option<Game>, Fault> {
    match score(line) {
        Ok(None) => Ok(None),
        Ok(Some(total)) if Some(total) == stated => Ok(None),
        Ok(Some(_)) => match Game::parse(line, scoring) {
            Ok(game) if fits_total(&game) => Ok(Some(game)),
            _ => Err(Fault::TotalInLine(line.into())),
        },
        // A series' total has up to four digits.
        Err(_) if number(line).is_some_and(|total| total < 10_000) => {
            Err(Fault::TotalInLine(line.into()))
        }
        Err(Fault::Score(_)) => Ok(Some(Game::parse(line, scoring)?)),
        Err(fault) => Err(fault),
    }
}

/// The scores in a cell such as `221, 198, 240`, if it has more than one.
pub fn several_scores(cell: &str) -> Option<Vec<Score>> {
    let parts =
        cell.split([',', ';', '/', '-', '–', '+', '|', ' ', '\n']).filter(|part| !part.is_empty());
    let scores: Vec<_> = parts
        .map(|part| {
            part.parse::<Score>().ok().filter(|score| score.get() > TINY && !part.starts_with('0'))
        })
        .collect::<Option<_>>()?;
    (scores.len() > 1).then_some(scores)
}

/// Returns the scores in a cell that could also hold throws, if it has several. A long run such as
/// `81 72 63 54` is frames.
fn several_scores_unless_frames(cell: &str, scoring: Scoring) -> Option<Vec<Score>> {
    let scores = several_scores(cell)?;
    let could_be_frames = scores.len() > 3 && scores.iter().all(|score| score.get() < 100);
    if could_be_frames && Game::parse(cell, scoring).is_ok() { None } else { Some(scores) }
}

/// Tells whether a cell has the score given for an absence or a vacancy, such as `a141`.
pub fn is_stand_in_score(cell: &str) -> bool {
    cell.strip_prefix(AWAY).is_some_and(is_score)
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

impl Record<'_> {
    fn number(&self, role: Role) -> Option<i32> {
        whole(self.cell(role)).parse::<i16>().ok().map(i32::from)
    }

    /// The last of its frames, if they hold running totals and not throws.
    fn running_total(&self) -> Option<Score> {
        let total = |frame| whole(self.cell(Role::Frame(frame))).parse::<Score>().ok();
        let totals: Vec<_> = FrameNumber::all().map(total).collect::<Option<_>>()?;
        let climbs =
            totals.windows(2).all(|two| two[0] < two[1] && two[1].get() - two[0].get() <= 30);
        if climbs && totals[0].get() <= 30 { totals.last().copied() } else { None }
    }

    /// Whether it has the running totals of the game `above`, as a paper sheet does.
    pub fn totals_up(&self, above: &Record) -> bool {
        self.running_total().is_some_and(|total| {
            let plays = above.games().unwrap_or_default().plays;
            matches!(plays[..], [(_, Play::Bowled(game))] if game.score() == total.get())
        })
    }

    /// Whether it is a second line of header, with `1` and `2` under each frame's number.
    pub fn numbers_the_throws(&self) -> bool {
        let numbered = |(role, at)| match role {
            Role::Throw(place) => {
                words(self.at(at)).contains(&["1", "2", "3"][place.ball as usize])
            }
            _ => true,
        };
        self.map.has_throws() && self.map.all().all(numbered)
    }

    /// How many games it would give, if it could be read.
    pub fn scores(&self) -> usize {
        let mut count = 0;
        for column in self.map.columns(Role::is_a_score) {
            let cell = self.at(column);
            if let Some(scores) = several_scores_unless_frames(cell, Scoring::default()) {
                count += scores.len();
            } else if !matches!(score(cell), Ok(None)) {
                count += 1;
            }
        }
        count.max(1)
    }

    /// Reads one of the cells that run across a row, which may have several games.
    fn plays_in_column(&self, column: usize, scoring: Scoring) -> Result<Vec<Play>, Fault> {
        let cell = self.at(column);
        match several_scores_unless_frames(cell, scoring) {
            Some(_) if self.map.single_games.contains(&column) => {
                Err(Fault::SeveralScores(cell.into()))
            }
            Some(scores) => {
                Ok(scores.into_iter().map(|score| Play::Total(score, scoring)).collect())
            }
            None => Ok(Vec::from_iter(play_in_cell(cell, scoring)?)),
        }
    }

    pub fn games(&self) -> Result<RowGames, Fault> {
        let scoring = match self.cell(Role::Scoring) {
            "" => [Role::Format, Role::GameType, Role::Event]
                .into_iter()
                .find_map(|role| scoring_named(self.cell(role)))
                .unwrap_or_default(),
            text => parse_scoring(text).or_else(|why| scoring_named(text).ok_or(why))?,
        };
        let mut games = RowGames::default();
        if let Some(total) = self.running_total() {
            games.plays.push((None, Play::Total(total, scoring)));
            let note = format!("its frames are running totals, so only the score is kept: {total}");
            games.notes.push(note);
            return Ok(games);
        }
        self.read_across(scoring, &mut games)?;
        if games.plays.is_empty() && games.notes.is_empty() && games.left_out.is_empty() {
            let number =
                words(self.cell(Role::GameNumber)).into_iter().find_map(|word| word.parse().ok());
            let play = self.read_single(scoring, &mut games.notes)?;
            games.plays.extend(play.map(|play| (number, play)));
        }
        Ok(games)
    }

    /// `Game 1`, `Game 2` and so on, or several scores in one cell.
    fn read_across(&self, scoring: Scoring, games: &mut RowGames) -> Result<(), Fault> {
        let in_one_cell = several_scores(self.cell(Role::Score(None))).unwrap_or_default();
        let totals = in_one_cell.into_iter().map(|score| Play::Total(score, scoring));
        games.plays.extend((1..).map(Some).zip(totals));
        // A cell with several games raises the numbers of the games after it.
        let mut extra_games = 0;
        for (number, column) in self.map.games() {
            let plays = self
                .plays_in_column(column, scoring)
                .map_err(|why| Fault::InGame(number, why.into()))?;
            let first_number = usize::from(number) + extra_games;
            extra_games += plays.len().saturating_sub(1);
            if self.is_absent(Some(number), Presence::Present)?
                || plays.is_empty() && self.at(column).starts_with(AWAY)
            {
                games.notes.push(format!("game {number} is marked as not bowled, and is left out"));
            } else {
                games.plays.extend((first_number..).map(Some).zip(plays));
            }
        }
        // A stand-in may have a score in the total, and none in its cell.
        match self.number(Role::Series) {
            Some(stated) if !games.plays.is_empty() && games.notes.is_empty() => {
                self.check_against(stated, games)
            }
            _ => Ok(()),
        }
    }

    /// Leagues leave an absentee's scores, which are all the same, out of the total.
    fn check_against(&self, stated: i32, games: &mut RowGames) -> Result<(), Fault> {
        let pins_of = |(_, play): &(_, Play)| play.own_score().map_or(0, i32::from);
        let scores: Vec<_> = games.plays.iter().map(pins_of).collect();
        let pins = scores.iter().sum::<i32>();
        let handicap = self.number(Role::Handicap).unwrap_or(0);
        if [pins, pins + handicap, pins + handicap * scores.len() as i32].contains(&stated) {
            return Ok(());
        }
        let is_left_out =
            |&&score: &&i32| scores.iter().filter(|&&other| other != score).sum::<i32>() == stated;
        let &score = scores.iter().find(is_left_out).ok_or(Fault::WrongSum { pins, stated })?;
        let left_out = games.plays.extract_if(.., |game| pins_of(game) == score);
        games.left_out.extend(left_out.map(|_| Fault::NotInTotal { score, stated }));
        Ok(())
    }

    /// Throws, frames or a line; a score; or both.
    fn read_single(
        &self,
        scoring: Scoring,
        notes: &mut Vec<String>,
    ) -> Result<Option<Play>, Fault> {
        let has_score = self.map.has(Role::Score(None));
        let handicap = self.number(Role::Handicap).filter(|_| !has_score);
        let text = self.cell(if has_score { Role::Score(None) } else { Role::Total });
        let scratch = handicap.zip(self.number(Role::Total)).map(|(extra, total)| total - extra);
        let stated = match score(text) {
            // Throws need no score beside them, so a missing one matters only if there are none.
            Err(Fault::NoSavedValue) => None,
            Err(_) if scratch.is_some() => None,
            stated => stated?,
        };
        let fair: Vec<i32> =
            stated.map(|own| own.get().into()).into_iter().chain(scratch).collect();
        let fits = |game: &Game| {
            [game.score(), game.min_score()].iter().any(|&score| fair.contains(&score.into()))
        };
        match self.game(scoring, stated, fits, notes)? {
            Some(game) if !fair.is_empty() && !fits(&game) => {
                Err(Fault::WrongScore { scored: game.min_score(), stated: text.into() })
            }
            Some(game) => Ok(Some(Play::Bowled(game))),
            None if text == NO_VALUE => Err(Fault::NoSavedValue),
            None if stated.is_some() && handicap.is_some_and(|handicap| handicap != 0) => {
                Err(Fault::MayHaveHandicap(text.into()))
            }
            None => Ok(stated.map(|stated| Play::Total(stated, scoring))),
        }
    }

    fn game(
        &self,
        scoring: Scoring,
        stated: Option<Score>,
        fits_total: impl Fn(&Game) -> bool,
        notes: &mut Vec<String>,
    ) -> Result<Option<Game>, Fault> {
        let Some(throws) = RowThrows::read(self)? else {
            let line = self.cell(Role::Line).trim_start_matches('\'');
            return game_in_line(line, scoring, stated, fits_total);
        };
        let bowled = throws.bowl(scoring, None);
        // A sheet's unused rows may be filled with zeros or dashes. Ten frames of `--` are meant.
        let spelt_out = !self.map.has_throws() && bowled.is_ok();
        if throws.all_miss() && !spelt_out {
            return Ok(None);
        }
        // A blank is a miss only where the file's own total says so.
        let (game, disagreed) = bowled.or_else(|reason| {
            let with_misses = throws.bowl(scoring, Some(Throw::Miss)).ok();
            with_misses.filter(|(game, _)| fits_total(game)).ok_or(reason)
        })?;
        if !disagreed.is_empty() {
            let frames = listed(disagreed, ", ");
            notes.push(format!(
                "frame {frames}: the pins disagree with the count, so only the count is kept"
            ));
        }
        Ok(Some(game))
    }
}
