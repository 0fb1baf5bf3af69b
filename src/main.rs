fn main() -> std::process::ExitCode {
    ninefold::cli::run()
}
