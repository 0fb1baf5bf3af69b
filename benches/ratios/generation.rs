//! Rated puzzles a second on one core, for whole processes. Each comes from a fresh solution grid.

use std::process::Command;

use engine::Difficulty::{Expert, Hard, Master, Medium};
use engine::Variant::{Classic, Diagonal, Jigsaw, Killer};
use engine::{LEVELS, LevelKey};

use crate::measure::{alternate, lines_per_second, ninefold};

const QQWING: &str = "qqwing intermediate";

pub fn every_level() {
    for level in LEVELS {
        let LevelKey { variant, size, difficulty } = level.key;
        let [rate] = alternate([&mut for_about(0.3, ours(level.key))]);
        println!("{} {size}×{size} {}: {rate:.0} a second", variant.id(), difficulty.id());
    }
}

/// Any other peer is Solo, by its name for the level.
pub fn against_peers() {
    for (variant, difficulty, peer) in [
        (Classic, Hard, QQWING),
        (Classic, Hard, "3x3di"),
        (Diagonal, Hard, QQWING),
        (Diagonal, Hard, "3x3xdi"),
        (Classic, Expert, "3x3de"),
        (Diagonal, Expert, "3x3xde"),
        (Classic, Master, QQWING),
        (Diagonal, Master, QQWING),
        (Jigsaw, Hard, "9jdi"),
        (Killer, Medium, "3x3kdb"),
        (Killer, Hard, "3x3kdi"),
    ] {
        let level = LevelKey { variant, size: 9, difficulty };
        let [rate, peer_rate] = alternate([&mut for_about(0.6, ours(level)), &mut for_about(1.0, theirs(peer))]);
        println!(
            "{} {} against {peer}: {rate:.0} / {peer_rate:.1} = {:.1}×",
            variant.id(),
            difficulty.id(),
            rate / peer_rate
        );
    }
}

pub fn symmetric() {
    let with = |mut command: Command, symmetry: &str| {
        command.args(["--symmetry", symmetry]);
        command
    };
    let (own, peer) = (ours(LevelKey { variant: Classic, size: 9, difficulty: Hard }), theirs(QQWING));
    for (symmetry, their_name) in [("half_turn", "rotate180"), ("quarter_turn", "rotate90"), ("mirror", "mirror")] {
        let [rate, peer_rate] = alternate([
            &mut for_about(0.6, |count| with(own(count), symmetry)),
            &mut for_about(1.0, |count| with(peer(count), their_name)),
        ]);
        println!("classic hard, {symmetry}: {rate:.0} / {peer_rate:.1} = {:.1}×", rate / peer_rate);
    }
}

pub fn with_constraints() {
    let mut peer = for_about(0.3, theirs(QQWING));
    for LevelKey { variant, difficulty, .. } in
        LEVELS.iter().map(|it| it.key).filter(|it| it.variant.has_own_constraints())
    {
        let [rate, peer_rate] =
            alternate([&mut for_about(0.2, ours(LevelKey { variant, size: 9, difficulty })), &mut peer]);
        println!("{} {}: {rate:.0} / {peer_rate:.1} = {:.1}×", variant.id(), difficulty.id(), rate / peer_rate);
    }
}

/// Sizes the run by a short trial.
fn for_about(seconds: f64, generator: impl Fn(&str) -> Command) -> impl FnMut() -> f64 {
    let rate = move |count: usize| lines_per_second(&mut generator(&count.to_string()), count);
    let count = ((rate(10) * seconds) as usize).max(10);
    move || rate(count)
}

fn ours(LevelKey { variant, size, difficulty }: LevelKey) -> impl Fn(&str) -> Command {
    move |count| {
        let mut command = ninefold();
        command.args(["generate", "--threads", "1", "--count", count, "--size", &size.to_string()]);
        command.args(["--variant", variant.id(), "--difficulty", difficulty.id()]);
        command
    }
}

fn theirs(peer: &str) -> impl Fn(&str) -> Command {
    move |count| {
        let mut command = Command::new(if peer == QQWING { "qqwing" } else { "sgt-solo" });
        command.args(["--generate", count]);
        if peer == QQWING {
            command.args(["--difficulty", "intermediate", "--one-line"]);
        } else {
            command.arg(format!("{peer}#{}", rand::random::<u32>()));
        }
        command
    }
}
