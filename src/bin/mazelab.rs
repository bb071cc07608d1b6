//! The `mazelab` command.

fn main() -> std::process::ExitCode {
    mazelab::run_command()
}
