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
    follow_noting(puzzle, first_moves, |_| Vec::new())
}

/// `note` gives the moves that the player makes before each hint.
fn follow_noting(puzzle: &Puzzle, first_moves: &[Move], mut note: impl FnMut(&Game) -> Vec<Move>) -> usize {
    let (mut game, mut told, mut unreasoned) = (game_after(puzzle, first_moves), HashSet::new(), 0);
    while game.attempt.status == Status::Playing {
        game = note(&game).into_iter().fold(game, |game, next| game.apply(&Action::Move(next), NOW).unwrap().0);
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

/// Notes each digit that has two places in a box, unless that was done before: a hint may have struck it since.
fn two_place_notes(game: &Game, noted: &mut HashSet<Candidate>) -> Vec<Move> {
    let (layout, board) = (game.puzzle.layout(), &game.attempt.board);
    let position = Position::new(layout, board.values());
    let has_two_places = |it: &Candidate| position.places_in(layout.box_of(it.cell), it.digit).len() == 2;
    // A cell that a hint has written out has more than the player noted, and is left alone.
    let is_own =
        |cell, noted: &HashSet<_>| board.notes(cell).iter().all(|digit| noted.contains(&Candidate { cell, digit }));
    let new: Vec<_> = position.all_candidates().filter(|it| has_two_places(it) && !noted.contains(it)).collect();
    let moves = new.iter().filter(|it| is_own(it.cell, noted)).map(|it| Move::ToggleNote(it.cell, it.digit)).collect();
    let own: Vec<_> = new.into_iter().filter(|it| is_own(it.cell, noted)).collect();
    noted.extend(own);
    moves
}

#[test]
fn two_place_notes_are_never_called_wrong_and_lead_to_a_reason_for_each_step() {
    let is_wanted = |level: &&engine::Level| {
        (level.key.variant, level.key.size) == (engine::Variant::Classic, 9)
            && [Difficulty::Hard, Difficulty::Master].contains(&level.key.difficulty)
    };
    let puzzles: Vec<_> = LEVELS.iter().filter(is_wanted).flat_map(|level| generated(level, sized(100, 500))).collect();
    let unreasoned = puzzles.par_iter().map(|puzzle| {
        let mut noted = HashSet::new();
        follow_noting(puzzle, &[], |game| two_place_notes(game, &mut noted))
    });
    assert_eq!((puzzles.len(), unreasoned.sum::<usize>()), (sized(200, 1000), 0));
}

#[test]
fn a_true_digit_that_is_struck_from_filled_in_notes_is_put_back() {
    let puzzle = &generated(LEVELS.iter().find(|it| it.key.difficulty == Difficulty::Hard).unwrap(), 1)[0];
    let filled = game_after(puzzle, &[Move::FillNotes]);
    for (cell, notes) in filled.attempt.board.noted_cells().filter(|(_, notes)| notes.has_several()) {
        let digit = puzzle.solution()[cell].unwrap();
        let board = filled.attempt.board.clone().with_notes([(cell, notes.without(digit))]);
        let advice =
            Question::new(&board, true).answer(&puzzle.to_setup(), puzzle.solution(), &mut Budget::for_request());
        assert!(matches!(advice, Some(Advice::WrongNote(it)) if it == Candidate { cell, digit }), "{cell}");
    }
}

/// The coach takes only the easiest step, so a fault in a hard technique would seldom show in a game.
#[test]
fn no_step_of_any_technique_is_unsound_from_random_true_notes() {
    let hard = LEVELS.iter().filter(|level| level.key.size <= 9 && level.key.difficulty >= Difficulty::Medium);
    let puzzles: Vec<_> = hard.flat_map(|level| generated(level, sized(2, 30))).collect();
    let check = |(seed, puzzle): (usize, &Puzzle)| {
        let game = game_after(puzzle, &head_start(puzzle, &mut StdRng::seed_from_u64(seed as u64)));
        let setup = puzzle.to_setup();
        let mut position: Position<'_> = Question::new(&game.attempt.board, true)
            .position(&setup, puzzle.solution(), &mut Budget::for_request())
            .unwrap();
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
