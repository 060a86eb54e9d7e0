//! A file may still call a bowler by a name that has since been changed here.

use std::{borrow::Cow, collections::HashMap};

use super::Batch;
use crate::{
    series::Edit,
    store::{Library, Shelf},
    text::Name,
};

/// Each bowler's name, by the keys of their former ones. A name that somebody has now is theirs.
pub struct FormerNames(HashMap<String, Name>);

impl FormerNames {
    pub fn of(library: &Library) -> FormerNames {
        let records = library.bowlers.on(Shelf::Open);
        let mut names: HashMap<_, _> = records
            .flat_map(|own| own.formerly.iter().map(|former| (former.key(), own.name.clone())))
            .collect();
        if !names.is_empty() {
            let members = library.seasons.on(Shelf::Open).flat_map(|season| season.members());
            let bowlers = library.series.on(Shelf::Open).flat_map(|series| series.bowlers());
            for name in bowlers.chain(members.map(|member| &member.name)) {
                names.remove(&name.key());
            }
        }
        FormerNames(names)
    }

    /// Gives the batch's bowlers today's names.
    pub fn update(&self, batch: &mut Batch) {
        let today = |name: &Name| Some((name.clone(), self.0.get(&name.key())?.clone()));
        let mut renamed = Vec::new();
        for series in batch.series.iter_mut().filter(|_| !self.0.is_empty()) {
            for (from, to) in series.bowlers().filter_map(today).collect::<Vec<_>>() {
                // Refused where both names bowl, and so are two people.
                let outcome = series.apply(Edit::Rename { from: from.clone(), to: to.clone() });
                renamed.extend(outcome.ok().map(|_| (from, to)));
            }
        }
        let stand_ins = batch.stand_ins.iter_mut().map(|(_, name, _)| name);
        for name in stand_ins
            .chain(batch.groups.iter_mut().map(|(name, _)| name))
            .chain(&mut batch.options.bowler)
        {
            *name = today(name).map_or(name.clone(), |(_, to)| to);
        }
        for (from, to) in renamed {
            batch.note(from.to_string(), format!("taken for {to}, as they have been renamed here"));
        }
    }

    /// A source key that starts with a bowler, as it would be under today's name.
    pub fn key<'a>(&self, key: &'a str) -> Cow<'a, str> {
        let renamed =
            key.split_once('|').and_then(|(bowler, rest)| Some((self.0.get(bowler)?, rest)));
        renamed.map_or(key.into(), |(name, rest)| format!("{}|{rest}", name.key()).into())
    }
}
