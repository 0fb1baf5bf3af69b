//! What every store must do, whatever it is made of.

use std::collections::HashSet;

use engine::{LEVELS, Variant};
use jiff::{SignedDuration, Timestamp};
use ninefold::daily::daily_board;
use ninefold::features::CATALOGUE;
use ninefold::games::{game_key, shelf_of};
use ninefold::leaderboards::{posting, withdrawing};
use ninefold::players::{ACCOUNT, Creations};
use ninefold::store::record::{CommitId, Sealed};
use ninefold::store::{
    self, Commit, Leaderboard, LeaderboardChange, LeaderboardEntry, LeaderboardPage, LeaderboardQuery, Listing,
    ListingRange, Owner, Put, RecordKey, ScheduleChange, Store, Verdict,
};
use play::ids::{AppId, GameId, PlayerId};
use play::{DailyKey, LeaderboardPlace, Score, Status};
use rand::prelude::*;

use crate::harness::*;

fn tomorrow() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap() + SignedDuration::from_hours(24)
}

fn somebody() -> Owner {
    ACCOUNT.owner(rand::random())
}

fn put(key: RecordKey, id: CommitId) -> Put {
    Put { key, bytes: Sealed::seal(&Creations::default(), id, None), expires_at: tomorrow() }
}

async fn a_commit_is_applied_whole_and_only_if_all_is_as_expected(store: &dyn Store) {
    let (player, game, [first, second]) =
        (somebody(), game_key(GameId(rand::random())), [CommitId::random(), CommitId::random()]);
    let keys = [ACCOUNT, game];
    let commit = |expected: [Option<CommitId>; 2], id| Commit {
        expected: keys.into_iter().zip(expected).collect(),
        puts: keys.map(|key| put(key, id)).into(),
        ..Commit::new(player, Timestamp::now())
    };
    assert_eq!(store.load(player, &keys).await.unwrap(), [None, None]);
    assert_eq!(store.commit(commit([None; 2], first)).await.unwrap(), Verdict::Applied);
    for stale in [[None; 2], [Some(first), None], [Some(first), Some(second)]] {
        assert_eq!(store.commit(commit(stale, second)).await.unwrap(), Verdict::Conflict);
    }
    assert_eq!(store.load(player, &keys).await.unwrap(), keys.map(|key| Some(put(key, first).bytes.to_vec())));
    assert_eq!(store.load(somebody(), &keys).await.unwrap(), [None, None]);

    let racers = (0..10).map(|_| store.commit(commit([Some(first); 2], CommitId::random())));
    let verdicts = futures_util::future::join_all(racers).await;
    assert_eq!(verdicts.into_iter().filter(|verdict| matches!(verdict, Ok(Verdict::Applied))).count(), 1);
    store.commit(Commit { deletes: vec![game], ..Commit::new(player, Timestamp::now()) }).await.unwrap();
    assert_eq!(store.load(player, &[game]).await.unwrap(), [None]);
}

async fn lists_come_in_order_by_shelf(store: &dyn Store) {
    let (player, [playing, completed]) =
        (somebody(), [Status::Playing, Status::Completed].map(|it| shelf_of(it, Variant::Classic)));
    let entry = |shelf, order| Listing { shelf, order, id: rand::random(), expires_at: tomorrow() };
    let all = [entry(playing, 1), entry(playing, 300), entry(playing, 2), entry(completed, 9), entry(playing, 7)];
    let commit = Commit { keep_owner_until: Some(tomorrow()), ..Commit::new(player, Timestamp::now()) };
    store.commit(Commit { listed: all.into(), ..commit.clone() }).await.unwrap();
    store.commit(Commit { unlisted: vec![all[4]], ..commit }).await.unwrap();
    let ranges = [playing.newest_first(None), playing.newest_first(Some(all[2].position())), completed.oldest_first()];
    assert_eq!(store.list(player, &ranges, 2).await.unwrap(), [all[1], all[2], all[0], all[3]]);
    assert_eq!(store.count(player, &ListingRange::of_shelves(0..Status::Completed as u8)).await.unwrap(), 3);
}

async fn a_scan_finds_every_player(store: &dyn Store) {
    let mut unseen: HashSet<Owner> = (0..600).map(|_| somebody()).collect();
    for &player in &unseen {
        let puts = vec![put(ACCOUNT, CommitId::random())];
        store.commit(Commit { puts, ..Commit::new(player, Timestamp::now()) }).await.unwrap();
    }
    let players = store.owners(ACCOUNT, usize::MAX).await.unwrap();
    unseen.retain(|player| !players.contains(&player.id()));
    assert!(unseen.is_empty());
}

