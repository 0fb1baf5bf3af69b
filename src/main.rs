//! The `ninefold` program, which hands over to the command line in the library.

/// A move makes many small allocations, and this allocator takes far less time over them than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ninefold::cli::run()
}
