//! `pindeck score`, which prints the scoresheet of a game in notation.

use super::{args::ScoreArgs, console::Console, failure::Outcome, items};
use crate::{
    present::{
        export::GameJson,
        sheet::{Row, grid},
    },
    rules::Game,
};

pub fn run(console: &mut Console, args: &ScoreArgs) -> Outcome {
    items::answer_each(console, &args.notation(), args.json, |console, notation| {
        let game = Game::parse(notation, args.scoring())?;
        if args.json {
            return items::json(console, &GameJson::from(&game));
        }
        let scoresheet = grid(&[Row::alone(&game)], console.charset);
        Ok(console.line(scoresheet)?)
    })
}
