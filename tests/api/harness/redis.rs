use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::common::say_skipped;

/// A real redis-server on loopback, with append-only persistence.
pub struct Redis {
    pub port: u16,
    arguments: Vec<String>,
    child: Mutex<Option<Child>>,
    folder: TempDir,
}

fn program() -> String {
    std::env::var("TEST_REDIS_SERVER").unwrap_or_else(|_| "redis-server".into())
}

impl Redis {
    /// `None`, with a notice, if there is none to start and `TEST_REDIS_SERVER` does not insist.
    pub fn start(arguments: &[&str]) -> Option<Self> {
        static NOTICE: Once = Once::new();
        if std::env::var_os("TEST_REDIS_SERVER").is_none() && Command::new(program()).arg("--version").output().is_err()
        {
            NOTICE.call_once(|| {
                say_skipped("all runs against Redis; redis-server is not installed, and scripts/test installs it")
            });
            return None;
        }
        let on_a_free_port = || {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            let arguments = arguments.iter().map(|&argument| argument.to_owned()).collect();
            Self { port, arguments, child: Mutex::default(), folder: TempDir::new().unwrap() }
        };
        // Another test may take the port between the look and the start.
        Some(std::iter::repeat_with(on_a_free_port).take(10).find(Self::launch).expect("redis-server does not start"))
    }

    fn launch(&self) -> bool {
        let log = self.folder.path().join("log");
        std::fs::write(&log, "").unwrap();
        let mut command = Command::new(program());
        command.args(["--bind", "127.0.0.1", "--port", &self.port.to_string(), "--save", "", "--appendonly", "yes"]);
        command.args(["--logfile", "log"]).args(&self.arguments).current_dir(self.folder.path()).stdout(Stdio::null());
        let mut child = self.child.lock().unwrap();
        let (child, start) = (child.insert(command.spawn().unwrap()), Instant::now());
        while child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(60) {
            if std::fs::read_to_string(&log).unwrap().contains("Ready to accept connections") {
                return true;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        false
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn run<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        let mut connection = redis::Client::open(self.url()).unwrap().get_connection().unwrap();
        redis::cmd(words[0]).arg(&words[1..]).query(&mut connection).unwrap()
    }

    /// `kill -9`.
    pub fn kill(&self) {
        if let Some(mut child) = self.child.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    pub fn restart(&self) {
        self.kill();
        assert!(self.launch(), "redis-server does not start again");
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.kill();
    }
}
