//! The commands. Results go to standard output, and messages to standard error.

mod args;
mod bin;
mod failure;
mod forecast;
mod history;
mod import;
mod items;
mod leave;
mod manage;
mod review;
mod schedule;
mod season;
mod standings;
mod stats;

use std::{
    ffi::OsString,
    fmt::Display,
    io::{self, BufWriter, Write},
    process::ExitCode,
    time::Duration,
};

use clap::{CommandFactory, Parser};

use self::{
    args::{Cli, CliCommand},
    failure::{Failure, Outcome},
};
use crate::{
    present::{
        export::GameJson,
        sheet::{Row, grid},
    },
    rules::Game,
    scorebook::{Clock, Committed, Opening, Scorebook, Transaction},
    store::{Direction, Folder, Library, Problem, Recovery, Settings, Trouble, write_output},
    text::{Charset, printable},
    tui,
};

/// How long a command waits for another to finish: longer than the largest import takes.
const PATIENCE: Duration = Duration::from_secs(300);

/// What every command has to hand.
struct Console<'a> {
    out: &'a mut dyn Write,
    charset: Charset,
    folder: Folder,
    settings: Settings,
}

impl Console<'_> {
    fn line(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.out, "{}", self.charset.spell(text.as_ref().trim_end()))
    }

    fn lines(&mut self, lines: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.line(line))
    }

    /// All but the series, after a word on each file that could not be read.
    fn records(&self) -> Library {
        let library = Library::open(self.folder.clone());
        library.problems().iter().for_each(warn_of);
        library
    }

    /// Everything, after a word on each file that needs attention. The process is about to end, so
    /// freeing it all would only take time.
    fn book(&self) -> &'static mut Scorebook {
        let (folder, recovery) =
            (self.folder.with_patience(PATIENCE), Recovery::for_folder(&self.folder));
        let mut book =
            Scorebook::new(folder, recovery, self.settings.name.clone(), Clock::system());
        book.recover();
        if book.library().has_unsaved() {
            warn("brought back what could not be saved last time");
            book.retry();
            book.save_failure()
                .inspect(|why| warn(format_args!("it still cannot be saved: {why}")));
        }
        book.whole_library().problems().iter().for_each(warn_of);
        Box::leak(Box::new(book))
    }

    fn library(&self) -> &'static Library {
        self.book().library()
    }
}

/// Makes a change that has to reach the disk, since nothing else of a command outlives it.
fn commit(book: &mut Scorebook, change: impl Into<Transaction>) -> Result<Committed, Failure> {
    let committed = book.commit(change)?;
    check_saved(book).map(|()| committed)
}

fn check_saved(book: &mut Scorebook) -> Outcome {
    if let Some(why) = book.save_failure() {
        let folder = book.library().folder().path().display().to_string();
        return Err(Failure::NotSaved { folder, why: why.to_string() });
    }
    match book.take_held_up() {
        Some(problem) => Err(Failure::HeldUp(problem)),
        None => Ok(()),
    }
}

fn warn_of(problem: &Problem) {
    match &problem.trouble {
        Trouble::Differs(_) | Trouble::SameMatch(_) => {
            warn(format_args!("{problem}: see `pindeck settle`"))
        }
        Trouble::NoSeason { season, .. } => warn(format_args!(
            "{problem}: copy its file into `seasons`, or start it with `pindeck season new \"{season}\"`"
        )),
        _ => warn(problem),
    }
}

/// Unlike `eprintln!`, this cannot panic on a closed pipe or pass on a control character.
fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "pindeck: {}", printable(&message.to_string()));
}

/// Runs the `pindeck` program with these arguments, the first being its own name.
///
/// The status is 0, 1 for bad input or a failure, or 2 for bad usage.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let mut out = BufWriter::new(io::stdout());
    let prints =
        !matches!(cli.command, None | Some(CliCommand::Play { .. } | CliCommand::Practice));
    let outcome = match cli.command.as_ref().and_then(CliCommand::output) {
        Some(file) => into_file(cli, file),
        None => dispatch(cli, &mut out),
    };
    // After the screens, a terminal that has stalled must not be waited for.
    let flushed = if prints { out.flush() } else { Ok(()) };
    match flushed.map_err(Failure::from).and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            warn(failure);
            ExitCode::FAILURE
        }
    }
}