async fn a_board_agrees_with_a_sorted_list(store: &dyn Store) {
    let (rng, now, app) = (&mut StdRng::seed_from_u64(1), Timestamp::now(), AppId::default());
    let daily = DailyKey { date: jiff::tz::Offset::UTC.to_datetime(now).date(), level: LEVELS[0].key };
    let board = Leaderboard { number: 7, ..daily_board(app, daily) };
    let entry = |_| {
        let (elapsed_ms, finished_at) = (
            rng.random::<u32>() & 0x0103_03ff >> rng.random_range(0..24),
            Timestamp::from_second(rng.random_range(0..3)).unwrap(),
        );
        LeaderboardEntry::of(PlayerId(rng.random()), Score { elapsed_ms, finished_at, mistakes: 1 })
    };
    let mut entries: Vec<LeaderboardEntry> = (0..300).map(entry).collect();
    // Some players post a worse entry before their best one, and again after it.
    let worse = entries[..20].iter().map(|&entry| LeaderboardEntry { position: [0x7f; 12], ..entry });
    for entry in worse.clone().chain(entries.iter().chain(&entries[..20]).copied()).chain(worse) {
        store.commit(posting(board, entry, daily.closes_at(), now)).await.unwrap();
    }
    let everybody: Vec<PlayerId> = entries.iter().map(|entry| entry.player).collect();
    let gone = entries.split_off(200);
    store.commit(withdrawing(board, &gone.repeat(2), now)).await.unwrap();
    entries.sort_by_key(|entry| (entry.score().elapsed_ms, entry.score().finished_at, entry.player));
    for own in entries.iter().chain(&gone) {
        let from = LeaderboardPlace { position: own.position, skip: 1 };
        let before = entries.partition_point(|entry| entry.position < from.position) + 1;
        let expected = LeaderboardPage {
            total: 200,
            before: before as u64,
            entries: entries.iter().skip(before).take(3).copied().collect(),
            before_own: entries.iter().position(|entry| entry == own).map(|place| place as u64),
        };
        let query = LeaderboardQuery { from, preceding: 0, limit: 3, own: Some(*own) };
        assert_eq!(store.leaderboard(board, query).await.unwrap(), expected);
        assert_eq!(query.among(store.entries_of(board, &everybody).await.unwrap()), expected);

        let (query, first) = (
            LeaderboardQuery { from: LeaderboardPlace { skip: 0, ..from }, preceding: 2, ..query },
            before.saturating_sub(3),
        );
        let entries = entries[first..entries.len().min(before + 2)].to_vec();
        let expected = LeaderboardPage { before: first as u64, entries, ..expected };
        assert_eq!(store.leaderboard(board, query).await.unwrap(), expected);
        assert_eq!(query.among(store.entries_of(board, &everybody).await.unwrap()), expected);
    }
    assert_eq!(store.leaderboard(daily_board(app, daily), LeaderboardQuery::default()).await.unwrap().total, 0);
    store
        .commit(Commit { leaderboard: vec![(board, LeaderboardChange::Clear)], ..Commit::new(board.owner, now) })
        .await
        .unwrap();
    assert_eq!(store.leaderboard(board, LeaderboardQuery::default()).await.unwrap().total, 0);
    assert_eq!(store.entries_of(board, &everybody).await.unwrap(), []);
}

async fn the_schedule_changes_only_with_its_commit(store: &dyn Store) {
    let (owners, now) = ([(); 5].map(|()| somebody()), Timestamp::from_second(1000).unwrap());
    let change = |owner, change| Commit { schedule: Some(change), ..Commit::new(owner, now) };
    for owner in owners {
        store.commit(change(owner, ScheduleChange::Set(now))).await.unwrap();
    }
    let refused =
        Commit { expected: vec![(ACCOUNT, Some(CommitId::random()))], ..change(owners[0], ScheduleChange::Clear) };
    let deleted = Commit { deletes: vec![ACCOUNT], ..Commit::new(owners[1], now) };
    for commit in
        [refused, deleted, change(owners[2], ScheduleChange::Clear), change(owners[3], ScheduleChange::Set(tomorrow()))]
    {
        store.commit(commit).await.unwrap();
    }
    let mut found = HashSet::new();
    for _ in 0..8 {
        found.extend(store.due(CATALOGUE, now, 10).await.unwrap().into_iter().map(|due| (due.owner, due.since)));
    }
    assert_eq!(found, HashSet::from([(owners[0], now), (owners[4], now)]));
}

async fn the_restore_mark_is_kept(store: &dyn Store) {
    for mark in [Some(vec![1, 2]), None] {
        store.set_restore_mark(mark.clone()).await.unwrap();
        assert_eq!(store.restore_mark().await.unwrap(), mark);
    }
}

fn keeps_the_contract(store: Option<TestStore>) {
    let Some(real) = store else { return };
    actix_web::rt::System::new().block_on(async {
        let store = store::open(&real.url.parse().unwrap(), Default::default()).await.unwrap();
        store.ping().await.unwrap();
        a_commit_is_applied_whole_and_only_if_all_is_as_expected(&*store).await;
        lists_come_in_order_by_shelf(&*store).await;
        a_scan_finds_every_player(&*store).await;
        a_board_agrees_with_a_sorted_list(&*store).await;
        the_schedule_changes_only_with_its_commit(&*store).await;
        the_restore_mark_is_kept(&*store).await;
    });
    assert!(real.nodes.iter().all(|node| node.run::<usize>(&["DBSIZE"]) > 100));
}

#[test]
fn sqlite_keeps_the_contract() {
    keeps_the_contract(Some(TestStore::sqlite()));
}

#[test]
fn one_redis_node_keeps_the_contract() {
    keeps_the_contract(TestStore::redis());
}

#[test]
fn a_cluster_keeps_the_contract() {
    keeps_the_contract(TestStore::cluster());
}

#[test]
fn a_sentinel_set_keeps_the_contract() {
    keeps_the_contract(TestStore::sentinel());
}
