//! A webhook's receiver on loopback, which can misbehave.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::time::Instant;

use serde_json::Value;

#[derive(Clone, PartialEq)]
pub enum Manner {
    Well,
    /// Answers nothing until the caller gives up.
    Hangs,
    /// Closes the connection without a word.
    HangsUp,
    Refuses,
    RedirectsTo(String),
    /// Answers with this status, and a body that never ends.
    Babbles(u16),
}

#[derive(Clone)]
pub struct Post {
    pub at: Instant,
    pub headers: BTreeMap<String, String>,
    pub body: String,
    pub was_taken: bool,
}

pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<(Manner, Vec<Post>)>>,
}

impl Receiver {
    pub fn start(manner: Manner) -> Self {
        let (listener, state) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new((manner, Vec::new()))));
        let (url, shared) = (format!("http://{}/hook", listener.local_addr().unwrap()), Arc::downgrade(&state));
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| shared.strong_count() > 0) {
                let shared = shared.clone();
                std::thread::spawn(move || answer(stream, &shared));
            }
        });
        Self { url, state }
    }

    pub fn behave(&self, manner: Manner) {
        self.state.lock().unwrap().0 = manner;
    }

    pub fn posts(&self) -> Vec<Post> {
        self.state.lock().unwrap().1.clone()
    }

    /// Those of the posts that it answered with a 2xx.
    pub fn events(&self) -> Vec<Value> {
        self.posts().iter().filter(|post| post.was_taken).flat_map(Post::events).collect()
    }
}

impl Post {
    pub fn events(&self) -> Vec<Value> {
        serde_json::from_value(serde_json::from_str::<Value>(&self.body).unwrap()["items"].take()).unwrap()
    }
}

fn answer(mut stream: TcpStream, state: &Weak<Mutex<(Manner, Vec<Post>)>>) -> Option<()> {
    let mut reader = BufReader::new(stream.try_clone().ok()?);
    let head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let headers: BTreeMap<String, String> = head
        .filter_map(|line| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into())))
        .collect();
    let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).ok()?;
    let manner = {
        let state = state.upgrade()?;
        let (manner, posts) = &mut *state.lock().unwrap();
        let was_taken = matches!(manner, Manner::Well | Manner::Babbles(200));
        posts.push(Post { at: Instant::now(), headers, body: String::from_utf8(body).unwrap(), was_taken });
        manner.clone()
    };
    let mut say = |head: String| write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").ok();
    match manner {
        Manner::Well => say("204 No Content".into()),
        Manner::Hangs => reader.read_to_end(&mut Vec::new()).ok().map(drop),
        Manner::HangsUp => None,
        Manner::Refuses => say("500 Broken".into()),
        Manner::RedirectsTo(url) => say(format!("302 Found\r\nLocation: {url}")),
        Manner::Babbles(status) => {
            say(format!("{status} Endless"))?;
            // Far more than a server could hold unnoticed.
            (0..32_768).try_for_each(|_| stream.write_all(&[b'x'; 64 << 10]).ok())
        }
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        self.state = Arc::new(Mutex::new((Manner::Well, Vec::new())));
        let _ = TcpStream::connect(self.url.trim_start_matches("http://").trim_end_matches("/hook"));
    }
}
