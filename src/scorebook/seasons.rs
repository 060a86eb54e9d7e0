//! Seasons, and changes that reach several of their matches at once.

use super::{
    Live, Scorebook,
    history::{Change, Step},
};
use crate::{
    season::{Amendment, Ledger, Pairing, Season},
    series::{Edit, EditError, SeriesId, SetUp, TeamId},
    store::{SeriesKey, Shelf},
    text::Name,
};

impl Scorebook {
    pub fn season(&self, name: &Name) -> Option<&Season> {
        self.cabinet.seasons.get(name)
    }

    pub fn ledger<'a>(&'a self, season: &'a Season) -> Ledger<'a> {
        Ledger::new(season, &self.library.series().collect::<Vec<_>>())
    }

    /// The series at an index that a ledger gave, while the library is as it was then.
    pub fn key_at(&self, index: usize) -> Option<SeriesKey> {
        self.library.shelved(Shelf::Open).get(index).copied()
    }

    /// A series' set-up, with the averages of its week if it is in a season.
    pub fn set_up_of(&mut self, key: SeriesKey) -> SetUp {
        self.library.ensure_loaded();
        let series = &self.library[key];
        let books = series.fixture.as_ref().and_then(|fixture| {
            Some(self.ledger(self.season(&fixture.season)?).books(fixture.week))
        });
        SetUp { season_books: books.map(Into::into), ..series.set_up() }
    }

    /// Puts `season` in place of the one called `name`, and amends series, as one step.
    pub fn amend(
        &mut self,
        name: &Name,
        season: Option<Season>,
        amendments: Vec<Amendment>,
        words: String,
    ) -> Result<(), EditError> {
        let keys = self.library.shelved(Shelf::Open);
        let mut changes = Vec::new();
        for (index, edits) in amendments {
            let key = *keys.get(index).ok_or(EditError::NoSuchSeat)?;
            let series = self.library[key].edited(edits)?;
            changes.extend(
                (series != *self.library[key])
                    .then(|| Change::Series(key, series.into(), Shelf::Open)),
            );
        }
        if season.as_ref() != self.season(name) {
            changes.push(Change::Season(name.clone(), season.map(Box::new)));
        }
        if !changes.is_empty() {
            self.take(self.step(words, changes));
        }
        Ok(())
    }

    /// Sets a match up, or finds it if that has been done, and makes it the live series.
    pub fn open_match(&mut self, season: &Season, pairing: &Pairing) -> Result<(), EditError> {
        let id = SeriesId::random(&mut self.rng);
        let ledger = self.ledger(season);
        let found = ledger
            .find(pairing.week, &pairing.teams)
            .and_then(|index| Some((self.key_at(index)?, ledger.renewing(index))));
        let (key, change) = match found {
            Some((key, mut edits)) => {
                if !edits.is_empty() {
                    edits.push(Edit::Redate(self.library[key].created, pairing.date));
                }
                (key, Change::Series(key, self.library[key].edited(edits)?.into(), Shelf::Open))
            }
            None => {
                let series = ledger.set_up(pairing, id, self.clock.now);
                let key = self.library.draft(series);
                (key, Change::Arrival(key))
            }
        };
        let words = format!("opened a match of week {}", pairing.week);
        let after = Live { series: key, team: TeamId::FIRST };
        self.take(Step { after, ..self.step(words, vec![change]) });
        (self.scored, self.attended) = (Some(self.clock.now), self.clock.now);
        Ok(())
    }
}
