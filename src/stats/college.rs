//! How often college bowlers leave, and make, each leave.

use std::{collections::BTreeMap, sync::LazyLock};

use super::Rate;
use crate::{rules::Pins, text::Written};

/// Times left, chances and made. A test checks the sums, so a slip cannot pass unseen.
type Counts = (u32, u32, u32);

static RATES: LazyLock<BTreeMap<Written<Pins>, Counts>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/leave-rates.ron")).unwrap_or_default()
});

/// How often a leave was left in 563 college games, and how often made. The pattern is a
/// right-hander's.
pub fn college(leave: Pins) -> (u32, Rate) {
    let (left, chances, made) = RATES.get(&Written(leave)).copied().unwrap_or_default();
    (left, Rate { made, chances })
}
