//! Measures Ninefold beside its peers in one run. `scripts/bench` installs the peers and runs this.

mod agreement;
mod collections;
mod footprint;
mod generation;
mod hints;
mod measure;
mod server;

const SECTIONS: &[(&str, fn())] = &[
    ("footprint", footprint::run),
    ("generation", generation::run),
    ("agreement", agreement::run),
    ("rating", agreement::speed),
    ("hints", hints::run),
];

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in SECTIONS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)) {
        println!("\n## {name}");
        run();
    }
}
