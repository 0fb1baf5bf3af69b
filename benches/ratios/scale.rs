//! What ten times the data costs. Each figure is the time with the large store over that with the small.

use engine::{Difficulty, LevelKey, Variant};
use jiff::{SignedDuration, Timestamp};
use ninefold::daily::daily_board;
use ninefold::leaderboards::posting;
use ninefold::players::ACCOUNT;
use ninefold::store::{self, Commit, Leaderboard, LeaderboardEntry, Put};
use play::ids::{AppId, PlayerId};
use play::{DailyKey, Score};
use serde_json::json;

use crate::apps::rank_any_time;
use crate::http::{Connection, path_of};
use crate::load::Player;
use crate::measure::{median, seconds};
use crate::server::Server;

/// Request by request in turn, and the median of each side.
pub fn ratio<T>([small, large]: &mut [T; 2], request: impl Fn(&mut T)) -> f64 {
    let (small, large) = (0..3000).map(|_| (seconds(|| request(small)), seconds(|| request(large)))).unzip();
    median(large) / median(small)
}

pub fn on_both_stores(measure: impl Fn(&str, [(Server, String); 2])) {
    let redises = [Server::redis(), Server::redis()];
    measure("Redis", redises.each_ref().map(|redis| (Server::on(Some(redis)), redis.redis_url())));
    measure(
        "SQLite",
        [(); 2].map(|()| Server::on(None)).map(|server| {
            let url = format!("sqlite:{}/ninefold.db", server.folder.path().display());
            (server, url)
        }),
    );
}

fn add_games(player: &mut Connection, count: usize) {
    (0..count).for_each(|_| _ = player.send("POST", "/v1/games", ""));
}

fn fill_with_games(server: &Server, games: usize) {
    let add_player = |_| add_games(&mut Connection::as_new_player(&server.address), 50);
    std::thread::scope(|scope| (0..20).for_each(|_| _ = scope.spawn(|| (0..games / 1000).for_each(add_player))));
}

pub fn games() {
    on_both_stores(|store, [(small, _), (large, _)]| {
        fill_with_games(&small, 10_000);
        fill_with_games(&large, 100_000);
        small.wait_until_idle();
        large.wait_until_idle();
        // Only now, so that no connection idles past the server's keep-alive.
        let mut players = [&small, &large].map(|server| {
            let mut player = Player::new(server);
            add_games(&mut player.connection, 30);
            player
        });
        let mut by_games = [10, 1000].map(|games| {
            let mut player = Player::new(&large);
            add_games(&mut player.connection, games - 1);
            player
        });
        small.wait_until_idle();
        large.wait_until_idle();
        let moves = ratio(&mut players, Player::make_move);
        let [list, statistics] = ["/v1/games", "/v1/me/statistics"]
            .map(|path| ratio(&mut players, |it| _ = it.connection.send("GET", path, "")));
        println!(
            "{store}, 100,000 games against 10,000: a move {moves:.2}×, a list {list:.2}×, statistics {statistics:.2}×"
        );
        println!(
            "{store}, a player with 1,000 games against one with 10: a move {:.2}×",
            ratio(&mut by_games, Player::make_move)
        );
    });
}

pub fn boards() {
    on_both_stores(|store, [small, large]| {
        let mut players =
            [(&small, 10_000), (&large, 100_000)].map(|((server, url), entries)| with_result(server, url, entries));
        let [page, rank] = ["", "?limit=1"]
            .map(|query| ratio(&mut players, |(player, path)| _ = player.send("GET", &format!("{path}{query}"), "")));
        println!(
            "{store}, 100,000 entries against 10,000: the first page with one's own rank {page:.2}×, the rank with one entry {rank:.2}×"
        );
    });
}

/// A player who has a result among so many more, nine in ten of them faster, and the path of that leaderboard.
pub fn with_result(server: &Server, url: &str, entries: usize) -> (Connection, String) {
    rank_any_time(server, url);
    let mut player = Connection::as_new_player(&server.address);
    let game = player.post("/v1/games", &json!({"daily_date": "today"}));
    server.wait_until_idle();
    player.winning_moves(&game).iter().for_each(|next| _ = player.post(&path_of(&game, "moves"), next));
    let date = game["daily_date"].as_str().unwrap();
    let path = format!("/v1/daily/{date}/leaderboard");
    let (id, own_ms) = (player.get("/v1/me")["id"].take(), player.get(&path)["me"]["elapsed_ms"].as_u64().unwrap());
    let level = LevelKey { variant: Variant::Classic, size: 9, difficulty: Difficulty::Easy };
    let daily = DailyKey { date: date.parse().unwrap(), level };
    let entry = |player| {
        let (elapsed_ms, finished_at) = (rand::random_range(0..=own_ms as u32 * 10 / 9), Timestamp::now());
        (
            daily_board(AppId::default(), daily),
            LeaderboardEntry::of(player, Score { elapsed_ms, finished_at, mistakes: 0 }),
        )
    };
    add_rivals(url, id.as_str().unwrap(), entries, entry);
    assert_eq!(player.get(&path)["total"], entries + 1);
    (player, path)
}

/// Adds so many copies of the player `model`, each with an `entry` on a leaderboard.
pub fn add_rivals(url: &str, model: &str, count: usize, entry: impl Fn(PlayerId) -> (Leaderboard, LeaderboardEntry)) {
    actix_web::rt::System::new().block_on(async {
        let (store, now) =
            (store::open(&url.parse().unwrap(), store::Safety::READING).await.unwrap(), Timestamp::now());
        let (model, expires_at): (PlayerId, _) = (model.parse().unwrap(), now + SignedDuration::from_hours(24));
        let bytes = store.load(ACCOUNT.owner(model.0), &[ACCOUNT]).await.unwrap().remove(0).unwrap();
        for _ in 0..count / 100 {
            let commits = (0..100).flat_map(|_| {
                let (player, puts) =
                    (PlayerId(rand::random()), vec![Put { key: ACCOUNT, bytes: bytes.clone().into(), expires_at }]);
                let (board, entry) = entry(player);
                [Commit { puts, ..Commit::new(ACCOUNT.owner(player.0), now) }, posting(board, entry, expires_at, now)]
            });
            futures_util::future::try_join_all(commits.map(|commit| store.commit(commit))).await.unwrap();
        }
    });
}
