//! `ninefold book`.

use std::path::{Path, PathBuf};

use clap::Args;
use drawing::book::{Book, Paper};
use engine::generate::{Collected, Misses, Order};
use engine::{Difficulty, Puzzle, Variant, code};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;
use shapes::{Checked, from_json, read_as};
use texts::Language;

use super::generate::WishFlags;
use super::proofs::{contents, prove_code, prove_file};
use super::{Failure, ThreadFlags, apps};
use crate::config::StoreFlags;
use crate::puzzles::{BookRequest, BookSection, SectionContent, SectionOrder, TitleText, each_once};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("content").args(["count", "sections", "from", "recipe", "collection"]).required(true))]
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
    #[arg(long, env = "NINEFOLD_FROM", value_name = "FILE", conflicts_with_all = WishFlags::ALL)]
    from: Option<PathBuf>,
    /// Take all options from a request for POST /v1/books, such as a book's own book.json; flags go before them
    #[arg(long, env = "NINEFOLD_RECIPE", value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Print one of an app's collections from the store, in its order, with its titles and authors
    #[arg(long, env = "NINEFOLD_COLLECTION", value_name = "ID", conflicts_with_all = ["variant", "size", "difficulty"], conflicts_with_all = WishFlags::ALL)]
    collection: Option<String>,
    /// The app whose collection it is
    #[arg(long, env = "NINEFOLD_APP", value_name = "NAME", default_value = "default")]
    app: String,
    #[command(flatten)]
    wishes: WishFlags,
    /// For the title page and the running head
    #[arg(long, env = "NINEFOLD_TITLE", value_name = "TEXT")]
    title: Option<String>,
    /// For the title page, below the title
    #[arg(long, env = "NINEFOLD_SUBTITLE", value_name = "TEXT")]
    subtitle: Option<String>,
    /// For the title page
    #[arg(long, env = "NINEFOLD_AUTHOR", value_name = "TEXT")]
    author: Option<String>,
    /// For the back of the title page
    #[arg(long, env = "NINEFOLD_COPYRIGHT", value_name = "TEXT")]
    copyright: Option<String>,
    /// A text before the rules; each of its lines is a paragraph
    #[arg(long, env = "NINEFOLD_INTRODUCTION", value_name = "TEXT")]
    introduction: Option<String>,
    /// Leave out the bookmarks and the attachments, which printers refuse
    #[arg(long, env = "NINEFOLD_FOR_PRINT", num_args = 0..=1, default_missing_value = "true")]
    for_print: Option<bool>,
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
    #[command(flatten, next_help_heading = "The store, for --collection")]
    store: StoreFlags,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let (order, threads) = (flags.request()?.check(usize::MAX, flags.language)?, flags.threads.pool()?);
    // Before the long work, so that a path that cannot be written shows at once.
    let folder = flags.out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let cannot_write = |cause: std::io::Error| format!("cannot write {}: {cause}", flags.out.display());
    tempfile::tempfile_in(folder).map_err(cannot_write)?;
    let bring = |section: &SectionOrder| match &flags.from {
        Some(path) => {
            Ok(prove_file(path, flags.variant.unwrap_or(Variant::DEFAULT))?.into_iter().map(|it| it.0).collect())
        }
        None => section.content.codes().par_iter().map(prove_code).collect(),
    };
    let brought = threads.install(|| order.sections.iter().map(bring).collect::<Result<Vec<Vec<Puzzle>>, String>>())?;
    let (mut seeds, mut collected) =
        (flags.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64), each_once(&brought)?);
    let section = |(section, brought): (SectionOrder, Vec<Puzzle>)| {
        let puzzles = match &section.content {
            SectionContent::New { order, count } => make(order, *count, &mut seeds, &mut collected, &threads)?,
            SectionContent::Codes(_) => brought,
        };
        Ok(section.with(puzzles))
    };
    let sections = order.sections.into_iter().zip(brought).map(section).collect::<Result<_, Failure>>()?;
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
    /// One section, so that the puzzles' numbers are those on the screen.
    fn of_collection(&self, id: &str) -> Result<BookRequest, Failure> {
        let address = self.store.address_to_read("that has the collection")?;
        let view = apps::with_features(&address, self.store.safety(), async |features| {
            let read =
                async { features.collections.read_own(features.apps.app_named(Some(&self.app)).await?.id, id).await };
            read.await.map_err(apps::explain)
        })?;
        let (mut codes, mut captions) = (Vec::new(), Vec::new());
        for view in view.puzzles.into_iter().flatten() {
            codes.extend(view.puzzle.as_ref().map(code::encode));
            captions.push(Vec::from_iter(view.heading.title.into_iter().chain(view.heading.author)).join(" – "));
        }
        let section = BookSection { puzzle_codes: Some(codes), captions: Some(captions), ..BookSection::default() };
        let title = Some(Checked(Some(view.collection.title)));
        Ok(BookRequest { sections: vec![section], title, ..BookRequest::default() })
    }

    fn request(&self) -> Result<BookRequest, Failure> {
        let own = |section| BookRequest { sections: vec![section], ..BookRequest::default() };
        let base: BookRequest = match (&self.recipe, &self.sections, &self.collection, self.count) {
            (Some(path), ..) => from_json(&contents(path)?)?,
            (_, _, Some(id), _) => self.of_collection(id)?,
            (_, Some(list), ..) => from_json(format!(r#"{{"sections": {list}}}"#).as_bytes())?,
            (.., Some(count)) => own(BookSection {
                variant: self.variant.map(Checked),
                size: self.size.map(Checked),
                difficulty: self.difficulty.map(Checked),
                count: Some(count.into()),
                ..BookSection::default()
            }),
            // The file's puzzles take this section's place.
            _ => own(BookSection { puzzle_codes: Some(vec![String::new()]), ..BookSection::default() }),
        };
        let title = |field, text: &Option<String>| {
            text.as_deref().map(|it| read_as::<TitleText>(field, it).map(Checked)).transpose()
        };
        Ok(BookRequest {
            sections: base.sections,
            title: title("/title", &self.title)?.or(base.title),
            subtitle: title("/subtitle", &self.subtitle)?.or(base.subtitle),
            author: title("/author", &self.author)?.or(base.author),
            copyright: self.copyright.clone().or(base.copyright),
            introduction: self.introduction.clone().or(base.introduction),
            for_print: self.for_print.or(base.for_print),
            paper: self.paper.map(Checked).or(base.paper),
            per_page: self.per_page.map(i64::from).or(base.per_page),
            solutions: self.solutions.or(base.solutions),
            play_url: self.play_url.clone().or(base.play_url),
            symmetry: self.wishes.symmetry.map(Checked).or(base.symmetry),
            min_rating: self.wishes.min_rating.map(Checked).or(base.min_rating),
            max_rating: self.wishes.max_rating.map(Checked).or(base.max_rating),
            max_clues: self.wishes.max_clues.map(Checked).or(base.max_clues),
            kinds: self.wishes.kinds.clone().map(|kinds| kinds.into_iter().map(Checked).collect()).or(base.kinds),
        })
    }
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
