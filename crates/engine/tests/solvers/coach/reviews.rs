//! Reviews of players whose way of playing is known.

use engine::logic::{Candidate, Position, Technique, coach};
use engine::{Budget, Difficulty, LEVELS, Puzzle, Variant};
use jiff::Timestamp;
use play::{Action, Game, Move, Review, RulesRequest, Verdict};
use rand::prelude::*;
use rayon::prelude::*;

use crate::{count_for, generated};

type Player = fn(&Puzzle, &mut StdRng) -> Vec<Candidate>;

fn review_of(puzzle: &Puzzle, entries: &[Candidate], budget: &mut Budget) -> Review {
    let rules = RulesRequest::default().settle(puzzle.variant(), None).unwrap();
    let enter = |game: Game, it: &Candidate| {
        game.apply(&Action::Move(Move::Place(it.cell, it.digit)), Timestamp::UNIX_EPOCH).unwrap().0
    };
    entries.iter().fold(Game::new(puzzle.clone(), rules, Timestamp::UNIX_EPOCH), enter).review(budget).unwrap()
}

/// The digits in the order in which `choose` finds them. It may leave notes in the position.
fn solving(puzzle: &Puzzle, mut choose: impl FnMut(&mut Position<'_>) -> Option<Candidate>) -> Vec<Candidate> {
    let (mut position, mut entries) = (Position::new(puzzle.layout(), puzzle.givens()), Vec::new());
    while !position.empty_cells().is_empty() {
        if let Some(found) = choose(&mut position) {
            position.place(found);
            entries.push(found);
        }
    }
    entries
}

fn follows_hints(puzzle: &Puzzle, _: &mut StdRng) -> Vec<Candidate> {
    solving(puzzle, |position| {
        coach::next_placement(position.clone(), &mut Budget::for_request()).unwrap().pop().unwrap().step.placement
    })
}

fn follows_hints_from_notes(puzzle: &Puzzle, _: &mut StdRng) -> Vec<Candidate> {
    solving(puzzle, |position| {
        let step = coach::next_step(position, &mut Budget::for_request()).unwrap();
        step.eliminations.iter().for_each(|&gone| position.eliminate(gone));
        step.placement
    })
}

/// Takes any step of the technique that the coach would use, or of an everyday one.
fn takes_any_step(puzzle: &Puzzle, rng: &mut StdRng) -> Vec<Candidate> {
    solving(puzzle, |position| {
        let everyday = Technique::ALL.iter().copied().filter(|&it| it <= Technique::HiddenPair).map(Some);
        let list = |technique| coach::all_steps(position, technique, 200, &mut Budget::for_request()).steps;
        let steps: Vec<_> = everyday.chain([None]).flat_map(list).collect();
        let step = &steps.choose(rng).unwrap().step;
        step.eliminations.iter().for_each(|&gone| position.eliminate(gone));
        step.placement
    })
}

fn enters_the_second_first(puzzle: &Puzzle, rng: &mut StdRng) -> Vec<Candidate> {
    let mut entries = if rng.random() { takes_any_step(puzzle, rng) } else { follows_hints(puzzle, rng) };
    entries.chunks_mut(2).for_each(<[_]>::reverse);
    entries
}

fn copies_the_solution(puzzle: &Puzzle, _: &mut StdRng) -> Vec<Candidate> {
    let open = puzzle.solution().entries().filter(|&(cell, _)| puzzle.givens()[cell].is_none());
    open.map(|(cell, digit)| Candidate { cell, digit }).collect()
}

fn reviews(puzzles: &[Puzzle], player: Player) -> Vec<Review> {
    let review = |(seed, puzzle)| {
        let entries = player(puzzle, &mut StdRng::seed_from_u64(seed as u64));
        let review = review_of(puzzle, &entries, &mut Budget::for_request());
        assert!(review.is_complete && review.entries.len() == entries.len(), "{}", puzzle.givens());
        review
    };
    puzzles.par_iter().enumerate().map(review).collect()
}

fn classics(difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
    let is_wanted =
        |it: &&engine::Level| (it.key.variant, it.key.size, it.key.difficulty) == (Variant::Classic, 9, difficulty);
    generated(LEVELS.iter().find(is_wanted).unwrap(), count)
}

#[test]
fn honest_players_do_not_guess_and_a_script_does() {
    for difficulty in [Difficulty::Hard, Difficulty::Master] {
        let puzzles = classics(difficulty, 200);
        let guessed_share = |player| {
            let all = reviews(&puzzles, player);
            let entries: usize = all.iter().map(|review| review.entries.len()).sum();
            all.iter().map(Review::guesses).sum::<usize>() as f64 / entries as f64
        };
        let honest = [follows_hints, follows_hints_from_notes, takes_any_step, enters_the_second_first];
        let shares = honest.map(guessed_share);
        let caught = reviews(&puzzles, copies_the_solution).iter().filter(|review| review.guesses() >= 5).count();
        println!(
            "{difficulty:?}: honest players guess {shares:.4?}; the script is caught in {caught} of {}",
            puzzles.len()
        );
        assert_eq!(shares[..2], [0.0, 0.0]);
        assert!(shares.iter().all(|&share| share <= 0.01), "{shares:?}");
        assert!(caught * 10 >= puzzles.len() * 9, "{caught}");
    }
}

#[test]
fn following_the_hints_is_no_guess_at_any_level() {
    let puzzles: Vec<_> = LEVELS.iter().flat_map(|level| generated(level, count_for(level, [2, 1, 1]))).collect();
    for (puzzle, review) in puzzles.iter().zip(reviews(&puzzles, follows_hints_from_notes)) {
        assert!(review.entries.iter().all(|it| it.verdict == Verdict::Deduced), "{:?}", puzzle.level());
    }
}

#[test]
fn a_review_names_the_technique_that_the_puzzle_needs_and_says_when_it_ran_out() {
    for puzzle in classics(Difficulty::Master, 5) {
        let entries = follows_hints(&puzzle, &mut StdRng::seed_from_u64(0));
        let whole = review_of(&puzzle, &entries, &mut Budget::for_request());
        assert!(whole.entries.iter().any(|it| it.technique.unwrap() > Technique::HiddenTriple), "{}", puzzle.givens());
        let short = review_of(&puzzle, &entries, &mut Budget::of(30_000));
        assert!(!short.is_complete && short.entries.len() < entries.len() && short.guesses() == 0);
    }
}
