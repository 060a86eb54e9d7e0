//! The `pindeck` program.

fn main() -> std::process::ExitCode {
    // Windows' shells leave `*.csv` for the program to expand.
    #[cfg(windows)]
    let arguments = wild::args_os();
    #[cfg(not(windows))]
    let arguments = std::env::args_os();
    pindeck::run(arguments)
}
