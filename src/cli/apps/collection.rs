//! `ninefold apps put-collection`: a collection from a file of puzzles.

use std::path::PathBuf;

use clap::Args;
use engine::{Puzzle, Variant};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use shapes::{FieldRule, LARGEST_COLLECTION, LevelRequest};

use crate::cli::proofs::prove_file;
use crate::cli::{Failure, named};
use crate::collections::{Draft, DraftPuzzle, Title};
use crate::games::check_playable;

#[derive(Args)]
pub struct CollectionFlags {
    /// The collection's id
    #[arg(value_parser = super::flags::name)]
    pub id: String,
    /// Its puzzles, in any common format; their titles and authors are kept
    file: PathBuf,
    /// The collection's title [default: its id]
    #[arg(long, value_name = "TEXT", value_parser = |text: &str| Title::check(text.into()))]
    title: Option<String>,
    /// The variant of the file's puzzles that name none [default: classic]
    #[arg(long, ignore_case = true, value_parser = named::<Variant>())]
    variant: Option<Variant>,
    /// Time first attempts by the server alone, and rank them on a leaderboard
    #[arg(long)]
    ranked: bool,
    /// Lock each puzzle until the one before it has been completed
    #[arg(long)]
    in_order: bool,
    /// Lock the puzzles for guests
    #[arg(long)]
    signed_in_only: bool,
    /// When it opens, as 2027-01-09, 2027-01-09T08:00 or 2027-01-09T08:00:00Z [default: now]
    #[arg(long, value_name = "TIME")]
    opens_at: Option<String>,
    /// When it closes, written in the same way [default: never]
    #[arg(long, value_name = "TIME")]
    closes_at: Option<String>,
    /// Open the first puzzle at --opens-at, and each further one a day later at the same time of day
    #[arg(long, requires = "opens_at")]
    daily: bool,
    /// The zone of those days, and of times without an offset, such as Europe/London
    #[arg(long, value_name = "ZONE", default_value = "UTC", value_parser = |name: &str| TimeZone::get(name))]
    time_zone: TimeZone,
}

impl CollectionFlags {
    pub fn draft(&self) -> Result<Draft, Failure> {
        let (opens_at, closes_at) =
            (self.time("--opens-at", &self.opens_at)?, self.time("--closes-at", &self.closes_at)?);
        let proved = prove_file(&self.file, self.variant.unwrap_or(Variant::DEFAULT))?;
        if proved.len() > LARGEST_COLLECTION {
            let count = proved.len();
            return Err(
                format!("a collection holds at most {LARGEST_COLLECTION} puzzles, and the file has {count}").into()
            );
        }
        let mut puzzles = Vec::new();
        for ((puzzle, entry), day) in proved.into_iter().zip(0_i64..) {
            let own_day =
                opens_at.as_ref().filter(|_| self.daily).map(|first| first.saturating_add(day.days()).timestamp());
            let blame = |cause| format!("{}, line {}: {cause}", self.file.display(), entry.line);
            puzzles.push(draft_puzzle(puzzle, own_day).map_err(blame)?);
        }
        Ok(Draft {
            title: self.title.clone().unwrap_or_else(|| self.id.clone()),
            is_ranked: self.ranked,
            is_in_order: self.in_order,
            is_signed_in_only: self.signed_in_only,
            opens_at: opens_at.as_ref().map(ZonedDateTime::timestamp),
            closes_at: closes_at.as_ref().map(ZonedDateTime::timestamp),
            puzzles,
        })
    }

    fn time(&self, flag: &str, text: &Option<String>) -> Result<Option<ZonedDateTime>, String> {
        let read = |text: &String| match text.parse::<Timestamp>() {
            Ok(instant) => Ok(instant.to_zoned_datetime(self.time_zone.clone())),
            Err(_) => text.parse::<DateTime>()?.to_zoned_datetime(self.time_zone.clone()),
        };
        text.as_ref()
            .map(read)
            .transpose()
            .map_err(|_| format!("write {flag} as 2027-01-09, 2027-01-09T08:00 or 2027-01-09T08:00:00Z"))
    }
}

fn draft_puzzle(puzzle: Puzzle, opens_at: Option<Timestamp>) -> Result<DraftPuzzle, String> {
    check_playable(&puzzle, LevelRequest::default()).map_err(|problem| problem.in_words())?;
    let on_one_line = |what: &str, text: Option<&str>| {
        let line = text.map(|text| Vec::from_iter(text.split_whitespace()).join(" ")).filter(|line| !line.is_empty());
        line.map(Title::check).transpose().map_err(|complaint| format!("the {what} {complaint}"))
    };
    let title = on_one_line("title", puzzle.credits().title())?;
    let author = on_one_line("author", puzzle.credits().author())?;
    Ok(DraftPuzzle { puzzle, title, author, opens_at })
}
