//! Where a backup goes, and where it comes from: a file, a pipe or a standard stream.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::file::MAGIC;

const STANDARD_STREAM: &str = "-";
const WAIT_FOR_READER: Duration = Duration::from_secs(10);

pub enum Target {
    /// It takes its place only once it is whole.
    File {
        draft: NamedTempFile,
        path: PathBuf,
    },
    Stream(Box<dyn Write>),
}

impl Target {
    /// Whether a backup to this path may be what standard output carries.
    pub fn is_stream(path: &Path) -> bool {
        path == STANDARD_STREAM || path.metadata().is_ok_and(|found| !found.is_file())
    }

    pub(super) fn create(path: &Path) -> io::Result<Self> {
        if path == STANDARD_STREAM && io::stdout().is_terminal() {
            return Err(io::Error::other("a terminal cannot hold it; send it to a file or a pipe"));
        }
        if path == STANDARD_STREAM {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        if Self::is_stream(path) {
            return Ok(Self::Stream(Box::new(open_stream(path)?)));
        }
        let (path, mut start) = (behind_links(path)?, Vec::new());
        if path.exists() && File::open(&path)?.take(MAGIC.len() as u64).read_to_end(&mut start)? > 0 && start != MAGIC {
            return Err(io::Error::other("it exists and is not a backup, so it is left alone"));
        }
        Ok(Self::File { draft: NamedTempFile::new_in(folder_of(&path))?, path })
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::File { draft, .. } => draft,
            Self::Stream(stream) => stream,
        }
    }

    pub(super) fn finish(self) -> io::Result<()> {
        match self {
            Self::File { draft, path } => {
                draft.as_file().sync_all()?;
                draft.persist(&path)?;
                // The new name is the folder's data, which a power cut could lose too.
                #[cfg(unix)]
                File::open(folder_of(&path))?.sync_all()?;
                Ok(())
            }
            Self::Stream(mut stream) => stream.flush(),
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where a symbolic link ends, whether or not a file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), fs::read_link(path)) {
        (Err(missing), Ok(next)) if missing.kind() == io::ErrorKind::NotFound => {
            behind_links(&path.with_file_name(next))
        }
        (Err(missing), Err(_)) if missing.kind() == io::ErrorKind::NotFound => Ok(path.into()),
        (resolved, _) => resolved,
    }
}

/// Opening a named pipe blocks until somebody reads it, so that happens on a thread which can be left behind.
fn open_stream(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_block_device(&path.metadata()?.file_type()) {
        return Err(io::Error::other("it is a disk, so it is left alone"));
    }
    let ((opened, wait), path) = (std::sync::mpsc::channel(), path.to_owned());
    std::thread::Builder::new().spawn(move || opened.send(File::options().write(true).open(path)))?;
    wait.recv_timeout(WAIT_FOR_READER).map_err(|_| io::Error::other("it is a pipe that nobody reads"))?
}

/// A restore reads its backup twice, so one that comes as a stream is copied to a temporary file.
pub(super) fn open_source(path: &Path) -> io::Result<File> {
    let mut stream: Box<dyn Read> = match path == STANDARD_STREAM {
        true => Box::new(io::stdin()),
        false if path.metadata()?.is_file() => return File::open(path),
        false => Box::new(File::open(path)?),
    };
    let (mut copy, mut start) = (tempfile::tempfile()?, Vec::new());
    stream.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start)?;
    copy.write_all(&start)?;
    // Anything else is refused by its first bytes, and may have no end.
    if start == MAGIC {
        io::copy(&mut stream, &mut copy)?;
    }
    copy.rewind().map(|()| copy)
}
