//! Log lines go to standard error in batches, so that a request does not pay for a write of its own.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use env_logger::{Builder, Env, Target};

/// A killed process loses the lines of this long.
const GATHER_FOR: Duration = Duration::from_millis(10);
/// Beyond this a request writes by itself, so that a slow reader cannot fill the memory.
const MOST_BYTES: usize = 1 << 20;

static WAITING: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub fn start() {
    let mut logger = Builder::from_env(Env::default().default_filter_or("warn,ninefold=info"));
    logger.format_indent(None);
    let write_for_ever = || {
        loop {
            thread::park();
            thread::sleep(GATHER_FOR);
            flush();
        }
    };
    if let Ok(writer) = thread::Builder::new().name("log".into()).spawn(write_for_ever) {
        logger.target(Target::Pipe(Box::new(Batches(writer.thread().clone()))));
    }
    logger.init();
}

pub fn flush() {
    let mut stderr = io::stderr().lock();
    let lines = std::mem::take(&mut *WAITING.lock().unwrap_or_else(PoisonError::into_inner));
    // There is nowhere to report that the log is closed.
    let _ = stderr.write_all(&lines);
}

struct Batches(Thread);

impl Write for Batches {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner);
        let before = waiting.len();
        waiting.extend_from_slice(line);
        drop(waiting);
        match before {
            0 => self.0.unpark(),
            MOST_BYTES.. => flush(),
            _ => {}
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
