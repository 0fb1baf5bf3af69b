//! `ninefold book`.

use std::path::{Path, PathBuf};

use clap::Args;
use drawing::book::{Book, Paper, Section};
use engine::analysis::Analysis;
use engine::generate::{Collected, Misses, Order};
use engine::{Budget, Difficulty, Puzzle, Variant, code};
use formats::text;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;
use shapes::{Checked, from_json, read_as};
use texts::Language;

use super::generate::WishFlags;
use super::{Failure, ThreadFlags};
use crate::puzzles::{BookRequest, BookSection, SectionContent, SectionOrder, TitleText};

/// A setter's puzzle may need more than a request allows.
const REQUESTS_FOR_A_PROOF: u32 = 10;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("content").args(["count", "sections", "from", "recipe"]).required(true))]
pub struct Flags {
    /// The PDF to write
    out: PathBuf,
    /// Make one section of so many new puzzles
    #[arg(long, env = "NINEFOLD_COUNT", value_name = "N")]
    count: Option<u32>,
    /// Their variant, or that of a file's puzzles that name none [default: classic]
    #[arg(long, env = "NINEFOLD_VARIANT", ignore_case = true, conflicts_with_all = ["sections", "recipe"], value_parser = super::named::<Variant>())]
    variant: Option<Variant>,
    /// Their number of rows [default: 9]
    #[arg(long, env = "NINEFOLD_SIZE", conflicts_with_all = ["sections", "from", "recipe"])]
    size: Option<u8>,
    /// How hard they are [default: easy]
    #[arg(long, env = "NINEFOLD_DIFFICULTY", ignore_case = true, conflicts_with_all = ["sections", "from", "recipe"], value_parser = super::named::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// Make these sections, as in '[{"title": "Warm-up", "count": 8}, {"variant": "killer", "count": 4}]'
    #[arg(long, env = "NINEFOLD_SECTIONS", value_name = "JSON")]
    sections: Option<String>,
    /// Take the puzzles from a file in any common format
    #[arg(long, env = "NINEFOLD_FROM", value_name = "FILE", conflicts_with_all = ["symmetry", "min_rating", "max_rating"])]
    from: Option<PathBuf>,
    /// Take all options from a request for POST /v1/books, such as a book's own book.json; flags go before them
    #[arg(long, env = "NINEFOLD_RECIPE", value_name = "FILE")]
    recipe: Option<PathBuf>,
    #[command(flatten)]
    wishes: WishFlags,
    /// For the title page and the running head
    #[arg(long, env = "NINEFOLD_TITLE", value_name = "TEXT")]
    title: Option<String>,
    /// [default: a4]
    #[arg(long, env = "NINEFOLD_PAPER", ignore_case = true, value_parser = super::named::<Paper>())]
    paper: Option<Paper>,
    /// 1 for large print, 2, 4 or 6 [default: 4]
    #[arg(long, env = "NINEFOLD_PER_PAGE", value_name = "N")]
    per_page: Option<u8>,
    /// Whether the solutions follow at the back [default: true]
    #[arg(long, env = "NINEFOLD_SOLUTIONS", num_args = 0..=1, default_missing_value = "true")]
    solutions: Option<bool>,
    /// An address to which each puzzle's code is added, and which is printed as a QR code
    #[arg(long, env = "NINEFOLD_PLAY_URL", value_name = "URL")]
    play_url: Option<String>,
    /// The language of rules and captions
    #[arg(long, env = "NINEFOLD_LANGUAGE", default_value = "en", value_parser = super::language)]
    language: Language,
    /// The same seed gives the same book within one release
    #[arg(long, env = "NINEFOLD_SEED")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadFlags,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let (order, threads) = (flags.request()?.check(usize::MAX, flags.language)?, flags.threads.pool()?);
    // Before the long work, so that a path that cannot be written shows at once.
    let folder = flags.out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let cannot_write = |cause: std::io::Error| format!("cannot write {}: {cause}", flags.out.display());
    tempfile::tempfile_in(folder).map_err(cannot_write)?;
    let (mut seeds, mut collected) =
        (flags.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64), Collected::default());
    let mut section = |SectionOrder { title, content }| -> Result<Section, Failure> {
        let puzzles = match (content, &flags.from) {
            (_, Some(path)) => read(path, flags.variant.unwrap_or(Variant::DEFAULT), &threads)?,
            (SectionContent::New { order, count }, _) => make(&order, count, &mut seeds, &mut collected, &threads)?,
            (SectionContent::Codes(codes), _) => {
                threads.install(|| codes.par_iter().map(prove).collect::<Result<_, _>>())?
            }
        };
        Ok(Section { title, puzzles })
    };
    let sections = order.sections.into_iter().map(&mut section).collect::<Result<_, _>>()?;
    let (book, progress) = (Book { design: order.design, sections }, ProgressBar::no_length());
    let pdf = book.to_pdf(BookRequest::recipe(&book), |pages| {
        progress.set_length(pages as u64);
        progress.inc(1);
        true
    });
    progress.finish_and_clear();
    Ok(std::fs::write(&flags.out, pdf?).map_err(cannot_write)?)
}

