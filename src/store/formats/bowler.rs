//! A bowler's record, versions 1 to 3. Each adds a field that may be left out.

use serde::{Deserialize, Serialize};

use super::{same_variants::same_variants, spare_book::CheckedSpareBook, values::is_default};
use crate::{
    series::{Bag, Bowler, Hand},
    text::Name,
};

pub const VERSION: u32 = 3;
/// Each field takes one line, and so does each item of a list.
pub const DEPTH: usize = 2;

/// A bowler's record as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Bowler", deny_unknown_fields)]
pub struct BowlerFile {
    version: u32,
    name: Name,
    #[serde(default)]
    hand: HandFile,
    #[serde(default, skip_serializing_if = "is_default")]
    strike_ball: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    spare_ball: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    spares: CheckedSpareBook,
    #[serde(default, skip_serializing_if = "is_default")]
    owner: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    formerly: Vec<Name>,
}

/// The hand that a bowler throws with.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Hand", deny_unknown_fields)]
pub(super) enum HandFile {
    #[default]
    Right,
    Left,
}

same_variants!(HandFile, Hand: Right, Left);

impl From<BowlerFile> for Bowler {
    fn from(file: BowlerFile) -> Bowler {
        let bag = Bag { strike: file.strike_ball, spare: file.spare_ball };
        Bowler {
            name: file.name,
            hand: file.hand.into(),
            bag,
            spares: file.spares.0,
            owner: file.owner,
            former_names: file.formerly,
        }
    }
}

impl From<&Bowler> for BowlerFile {
    fn from(bowler: &Bowler) -> BowlerFile {
        BowlerFile {
            version: VERSION,
            name: bowler.name.clone(),
            hand: bowler.hand.into(),
            strike_ball: bowler.bag.strike.clone(),
            spare_ball: bowler.bag.spare.clone(),
            spares: CheckedSpareBook(bowler.spares.clone()),
            owner: bowler.owner,
            formerly: bowler.former_names.clone(),
        }
    }
}
