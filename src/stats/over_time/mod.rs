//! Following a figure over time: whether it has changed, and its chart.

mod change;
mod measure;
mod trend;

pub use change::FigureChanges;
pub use measure::Measure;
pub use trend::Trend;
