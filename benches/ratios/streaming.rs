//! What ten times the lines cost `ninefold solve`.

use std::process::Stdio;
use std::time::Duration;

use crate::measure::{alternate, ninefold, seconds};
use crate::server::memory_mib;

pub fn run() {
    let (folder, puzzles) =
        (tempfile::tempdir().unwrap(), ninefold().args(["generate", "--count", "1000"]).output().unwrap().stdout);
    let mut peaks = [0.0; 2];
    let [small, large] = peaks.each_mut();
    let solve = |thousands: usize, peak: &mut f64| {
        let file = folder.path().join("puzzles");
        std::fs::write(&file, puzzles.repeat(thousands)).unwrap();
        seconds(|| {
            let mut child = ninefold().arg("solve").arg(&file).stdout(Stdio::null()).spawn().unwrap();
            while let Some(mib) = memory_mib(&child, "VmHWM") {
                *peak = mib;
                std::thread::sleep(Duration::from_millis(5));
            }
            assert!(child.wait().unwrap().success());
        })
    };
    let [short, long] = alternate([&mut || solve(100, small), &mut || solve(1000, large)]);
    println!(
        "1,000,000 lines against 100,000: {:.1}× the time ({long:.1} s), {:.1} MiB against {:.1}",
        long / short,
        peaks[1],
        peaks[0]
    );
}
