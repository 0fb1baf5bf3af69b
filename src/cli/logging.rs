//! Log lines go to standard error from a thread of their own, so that no request waits for their reader.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, Select, Sender, bounded};
use env_logger::{Builder, Env, Target};

use crate::metrics::DROPPED_LOG_LINES;

/// A killed process loses the lines of this long.
const GATHER_FOR: Duration = Duration::from_millis(10);
/// How long the program waits for the reader before it exits.
const LAST_WAIT: Duration = Duration::from_secs(1);

type Line = Vec<u8>;

/// A line that finds it full is dropped and counted.
static WAITING: LazyLock<(Sender<Line>, Receiver<Line>)> = LazyLock::new(|| bounded(1 << 14));

pub fn start() {
    let mut logger = Builder::from_env(Env::default().default_filter_or("warn,ninefold=info"));
    let write_for_ever = || {
        let (mut any_line, mut reported) = (Select::new(), 0);
        any_line.recv(&WAITING.1);
        loop {
            any_line.ready();
            thread::sleep(GATHER_FOR);
            write_waiting();
            if let dropped @ 1.. = DROPPED_LOG_LINES.get() - reported {
                reported += dropped;
                let _ = writeln!(
                    io::stderr(),
                    "{dropped} log lines were dropped here, because standard error was not read in time"
                );
            }
        }
    };
    if thread::Builder::new().name("log".into()).spawn(write_for_ever).is_ok() {
        logger.target(Target::Pipe(Box::new(ToLogThread)));
    }
    logger.format_indent(None).init();
}

/// The standard hook writes to standard error itself, and would wait for its reader.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log::error!("{}", panic.to_string().replace('\n', " "))));
}

pub fn flush() {
    let (done, wait) = bounded(1);
    if thread::Builder::new().spawn(move || done.send(write_waiting())).is_ok() {
        let _ = wait.recv_timeout(LAST_WAIT);
    }
}

/// Says whether that worked, though there is nowhere to report that the log is closed.
fn write_waiting() -> bool {
    io::stderr().lock().write_all(&Vec::from_iter(WAITING.1.try_iter()).concat()).is_ok()
}

struct ToLogThread;

impl Write for ToLogThread {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if WAITING.0.try_send(line.into()).is_err() {
            DROPPED_LOG_LINES.inc();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
