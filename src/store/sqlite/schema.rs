//! Opening a SQLite database and setting up its tables.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use crate::store::OpenError;
use crate::store::durability::Durability;

/// "NINE", which marks the file as ours.
const APPLICATION_ID: i32 = 0x4e49_4e45;
/// How long to wait for another process that is writing.
const LOCK_WAIT: Duration = Duration::from_millis(500);
const LOCK_WAIT_AT_START: Duration = Duration::from_secs(10);

/// `user_version` counts how many of these have run. Add to the list; never change an entry.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE records (
        player BLOB NOT NULL,
        key TEXT NOT NULL,
        expires_at INTEGER NOT NULL,
        value BLOB NOT NULL,
        UNIQUE (player, key)
    );
    CREATE TABLE listings (
        player BLOB NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (player, entry)
    ) WITHOUT ROWID;
    CREATE TABLE boards (
        board BLOB NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (board, entry)
    ) WITHOUT ROWID;
    CREATE TABLE board_counts (
        board BLOB NOT NULL,
        length INTEGER NOT NULL,
        prefix BLOB NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (board, length, prefix)
    ) WITHOUT ROWID;
    CREATE TABLE restoring (mark BLOB NOT NULL);
",
    // A database of format 2 has this index already.
    "CREATE INDEX IF NOT EXISTS boards_by_player ON boards (board, substr(entry, 13, 12))",
    "
    CREATE TABLE schedule (owner BLOB PRIMARY KEY, due_at INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX schedule_by_time ON schedule (due_at);
",
];

enum Failure {
    Unwritable(String),
    Foreign,
    Newer,
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::NotADatabase) => Self::Foreign,
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

pub fn open(path: &Path, durability: Durability) -> Result<Connection, OpenError> {
    prepare(path, durability).map_err(|failure| failure.explain(path))
}

/// A further connection to a database that is open.
pub fn open_beside(path: &Path, durability: Durability) -> Result<Connection, OpenError> {
    let tuned = Connection::open(path).and_then(|connection| tune(connection, durability));
    tuned.map_err(|error| Failure::from(error).explain(path))
}

impl Failure {
    fn explain(self, path: &Path) -> OpenError {
        let file = path.display();
        OpenError(match self {
            Failure::Unwritable(error) => format!(
                "cannot write the database {file} ({error}); make the file and its folder writable, \
                 or choose another with --store sqlite:PATH"
            ),
            Failure::Foreign => {
                format!("{file} is not a Ninefold database; choose another file with --store sqlite:PATH")
            }
            Failure::Newer => format!("{file} was written by a newer version of Ninefold; upgrade this one"),
        })
    }
}

fn prepare(path: &Path, durability: Durability) -> Result<Connection, Failure> {
    #[cfg(unix)]
    create_private(path).map_err(|error| Failure::Unwritable(error.to_string()))?;
    let mut connection = Connection::open(path)?;
    // Going on would leave side files that are read-only too, and outlast a mended database.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Failure::Unwritable("it is read-only".into()));
    }
    connection.busy_timeout(LOCK_WAIT_AT_START)?;
    migrate(&mut connection)?;
    #[cfg(unix)]
    close_to_others(path);
    Ok(tune(connection, durability)?)
}

/// SQLite would let every user read a new database. Its side files take the database's permissions.
#[cfg(unix)]
fn create_private(path: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::OpenOptionsExt;
    // Closing any handle of a file drops all of this process's locks on it, so one that exists is not opened.
    if path.exists() {
        Ok(())
    } else {
        std::fs::File::options().append(true).create(true).mode(0o600).open(path).map(drop)
    }
}

/// Earlier releases left SQLite's own permissions. Any others are the operator's choice.
#[cfg(unix)]
fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        if std::fs::metadata(&file).is_ok_and(|found| found.permissions().mode() & 0o777 == 0o644)
            && let Err(cause) = std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o600))
        {
            log::warn!("every user can read {} ({cause}); run chmod 600 on it", file.display());
        }
    }
}

fn tune(connection: Connection, durability: Durability) -> rusqlite::Result<Connection> {
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA cache_size = -8192")?;
    // NORMAL leaves the log to be synced later, so a power cut may lose the last moments, though never the file.
    let is_relaxed = durability == Durability::Relaxed;
    connection.pragma_update(None, "synchronous", if is_relaxed { "NORMAL" } else { "FULL" })?;
    // On macOS a plain sync ends in the drive's cache.
    connection.pragma_update(None, "fullfsync", !is_relaxed)?;
    connection.pragma_update(None, "wal_autocheckpoint", 8000)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Always writes, so that a file that cannot be written stops the start.
fn migrate(connection: &mut Connection) -> Result<(), Failure> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query: &str| transaction.query_row(query, [], |row| row.get::<_, i32>(0));
    if number("PRAGMA application_id")? != APPLICATION_ID && number("SELECT count(*) FROM sqlite_schema")? > 0 {
        return Err(Failure::Foreign);
    }
    for migration in MIGRATIONS.get(number("PRAGMA user_version")? as usize..).ok_or(Failure::Newer)? {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}
