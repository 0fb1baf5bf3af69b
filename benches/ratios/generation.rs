//! Puzzles a second on one core, for whole processes.

use std::process::Command;

use ninefold::sudoku::{Difficulty, LEVELS, LevelKey, Variant};

use crate::measure::{alternate, lines_per_second, ninefold};

pub fn run() {
    for level in LEVELS {
        let LevelKey { variant, size, difficulty } = level.key;
        let [rate] = alternate([&mut ours(level.key)]);
        println!("{} {size}×{size} {}: {rate:.0} a second", variant.id(), difficulty.id());
    }
    let hard = LevelKey { variant: Variant::Classic, size: 9, difficulty: Difficulty::Hard };
    let [rate, peer] = alternate([&mut ours(hard), &mut qqwing]);
    println!("classic hard against qqwing intermediate: {rate:.0} / {peer:.0} = {:.1}×", rate / peer);
}

/// Sized by a short trial to take about half a second.
fn ours(level: LevelKey) -> impl FnMut() -> f64 {
    let rate = move |count: usize| {
        let mut command = ninefold();
        command.args([
            "generate",
            "--threads",
            "1",
            "--variant",
            level.variant.id(),
            "--difficulty",
            level.difficulty.id(),
        ]);
        lines_per_second(command.args(["--size", &level.size.to_string(), "--count", &count.to_string()]), count)
    };
    let count = (rate(10) as usize / 2).max(10);
    move || rate(count)
}

fn qqwing() -> f64 {
    lines_per_second(
        Command::new("qqwing").args(["--generate", "50", "--difficulty", "intermediate", "--one-line"]),
        50,
    )
}
