use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::measure::ninefold;

/// A release server with its default settings, in a folder of its own.
pub struct Server {
    pub base: String,
    child: Child,
    _folder: TempDir,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let (folder, mut command) = (TempDir::new().unwrap(), ninefold());
        command.args(["--listen", "127.0.0.1:0"]).args(flags).current_dir(&folder);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let base = line.split_whitespace().find(|word| word.starts_with("http://")).unwrap().into();
        Self { base, child, _folder: folder }
    }

    pub fn resident_mib(&self) -> f64 {
        let status = self.read("status");
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }

    pub fn cpu_seconds(&self) -> f64 {
        self.read("stat").split_whitespace().skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).expect("this benchmark needs Linux")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
