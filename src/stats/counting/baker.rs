//! A team's Baker games, frame by frame.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{counts::Counts, figures::Figures, seats::counted_seats};
use crate::{
    rules::{FrameNumber, Game},
    series::{GameFormat, Series, Tally},
    stats::Filter,
};

/// The size of a Baker team whose bowlers nobody recorded.
const USUAL_TEAM_SIZE: usize = 5;
const FRAMES: usize = 10;

/// The counts of some Baker games, in which a team's bowlers take the frames in turn.
#[derive(Default)]
pub struct BakerGames {
    pub games: Tally,
    /// The days on which they were bowled.
    pub days: BTreeSet<Date>,
    pub by_frame: [Counts; FRAMES],
    /// The counts of each place in the bowling order, from the lead-off on.
    pub by_position: Vec<Counts>,
}

impl BakerGames {
    /// Adds up the finished Baker games that pass the filter, whichever format it asks for.
    pub fn of(library: &[&Series], filter: &Filter) -> BakerGames {
        let filter = Filter { format: Some(GameFormat::Baker), ..filter.clone() };
        let mut baker = BakerGames::default();
        // Counting frames also counts leaves and runs of strikes, which are not wanted here.
        let mut discarded = Figures::default();
        for series in library {
            for seat in counted_seats(series, &filter) {
                if !filter.admits_score(series, seat) {
                    continue;
                }
                let entry = &series[seat];
                if let Some(score) = entry.bowled_score() {
                    baker.games.record(score);
                }
                baker.days.extend(series.date());
                if let Some(game) = entry.game()
                    && game.is_finished()
                {
                    let team_size = match entry.throwers.order().len() {
                        0 => USUAL_TEAM_SIZE,
                        size => size.min(FRAMES),
                    };
                    baker.add_frames(game, team_size, &mut discarded);
                }
            }
        }
        baker
    }

    fn add_frames(&mut self, game: &Game, team_size: usize, discarded: &mut Figures) {
        if self.by_position.len() < team_size {
            self.by_position.resize(team_size, Counts::default());
        }
        for frame in FrameNumber::all() {
            let mut counts = Counts::default();
            discarded.add_frames(&mut counts, game, |shot| shot.place().frame == frame);
            self.by_frame[frame.index()] += counts;
            self.by_position[frame.index() % team_size] += counts;
        }
    }
}
