//! What the review of a game costs, over HTTP on a server that is otherwise idle.

use serde_json::{Value, json};

use crate::http::{Connection, path_of};
use crate::measure::seconds;
use crate::server::Server;

const GAMES: usize = 100;

pub fn run() {
    let server = Server::start(&[]);
    let mut player = Connection::as_new_player(&server.address);
    for difficulty in ["hard", "master"] {
        for (way, is_honest) in [("along the walkthrough", true), ("in reading order", false)] {
            let paths = Vec::from_iter((0..GAMES).map(|_| finished_game(&mut player, difficulty, is_honest)));
            server.wait_until_idle();
            let mut review = |path: &String| seconds(|| assert_eq!(player.get(path)["complete"], true)) * 1000.0;
            let mut times = Vec::from_iter(paths.iter().map(&mut review));
            times.sort_by(f64::total_cmp);
            let (median, most) = (times[GAMES / 2], times[GAMES - 1]);
            println!("a {difficulty} game that was solved {way}: median {median:.1} ms, at most {most:.0} ms");
        }
    }
}

/// Gives the path of its review.
fn finished_game(player: &mut Connection, difficulty: &str, is_honest: bool) -> String {
    let game = player.post("/v1/games", &json!({"difficulty": difficulty}));
    let moves = if is_honest {
        let walkthrough = player.get(&format!("/v1/puzzles/{}/walkthrough", game["puzzle"]["code"].as_str().unwrap()));
        let placed = walkthrough["steps"].as_array().unwrap().iter().map(|step| step["placements"][0].clone());
        placed.filter(Value::is_object).collect()
    } else {
        player.winning_moves(&game)
    };
    player.post(&path_of(&game, "moves/batch"), &json!({"moves": moves}));
    path_of(&game, "review")
}
