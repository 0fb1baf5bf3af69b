use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};

use super::Client;

pub fn ninefold() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

/// The real program, serving. Dropping it is `kill -9`.
pub struct Process {
    pub child: Child,
    client: Client,
}

impl Process {
    pub fn serve(store: &str) -> Self {
        Self::spawn(
            ninefold()
                .args(["serve", "--listen", "127.0.0.1:0", "--pool-depth", "1", "--store", store])
                .env("RUST_LOG", "error"),
        )
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let base = line.split_whitespace().find(|word| word.starts_with("http://")).expect("a start-up line");
        assert!(line.contains(&format!("{base}/docs")), "{line}");
        Self { client: Client::new(base), child }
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
