//! `ninefold generate`: makes puzzles on the command line.

use std::error::Error;
use std::io::{self, Write};

use clap::Args;
use engine::generate::{Misses, MixedKind, Symmetry, Wishes};
use engine::logic::Technique;
use engine::practice::Topic;
use engine::{Budget, Difficulty, Rating, Variant};
use formats::text;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;
use shapes::PuzzleBody;
use texts::Language;

use super::{Failure, WorkFlags};

/// Puzzles are made this many per thread at a time, which keeps their order in bounded memory.
const ROUND: u64 = 32;
/// After about ten seconds without a puzzle, the level is taken not to need the technique.
const STEPS_FOR_A_TECHNIQUE: u64 = 1_000_000_000;

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    work: WorkFlags,
    /// The number of rows
    #[arg(long, env = "NINEFOLD_SIZE", default_value_t = Variant::DEFAULT_SIZE)]
    size: u8,
    /// How hard the puzzles are [default: easy]
    #[arg(long, env = "NINEFOLD_DIFFICULTY", ignore_case = true, value_parser = super::named::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// Only puzzles whose coached solution uses this technique, such as x_wing; it chooses the default variant and difficulty
    #[arg(long, env = "NINEFOLD_TECHNIQUE", ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = WishFlags::ALL, value_parser = super::named::<Technique>())]
    technique: Option<Technique>,
    #[command(flatten)]
    wishes: WishFlags,
    /// How many puzzles to print
    #[arg(long, env = "NINEFOLD_COUNT", default_value_t = 1, value_name = "N")]
    count: u64,
    /// The same seed gives the same puzzles within one release, with any number of threads
    #[arg(long, env = "NINEFOLD_SEED")]
    seed: Option<u64>,
}

#[derive(Args, Clone)]
pub struct WishFlags {
    /// Of the givens [default: half_turn up to medium, and else none]
    #[arg(long, env = "NINEFOLD_SYMMETRY", ignore_case = true, value_parser = super::named::<Symmetry>())]
    pub symmetry: Option<Symmetry>,
    /// The lowest rating; without a difficulty, it is the easiest that has such ratings
    #[arg(long, env = "NINEFOLD_MIN_RATING", value_name = "RATING", value_parser = rating)]
    pub min_rating: Option<Rating>,
    /// The highest rating
    #[arg(long, env = "NINEFOLD_MAX_RATING", value_name = "RATING", value_parser = rating)]
    pub max_rating: Option<Rating>,
    /// The most givens
    #[arg(long, env = "NINEFOLD_MAX_CLUES", value_name = "N")]
    pub max_clues: Option<u8>,
    /// Two to four kinds of constraint for a mixed puzzle, separated by commas
    #[arg(long, env = "NINEFOLD_KINDS", ignore_case = true, value_delimiter = ',', value_parser = super::named::<MixedKind>())]
    pub kinds: Option<Vec<MixedKind>>,
}

impl WishFlags {
    pub const ALL: [&str; 5] = ["symmetry", "min_rating", "max_rating", "max_clues", "kinds"];
}

fn rating(text: &str) -> Result<Rating, &'static str> {
    text.parse().ok().and_then(Rating::from_f64).ok_or("write a number from 0 to 12, such as 3.4")
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let Flags { size, difficulty, technique, .. } = *flags;
    let topic =
        technique.map(|technique| Topic::at(technique, flags.work.variant, Some(size), difficulty)).transpose()?;
    let WishFlags { symmetry, min_rating, max_rating, max_clues, kinds } = flags.wishes.clone();
    let (variant, difficulty) = topic
        .map_or((flags.work.variant, difficulty), |it| (Some(it.level.key.variant), Some(it.level.key.difficulty)));
    let order =
        Wishes { symmetry, min_rating, max_rating, max_clues, kinds }.settle(variant, Some(size), difficulty)?;
    let mut seeds = flags.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    let threads = flags.work.threads.pool()?;
    let line = |mut rng: StdRng| -> Result<String, Box<dyn Error + Send + Sync>> {
        let puzzle = match topic {
            Some(topic) => {
                topic.find(&mut rng, &mut Budget::of(STEPS_FOR_A_TECHNIQUE)).ok_or(topic.not_found())?.puzzle
            }
            None => Misses::new(order.clone()).find(&mut rng)?,
        };
        if flags.work.json {
            Ok(serde_json::to_string(&PuzzleBody::with_solution(&puzzle, Language::ENGLISH))?)
        } else {
            Ok(text::to_line(&puzzle.to_setup()))
        }
    };
    let mut remaining = flags.count;
    while remaining > 0 {
        let count = remaining.min(ROUND * threads.current_num_threads() as u64);
        let round: Vec<StdRng> = (0..count).map(|_| StdRng::from_rng(&mut seeds)).collect();
        let lines = threads.install(|| round.into_par_iter().map(line).collect::<Result<Vec<_>, _>>());
        let lines = lines.map_err(|failure| failure as Failure)?;
        writeln!(io::stdout(), "{}", lines.join("\n"))?;
        remaining -= count;
    }
    Ok(())
}
