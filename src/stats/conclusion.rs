//! The form in which a bowler's question is answered.

/// A question's answer in a few words, and what it rests on.
#[derive(Clone, Debug, PartialEq)]
pub struct Conclusion {
    pub headline: String,
    pub detail: String,
}

impl Conclusion {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Conclusion {
        Conclusion { headline: headline.into(), detail: detail.into() }
    }
}
