//! Measures Ninefold beside its peers in one run. `scripts/bench` installs the peers and runs this.

mod agreement;
mod apps;
mod books;
mod capacity;
mod collections;
mod constraints;
mod distance;
mod durability;
mod fairness;
mod feed;
mod floor;
mod footprint;
mod generation;
mod hints;
mod http;
mod load;
mod measure;
mod moves;
#[allow(dead_code, reason = "only the tests use its faults")]
#[path = "../../tests/api/harness/proxy.rs"]
mod proxy;
#[allow(dead_code, reason = "only the tests use its bad manners")]
#[path = "../../tests/api/harness/receiver.rs"]
mod receiver;
mod reviews;
mod rooms;
mod scale;
mod server;
mod solving;
mod streaming;
mod tournaments;

const SECTIONS: &[(&str, fn())] = &[
    ("solving", solving::run),
    ("generation", generation::against_peers),
    ("setters", constraints::proving),
    ("examine", constraints::examining),
    ("pencilmark", constraints::rating),
    ("killers", constraints::killers),
    ("variants", generation::with_constraints),
    ("symmetry", generation::symmetric),
    ("books", books::run),
    ("moves", moves::rates),
    ("durability", durability::run),
    ("latency", moves::latencies),
    ("distance", distance::to_redis),
    ("replica", distance::to_replica),
    ("fairness", fairness::run),
    ("bot", fairness::bot),
    ("levels", generation::every_level),
    ("agreement", agreement::run),
    ("rating", agreement::speed),
    ("hints", hints::run),
    ("reviews", reviews::run),
    ("scale", scale::games),
    ("boards", scale::boards),
    ("tournaments", tournaments::run),
    ("keys", apps::keys),
    ("webhooks", feed::webhooks),
    ("feed", feed::pages),
    ("clubs", apps::clubs),
    ("events", rooms::events),
    ("streams", rooms::streams),
    ("capacity", capacity::run),
    ("streaming", streaming::run),
    ("footprint", footprint::run),
    ("memory", footprint::under_load),
];

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let Some(("be-the-floor", arguments)) = asked.split_first().map(|(first, rest)| (&**first, rest)) {
        return floor::serve(arguments);
    }
    let names: Vec<&str> = SECTIONS.iter().map(|&(name, _)| name).collect();
    assert!(asked.iter().all(|name| names.contains(&&**name)), "the sections are {names:?}");
    for (name, run) in SECTIONS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)) {
        println!("\n## {name}");
        run();
    }
}
