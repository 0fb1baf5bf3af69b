use engine::logic::{self, Deduction, Position};
use engine::{Budget, Difficulty, Grid, LEVELS, Puzzle, Rating, Variant};
use play::{Board, Question};
use rand::prelude::*;
use rayon::prelude::*;
use texts::{Explanation, Language};

use crate::common::{assert_checked, sample_of, sized};
use crate::{count_for, generated, puzzle};

/// No step contradicts the solution, and each finds what it rests on already done by those before.
fn assert_sound(puzzle: &Puzzle, board: &Grid, steps: &[Deduction]) {
    let is_true = |candidate: &logic::Candidate| puzzle.solution()[candidate.cell] == Some(candidate.digit);
    let mut position = Position::new(puzzle.layout(), board);
    for Deduction { step, .. } in steps {
        assert!(step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true), "{board}: {step:?}");
        assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{step:?}");
        assert!(!position.all_candidates().any(|left| step.rests_on(left)), "{board}: {step:?}");
        position.apply(step);
    }
}

/// Checks the walkthrough, and the same from a board with some correct entries anywhere.
fn check(puzzle: &Puzzle) {
    let walkthrough = logic::walkthrough(puzzle.layout(), puzzle.givens(), &mut Budget::for_request());
    assert_sound(puzzle, puzzle.givens(), &walkthrough.steps);
    assert_eq!(walkthrough.steps.iter().map(|it| it.step.rating).max().filter(|_| walkthrough.solved), puzzle.rating());
    for step in walkthrough
        .steps
        .iter()
        .filter(|it| it.step.rating > Rating(15) || it.step.technique == logic::Technique::CageRemainder)
    {
        Language::all()
            .for_each(|language| assert!(!Explanation::of(step, puzzle.layout(), language).text().contains('{')));
    }

    let (mut board, mut rng) = (puzzle.givens().clone(), StdRng::seed_from_u64(puzzle.clues() as u64));
    for cell in (puzzle.layout().cells() - board.filled()).iter().sample(&mut rng, 1 + puzzle.clues() % 6) {
        board[cell] = puzzle.solution()[cell];
    }
    assert_sound(puzzle, &board, &logic::walkthrough(puzzle.layout(), &board, &mut Budget::for_request()).steps);
}

#[test]
fn no_step_on_a_generated_puzzle_contradicts_its_solution() {
    LEVELS.iter().for_each(|level| {
        generated(level, count_for(level, [sized(30, 2000), sized(8, 400), sized(1, 20)])).par_iter().for_each(check)
    });
}

#[test]
fn hints_finish_every_level_with_only_the_steps_that_each_placement_needs() {
    let follow = |puzzle: &Puzzle| {
        let mut board = puzzle.givens().clone();
        let ask = |board: &Grid| {
            let question = Question::new(&Board::new(board.clone()), false);
            question.answer(&puzzle.to_setup(), puzzle.solution(), &mut Budget::for_request())
        };
        while let Some(advice) = ask(&board) {
            if let steps @ [_, ..] = advice.steps() {
                assert_sound(puzzle, &board, steps);
                for (index, Deduction { step, .. }) in steps.iter().enumerate().rev().skip(1) {
                    assert!(
                        step.eliminations
                            .iter()
                            .any(|&gone| steps[index + 1..].iter().any(|later| later.step.rests_on(gone)))
                    );
                }
            } else {
                // A placement can spoil a uniqueness pattern that a master puzzle's rating relied on.
                assert_eq!(puzzle.level().difficulty, Difficulty::Master, "{board}");
            }
            let target = advice.target().unwrap();
            board[target.cell] = Some(target.digit);
        }
        assert_eq!(board, *puzzle.solution());
    };
    LEVELS.iter().for_each(|level| {
        generated(level, count_for(level, [sized(10, 200), sized(4, 200), sized(1, 20)])).par_iter().for_each(follow)
    });
}

/// Sudoku Explainer's rating and ours, for puzzles whose steps have all been checked.
fn ratings(variant: Variant, name: &str) -> Vec<(Rating, Option<Rating>)> {
    let rate = |line: &String| {
        let words: Vec<&str> = line.split_whitespace().rev().collect();
        let puzzle = puzzle(variant, words[1]);
        check(&puzzle);
        (Rating(words[0].replace('.', "").parse().unwrap()), puzzle.rating())
    };
    sample_of(name, 300).par_iter().map(rate).collect()
}

#[test]
fn steps_on_rated_collections_are_sound_and_the_ratings_agree_with_sudoku_explainer() {
    let classic = ratings(Variant::Classic, "rated/exchange.txt");
    for (highest, tolerance, percent) in [(44, 0, 98), (64, 2, 95), (90, 3, 90)] {
        let pairs: Vec<_> = classic.iter().filter(|(theirs, _)| theirs.0 <= highest).collect();
        assert_checked(pairs.len(), 50);
        let agreeing =
            pairs.iter().filter(|(theirs, ours)| ours.is_some_and(|it| it.0.abs_diff(theirs.0) <= tolerance));
        assert!(agreeing.count() * 100 >= pairs.len() * percent, "up to {highest}");
    }
    let diagonal = ratings(Variant::Diagonal, "rated/diagonal.txt");
    assert_checked(diagonal.len(), 300);
    let agreeing = diagonal.iter().filter(|&&(theirs, ours)| Difficulty::of(Some(theirs)) == Difficulty::of(ours));
    assert!(agreeing.count() * 100 >= diagonal.len() * 95);
}
