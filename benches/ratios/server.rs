//! The processes that are measured. Each has a folder of its own, and ends when it is dropped.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::measure::ninefold;

pub struct Server {
    /// `HOST:PORT`.
    pub address: String,
    pub metrics_address: String,
    pub folder: TempDir,
    child: Child,
}

impl Server {
    /// A release build on SQLite, unless the flags say otherwise. It logs each request, as by default, and waits for no
    /// disk, as its Redis does not.
    pub fn start(flags: &[&str]) -> Self {
        Self::spawn(
            ninefold()
                .env("NINEFOLD_DURABILITY", "relaxed")
                .args(["--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0", "--rate-limit", "off"])
                .args(flags),
        )
    }

    /// With rate limits, and callers who say which address they are from.
    pub fn with_limits(redis: &Self) -> Self {
        Self::spawn(ninefold().env("NINEFOLD_DURABILITY", "relaxed").args([
            "--listen",
            "127.0.0.1:0",
            "--trusted-proxies",
            "127.0.0.1",
            "--store",
            &redis.redis_url(),
        ]))
    }

    /// On `redis`, or on SQLite without one.
    pub fn on(redis: Option<&Self>) -> Self {
        redis.map_or_else(|| Self::start(&[]), |redis| Self::start(&["--store", &redis.redis_url()]))
    }

    /// For a program whose first line has its links, that of its metrics last.
    pub fn spawn(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let mut child = command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let hosts: Vec<&str> =
            line.split_whitespace().filter_map(|word| word.strip_prefix("http://")?.split('/').next()).collect();
        Self { address: hosts[0].into(), metrics_address: hosts[hosts.len() - 1].into(), folder, child }
    }

    /// Without persistence, whose cost would be the same for all contestants and hide their own.
    pub fn redis() -> Self {
        Self::redis_with(&[])
    }

    pub fn redis_with(settings: &[&str]) -> Self {
        let (address, folder) =
            (TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap(), TempDir::new().unwrap());
        let mut command = Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--port", &address.port().to_string(), "--save", ""]).args(settings);
        let mut child = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        while TcpStream::connect(address).is_err() {
            assert!(child.try_wait().unwrap().is_none(), "redis-server does not start");
        }
        Self { address: address.to_string(), metrics_address: String::new(), folder, child }
    }

    pub fn port(&self) -> u16 {
        self.address.rsplit(':').next().unwrap().parse().unwrap()
    }

    pub fn redis_url(&self) -> String {
        format!("redis://{}", self.address)
    }

    pub fn ask_redis<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        let mut connection = redis::Client::open(self.redis_url()).unwrap().get_connection().unwrap();
        redis::cmd(words[0]).arg(&words[1..]).query(&mut connection).unwrap()
    }

    pub fn resident_mib(&self) -> f64 {
        memory_mib(&self.child, "VmRSS").expect("this benchmark needs Linux")
    }

    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.split_whitespace().skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// From SIGTERM to its exit.
    pub fn seconds_to_stop(mut self) -> f64 {
        kill_process(Pid::from_child(&self.child), Signal::TERM).unwrap();
        crate::measure::seconds(|| assert!(self.child.wait().unwrap().success()))
    }

    /// Says how many seconds it waited.
    pub fn wait_until_idle(&self) -> usize {
        (0..300).take_while(|_| self.cpu_share_over(1) > 0.05).count()
    }

    pub fn cpu_share_over(&self, seconds: u64) -> f64 {
        let before = self.cpu_seconds();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        (self.cpu_seconds() - before) / seconds as f64
    }
}

pub fn memory_mib(child: &Child, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    Some(status.lines().find(|line| line.starts_with(field))?.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Runs a program to its end.
pub fn seconds_and_peak(command: &mut Command, peak_mib: &mut f64) -> f64 {
    crate::measure::seconds(|| {
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while let Some(mib) = memory_mib(&child, "VmHWM") {
            *peak_mib = mib;
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success());
    })
}
