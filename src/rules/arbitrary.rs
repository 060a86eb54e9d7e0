//! Random games for property tests.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Count, Game, Pins, Scoring, Throw};

/// Settings with a fixed seed, so that every run tries the same cases. `SOAK=50` tries fifty times
/// as many, from another seed.
pub fn config(cases: u32) -> ProptestConfig {
    let soak = std::env::var("SOAK").ok().and_then(|times| times.parse().ok()).unwrap_or(1);
    let cases = cases * soak;
    let rng_seed = RngSeed::Fixed(soak.into());
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_count() -> impl Strategy<Value = Count> {
    proptest::sample::select(Count::all().collect::<Vec<_>>())
}

/// The pins that two random sets share, so that small leaves come up most.
fn any_leave() -> impl Strategy<Value = Pins> {
    (0..1024u16, 0..1024u16).prop_map(|(first, second)| Pins::from_bits_truncate(first & second))
}

/// Any throw but a gap, legal or not.
pub fn known_throw() -> impl Strategy<Value = Throw> {
    prop_oneof![
        4 => Just(Throw::Strike),
        4 => Just(Throw::Spare),
        1 => Just(Throw::Miss),
        1 => Just(Throw::Foul),
        5 => any_leave().prop_map(Throw::Left),
        3 => any_count().prop_map(Throw::Count),
        1 => any_count().prop_map(Throw::Split),
        1 => any_count().prop_map(Throw::Washout),
    ]
}

/// Any throw, legal or not.
pub fn throw() -> impl Strategy<Value = Throw> {
    prop_oneof![7 => known_throw(), 1 => Just(Throw::Gap)]
}

/// Any scoring format.
pub fn scoring() -> impl Strategy<Value = Scoring> {
    proptest::sample::select(&Scoring::ALL[..])
}

/// Makes each of the throws that is legal when its turn comes, and skips the others.
fn bowl_legal_throws((scoring, throws): (Scoring, Vec<Throw>)) -> Game {
    let mut game = Game::new(scoring);
    for throw in throws {
        let _ = game.throw(throw);
    }
    game
}

/// A game at any stage, perhaps with gaps.
pub fn game() -> impl Strategy<Value = Game> {
    (scoring(), proptest::collection::vec(throw(), 0..45)).prop_map(bowl_legal_throws)
}

/// A game that has ended, and has no gaps.
pub fn finished_game() -> impl Strategy<Value = Game> {
    let throws = proptest::collection::vec(known_throw(), 60);
    (scoring(), throws).prop_map(bowl_legal_throws).prop_filter("unfinished", Game::is_finished)
}
