//! Changing a series. An [`Edit`] is a value, and `Series::apply` makes it whole or not at all.

mod apply;
mod attendance;
mod describe;
mod done;
mod edit;
mod error;
mod gather;
mod lineup;
mod moves;
mod paste;
mod throws;

pub use attendance::Arrival;
pub use describe::{describe_leave, describe_throw};
pub use done::AppliedEdit;
pub use edit::Edit;
pub use error::EditError;
pub use moves::Shift;
pub use throws::Delivery;
