//! `ninefold convert`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use engine::{Budget, Variant};
use formats::export::{Export, Format};
use formats::text::{self, Entry, Unreadable};
use texts::Language;

use super::Failure;

#[derive(Args)]
pub struct Flags {
    /// The format to write
    #[arg(long, env = "NINEFOLD_TO", ignore_case = true, value_name = "FORMAT", value_parser = super::named::<Format>())]
    to: Format,
    /// The rules of puzzles that name none
    #[arg(long, env = "NINEFOLD_VARIANT", ignore_case = true, default_value = "classic", value_parser = super::named::<Variant>())]
    variant: Variant,
    /// The language of rules in sentences
    #[arg(long, env = "NINEFOLD_LANGUAGE", default_value = "en", value_parser = super::language)]
    language: Language,
    /// Puzzles in any common format [default: standard input]
    file: Option<PathBuf>,
}

/// A puzzle that cannot be written is reported, and the others still are.
pub fn run(flags: &Flags) -> Result<(), Failure> {
    let ((input, progress), [start, between, end]) = (super::open(flags.file.as_deref())?, flags.to.wrapping());
    let (mut out, mut written, mut failed, mut printed) = (BufWriter::new(io::stdout()), 0, 0, Ok(()));
    text::read(progress.wrap_read(input), flags.variant, &mut |entry| {
        match convert(&entry, flags) {
            Ok(puzzle) => {
                printed = write!(out, "{}{puzzle}", if written == 0 { start } else { between });
                written += 1;
            }
            Err(cause) => {
                let _ = progress.suspend(|| writeln!(io::stderr(), "ninefold: line {}: {cause}", entry.line));
                failed += 1;
            }
        }
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    progress.finish_and_clear();
    printed.and_then(|()| out.write_all(if written > 0 { end.as_bytes() } else { b"" })).and_then(|()| out.flush())?;
    match (written, failed) {
        (0, 0) => Err(Unreadable::NoPuzzle.into()),
        (_, 0) => Ok(()),
        _ => Err(format!("{failed} of {} puzzles could not be converted", written + failed).into()),
    }
}

fn convert(entry: &Entry, flags: &Flags) -> Result<String, String> {
    let (setup, solution) = entry.best_reading(&mut Budget::for_request()).map_err(|cause| shapes::explain(&cause))?;
    let rules = &flags.language.all_rules(setup.variant(), setup.layout());
    let export = Export { setup: &setup, solution: solution.as_ref(), rules };
    export.write(flags.to).map_err(|cause| cause.to_string())
}
