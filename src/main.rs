//! The `ninefold` program, which hands over to the command line in the library.

fn main() -> std::process::ExitCode {
    ninefold::cli::run()
}
