//! The command line.

mod analyse;
mod apps;
mod book;
mod convert;
mod examine;
mod generate;
mod logging;
mod proofs;
mod serve;
mod transfer;

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use engine::{Named, Variant};
use indicatif::ProgressBar;
use texts::Language;

use crate::config::Config;
use crate::features::openapi_json;

/// A Sudoku server: games, hints and statistics over a JSON REST API. Without a command, it serves.
#[derive(Parser)]
#[command(name = "ninefold", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<Config>),
    /// Print new puzzles, one a line; those with regions or cages of their own as their codes
    Generate(generate::Flags),
    /// Print the solution of each puzzle of a file, or why there is none
    Solve(analyse::Flags),
    /// Print each puzzle of a file with its rating and difficulty
    Grade(analyse::Flags),
    /// Say of each puzzle of a file, finished or not, what its setter wants to know
    Examine(examine::Flags),
    /// Write the puzzles of a file in another format
    Convert(convert::Flags),
    /// Make a book of puzzles as a PDF
    Book(Box<book::Flags>),
    /// Write all data of a store to a file; servers may go on running
    Backup(transfer::Flags),
    /// Fill an empty store from a backup file
    Restore(transfer::Flags),
    /// Make and manage apps; servers may go on running
    #[command(subcommand)]
    Apps(apps::Command),
    /// Print the OpenAPI spec
    Openapi,
}

#[derive(Args)]
struct WorkFlags {
    /// The rules that the puzzles follow [default: classic]
    #[arg(long, env = "NINEFOLD_VARIANT", ignore_case = true, value_parser = named::<Variant>())]
    variant: Option<Variant>,
    #[command(flatten)]
    threads: ThreadFlags,
    /// Print JSON Lines
    #[arg(long, env = "NINEFOLD_JSON")]
    json: bool,
}

impl WorkFlags {
    fn variant(&self) -> Variant {
        self.variant.unwrap_or(Variant::DEFAULT)
    }
}

#[derive(Args)]
struct ThreadFlags {
    /// How many threads to use [default: one for each core]
    #[arg(long, env = "NINEFOLD_THREADS", value_name = "N")]
    threads: Option<NonZero<u8>>,
}

impl ThreadFlags {
    fn pool(&self) -> Result<rayon::ThreadPool, Failure> {
        let threads = self.threads.map_or(0, |threads| threads.get().into());
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?)
    }
}

type Failure = Box<dyn std::error::Error>;

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    logging::start();
    let outcome = match cli.command.unwrap_or_else(|| Command::Serve(Box::new(cli.config))) {
        Command::Serve(config) => serve::run(&config),
        Command::Generate(flags) => generate::run(&flags),
        Command::Solve(flags) => analyse::run(&flags, analyse::solution),
        Command::Grade(flags) => analyse::run(&flags, analyse::grade),
        Command::Examine(flags) => examine::run(&flags),
        Command::Convert(flags) => convert::run(&flags),
        Command::Book(flags) => book::run(&flags),
        Command::Backup(flags) => transfer::back_up(&flags),
        Command::Restore(flags) => transfer::restore(&flags),
        Command::Apps(command) => apps::run(&command),
        Command::Openapi => io::stdout().write_all(openapi_json().as_bytes()).map_err(Failure::from),
    };
    logging::flush();
    match outcome {
        Err(failure) if !is_closed_pipe(&failure) => {
            let _ = writeln!(io::stderr(), "ninefold: {failure}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As in `ninefold generate | head`: the reader has all that it wants.
fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The bar shows only on a terminal, and clears itself.
fn open(path: Option<&Path>) -> Result<(Box<dyn Read + Send>, ProgressBar), Failure> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok((Box::new(io::stdin()), ProgressBar::new_spinner()));
    };
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    let (metadata, file) = opened.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent}% {eta}")?;
    Ok((Box::new(file), ProgressBar::new(metadata.len()).with_style(style)))
}

fn language(tag: &str) -> Result<Language, String> {
    let known = || Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
    Language::all().find(|it| it.tag().eq_ignore_ascii_case(tag)).ok_or_else(|| format!("write one of {}", known()))
}

/// For a flag whose value is a name, in any letter case.
fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::named(&name).ok_or("it is none of the possible values"))
}
