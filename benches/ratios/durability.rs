//! What it costs to sync every move before it is answered.

use crate::load::{Action, Player, drive, peak, series};
use crate::measure::alternate;
use crate::server::Server;

pub fn run() {
    let (syncing, forgetful) =
        (Server::redis_with(&["--appendonly", "yes", "--appendfsync", "always"]), Server::redis());
    let on = |redis: &Server, durability| Server::start(&["--store", &redis.redis_url(), "--durability", durability]);
    compare("Redis", &on(&syncing, "full"), &on(&forgetful, "relaxed"));
    compare("SQLite", &Server::start(&["--durability", "full"]), &Server::start(&["--durability", "relaxed"]));
}

fn compare(store: &str, full: &Server, relaxed: &Server) {
    let [mut players, mut relaxed_players] = [full, relaxed].map(Player::many);
    full.wait_until_idle();
    relaxed.wait_until_idle();
    let counts = || {
        [r#"store_duration_seconds_count{operation="commit"}"#, "sqlite_transactions_total"].map(|it| series(full, it))
    };
    let before = counts();
    let [synced, unsynced] = alternate([&mut || peak(full, &mut players), &mut || peak(relaxed, &mut relaxed_players)]);
    println!(
        "moves on {store}: {synced:.0} a second under full, {unsynced:.0} under relaxed = {:.0}%",
        100.0 * synced / unsynced
    );
    let [commits, syncs] = [0, 1].map(|index| counts()[index] - before[index]);
    if syncs > 0.0 {
        println!("  {:.1} commits to a sync, with {} connections", commits / syncs, players.len());
    }
    let alone = |players: &mut [Player]| drive(&mut players[..1], None, Action::Move).median_ms;
    let [synced, unsynced] = alternate([&mut || alone(&mut players), &mut || alone(&mut relaxed_players)]);
    println!("  a lone player's median move: {synced:.2} ms against {unsynced:.2} ms = {:.1}×", synced / unsynced);
}
