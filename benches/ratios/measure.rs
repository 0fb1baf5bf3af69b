use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;

/// `BENCH_PROGRAM` names another build to measure, such as that of the last release.
pub fn ninefold() -> Command {
    Command::new(std::env::var_os("BENCH_PROGRAM").unwrap_or_else(|| env!("CARGO_BIN_EXE_ninefold").into()))
}

/// Lets the contestants take turns, so that a noisy moment hits them alike. Gives each one's median.
pub fn alternate<const COUNT: usize>(contestants: [&mut dyn FnMut() -> f64; COUNT]) -> [f64; COUNT] {
    let rounds = in_turns(ROUNDS, contestants);
    std::array::from_fn(|index| median(rounds.iter().map(|round| round[index]).collect()))
}

/// Each round's figures, in the order of the contestants.
pub fn in_turns<const COUNT: usize>(rounds: usize, mut contestants: [impl FnMut() -> f64; COUNT]) -> Vec<[f64; COUNT]> {
    (0..rounds).map(|_| contestants.each_mut().map(|measure| measure())).collect()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Runs a generator that prints `count` lines, and gives its puzzles a second.
pub fn lines_per_second(command: &mut Command, count: usize) -> f64 {
    let took = seconds(|| {
        let output = command.stderr(Stdio::inherit()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), count, "{command:?}");
    });
    count as f64 / took
}
