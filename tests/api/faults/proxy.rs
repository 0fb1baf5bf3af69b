//! A TCP proxy on loopback that drops requests, drops replies and stalls.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use rand::prelude::*;

pub struct Proxy {
    pub port: u16,
    state: Arc<State>,
}

struct State {
    /// The share of chunks that meet a fault.
    share: f64,
    longest_stall: Duration,
    faults: AtomicUsize,
    is_faulty: AtomicBool,
    is_closed: AtomicBool,
}

impl Proxy {
    /// It behaves until told otherwise.
    pub fn to(upstream: u16, share: f64, longest_stall: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = State { share, longest_stall, faults: 0.into(), is_faulty: false.into(), is_closed: false.into() };
        let proxy = Self { port: listener.local_addr().unwrap().port(), state: Arc::new(state) };
        let state = Arc::clone(&proxy.state);
        thread::spawn(move || {
            for (caller, number) in
                listener.incoming().flatten().take_while(|_| !state.is_closed.load(Relaxed)).zip(0..)
            {
                let Ok(server) = TcpStream::connect(("127.0.0.1", upstream)) else { continue };
                for (from, to, seed) in [(&caller, &server, 2 * number), (&server, &caller, 2 * number + 1)] {
                    let (state, from, to) = (Arc::clone(&state), from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || state.carry(from, to, &mut StdRng::seed_from_u64(seed)));
                }
            }
        });
        proxy
    }

    pub fn set_faulty(&self, is_faulty: bool) {
        self.state.is_faulty.store(is_faulty, Relaxed);
    }

    pub fn faults(&self) -> usize {
        self.state.faults.load(Relaxed)
    }
}

impl State {
    fn carry(&self, mut from: TcpStream, mut to: TcpStream, rng: &mut StdRng) {
        let (mut chunk, _) = ([0; 16 << 10], to.set_nodelay(true));
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            if self.is_faulty.load(Relaxed) && rng.random_bool(self.share) {
                self.faults.fetch_add(1, Relaxed);
                if rng.random_bool(0.9) {
                    break;
                }
                thread::sleep(self.longest_stall.mul_f64(rng.random()));
            }
            if to.write_all(&chunk[..length]).is_err() {
                break;
            }
        }
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.is_closed.store(true, Relaxed);
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}
