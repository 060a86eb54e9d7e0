//! A file may still call a bowler by a name that has since been changed here.

use std::collections::{BTreeSet, HashMap};

use crate::{
    import::Batch,
    series::Edit,
    store::{Library, Shelf},
    text::Name,
};

/// Each bowler's name, by the keys of their former ones. A name that somebody has now is theirs.
pub struct FormerNames(HashMap<String, Name>);

impl FormerNames {
    pub fn in_library(library: &Library) -> FormerNames {
        let mut names = HashMap::new();
        for record in library.bowlers.on(Shelf::Open) {
            for former in &record.former_names {
                names.insert(former.key(), record.name.clone());
            }
        }
        if !names.is_empty() {
            let members = library.seasons.on(Shelf::Open).flat_map(|season| season.members());
            let bowlers = library.series.on(Shelf::Open).flat_map(|series| series.bowlers());
            for name in bowlers.chain(members.map(|member| &member.name)) {
                names.remove(&name.key());
            }
        }
        FormerNames(names)
    }

    /// The key of today's name, for the key of a name that may be a former one.
    pub fn current_key(&self, key: &str) -> String {
        match self.0.get(key) {
            Some(current_name) => current_name.key(),
            None => key.to_string(),
        }
    }

    /// Gives the batch's bowlers today's names.
    pub fn rename_in(&self, batch: &mut Batch) {
        if self.0.is_empty() {
            return;
        }
        let mut renamed = BTreeSet::new();
        for series in &mut batch.series {
            let names: Vec<_> = series.bowlers().cloned().collect();
            for from in names {
                let Some(to) = self.0.get(&from.key()) else { continue };
                // It is refused where both names bowl, and so are two people.
                if series.apply(Edit::Rename { from: from.clone(), to: to.clone() }).is_ok() {
                    renamed.insert((from.to_string(), to.to_string()));
                }
            }
        }
        let stand_ins = batch.stand_ins.iter_mut().map(|stand_in| &mut stand_in.bowler);
        let grouped = batch.groups.iter_mut().map(|member| &mut member.bowler);
        for name in stand_ins.chain(grouped).chain(&mut batch.options.bowler) {
            if let Some(current) = self.0.get(&name.key()) {
                *name = current.clone();
            }
        }
        for (from, to) in renamed {
            batch.warn(from, format!("taken for {to}, as they have been renamed here"));
        }
    }
}
