//! A team's Baker games, frame by frame.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Counts, Figures, Filter, figures::counted_seats};
use crate::{
    rules::FrameNumber,
    series::{Format, Series, Tally},
};

/// The size of a Baker team whose bowlers nobody recorded.
const USUAL_TEAM: usize = 5;

#[derive(Default)]
pub struct BakerGames {
    pub games: Tally,
    pub days: BTreeSet<Date>,
    pub by_frame: [Counts; 10],
    /// From the lead-off on.
    pub by_position: Vec<Counts>,
}

impl BakerGames {
    /// The finished ones, whichever format `filter` asks for.
    pub fn of(library: &[&Series], filter: &Filter) -> BakerGames {
        let filter = Filter { format: Some(Format::Baker), ..filter.clone() };
        let (mut all, mut unused) = (BakerGames::default(), Figures::default());
        for series in library {
            for seat in
                counted_seats(series, &filter).filter(|&seat| filter.takes_score(series, seat))
            {
                let entry = &series[seat];
                entry.own_score().inspect(|&score| all.games.record(score));
                all.days.extend(series.date);
                let Some(game) = entry.game().filter(|game| game.is_finished()) else { continue };
                let team = match entry.throwers.order().len() {
                    0 => USUAL_TEAM,
                    size => size.min(10),
                };
                all.by_position.resize(all.by_position.len().max(team), Counts::default());
                for frame in FrameNumber::all() {
                    let mut counts = Counts::default();
                    unused.add_frames(&mut counts, game, |shot| shot.place().frame == frame);
                    all.by_frame[frame.index()] += counts;
                    all.by_position[frame.index() % team] += counts;
                }
            }
        }
        all
    }
}
