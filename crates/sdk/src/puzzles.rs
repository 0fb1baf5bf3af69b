//! The methods that need no game: making and solving puzzles, the coach, and the catalogues.

use std::cell::RefCell;

use engine::analysis::Analysis;
use engine::generate::Misses;
use engine::logic::Technique;
use engine::practice::{self, Topic};
use engine::{Budget, Setup, Variant, code};
use play::{Hint, HintLevel};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use shapes::{
    AnalysisBody, ClueCount, DifficultyName, ExaminationBody, ExamineRequest, ExerciseBody, HintBody, KindName, Lesson,
    LevelRequest, PositionHintRequest, Problem, PuzzleBody, RatingValue, Result, Size, SolveRequest, StepList,
    StepsRequest, SymmetryName, TechniqueBody, TechniqueName, VariantBody, VariantName, advice_in, not_a_puzzle, plain,
    steps_in, technique_named, wishes_from,
};
use texts::Language;

/// The search for a puzzle that needs a technique may take the work of so many requests.
const TECHNIQUE_BUDGETS: u32 = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GenerateRequest {
    variant: Option<VariantName>,
    size: Option<Size>,
    difficulty: Option<DifficultyName>,
    technique: Option<TechniqueName>,
    symmetry: Option<SymmetryName>,
    min_rating: Option<RatingValue>,
    max_rating: Option<RatingValue>,
    max_clues: Option<ClueCount>,
    kinds: Option<Vec<KindName>>,
    seed: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CodeRequest {
    pub puzzle_code: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TechniqueRequest {
    technique: String,
    #[serde(default)]
    seed: i64,
}

#[derive(Deserialize)]
pub struct NoRequest {}

#[derive(Serialize)]
pub struct List<T> {
    items: Vec<T>,
}

/// Gives the first puzzle of `ninefold generate --seed`.
fn rng(seed: i64) -> StdRng {
    StdRng::from_rng(&mut StdRng::seed_from_u64(seed.cast_unsigned()))
}

pub fn generate(request: GenerateRequest, language: Language) -> Result<PuzzleBody> {
    let level = LevelRequest::new(request.variant, request.size, request.difficulty);
    let wishes =
        wishes_from(request.symmetry, [request.min_rating, request.max_rating], request.max_clues, request.kinds);
    let puzzle = match plain(request.technique) {
        Some(_) if !wishes.is_empty() => {
            return Err(Problem::invalid(
                "/technique",
                "technique goes with none of symmetry, ratings, max_clues and kinds.",
            ));
        }
        Some(technique) => exercise(level.settle_for(technique)?, request.seed)?.puzzle,
        None => Misses::new(level.order(wishes)?).find(&mut rng(request.seed))?,
    };
    Ok(PuzzleBody::with_solution(&puzzle, language))
}

fn exercise(topic: Topic, seed: i64) -> Result<practice::Exercise> {
    Ok(topic.find(&mut rng(seed), &mut Budget::for_requests(TECHNIQUE_BUDGETS)).ok_or(topic.not_found())?)
}

/// Decodes a code. The last one is remembered, because every move of a game brings it again.
pub fn setup_of(puzzle_code: &str) -> Result<Setup> {
    thread_local! {
        static LAST: RefCell<Option<(String, Setup)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| match last {
        Some((known, setup)) if known == puzzle_code => Ok(setup.clone()),
        _ => {
            let setup = code::decode(puzzle_code).map_err(|cause| Problem::from(cause).at("/puzzle_code"))?;
            Ok(last.insert((puzzle_code.into(), setup)).1.clone())
        }
    })
}

pub fn by_code(request: CodeRequest, language: Language) -> Result<PuzzleBody> {
    match setup_of(&request.puzzle_code)?.analyse(&mut Budget::for_request()) {
        Analysis::Unique(puzzle) => Ok(PuzzleBody::with_solution(&puzzle, language)),
        other => Err(not_a_puzzle(other)),
    }
}

pub fn solve(request: SolveRequest, language: Language) -> Result<AnalysisBody> {
    let entry = request.check()?;
    Ok(AnalysisBody::new(&entry.analyse(&mut Budget::for_request()), None, entry.about.as_deref(), language))
}

pub fn examine(request: ExamineRequest, language: Language) -> Result<ExaminationBody> {
    let (setup, questions) = request.check()?;
    Ok(ExaminationBody::find(&setup, &questions, language, &mut Budget::for_request()))
}

pub fn hint(request: PositionHintRequest, language: Language) -> Result<HintBody> {
    let level = plain(request.level).unwrap_or(HintLevel::Reveal);
    let (setup, question) = request.check()?;
    let advice = advice_in(&setup, &question, &mut Budget::for_request())?;
    Ok(HintBody::new(&Hint { level, advice }, setup.layout(), language))
}

pub fn steps(request: StepsRequest, language: Language) -> Result<StepList> {
    let technique = plain(request.technique);
    let (setup, question) = request.check()?;
    steps_in(&setup, &question, technique, language, &mut Budget::for_request())
}

pub fn variants(_: NoRequest, language: Language) -> Result<List<VariantBody>> {
    let generated = Variant::ALL.iter().filter(|variant| variant.is_generated());
    Ok(List { items: generated.map(|&variant| VariantBody::new(variant, language)).collect() })
}

pub fn techniques(_: NoRequest, language: Language) -> Result<List<TechniqueBody>> {
    Ok(List { items: Technique::ALL.iter().map(|&technique| TechniqueBody::new(technique, language)).collect() })
}

pub fn lesson(request: TechniqueRequest, language: Language) -> Result<Lesson> {
    let technique = technique_named(&request.technique)?;
    let example = practice::example(technique, &mut Budget::for_request());
    Ok(Lesson::new(technique, &example.ok_or_else(|| Problem::internal("a technique has no example"))?, language))
}

pub fn practice(request: TechniqueRequest, language: Language) -> Result<ExerciseBody> {
    let topic = Topic::of(technique_named(&request.technique)?)?;
    Ok(ExerciseBody::new(&exercise(topic, request.seed)?, language))
}
