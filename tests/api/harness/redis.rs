use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{free_port, signal};
use crate::common::say_skipped;

/// A real redis-server on loopback: a node that syncs every write, or a sentinel.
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
        let fixed = ["--save", "", "--appendonly", "yes", "--appendfsync", "always", "--repl-diskless-sync-delay", "0"];
        Self::with_config("", &[&fixed, arguments].concat())
    }

    pub fn with_config(config: &str, arguments: &[&str]) -> Option<Self> {
        static NOTICE: Once = Once::new();
        if std::env::var_os("TEST_REDIS_SERVER").is_none() && Command::new(program()).arg("--version").output().is_err()
        {
            NOTICE.call_once(|| {
                say_skipped("all runs against Redis; redis-server is not installed, and scripts/test installs it")
            });
            return None;
        }
        let on_a_free_port = || {
            let (folder, arguments) = (TempDir::new().unwrap(), arguments.iter().map(|&it| it.to_owned()).collect());
            std::fs::write(folder.path().join("config"), config).unwrap();
            Self { port: free_port(), arguments, child: Mutex::default(), folder }
        };
        // Another program may take the port between the look and the start.
        Some(std::iter::repeat_with(on_a_free_port).take(10).find(Self::launch).expect("redis-server does not start"))
    }

    fn launch(&self) -> bool {
        let log = self.folder.path().join("log");
        std::fs::write(&log, "").unwrap();
        let mut command = Command::new(program());
        command.args(["./config", "--bind", "127.0.0.1", "--port", &self.port.to_string(), "--logfile", "log"]);
        command.args(&self.arguments).current_dir(self.folder.path()).stdout(Stdio::null());
        let mut child = self.child.lock().unwrap();
        let (child, start) = (child.insert(command.spawn().unwrap()), Instant::now());
        while child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(60) {
            let logged = std::fs::read_to_string(&log).unwrap();
            if logged.contains("Ready to accept connections") || logged.contains("Sentinel ID is") {
                return true;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        false
    }

    /// Waits until it has all of the master's data, and the master knows that.
    pub fn follow(&self, master: &Self) {
        self.run::<()>(&["REPLICAOF", "127.0.0.1", &master.port.to_string()]);
        let is_online = format!("port={},state=online", self.port);
        super::until(|| self.info_has("master_link_status:up") && master.info_has(&is_online));
    }

    pub fn argument(&self, name: &str) -> Option<&str> {
        self.arguments.windows(2).find(|pair| pair[0] == name).map(|pair| &*pair[1])
    }

    pub fn host(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    pub fn url(&self) -> String {
        let password = self.argument("--requirepass").map(|password| format!(":{password}@"));
        format!("redis://{}{}", password.unwrap_or_default(), self.host())
    }

    fn try_connect(&self) -> redis::RedisResult<redis::Connection> {
        redis::Client::open(self.url())?.get_connection()
    }

    pub fn connect(&self) -> redis::Connection {
        self.try_connect().unwrap()
    }

    #[track_caller]
    pub fn run<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        redis::cmd(words[0]).arg(&words[1..]).query(&mut self.connect()).unwrap()
    }

    fn info(&self, sections: &[&str]) -> String {
        // A sentinel that changes a node's role drops its clients, this one too.
        let ask = || redis::cmd("INFO").arg(sections).query(&mut self.try_connect()?);
        ask().or_else(|_| ask()).or_else(|_| ask()).unwrap()
    }

    pub fn info_has(&self, line: &str) -> bool {
        self.info(&[]).contains(line)
    }

    /// The number that follows `name` in `INFO all`; 0 if it is not there.
    pub fn figure(&self, name: &str) -> u64 {
        let info = self.info(&["all"]);
        let rest = info.lines().find_map(|line| line.strip_prefix(name));
        rest.map_or(0, |rest| rest.split(',').next().unwrap().parse().unwrap())
    }

    pub fn signal(&self, name: &str) {
        signal(self.child.lock().unwrap().as_ref().unwrap(), name);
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