/// A command that fails leaves the file as it was.
fn into_file(cli: Cli, file: std::path::PathBuf) -> Outcome {
    let saves = Folder::locate(cli.saves.clone())?;
    let mut bytes = Vec::new();
    dispatch(cli, &mut bytes)?;
    write_output(&file, &bytes, &saves).map_err(|why| Failure::File(file, why.into()))
}

fn dispatch(cli: Cli, out: &mut dyn Write) -> Outcome {
    let folder = Folder::locate(cli.saves)?;
    let (mut settings, trouble) = match Settings::read(&folder) {
        Ok(settings) => (settings, None),
        Err(problem) => (Settings::default(), Some(problem)),
    };
    if let Some(problem) = &trouble {
        warn(format_args!("{problem} (using the defaults)"));
    }
    settings.ascii |= cli.ascii;
    let charset = settings.charset();
    let console = &mut Console { out, charset, folder, settings };
    let screens = |console: &Console, opening| {
        Ok(tui::run(console.folder.clone(), console.settings.clone(), trouble, opening)?)
    };
    match cli.command {
        None => screens(console, Opening::Resume),
        Some(CliCommand::Play { bowlers }) => screens(console, Opening::Play(bowlers)),
        Some(CliCommand::Practice) => screens(console, Opening::Practice),
        Some(CliCommand::Score(args)) => score(console, &args),
        Some(CliCommand::Forecast(args)) => forecast::run(console, &args),
        Some(CliCommand::Leave(args)) => leave::run(console, &args),
        Some(CliCommand::List(filters)) => review::list(console, filters),
        Some(CliCommand::Show { series, recap: false }) => review::show(console, &series),
        Some(CliCommand::Show { series, recap: true }) => review::show_recap(console, &series),
        Some(CliCommand::Stats { filters, by, json: false }) => stats::text(console, filters, by),
        Some(CliCommand::Stats { filters, by, json: true }) => stats::json(console, filters, by),
        Some(CliCommand::Lineup { bowlers, size, filters }) => {
            stats::lineup(console, &bowlers, size, filters)
        }
        Some(CliCommand::Report { filters, .. }) => stats::report(console, filters),
        Some(CliCommand::Season(command)) => season::run(console, command),
        Some(CliCommand::Standings(args)) => standings::run(console, args),
        Some(CliCommand::Rename(command)) => manage::rename(console, command),
        Some(CliCommand::Undo { change }) => history::take_step(console, change, Direction::Undo),
        Some(CliCommand::Redo { change }) => history::take_step(console, change, Direction::Redo),
        Some(CliCommand::History { all }) => history::list(console, all),
        Some(CliCommand::Bin) => bin::list(console),
        Some(CliCommand::Restore { file }) => bin::restore(console, file),
        Some(CliCommand::Settle { file }) => manage::settle(console, file),
        Some(CliCommand::Import(args)) => import::run(console, args),
        Some(CliCommand::Export { series, format, filters, .. }) => {
            review::export(console, series, format, filters)
        }
        Some(CliCommand::Completions { shell }) => {
            // Through a buffer, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pindeck", &mut script);
            Ok(console.out.write_all(&script)?)
        }
        Some(CliCommand::Man) => Ok(manual(console.out)?),
    }
}

fn score(console: &mut Console, args: &args::ScoreArgs) -> Outcome {
    items::each(console, &args.game(), args.json, |console, line| {
        let game = Game::parse(line, args.scoring())?;
        if args.json {
            return items::json(console, &GameJson::from(&game));
        }
        Ok(console.line(grid(&[Row::alone(&game)], console.charset))?)
    })
}

/// One page for the program and all its commands.
fn manual(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program = program.mut_arg("saves", |saves| saves.hide_env_values(true));
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        writeln!(out, ".SS {}\n.nf", command.get_name())?;
        let own = command.clone().mut_args(|arg| {
            let everywhere = arg.is_global_set() || arg.get_id() == "help";
            let hidden = everywhere || arg.is_hide_set();
            arg.hide(hidden)
        });
        for line in own.term_width(72).render_help().to_string().lines() {
            writeln!(out, "\\&{}", line.replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
    }
    writeln!(out, ".SH \"EXIT STATUS\"\n0, or 1 for bad input or a failure, or 2 for bad usage.")
}
