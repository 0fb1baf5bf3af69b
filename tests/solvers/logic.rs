use ninefold::sudoku::logic::{self, Step};
use ninefold::sudoku::{Budget, LEVELS, Puzzle};

use crate::common::sized;
use crate::generated;

fn assert_sound(puzzle: &Puzzle, steps: &[Step]) {
    let is_true = |candidate: &logic::Candidate| puzzle.solution()[candidate.cell] == Some(candidate.digit);
    for step in steps {
        assert!(
            step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true),
            "{}: {step:?}",
            puzzle.givens()
        );
        assert_ne!(step.placement.is_some(), !step.eliminations.is_empty(), "{step:?}");
    }
}

#[test]
fn generated_puzzles_are_solved_by_sound_steps_whose_hardest_is_the_rating() {
    for puzzle in LEVELS.iter().flat_map(|level| generated(level, sized(40, 2000))) {
        let walkthrough = logic::walkthrough(puzzle.layout(), puzzle.givens(), &mut Budget::for_request());
        assert!(walkthrough.solved);
        assert_sound(&puzzle, &walkthrough.steps);
        assert_eq!(walkthrough.steps.iter().map(|step| step.rating).max(), puzzle.rating());
    }
}