impl Flags {
    fn request(&self) -> Result<BookRequest, Failure> {
        let own = |section| BookRequest { sections: vec![section], ..BookRequest::default() };
        let base: BookRequest = match (&self.recipe, &self.sections, self.count) {
            (Some(path), ..) => from_json(&contents(path)?)?,
            (_, Some(list), _) => from_json(format!(r#"{{"sections": {list}}}"#).as_bytes())?,
            (.., Some(count)) => own(BookSection {
                variant: self.variant.map(Checked),
                size: self.size.map(Checked),
                difficulty: self.difficulty.map(Checked),
                count: Some(count.into()),
                ..BookSection::default()
            }),
            // The file's puzzles take this section's place.
            _ => own(BookSection { count: Some(1), ..BookSection::default() }),
        };
        Ok(BookRequest {
            sections: base.sections,
            title: self
                .title
                .as_deref()
                .map(|title| read_as::<TitleText>("/title", title))
                .transpose()?
                .map(Checked)
                .or(base.title),
            paper: self.paper.map(Checked).or(base.paper),
            per_page: self.per_page.map(i64::from).or(base.per_page),
            solutions: self.solutions.or(base.solutions),
            play_url: self.play_url.clone().or(base.play_url),
            symmetry: self.wishes.symmetry.map(Checked).or(base.symmetry),
            min_rating: self.wishes.min_rating.map(Checked).or(base.min_rating),
            max_rating: self.wishes.max_rating.map(Checked).or(base.max_rating),
        })
    }
}

fn contents(path: &Path) -> Result<Vec<u8>, String> {
    std::fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
}

fn make(
    order: &Order,
    count: usize,
    seeds: &mut StdRng,
    collected: &mut Collected,
    threads: &rayon::ThreadPool,
) -> Result<Vec<Puzzle>, Failure> {
    const ROUND: usize = 512;
    let (mut puzzles, progress) = (Vec::new(), ProgressBar::new(count as u64));
    while puzzles.len() < count {
        let round: Vec<StdRng> = (puzzles.len()..count).take(ROUND).map(|_| StdRng::from_rng(seeds)).collect();
        let find = |mut rng| Misses::new(order.clone()).find(&mut rng).inspect(|_| progress.inc(1));
        for puzzle in threads.install(|| round.into_par_iter().map(find).collect::<Result<Vec<_>, _>>())? {
            puzzles.extend(collected.insert(&puzzle)?.then_some(puzzle));
        }
    }
    progress.finish_and_clear();
    Ok(puzzles)
}

fn read(path: &Path, variant: Variant, threads: &rayon::ThreadPool) -> Result<Vec<Puzzle>, Failure> {
    let entries: Vec<text::Entry> = text::entries(&contents(path)?, variant).collect();
    let puzzle = |entry: &text::Entry| {
        let analysis =
            entry.analyse(&mut Budget::for_requests(REQUESTS_FOR_A_PROOF)).map_err(|it| shapes::explain(&it));
        analysis.and_then(unique).map_err(|cause| format!("{}, line {}: {cause}", path.display(), entry.line))
    };
    let puzzles: Vec<Result<Puzzle, String>> = threads.install(|| entries.par_iter().map(puzzle).collect());
    if puzzles.is_empty() {
        return Err(text::Unreadable::NoPuzzle.into());
    }
    Ok(puzzles.into_iter().collect::<Result<_, _>>()?)
}

fn prove(text: &String) -> Result<Puzzle, String> {
    let setup = code::decode(text).map_err(|cause| cause.to_string());
    let puzzle = setup.and_then(|setup| unique(setup.analyse(&mut Budget::for_requests(REQUESTS_FOR_A_PROOF))));
    puzzle.map_err(|cause| format!("{text:?}: {cause}"))
}

fn unique(analysis: Analysis) -> Result<Puzzle, String> {
    match analysis {
        Analysis::Unique(puzzle) => Ok(*puzzle),
        other => Err(Language::ENGLISH.verdict(&other)),
    }
}
