//! The `semoir` program.

fn main() -> std::process::ExitCode {
    semoir::run(std::env::args_os().skip(1))
}
