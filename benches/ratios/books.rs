//! What books cost, and what they cost others.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::Duration;

use serde_json::{Value, json};

use crate::http::{Connection, path_of};
use crate::measure::{alternate, ninefold, seconds};
use crate::server::{Server, seconds_and_peak};

const PUBLISHER: &str = "X-Forwarded-For: 198.51.100.1\r\n";

pub fn run() {
    let (folder, mut peaks) = (tempfile::TempDir::new().unwrap(), [0.0; 2]);
    let book = |count: &str, peak: &mut f64| {
        let flags = [
            "--count",
            count,
            "--difficulty",
            "hard",
            "--symmetry",
            "half_turn",
            "--play-url",
            "https://a.example/?p=",
        ];
        seconds_and_peak(ninefold().arg("book").arg(folder.path().join("book.pdf")).args(flags), peak)
    };
    let [small_peak, large_peak] = &mut peaks;
    let [small, large] = alternate([&mut || book("100", small_peak), &mut || book("1000", large_peak)]);
    println!(
        "100 in {small:.2} s and {:.0} MiB; 1,000 in {large:.2} s and {:.0} MiB: {:.1}×",
        peaks[0],
        peaks[1],
        large / small
    );

    let server = Server::start(&["--trusted-proxies", "127.0.0.1"]);
    server.wait_until_idle();
    beside_books(&server);
    after_leaving(&server);
}

fn publisher(server: &Server) -> Connection {
    let mut connection = Connection::new(&server.address, "");
    connection.headers = PUBLISHER.into();
    connection
}

fn hundred(variant: &str, difficulty: &str) -> Value {
    json!({"sections": [{"variant": variant, "difficulty": difficulty, "count": 100}]})
}

fn beside_books(server: &Server) {
    let mut player = Connection::as_new_player(&server.address);
    let game = player.post("/v1/games", &json!({}));
    let mut note = player.winning_moves(&game).remove(0);
    note["type"] = json!("toggle_note");
    for (name, method, route, body, count) in
        [("a move", "POST", "moves", note.to_string(), 1000), ("a PNG", "GET", "image.png", String::new(), 100)]
    {
        let player = std::cell::RefCell::new(&mut player);
        let p99 = |books: usize| {
            let is_over = &AtomicBool::new(false);
            scope(|scope| {
                for mut publisher in (0..books).map(|_| publisher(server)) {
                    scope.spawn(move || {
                        while !is_over.load(Relaxed) {
                            publisher.send("POST", "/v1/books", &hundred("classic", "easy").to_string());
                        }
                    });
                }
                let once = |_| {
                    sleep(Duration::from_millis(1));
                    seconds(|| _ = player.borrow_mut().send(method, &path_of(&game, route), &body))
                };
                let mut times: Vec<f64> = (0..count).map(once).collect();
                is_over.store(true, Relaxed);
                times.sort_by(f64::total_cmp);
                times[count * 99 / 100 - 1] * 1000.0
            })
        };
        let [quiet, busy] = alternate([&mut || p99(0), &mut || p99(8)]);
        println!("p99 of {name} beside 8 books at a time: {busy:.1} / {quiet:.1} ms = {:.1}×", busy / quiet);
    }
}

fn after_leaving(server: &Server) {
    server.wait_until_idle();
    let mut publisher = publisher(server);
    publisher.begin("POST", "/v1/books", &hundred("killer", "expert").to_string());
    let waiting = server.cpu_share_over(1);
    drop(publisher);
    sleep(Duration::from_millis(200));
    println!(
        "a slow book takes {waiting:.2} cores, and {:.2} from 0.2 s after its caller left",
        server.cpu_share_over(1)
    );
}
