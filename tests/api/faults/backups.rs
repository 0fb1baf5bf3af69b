//! Backups that are taken while things go wrong. One may fail, but none may leave a player out.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::bot::Progress;
use crate::harness::*;

pub fn take_throughout(store: &str, progress: &Progress) {
    let (folder, mut whole, mut failed) = (tempfile::tempdir().unwrap(), 0, 0);
    let file = folder.path().join("backup");
    // A short run may have time for only one, so a few more are tried once the faults are over.
    let mut late_tries = 0..3;
    while !progress.is_over.load(Relaxed) || (whole == 0 && late_tries.next().is_some()) {
        let (players, start) = (progress.players.lock().unwrap().clone(), Instant::now());
        if ninefold().args(["backup", "--store", store]).arg(&file).output().unwrap().status.success() {
            let held = TestStore::restored_from(&file).players();
            assert_eq!(players.difference(&held).count(), 0, "a backup left players out");
            whole += 1;
        } else {
            failed += 1;
        }
        // The bots need the machine too.
        std::thread::sleep(start.elapsed().min(Duration::from_secs(1)));
    }
    println!("{whole} backups were whole, and {failed} failed");
    assert!(whole > 0);
}
