//! `ninefold backup` and `ninefold restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;

use super::Failure;
use crate::backup;
use crate::config::StoreFlags;
use crate::store::{self, Safety};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    store: StoreFlags,
    /// The backup file; - is standard output for a backup, and standard input for a restore
    file: PathBuf,
}

pub fn back_up(flags: &Flags) -> Result<(), Failure> {
    let address = flags.store.address_to_read("to back up")?;
    actix_web::rt::System::new().block_on(async {
        let store = store::open(&address, Safety::READING).await?;
        let players = backup::back_up(&*store, &flags.file, Timestamp::now()).await?;
        let mut out: Box<dyn Write> =
            if backup::Target::is_stream(&flags.file) { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        Ok(writeln!(out, "Wrote {players} players from {address} to {}", flags.file.display())?)
    })
}

pub fn restore(flags: &Flags) -> Result<(), Failure> {
    let address = flags.store.address()?;
    actix_web::rt::System::new().block_on(async {
        let backend = store::open(&address, flags.store.safety()).await?;
        let backup::Restored { players, merged, deleted, expired } =
            backup::restore(backend, &flags.file, Timestamp::now()).await?;
        let mut out = io::stdout();
        writeln!(out, "Restored {players} players from {} to {address}", flags.file.display())?;
        if merged > 0 {
            writeln!(out, "{merged} more are guests who signed in during the backup; their accounts have their games")?;
        }
        if deleted > 0 {
            writeln!(out, "{deleted} more were being deleted during the backup, alone or with their app")?;
        }
        if expired > 0 {
            writeln!(out, "{expired} more have expired since the backup")?;
        }
        Ok(())
    })
}
