//! Guessing a section's reading: from its headers' words, and then from what its cells hold.

use super::{
    dates::{is_date, lacks_its_year},
    headers::{Rank, Role, classify},
    reading::Reading,
    row::several_scores,
    section::{Section, is_score, number},
    vocabulary::KNOWN,
};
use crate::{
    rules::{Ball, FrameNumber, Game, Place},
    store::ColumnChoice,
    text::fold,
};

fn is_a_score_role(role: Role) -> bool {
    matches!(role, Role::Score(_) | Role::Total | Role::Pinfall | Role::Points | Role::Line)
}

impl Section<'_> {
    /// The columns that a choice names.
    pub fn named_by(&self, choice: &ColumnChoice) -> Vec<usize> {
        let headed: Vec<_> = (0..self.header.cells.len())
            .filter(|&column| fold(self.heading(column)) == fold(&choice.column))
            .collect();
        let numbered = choice
            .column
            .parse::<usize>()
            .ok()
            .and_then(|number| number.checked_sub(1))
            .filter(|&column| column < self.width());
        if headed.is_empty() { Vec::from_iter(numbered) } else { headed }
    }

    fn width(&self) -> usize {
        if self.header.cells.is_empty() {
            self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
        } else {
            self.header.cells.len()
        }
    }

    /// A section for each bowler that a row has: nearly always one.
    pub fn guessed(mut self, choices: &[ColumnChoice]) -> Vec<Self> {
        let found = (0..self.width())
            .map(|column| classify(self.heading(column)).unwrap_or((Role::Unknown, 0)));
        let (mut roles, mut ranks): (Vec<_>, Vec<_>) = found.unzip();
        let mut chosen = Vec::new();
        for (column, role) in choices.iter().flat_map(|choice| {
            self.named_by(choice).into_iter().map(|column| (column, choice.role.into()))
        }) {
            if !matches!((role, roles[column]), (Role::Score(_), Role::Score(_))) {
                roles[column] = role;
            }
            chosen.push(column);
        }
        // What was chosen comes before any header's word.
        for (column, rank) in ranks.iter_mut().enumerate() {
            *rank = if chosen.contains(&column) { 0 } else { *rank + 1 }
        }
        self.reading = Reading::new(roles, chosen);
        let mut parts = self.side_by_side(&ranks);
        for part in &mut parts {
            part.keep_the_most_trusted(&ranks);
            part.settle_labels();
            part.settle_frames();
            part.settle_scores();
        }
        parts.into_iter().flat_map(Section::one_for_each_own_column).collect()
    }

    /// Parts a row such as `Player 1, Pins 1, Player 2, Pins 2` into its bowlers.
    fn side_by_side(self, ranks: &[Rank]) -> Vec<Self> {
        let roles = self.reading.roles();
        let mut bowlers = self.reading.columns(|role| role == Role::Bowler);
        let best = bowlers.iter().map(|&column| ranks[column]).min();
        bowlers.retain(|&column| Some(ranks[column]) == best);
        let [first, second, ..] = bowlers[..] else { return vec![self] };
        // A team's column may come before its bowler's.
        let lead = (1..=first.min(second - first - 1))
            .take_while(|back| {
                roles[first - back] == roles[second - back] && roles[first - back] == Role::Team
            })
            .count();
        let span = |at: usize, lead: usize| {
            let end = bowlers.get(at + 1).copied().unwrap_or(bowlers[at] + second - first);
            bowlers[at] - lead..(end - lead).min(roles.len())
        };
        let gives_each_a_score = |&lead: &usize| {
            (0..bowlers.len())
                .all(|at| roles[span(at, lead)].iter().any(|&role| is_a_score_role(role)))
        };
        // Or the scores may come before the name.
        let Some(lead) = [lead, first.min(second - first - 1)].into_iter().find(gives_each_a_score)
        else {
            return vec![self];
        };
        let block = |at: usize| span(at, lead);
        let part = |at: usize| {
            let mut part = self.clone();
            let all = block(0).start..block(bowlers.len() - 1).end;
            let is_anothers = |column: &usize| {
                !block(at).contains(column)
                    && (all.contains(column)
                        || is_a_score_role(roles[*column])
                        || roles[*column] == Role::Series)
            };
            part.reading.impose((0..roles.len()).filter(is_anothers), Role::Ignore);
            // The number in `Pins 2` is the bowler's, and not a game's.
            if let [only] = part.reading.columns(|role| matches!(role, Role::Score(_)))[..] {
                part.reading.impose([only], Role::Score(None));
            }
            part
        };
        (0..bowlers.len()).map(part).collect()
    }

    /// Of several columns for one thing. Equals stay, to be doubted if it matters.
    fn keep_the_most_trusted(&mut self, ranks: &[Rank]) {
        for (role, _) in self
            .reading
            .clone()
            .all()
            .filter(|(role, _)| !matches!(role, Role::Unknown | Role::Ignore | Role::OwnScores))
        {
            let columns = self.reading.columns(|own| own == role);
            let best = columns.iter().map(|&column| ranks[column]).min();
            self.reading.assign(
                columns.into_iter().filter(|&column| Some(ranks[column]) > best),
                Role::Ignore,
            );
        }
    }

    fn unknown(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        let columns = self.reading.columns(|role| role == Role::Unknown).into_iter();
        columns.filter(|&column| self.mostly(Some(column), &test)).collect()
    }

    fn settle_labels(&mut self) {
        let is_dated = |cell: &str| is_date(cell) || lacks_its_year(cell);
        if !self.rows.iter().any(|row| is_dated(&self.date(row))) {
            let mut others = self
                .reading
                .columns(|role| matches!(role, Role::Unknown | Role::Week | Role::Ignore))
                .into_iter();
            if let Some(column) = others.find(|&column| {
                !self.reading.is_chosen(column)
                    && self.mostly(Some(column), |cell| cell.len() > 5 && is_date(cell))
            }) {
                self.reading.reassign(Role::Date, Role::Ignore);
                self.reading.assign([column], Role::Date);
            } else if self.mostly(self.reading.get(Role::Date), |cell| {
                number(cell).is_some_and(|number| number < 100)
                    || KNOWN.weekdays.has_start(&fold(cell))
            }) {
                self.reading.reassign(Role::Date, Role::Unknown);
            }
        }
        // `Place` is a rank as often as it is a centre.
        if self.mostly(self.reading.get(Role::Centre), |cell| number(cell).is_some()) {
            self.reading.reassign(Role::Centre, Role::Ignore);
        }
        let marks_absences = |&column: &usize| {
            self.sample(column).any(|cell| KNOWN.nobody.has(&fold(cell)))
                && !self.sample(column).any(is_score)
        };
        if let Some(column) =
            self.reading.columns(|role| role == Role::Unknown).into_iter().find(marks_absences)
        {
            self.reading.assign([column], Role::Absent(None));
        }
    }

    fn settle_frames(&mut self) {
        // Some sheets count a throw under `Frame 1 Ball 1 Pins`, with no other column for it.
        if !self.reading.any(|role| matches!(role, Role::Throw(_))) {
            for (role, column) in self.reading.clone().all() {
                if let Role::Standing(place) = role {
                    self.reading.assign([column], Role::Throw(place));
                }
            }
        }
        let frames: Vec<_> = FrameNumber::all()
            .map_while(|frame| Some((frame, self.reading.get(Role::Frame(frame))?)))
            .collect();
        let holds_scores = |&(_, column): &(FrameNumber, usize)| {
            number(self.heading(column)).is_some()
                && !self.mostly(Some(column), |cell| number(cell).is_none())
        };
        if frames.len() < 2 && !self.reading.has_throws() {
            // A header that is a lone number says nothing.
            self.reading.assign(
                self.reading.columns(|role| matches!(role, Role::Frame(_) | Role::Fill(_))),
                Role::Unknown,
            );
        } else if frames.len() < 10 && frames.iter().all(holds_scores) {
            for (frame, column) in frames {
                self.reading.assign([column], Role::Score(Some(frame.get())));
            }
        } else if frames.len() == 10
            && frames
                .windows(2)
                .all(|two| two[1].1 == two[0].1 + 2 && self.heading(two[0].1 + 1).is_empty())
        {
            // As on paper, each frame's header spans a cell for each throw.
            for (frame, start) in frames {
                let boxes: Vec<_> = Ball::ALL
                    .into_iter()
                    .zip(start..)
                    .filter(|&(_, column)| column == start || self.heading(column).is_empty())
                    .collect();
                for (ball, column) in boxes {
                    self.reading.assign([column], Role::Throw(Place { frame, ball }));
                }
            }
        }
    }

    fn settle_scores(&mut self) {
        const SCORE: Role = Role::Score(None);
        let holds = |section: &Self, role, test: fn(&str) -> bool| {
            section.mostly(section.reading.get(role), test)
        };
        if holds(self, Role::Line, |cell| cell.len() <= 3 && number(cell).is_some()) {
            self.reading.reassign(Role::Line, Role::GameNumber);
        }
        if holds(self, Role::GameNumber, |cell| cell.len() > 9 && cell.parse::<Game>().is_ok()) {
            self.reading.reassign(Role::GameNumber, Role::Line);
        }
        let counts_rows = |column: usize| {
            let numbers: Vec<_> = self.sample(column).filter_map(number).collect();
            numbers.windows(2).filter(|two| two[0].abs_diff(two[1]) <= 1).count() * 2
                > numbers.len()
        };
        let numbers_games = self.reading.get(Role::GameNumber).is_some_and(counts_rows);
        for (role, holds_scores) in [
            (
                Role::GamesBowled,
                holds(self, Role::GamesBowled, |cell| several_scores(cell).is_some()),
            ),
            (Role::GameNumber, holds(self, Role::GameNumber, is_score) && !numbers_games),
            (Role::Pinfall, self.reading.has(Role::Handicap)),
            (Role::Points, holds(self, Role::Points, is_score)),
        ] {
            if holds_scores && !self.reading.holds_games() {
                self.reading.reassign(role, SCORE);
            }
        }
        self.reading.reassign(
            Role::Points,
            if holds(self, Role::Points, is_score) { Role::Total } else { Role::Ignore },
        );
        self.reading.reassign(Role::Pinfall, Role::Total);
        self.number_the_games();

        if self.reading.games().next().is_some()
            || holds(self, SCORE, |cell| several_scores(cell).is_some())
        {
            if self.reading.games().next().is_some() {
                self.reading.reassign(SCORE, Role::Series);
            }
            self.reading.reassign(Role::Total, Role::Series);
        } else if self.reading.has(Role::Thrower(Place::START)) {
            self.reading.reassign(Role::RunningTotal(FrameNumber::TENTH), SCORE);
        } else if !self.reading.holds_games() {
            self.find_scores();
        }
    }

    /// Unnumbered scores are games in a row if they were chosen so, or come before a `Score 2`.
    fn number_the_games(&mut self) {
        let mut unnumbered = self.reading.columns(|role| role == Role::Score(None));
        let lacks_the_first =
            self.reading.has(Role::Score(Some(2))) && !self.reading.has(Role::Score(Some(1)));
        unnumbered.retain(|&column| self.reading.is_chosen(column) || lacks_the_first);
        if unnumbered.len() + self.reading.games().count() > 1 {
            for column in unnumbered {
                let free = (1..=u8::MAX).find(|&game| !self.reading.has(Role::Score(Some(game))));
                self.reading.impose([column], Role::Score(free));
            }
        }
    }

    /// With no header that says scores: columns headed by bowlers, or else a total.
    fn find_scores(&mut self) {
        let mut own = self.unknown(is_score);
        let is_all_names = own.iter().all(|&column| KNOWN.could_be_a_name(self.heading(column)));
        if own.len() > 1 && is_all_names && !self.reading.names_bowlers() {
            // So are those of a bowler who has not bowled, or whose cells have slips in them.
            own.extend(self.reading.columns(|role| role == Role::Unknown).into_iter().filter(
                |&column| {
                    (self.sample(column).next().is_none()
                        || self.sample(column).any(|cell| cell.contains(char::is_numeric)))
                        && KNOWN.could_be_a_name(self.heading(column))
                },
            ));
            self.reading.assign(own, Role::OwnScores);
        } else if !self.reading.has(Role::Handicap) && !self.is_standings() {
            self.reading.reassign(Role::Total, Role::Score(None));
        }
    }

    /// Whether each row is the sum of several games.
    pub fn is_standings(&self) -> bool {
        !self.reading.holds_games()
            && self.mostly(self.reading.get(Role::GamesBowled), |cell| number(cell) > Some(1))
    }

    fn one_for_each_own_column(self) -> Vec<Self> {
        let own = self.reading.columns(|role| role == Role::OwnScores);
        let part = |&column: &usize| {
            let mut part = self.clone();
            part.reading.impose(
                part.reading.columns(|role| {
                    is_a_score_role(role) || matches!(role, Role::OwnScores | Role::Series)
                }),
                Role::Ignore,
            );
            part.reading.impose([column], Role::Score(None));
            part.reading.fix(Role::Bowler, self.heading(column));
            part
        };
        if own.is_empty() { vec![self] } else { own.iter().map(part).collect() }
    }
}
