//! What reading a file costs `ninefold solve`.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use engine::{Budget, Variant, search};

use crate::collections::{givens, lines};
use crate::measure::{alternate, ninefold, seconds};
use crate::server::seconds_and_peak;

/// A format's name, the start of its file, what it makes of a line of 81 cells, and the end.
type Format = (&'static str, &'static str, fn(&str) -> String, &'static str);

const FORMATS: [Format; 4] = [
    ("lines", "", |cells| format!("{cells}\n"), ""),
    ("CSV", "id,puzzle,rating\n", |cells| format!("7,{cells},1.5\n"), ""),
    ("JSON", "[", |cells| format!("{},", rows(cells)), "[]]"),
    ("XML", "<opensudoku>\n", |cells| format!("<game data=\"{}\"/>\n", cells.replace('.', "0")), "</opensudoku>"),
];

fn rows(cells: &str) -> String {
    let values: Vec<u32> = cells.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    serde_json::to_string(&values.chunks(9).collect::<Vec<_>>()).unwrap()
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = String::from_utf8(ninefold().args(["generate", "--count", "1000"]).output().unwrap().stdout).unwrap();
    for (name, start, item, end) in FORMATS {
        let thousand: String = puzzles.lines().map(item).collect();
        let [small, large] = [100, 1000].map(|thousands| {
            let file = folder.path().join(thousands.to_string());
            std::fs::write(&file, [start, &thousand.repeat(thousands), end].concat()).unwrap();
            file
        });
        let answers = ninefold().arg("solve").arg(&small).output().unwrap().stdout;
        assert_eq!(answers.len(), 100_000 * 82, "{name} was not read whole");
        let (mut low, mut high) = (0.0, 0.0);
        let [short, long] = alternate([&mut || watch(&small, &mut low), &mut || watch(&large, &mut high)]);
        println!(
            "{name}, 1,000,000 puzzles against 100,000: {:.1}× the time ({long:.1} s), {high:.1} MiB against {low:.1}",
            long / short
        );
    }
    beside_solving(&folder.path().join("17_clue"));
}

/// The seconds that solving the file takes.
fn watch(file: &Path, peak_mib: &mut f64) -> f64 {
    seconds_and_peak(ninefold().arg("solve").arg(file), peak_mib)
}

fn beside_solving(file: &Path) {
    const PASSES: usize = 20;
    let lines = lines("classic/17_clue.txt");
    if lines.is_empty() {
        return;
    }
    std::fs::write(file, (lines.join("\n") + "\n").repeat(PASSES)).unwrap();
    let (layout, puzzles) = (Variant::Classic.layout(9).unwrap(), lines.iter().map(|line| givens(line)));
    let puzzles: Vec<_> = puzzles.collect();
    let solve = |givens| drop(black_box(search::solve(layout, givens, &mut Budget::for_request())));
    let command = |mut program: Command| {
        program.args(["solve", "--threads", "1"]).arg(file).stdout(Stdio::null());
        seconds(|| assert!(program.status().unwrap().success()))
    };
    let [solving, whole] =
        alternate([&mut || seconds(|| (0..PASSES).for_each(|_| puzzles.iter().for_each(solve))), &mut || {
            command(ninefold())
        }]);
    println!("17_clue: reading and printing take {:.2}× as long as solving", whole / solving - 1.0);
    if let Some(baseline) = std::env::var_os("BENCH_BASELINE") {
        let [ours, theirs] = alternate([&mut || command(ninefold()), &mut || command(Command::new(&baseline))]);
        println!("17_clue: the command takes {:.2}× the baseline's time", ours / theirs);
    }
}
