//! The native peer of `benches/sdk.js`. It runs each line `METHOD REQUEST` of its input, and prints the milliseconds.

use std::time::Instant;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let ((method, request), start) = (line.split_once(' ').unwrap_or_default(), Instant::now());
        let answer = sdk::call(method, "en", request.as_bytes());
        println!("{} {}", start.elapsed().as_secs_f64() * 1000.0, answer.unwrap_or_else(|problem| problem));
    }
}
