//! Tests of the pool of ready puzzles.

use std::collections::HashSet;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

use engine::search::{self, Solutions};
use engine::{Budget, Rating, Variant, logic};

use super::*;

fn until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(120), "the pool never got there");
        thread::sleep(Duration::from_millis(2));
    }
}

fn attempt(level: &'static Level) -> Option<Puzzle> {
    generate::attempt(level, &mut rand::rng())
}

#[test]
fn parallel_takers_never_get_the_same_fresh_puzzle_and_the_pool_refills() {
    let (pool, level) = (Pool::start(4, 2).unwrap(), LEVELS[0].key);
    let take_fifty = || std::iter::repeat_with(|| pool.take_fresh(level)).flatten().take(50).collect::<Vec<_>>();
    let taken = thread::scope(|scope| [scope.spawn(take_fifty), scope.spawn(take_fifty)].map(|it| it.join().unwrap()));
    assert_eq!(taken.iter().flatten().map(Puzzle::givens).collect::<HashSet<_>>().len(), 100);
    until(|| pool.shared.stocks.iter().all(|stock| stock.fresh.is_full() == stock.level.is_common));
}

#[test]
fn a_burst_gets_disguised_copies_that_keep_every_promise_of_the_level() {
    for level in LEVELS {
        let (stock, original) = (Stock::new(level, 1), generate::generate(level, &mut rand::rng()));
        assert!(stock.take_copy().is_none());
        let copy = (0..60).find_map(|_| {
            stock.add(original.clone());
            stock.take_copy()
        });
        assert_eq!(
            copy.is_none(),
            level.key.size < 9 || level.key.variant == Variant::Killer || level.key.variant.has_own_constraints()
        );
        let Some(copy) = copy else { continue };
        let (layout, budget) = (copy.layout(), &mut Budget::for_request());
        assert!(copy.solution() != original.solution());
        assert_eq!((copy.level(), copy.clues()), (level.key, original.clues()));
        assert_eq!(search::solve(layout, copy.givens(), budget), Ok(Solutions::One(copy.solution().clone().into())));
        assert_eq!(logic::rate(layout, copy.givens(), Rating::HIGHEST, budget), copy.rating());
        let pattern: Vec<bool> = copy.givens().values().iter().map(|&value| value != 0).collect();
        assert!(level.symmetry() == generate::Symmetry::None || pattern.iter().eq(pattern.iter().rev()));
        assert_eq!(stock.reading().copies, 1);
    }
}

#[test]
fn a_template_never_gives_the_same_copy_twice() {
    let stock = Stock::new(&LEVELS[0], 1);
    until(|| {
        stock.add(generate::generate(&LEVELS[0], &mut rand::rng()));
        stock.take_copy().is_some()
    });
    let first_row = |copy: Puzzle| copy.solution().values()[..9].to_vec();
    let copies: Vec<_> = std::iter::from_fn(|| stock.take_copy()).map(first_row).collect();
    assert_eq!((copies.len(), copies.iter().collect::<HashSet<_>>().len()), (362_879, 362_879));
}

#[test]
fn a_level_that_never_delivers_does_not_starve_the_others() {
    let make = |level: &'static Level| if level.key == LEVELS[0].key { None } else { attempt(level) };
    let pool = Pool::start_with(1, 1, Box::new(make)).unwrap();
    assert!(pool.take(LEVELS[0].key).is_none());
    until(|| pool.shared.stocks[1..].iter().all(|stock| stock.fresh.is_full() == stock.level.is_common));
}

#[test]
fn a_rare_level_is_filled_once_it_is_asked_for() {
    let pool = Pool::start(2, 1).unwrap();
    let rare = pool.shared.stocks.iter().find(|stock| !stock.level.is_common).unwrap();
    assert!(pool.take(rare.level.key).is_none());
    until(|| rare.fresh.is_full());
}

#[test]
fn a_worker_that_panics_is_replaced() {
    let tries = AtomicUsize::new(0);
    let make = move |level: &'static Level| {
        assert!(tries.fetch_add(1, Ordering::Relaxed) >= 2, "a planned panic");
        attempt(level)
    };
    let pool = Pool::start_with(1, 1, Box::new(make)).unwrap();
    until(|| pool.shared.stocks[0].fresh.is_full());
}

#[test]
fn a_stand_in_fills_the_pool_when_there_is_no_spare_time() {
    let stocks = vec![Stock::new(&LEVELS[0], 3)];
    let shared = Arc::new(Stocks {
        stocks,
        exercises: Vec::new(),
        make: Box::new(attempt),
        spare_slices: 0.into(),
        stopping: false.into(),
    });
    let for_worker = Arc::clone(&shared);
    let pool = Pool { workers: vec![thread::spawn(move || worker::run(&for_worker, Role::StandIn))], shared };
    until(|| pool.shared.stocks[0].fresh.is_full());
}
