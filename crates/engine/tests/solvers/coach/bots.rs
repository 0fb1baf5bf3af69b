//! Players who do nothing but apply the hints that come from their notes.

use std::collections::HashSet;

use engine::logic::{Candidate, Position, Technique, coach};
use engine::{Budget, Difficulty, DigitSet, LEVELS, Puzzle};
use jiff::Timestamp;
use play::{Action, Advice, Game, Hint, HintLevel, Move, Question, RulesRequest, Status};
use rand::prelude::*;
use rayon::prelude::*;

use crate::common::sized;
use crate::{count_for, generated};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn is_true(puzzle: &Puzzle, candidate: &Candidate) -> bool {
    puzzle.solution()[candidate.cell] == Some(candidate.digit)
}

/// Some true digits are entered, and some cells have some of their candidates, the true one among them.
fn head_start(puzzle: &Puzzle, rng: &mut StdRng) -> Vec<Move> {
    let (entered, noted, kept) = (rng.random_range(0.0..0.15), rng.random_range(0.2..1.0), rng.random_range(0.6..1.0));
    let open = puzzle.layout().cells() - puzzle.givens().filled();
    let mark = |cell| {
        let truth = puzzle.solution()[cell].unwrap();
        let notes: DigitSet = puzzle.layout().digits().iter().filter(|_| rng.random_bool(kept)).collect();
        let next =
            if rng.random_bool(entered) { Move::Place(cell, truth) } else { Move::SetNotes(cell, notes.with(truth)) };
        rng.random_bool(noted).then_some(next)
    };
    open.iter().filter_map(mark).collect()
}

fn game_after(puzzle: &Puzzle, moves: &[Move]) -> Game {
    let game = Game::new(puzzle.clone(), RulesRequest::default().settle(puzzle.variant(), None).unwrap(), NOW);
    moves.iter().fold(game, |game, &next| game.apply(&Action::Move(next), NOW).unwrap().0)
}

/// Returns how many hints had no reason.
fn follow(puzzle: &Puzzle, first_moves: &[Move]) -> usize {
    let (mut game, mut told, mut unreasoned) = (game_after(puzzle, first_moves), HashSet::new(), 0);
    while game.attempt.status == Status::Playing {
        let question = Question::new(&game.attempt.board, true);
        let advice = question.answer(&puzzle.to_setup(), puzzle.solution(), &mut Budget::for_request()).unwrap();
        match advice.steps() {
            [only] => {
                let step = &only.step;
                assert!(step.placement.iter().all(|it| is_true(puzzle, it)), "{}: {step:?}", puzzle.givens());
                assert!(!step.eliminations.iter().any(|it| is_true(puzzle, it)), "{}: {step:?}", puzzle.givens());
                assert_ne!(step.placement.is_some(), !step.eliminations.is_empty());
                assert!(step.eliminations.iter().chain(&step.placement).all(|&it| told.insert(it)), "{step:?}");
            }
            _ if matches!(advice, Advice::Solution(_)) => unreasoned += 1,
            _ => panic!("{advice:?}"),
        }
        game = game.take_hint(&Hint { level: HintLevel::Reveal, advice }, true, NOW).unwrap().0;
    }
    assert_eq!((game.attempt.status, game.attempt.mistakes), (Status::Completed, 0));
    unreasoned
}

fn of_every_level(counts: [usize; 3]) -> Vec<Puzzle> {
    LEVELS.iter().flat_map(|level| generated(level, count_for(level, counts))).collect()
}

#[test]
fn every_level_is_finished_with_a_reason_for_each_step_and_no_step_twice() {
    let puzzles = of_every_level([sized(10, 200), sized(4, 200), sized(1, 10)]);
    let stuck: Vec<_> = puzzles.par_iter().filter(|puzzle| follow(puzzle, &[]) > 0).map(Puzzle::level).collect();
    assert_eq!(stuck, []);
}

#[test]
fn every_level_is_finished_from_random_true_notes() {
    let puzzles = of_every_level([sized(20, 600), sized(4, 200), sized(1, 10)]);
    puzzles.par_iter().enumerate().for_each(|(seed, puzzle)| {
        let unreasoned = follow(puzzle, &head_start(puzzle, &mut StdRng::seed_from_u64(seed as u64)));
        // A placement can spoil a uniqueness pattern that a master puzzle's rating relied on.
        assert!(unreasoned == 0 || puzzle.level().difficulty == Difficulty::Master, "{}", puzzle.givens());
    });
}

/// The coach takes only the easiest step, so a fault in a hard technique would seldom show in a game.
#[test]
fn no_step_of_any_technique_is_unsound_from_random_true_notes() {
    let hard = LEVELS.iter().filter(|level| level.key.size <= 9 && level.key.difficulty >= Difficulty::Medium);
    let puzzles: Vec<_> = hard.flat_map(|level| generated(level, sized(2, 30))).collect();
    let check = |(seed, puzzle): (usize, &Puzzle)| {
        let game = game_after(puzzle, &head_start(puzzle, &mut StdRng::seed_from_u64(seed as u64)));
        let setup = puzzle.to_setup();
        let mut position: Position<'_> =
            Question::new(&game.attempt.board, true).position(&setup, puzzle.solution()).unwrap();
        for _ in 0..seed % 4 * 8 {
            coach::next_step(&position, &mut Budget::for_request()).iter().for_each(|step| position.apply(step));
        }
        let list = |&technique: &Technique| {
            coach::all_steps(&position, Some(technique), 200, &mut Budget::of(2_000_000)).steps
        };
        let steps: Vec<_> = Technique::ALL.iter().flat_map(list).map(|deduction| deduction.step).collect();
        for step in &steps {
            assert!(step.placement.iter().all(|it| is_true(puzzle, it)), "{}: {step:?}", puzzle.givens());
            assert!(!step.eliminations.iter().any(|it| is_true(puzzle, it)), "{}: {step:?}", puzzle.givens());
        }
        steps.into_iter().map(|step| step.technique).collect::<Vec<_>>()
    };
    let met: HashSet<Technique> = puzzles.par_iter().enumerate().flat_map_iter(check).collect();
    assert!(met.len() >= 60, "only {} techniques were met", met.len());
}
