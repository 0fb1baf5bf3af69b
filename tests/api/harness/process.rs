use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::ops::Deref;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};

use super::Client;

pub fn ninefold() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

pub fn serving(store: &str) -> Command {
    let mut command = ninefold();
    command.args(["serve", "--pool-depth", "1", "--store", store]);
    command.env("NINEFOLD_LISTEN", "127.0.0.1:0").env("RUST_LOG", "error");
    command
}

/// Below the ports that the system gives to connections, so that it is still free after a restart.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let next = || 12_000 + (std::process::id() % 16) as u16 * 1000 + TAKEN.fetch_add(1, Ordering::Relaxed) % 4000;
    std::iter::repeat_with(next).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub fn signal(child: &Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
}

/// The real program, serving. Dropping it is `kill -9`.
pub struct Process {
    pub child: Child,
    pub start_up_line: String,
    client: Client,
}

impl Process {
    pub fn serve(store: &str) -> Self {
        Self::spawn(&mut serving(store))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let base = line.split_whitespace().find(|word| word.starts_with("http://")).expect("a start-up line");
        assert!(line.contains(&format!("{base}/docs")), "{line}");
        Self { client: Client::new(base), child, start_up_line: line }
    }
}

impl Deref for Process {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(target_os = "linux")]
impl Process {
    pub fn set_limit(&self, resource: rustix::process::Resource, current: Option<u64>) {
        use rustix::process::{Pid, Rlimit, getrlimit, prlimit};
        prlimit(Some(Pid::from_child(&self.child)), resource, Rlimit { current, ..getrlimit(resource) }).unwrap();
    }
}
