//! How a season ends: who wins each half, who is champion, and which bowlers have an award.

use std::cmp::Ordering;

use super::MatchReport;
use crate::text::{Name, join, pluralize};

/// What the last sheet of a season says.
pub struct Ending {
    /// Who has won the first half and the second, if the season has halves.
    halves: Option<[Title; 2]>,
    /// This is `None` until both halves have a winner.
    championship: Option<Title>,
    pub awards: Awards,
    /// Whether a corrected score would move later matches, and nobody has yet said if it should.
    pub(super) awaits_rescoring: bool,
}

/// First place in a half or in the season.
struct Title {
    /// The teams that had an equal claim before any roll-off.
    claimants: Vec<Name>,
    /// Those of them that have not lost a roll-off for it.
    unbeaten: Vec<Name>,
}

impl Title {
    fn among(claimants: Vec<Name>) -> Title {
        Title { unbeaten: claimants.clone(), claimants }
    }

    /// Returns the team that has it, unless that is still to be settled.
    fn winner(&self) -> Option<&Name> {
        match self.unbeaten.as_slice() {
            [winner] => Some(winner),
            _ => None,
        }
    }

    fn needs_a_roll_off(&self) -> bool {
        self.unbeaten.len() > 1
    }

    /// Puts out the loser of each roll-off between two claimants, until one team is left. Those
    /// roll-offs are taken out of `results`, since each settles only one title.
    fn settle(&mut self, results: &mut Vec<RollOffResult>) {
        results.retain(|result| {
            let is_for_this_title = self.needs_a_roll_off()
                && self.claimants.contains(result.winner)
                && self.unbeaten.contains(result.loser);
            if is_for_this_title {
                self.unbeaten.retain(|team| team != result.loser);
            }
            !is_for_this_title
        });
    }

    /// Says who has won `prize`, such as `the first half`, or who must roll off for it.
    fn sentence(&self, prize: &str) -> String {
        match self.winner() {
            Some(winner) if self.claimants.len() > 1 => {
                format!("{winner} won {prize} in a roll-off.")
            }
            Some(winner) => format!("{winner} won {prize}."),
            None => format!("{} need a roll-off for {prize}.", list_names(&self.unbeaten)),
        }
    }
}

/// A roll-off that one team has won on points.
struct RollOffResult<'a> {
    winner: &'a Name,
    loser: &'a Name,
}

impl<'a> RollOffResult<'a> {
    /// Returns `None` for a roll-off that is tied or unfinished.
    fn of(report: &MatchReport<'a>) -> Option<RollOffResult<'a>> {
        let [first, second] = report.sides.as_slice() else { return None };
        if !report.is_over {
            return None;
        }
        match first.points.won.cmp(&second.points.won) {
            Ordering::Greater => Some(RollOffResult { winner: first.name, loser: second.name }),
            Ordering::Less => Some(RollOffResult { winner: second.name, loser: first.name }),
            Ordering::Equal => None,
        }
    }
}

impl Ending {
    /// Settles the titles by the roll-offs, which are in the order that they were bowled. There is
    /// no ending if no team has won a point.
    pub(super) fn new(
        leaders_of_each_half: Vec<Vec<Name>>,
        roll_offs: &[&MatchReport],
        awards: Awards,
    ) -> Option<Ending> {
        let mut results = roll_offs.iter().copied().filter_map(RollOffResult::of).collect();
        let mut titles = Vec::new();
        for leaders in leaders_of_each_half {
            if leaders.is_empty() {
                continue;
            }
            titles.push_mut(Title::among(leaders)).settle(&mut results);
        }
        let (halves, championship) = match <[Title; 2]>::try_from(titles) {
            Ok(halves) => {
                let championship = championship_between(&halves, &mut results);
                (Some(halves), championship)
            }
            Err(mut titles) => (None, Some(titles.pop()?)),
        };
        Some(Ending { halves, championship, awards, awaits_rescoring: false })
    }

    /// Returns the champion, once the season is decided.
    pub fn champion(&self) -> Option<&Name> {
        self.championship.as_ref()?.winner()
    }

    /// Returns the winner of each half, as far as that is settled, if the season has halves.
    pub fn half_winners(&self) -> Option<[Option<&Name>; 2]> {
        self.halves.as_ref().map(|halves| halves.each_ref().map(Title::winner))
    }

    /// Returns the teams that must meet next, if any must. The halves are settled first.
    pub fn roll_off(&self) -> &[Name] {
        let mut titles = self.halves.iter().flatten().chain(&self.championship);
        titles.find(|title| title.needs_a_roll_off()).map_or(&[], |title| &title.unbeaten)
    }

    /// Names the champion or the teams that need a roll-off, the winners of the halves, and the
    /// bowlers who have an award.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(championship) = &self.championship {
            sentences.push(championship.sentence("the championship"));
        }
        if let Some([first, second]) = &self.halves {
            sentences.push(first.sentence("the first half"));
            sentences.push(second.sentence("the second half"));
        }
        if self.awaits_rescoring {
            sentences.push("This is not final: a correction may still change some matches.".into());
        }
        sentences.extend(self.awards.sentences());
        sentences
    }
}

/// Returns the title that the winners of the halves meet for, once there are winners of both.
fn championship_between(halves: &[Title; 2], results: &mut Vec<RollOffResult>) -> Option<Title> {
    let [first, second] = halves;
    let mut winners = vec![first.winner()?.clone(), second.winner()?.clone()];
    winners.dedup();
    let mut championship = Title::among(winners);
    championship.settle(results);
    Some(championship)
}

/// The awards of a season. An award that nobody has earned is `None`.
pub struct Awards {
    /// How many games a bowler needs for an award.
    pub fewest_games: u32,
    /// Fractions of a pin decide it, though its figure is a whole average.
    pub high_average: Option<Honour>,
    /// Its figure is the final average less the entering one.
    pub most_improved: Option<Honour>,
}

/// One award: the bowlers who share it, and the figure that won it.
pub struct Honour {
    pub bowlers: Vec<Name>,
    pub pins: u16,
}

impl Awards {
    /// Returns a sentence for each award that somebody has earned.
    fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(Honour { bowlers, pins }) = &self.high_average {
            let games = pluralize(self.fewest_games as usize, "game");
            sentences
                .push(format!("High average ({games} or more): {}, {pins}.", list_names(bowlers)));
        }
        if let Some(Honour { bowlers, pins }) = &self.most_improved {
            sentences.push(format!("Most improved: {}, up {pins}.", list_names(bowlers)));
        }
        sentences
    }
}

/// Writes names as a sentence has them: `Owls, Foxes and Bats`.
fn list_names(names: &[Name]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", join(others, ", ")),
        _ => join(names, ""),
    }
}
