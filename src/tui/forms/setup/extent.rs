//! The two sizes of the set-up form.

/// How much the set-up form asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum SetUpExtent {
    /// The bowlers' names, and details such as the date and the centre.
    NamesAndDetails,
    /// Also the teams, the averages and the league's rules.
    League,
}
