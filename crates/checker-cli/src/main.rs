//! The `checker` command.

fn main() -> std::process::ExitCode {
    checker_cli::run().into()
}
