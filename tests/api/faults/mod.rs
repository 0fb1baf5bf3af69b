//! The fault run: two servers, fifty bots, some rooms, tournaments and a reader of the feed on a bad network, while things are killed.

mod backups;
mod bot;
mod studio;
mod table;
mod tournament;

use std::fs::File;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use rand::prelude::*;

use self::bot::{Bot, Fault, FaultKind, Habit, Progress};
use self::table::{Evening, Table};
use crate::common::sized;
use crate::harness::*;

const BOTS: u64 = 50;
const BOTS_THAT_NEVER_RETRY: u64 = 8;
const TABLES: usize = 4;
const IDLE_PLAYERS: usize = 200;

struct Run<'a> {
    store: &'a str,
    /// The way to the store for the backups that are taken throughout. The controls take none, and have no rooms or feed.
    backed_up: Option<&'a str>,
    flags: &'a [&'a str],
    habit: Habit,
    /// What a control expects to go wrong.
    sought: Option<FaultKind>,
    /// What happens to the store in each round, besides the death of a server.
    upset: &'a (dyn Fn(usize) + Sync),
}

/// Lets the bots go home when the test fails, too.
struct EndOnDrop<'a>(&'a Progress);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}

impl<'a> Run<'a> {
    fn on(store: &'a str) -> Self {
        Self { store, backed_up: Some(store), flags: &[], habit: Habit::RetriesWithKeys, sought: None, upset: &|_| {} }
    }

    fn serve(&self, port: u16, log: &File) -> Process {
        let flags = ["--listen", &format!("127.0.0.1:{port}")];
        Process::spawn(serving(self.store).args(flags).args(self.flags).stderr(log.try_clone().unwrap()))
    }

    /// Fails with the first action that was lost or doubled.
    fn play(&self, store_proxy: Option<&Proxy>) -> Result<(), Fault> {
        let (ports, progress) = ([free_port(), free_port()], &Progress { sought: self.sought, ..Progress::default() });
        let log = tempfile::NamedTempFile::new().unwrap();
        let new_key = |store: &str, command: &str, app: &str| {
            let made = output_of(&["apps", command, app, "--json", "--store", store]);
            output_of(&["apps", "set", app, "--min-ranked-ms-per-cell", "0", "--store", store]);
            Client::new("").with_token(serde_json::from_str::<Value>(&made).unwrap()["key"].as_str().unwrap())
        };
        let key = self.backed_up.map(|store| new_key(store, "add-key", "default"));
        let cup_key = self.backed_up.map(|store| new_key(store, "create", "cups"));
        let mut servers = ports.map(|port| Some(self.serve(port, log.as_file())));
        let (cup_puzzles, mut tournaments) = (small_puzzles(servers[0].as_ref().unwrap(), 3), Vec::new());
        let idle = |_| servers[0].as_ref().unwrap().post("/v1/players", json!({})).expect(201);
        (0..IDLE_PLAYERS).map(idle).for_each(|player| progress.note_player(&player));
        let proxies = ports.map(|port| Proxy::to(port, 0.04, Duration::from_millis(500)));
        let set_faulty = |is_faulty| proxies.iter().chain(store_proxy).for_each(|proxy| proxy.set_faulty(is_faulty));
        let bot = |number: u64| {
            let (habit, ports) = if number < BOTS {
                (self.habit, proxies.each_ref().map(|it| it.port))
            } else {
                (Habit::NeverRetries, ports)
            };
            let servers = ports.iter().map(|port| Client::new(&format!("http://127.0.0.1:{port}"))).collect();
            Bot { servers, habit, rng: StdRng::seed_from_u64(number), progress }
        };
        let (rounds, actions_a_round) = (sized(4, 100), 1000);
        let (mut evenings, mut studio, mut last_kill) = (Vec::new(), None, Instant::now());
        let table = &Table {
            servers: proxies.iter().map(|it| Client::new(&format!("http://127.0.0.1:{}", it.port))).collect(),
            progress,
        };
        let careers = thread::scope(|scope| {
            let tables = (0..TABLES).filter(|_| self.backed_up.is_some());
            let tables: Vec<_> = tables.map(|number| scope.spawn(move || table.play(number))).collect();
            let bots: Vec<_> =
                (0..BOTS + BOTS_THAT_NEVER_RETRY).map(bot).map(|bot| scope.spawn(|| bot.play())).collect();
            let followers =
                key.as_ref().map(|key| (scope.spawn(|| table.follow_feed(key)), scope.spawn(|| table.walk_away())));
            let organiser = cup_key.as_ref().map(|key| scope.spawn(|| table.hold_tournaments(key, &cup_puzzles)));
            let end = EndOnDrop(progress);
            let backups = self.backed_up.map(|store| scope.spawn(|| backups::take_throughout(store, progress)));
            for round in (0..rounds).take_while(|_| !progress.is_over.load(Relaxed)) {
                set_faulty(true);
                let goal = progress.actions.load(Relaxed) + actions_a_round;
                until(|| progress.actions.load(Relaxed) >= goal || progress.is_over.load(Relaxed));
                (self.upset)(round);
                // A server that cannot reach its store refuses to start.
                store_proxy.inspect(|proxy| proxy.set_faulty(false));
                (servers[round % 2], last_kill) = (None, Instant::now());
                servers[round % 2] = Some(self.serve(ports[round % 2], log.as_file()));
            }
            let goal = progress.actions.load(Relaxed) + actions_a_round / 2;
            until(|| progress.actions.load(Relaxed) >= goal || progress.is_over.load(Relaxed));
            set_faulty(false);
            drop(end);
            backups.into_iter().for_each(|backups| backups.join().unwrap());
            evenings.extend(tables.into_iter().map(|table| table.join().unwrap()));
            tournaments.extend(organiser.into_iter().flat_map(|organiser| organiser.join().unwrap()));
            studio = followers.map(|(reader, walkers)| (reader.join().unwrap(), walkers.join().unwrap()));
            let mut outcomes: Vec<_> = bots.into_iter().map(|bot| bot.join().unwrap()).collect();
            // One cause shows in several ways, and the clearest of them is reported.
            outcomes.sort_by_key(|outcome| outcome.as_ref().is_err_and(|fault| fault.kind == FaultKind::Other));
            outcomes.into_iter().collect::<Result<Vec<_>, _>>()
        })?;
        // A retry would hide a panic.
        let logged = std::fs::read_to_string(log.path()).unwrap();
        assert_eq!(logged.lines().find(|line| line.contains("panicked")), None);
        let fresh = Process::serve(self.store);
        if let Some(key) = cup_key.map(|key| key.at(&fresh)) {
            let since = Instant::now();
            tournaments.iter().for_each(|tournament| tournament.check(&key, since));
            let mut feed = key.feed();
            until(|| {
                types_of(feed.catch_up()).iter().filter(|&&kind| kind == "collection.closed").count()
                    == tournaments.len()
            });
            println!("{} tournaments", tournaments.len());
        }
        if let Some((mut reader, left)) = studio {
            reader.key = reader.key.at(&fresh);
            left.check(&mut reader, last_kill);
            studio::check_feed(&mut reader, &progress.players.lock().unwrap());
        }
        careers.iter().flatten().try_for_each(|career| career.check(&fresh))?;
        let (rooms, resumptions): (usize, usize) =
            (evenings.iter().map(Evening::rooms).sum(), evenings.iter().map(|it| it.resumptions).sum());
        evenings.into_iter().for_each(|evening| evening.check(&fresh));
        println!("{rooms} rooms, {resumptions} streams resumed");
        assert!(self.backed_up.is_none() || (rooms >= TABLES && resumptions >= 10));

        let faults: usize = proxies.iter().chain(store_proxy).map(Proxy::faults).sum();
        let (actions, replays) = (progress.actions.load(Relaxed), progress.replays.load(Relaxed));
        println!(
            "{actions} actions, {faults} network faults, {rounds} kills, {replays} replies lost after their commit"
        );
        assert!(faults >= 100 && replays >= 100 && careers.iter().flatten().count() >= BOTS as usize);
        Ok(())
    }

