//! The screens, driven by key scripts. A test reads as: before, keys, after.

// What the tests are written with.
mod driver;
mod generated;
mod key_script;
mod picture;

// The tests.
mod aim;
mod at_the_lane;
mod board;
mod bowlers;
mod folder;
mod games;
mod keys;
mod league;
mod line_book;
mod line_review;
mod manual;
mod monkey;
mod practice;
mod practice_course;
mod schedule;
mod score;
mod season;
mod season_end;
mod season_now;
mod sheet;
mod signs;
mod stats;
mod stats_lineup;

use ratatui::layout::Position;

use self::driver::{Driver, HOURS_IN_A_DAY, HOURS_IN_A_WEEK, playing, with_library};
use super::event::Event;
use crate::{
    scorebook::{Change, Opening},
    series::fixtures,
    store::{self, Settings},
};
