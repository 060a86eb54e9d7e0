//! Two copies of a season, changed apart, as one.

use super::{Member, Roster, Season};
use crate::{series::is_vacancy, text::Name};

/// Those of ours that differ from `base`, and then theirs under every other name.
fn three_way<T: Clone + PartialEq>(
    [ours, theirs, base]: [&[T]; 3],
    name: fn(&T) -> &Name,
) -> (Vec<T>, Vec<T>) {
    let we_changed = |item: &&T| {
        let is_it = |other: &&T| name(other).is(name(item));
        ours.iter().find(is_it) != base.iter().find(is_it)
    };
    let changed = ours.iter().filter(we_changed);
    let others = theirs.iter().filter(|item| !we_changed(item));
    (changed.cloned().collect(), others.cloned().collect())
}

fn is_on_a_roster(member: &Member, teams: &[Roster]) -> bool {
    let mut all = teams.iter().flat_map(|team| &team.bowlers);
    !is_vacancy(&member.name) && all.any(|own| own.name.is(&member.name))
}

impl Season {
    /// The rules, each team and each substitute are ours if we have changed them since `base`, or
    /// else theirs. A bowler whom the two have put on different teams is on ours.
    pub fn together_with(self, theirs: Season, base: Option<&Season>) -> Season {
        let rules = match base {
            Some(base) if base.rules == self.rules => theirs.rules,
            _ => self.rules,
        };
        let blank = Season::new(self.name.clone(), rules);
        let base = base.unwrap_or(&blank);

        let (mut teams, mut others) =
            three_way([&self.teams, &theirs.teams, &base.teams], |team| &team.name);
        for team in &mut others {
            team.bowlers.retain(|member| !is_on_a_roster(member, &teams));
        }
        teams.append(&mut others);
        teams.sort_by_key(|team| {
            self.teams.iter().position(|own| own.name.is(&team.name)).unwrap_or(usize::MAX)
        });

        let (changed, mut substitutes) =
            three_way([&self.substitutes, &theirs.substitutes, &base.substitutes], |member| {
                &member.name
            });
        substitutes.extend(changed);
        substitutes.retain(|member| !is_on_a_roster(member, &teams));
        Season { name: self.name, rules, teams, substitutes }
    }
}
