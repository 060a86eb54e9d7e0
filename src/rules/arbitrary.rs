//! Random games for property tests.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Count, Game, Pins, Scoring, Throw};

/// Seeded, so that every run tries the same cases. `SOAK=50` tries fifty times as many, and others.
pub fn config(cases: u32) -> ProptestConfig {
    let soak = std::env::var("SOAK").ok().and_then(|times| times.parse().ok()).unwrap_or(1);
    let cases = cases * soak;
    let rng_seed = RngSeed::Fixed(soak.into());
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any throw but a gap, legal or not.
pub fn known_throw() -> impl Strategy<Value = Throw> {
    let count = || proptest::sample::select(Count::all().collect::<Vec<_>>());
    prop_oneof![
        4 => Just(Throw::Strike),
        4 => Just(Throw::Spare),
        1 => Just(Throw::Miss),
        1 => Just(Throw::Foul),
        5 => (0..1024u16, 0..1024u16).prop_map(|(a, b)| Throw::Left(Pins::from_bits_truncate(a & b))),
        3 => count().prop_map(Throw::Count),
        1 => count().prop_map(Throw::Split),
        1 => count().prop_map(Throw::Washout),
    ]
}

/// Any throw, legal or not.
pub fn throw() -> impl Strategy<Value = Throw> {
    prop_oneof![7 => known_throw(), 1 => Just(Throw::Gap)]
}

pub fn scoring() -> impl Strategy<Value = Scoring> {
    proptest::sample::select(&Scoring::ALL[..])
}

fn bowl((scoring, throws): (Scoring, Vec<Throw>)) -> Game {
    let mut game = Game::new(scoring);
    for throw in throws {
        let _ = game.throw(throw);
    }
    game
}

/// A game at any stage, perhaps with gaps.
pub fn game() -> impl Strategy<Value = Game> {
    (scoring(), proptest::collection::vec(throw(), 0..45)).prop_map(bowl)
}

pub fn finished_game() -> impl Strategy<Value = Game> {
    let throws = proptest::collection::vec(known_throw(), 60);
    (scoring(), throws).prop_map(bowl).prop_filter("unfinished", Game::is_finished)
}
