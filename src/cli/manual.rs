//! `pindeck man` and `completions`, which are both made from the command line's grammar.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::args::Cli;

/// The columns that a command's help is wrapped to on the manual page.
const HELP_WIDTH: usize = 72;

/// Writes a shell's completion script.
pub fn write_completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The script goes through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pindeck", &mut script);
    out.write_all(&script)
}

/// Writes one page of roff for the program and all its commands.
pub fn write_man_page(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command()
        .disable_help_subcommand(true)
        .mut_arg("saves", |saves| saves.hide_env_values(true));
    program.build();

    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        write_command_sections(command.get_name(), command, out)?;
    }
    writeln!(out, ".SH \"EXIT STATUS\"\n0, or 1 for bad input or a failure, or 2 for bad usage.")
}

/// Writes a command's help as a subsection that roff will not wrap again, and then that of each
/// command below it. The title is what follows `pindeck`, such as `season new`.
fn write_command_sections(title: &str, command: &Command, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, ".SS {title}\n.nf")?;
    let help = command.clone().mut_args(hide_if_shared).term_width(HELP_WIDTH).render_help();
    for line in help.to_string().lines() {
        writeln!(out, "\\&{}", line.replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")?;
    for inner in command.get_subcommands() {
        write_command_sections(&format!("{title} {}", inner.get_name()), inner, out)?;
    }
    Ok(())
}

/// Hides an argument that every command has, since the page lists those once, under its options.
fn hide_if_shared(arg: Arg) -> Arg {
    let is_shared = arg.is_global_set() || arg.get_id() == "help";
    if is_shared { arg.hide(true) } else { arg }
}
