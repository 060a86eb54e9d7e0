//! The `pindeck` program.

fn main() -> std::process::ExitCode {
    pindeck::run(std::env::args_os())
}
