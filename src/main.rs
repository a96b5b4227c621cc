//! The `redscience` command.

fn main() -> std::process::ExitCode {
    redscience::run_command(std::env::args_os()).into()
}
