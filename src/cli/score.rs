//! `pindeck score`, which prints the scoresheet of a game in notation.

use super::{args::ScoreArgs, console::Console, failure::CommandResult, items};
use crate::{
    present::{
        export::GameJson,
        sheet::{ScoresheetRow, text_grid},
    },
    rules::Game,
};

pub fn run(console: &mut Console, args: &ScoreArgs) -> CommandResult {
    items::answer_each(console, &args.notation(), args.json, |console, notation| {
        let game = Game::parse(notation, args.scoring())?;
        if args.json {
            return items::print_json(console, &GameJson::from(&game));
        }
        let scoresheet = text_grid(&[ScoresheetRow::from_game(&game)], console.charset);
        Ok(console.print_line(scoresheet)?)
    })
}
