//! The `gamedeck` command.

fn main() -> std::process::ExitCode {
    gamedeck::run_command_line()
}
