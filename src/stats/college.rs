//! How often college bowlers leave, and make, each leave.

use std::{collections::BTreeMap, sync::LazyLock};

use super::Rate;
use crate::{rules::Pins, text::AsText};

/// A leave's entry in the asset: the times that it was left, the chances at it, and the makes.
type CollegeRecord = (u32, u32, u32);

/// A test checks the sums of these, so an asset that fails to parse cannot pass unseen.
static RECORDS: LazyLock<BTreeMap<AsText<Pins>, CollegeRecord>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/leave-rates.ron")).unwrap_or_default()
});

/// Returns how many times a leave was left in 563 college games, and how often it was made.
/// The leave is to be given as a right-hander has it.
pub fn college_record(leave: Pins) -> (u32, Rate) {
    let (times_left, chances, made) = RECORDS.get(&AsText(leave)).copied().unwrap_or_default();
    (times_left, Rate { made, chances })
}