    /// For a control, which must fail in its own way.
    fn expect(self, sought: FaultKind) {
        let fault = Self { sought: Some(sought), backed_up: None, ..self }.play(None).unwrap_err();
        assert_eq!(fault.kind, sought, "{fault:?}");
    }
}

#[test]
fn nothing_is_lost_or_doubled_while_servers_and_redis_are_killed() {
    let Some(store) = TestStore::redis() else { return };
    let proxy = Proxy::to(store.nodes[0].port, 0.005, Duration::from_millis(1500));
    let url = format!("redis://127.0.0.1:{}", proxy.port);
    Run { upset: &|_| store.nodes[0].restart(), backed_up: Some(&store.url), ..Run::on(&url) }
        .play(Some(&proxy))
        .unwrap();
}

#[test]
fn nothing_is_lost_or_doubled_on_sqlite_with_kill_9() {
    Run::on(&TestStore::sqlite().url).play(None).unwrap();
}

#[test]
fn nothing_is_lost_or_doubled_while_a_cluster_is_resharded() {
    let Some(store) = has_time_for("the fault run on a cluster").then(TestStore::cluster).flatten() else { return };
    let upset = |round| (round..round + 2).for_each(|from| assert!((from..from + 3).any(|it| store.move_a_slot(it))));
    Run { upset: &upset, ..Run::on(&store.url) }.play(None).unwrap();
}

fn fail_over_now_and_then(store: &TestStore, round: usize) {
    match round % 25 {
        1 => store.fail_over(),
        2 => store.fail_over_as_planned(),
        _ => {}
    }
}

#[test]
fn nothing_is_lost_or_doubled_across_failovers() {
    let Some(store) = has_time_for("the fault run with failovers").then(TestStore::sentinel).flatten() else { return };
    Run { upset: &|round| fail_over_now_and_then(&store, round), ..Run::on(&store.url) }.play(None).unwrap();
}

#[test]
fn a_failover_loses_actions_under_relaxed_durability() {
    let Some(store) = has_time_for("the control for failovers").then(TestStore::sentinel).flatten() else { return };
    let upset = |round| {
        if round == 1 {
            store.fail_over()
        }
    };
    Run { flags: &["--durability", "relaxed"], upset: &upset, ..Run::on(&store.url) }.expect(FaultKind::Lost);
}

#[test]
fn retries_double_actions_without_idempotency_keys() {
    Run { habit: Habit::RetriesWithoutKeys, ..Run::on(&TestStore::sqlite().url) }.expect(FaultKind::Doubled);
}
