//! The commands. Results go to standard output, and messages to standard error.

mod args;
mod bin;
mod changes;
mod console;
mod failure;
mod forecast;
mod history;
mod import;
mod items;
mod leave;
mod lines;
mod lookup;
mod manage;
mod manual;
mod picture;
mod review;
mod schedule;
mod score;
mod season;
mod standings;
mod stats;

use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;

use self::{
    args::{Cli, CliCommand},
    console::{Console, warn},
    failure::{CommandResult, Failure},
};
use crate::{
    scorebook::Opening,
    store::{Direction, Folder, Problem, Settings, write_output},
    tui,
};

/// The exit status for a command line that cannot be parsed.
const BAD_USAGE: u8 = 2;

/// Runs the `pindeck` program with these arguments, the first being its own name.
///
/// The status is 0, 1 for bad input or a failure, or 2 for bad usage.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    match Cli::try_parse_from(arguments) {
        Ok(cli) => report_result(run_command(cli)),
        Err(usage) => {
            // `--help` and `--version` come here too, and print to standard output.
            let _ = usage.print();
            if usage.use_stderr() { ExitCode::from(BAD_USAGE) } else { ExitCode::SUCCESS }
        }
    }
}

/// Runs a command, with its results going to standard output or to the file that it names.
fn run_command(cli: Cli) -> CommandResult {
    let mut out = BufWriter::new(io::stdout());
    let opens_screens =
        matches!(cli.command, None | Some(CliCommand::Play { .. } | CliCommand::Practice));
    let result = match cli.command.as_ref().and_then(CliCommand::output_file) {
        Some(path) => dispatch_to_file(cli, path),
        None => dispatch(cli, &mut out),
    };
    // After the screens, a terminal that has stalled must not be waited for.
    if !opens_screens {
        out.flush()?;
    }
    result
}

/// Prints a failure that has not been printed yet, and returns the exit status.
fn report_result(result: CommandResult) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has had all that it wants.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::AlreadyReported) => ExitCode::FAILURE,
        Err(failure) => {
            warn(failure);
            ExitCode::FAILURE
        }
    }
}

/// Runs a command, and writes its results to a file. A command that fails leaves the file as it
/// was.
fn dispatch_to_file(cli: Cli, path: PathBuf) -> CommandResult {
    let saves = Folder::locate(cli.saves.clone())?;
    let mut bytes = Vec::new();
    dispatch(cli, &mut bytes)?;
    write_output(&path, &bytes, &saves).map_err(|error| Failure::File { path, error: error.into() })
}

/// Reads the settings, and calls the function that carries the command out.
fn dispatch(cli: Cli, out: &mut dyn Write) -> CommandResult {
    let folder = Folder::locate(cli.saves)?;
    let (mut settings, settings_problem) = match Settings::read(&folder) {
        Ok(settings) => (settings, None),
        Err(problem) => {
            warn(format_args!("{problem} (using the defaults)"));
            (Settings::default(), Some(problem))
        }
    };
    settings.ascii |= cli.ascii;
    let charset = settings.charset();
    let console = &mut Console { out, charset, folder, settings };

    let Some(command) = cli.command else {
        return open_screens(console, settings_problem, Opening::Resume);
    };
    match command {
        CliCommand::Play { bowlers } => {
            open_screens(console, settings_problem, Opening::Play(bowlers))
        }
        CliCommand::Practice => open_screens(console, settings_problem, Opening::Practice),
        CliCommand::Score(args) => score::run(console, &args),
        CliCommand::Forecast(args) => forecast::run(console, &args),
        CliCommand::Leave(args) => leave::run(console, &args),
        CliCommand::List(filters) => review::list(console, filters),
        CliCommand::Show { series, recap: false } => review::show(console, &series),
        CliCommand::Show { series, recap: true } => review::show_recap(console, &series),
        CliCommand::Stats { filters, by, json: false } => stats::print_text(console, filters, by),
        CliCommand::Stats { filters, by, json: true } => stats::print_json(console, filters, by),
        CliCommand::Lines(args) => lines::run(console, args),
        CliCommand::Lineup { bowlers, size, filters } => {
            stats::print_lineup(console, &bowlers, size, filters)
        }
        CliCommand::Report { filters, .. } => stats::print_report(console, filters),
        CliCommand::Season(command) => season::run(console, command),
        CliCommand::Standings(args) => standings::run(console, args),
        CliCommand::Rename(command) => manage::rename(console, command),
        CliCommand::Undo { change } => history::take_step(console, change, Direction::Undo),
        CliCommand::Redo { change } => history::take_step(console, change, Direction::Redo),
        CliCommand::History { all } => history::list(console, all),
        CliCommand::Bin => bin::list(console),
        CliCommand::Restore { file } => bin::restore(console, file),
        CliCommand::Settle { file: Some(kept) } => manage::settle(console, kept),
        CliCommand::Settle { file: None } => manage::list_rivals(console),
        CliCommand::Import(args) => import::run(console, args),
        CliCommand::Export { series, format, filters, .. } => {
            review::export(console, series, format, filters)
        }
        CliCommand::Completions { shell } => Ok(manual::write_completions(shell, console.out)?),
        CliCommand::Man => Ok(manual::write_man_page(console.out)?),
    }
}

/// Runs the full-screen program until the user quits.
fn open_screens(
    console: &Console,
    settings_problem: Option<Problem>,
    opening: Opening,
) -> CommandResult {
    Ok(tui::run(console.folder.clone(), console.settings.clone(), settings_problem, opening)?)
}
