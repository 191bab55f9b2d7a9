//! Keeps a SQLite database from the host's other users. It holds tokens with which anyone could write as the bot.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

const OWNERS_BITS: u32 = 0o700;
const OTHERS_BITS: u32 = 0o077;

/// Creates the file if it is missing, and takes all rights to it and to its log from everyone but the owner.
/// SQLite gives any log that it makes later the mode of the file.
pub(in crate::store) fn keep_private(database: &Path) {
    // A file that exists is never opened here: closing it would drop the locks that SQLite holds on it.
    // If it cannot be created, SQLite says why.
    File::options().write(true).create_new(true).mode(0o600).open(database).ok();
    // The log lies beside the real file, and not beside a link to it.
    let Ok(database) = database.canonicalize() else { return };
    for suffix in ["", "-wal", "-shm"] {
        let mut file = database.clone().into_os_string();
        file.push(suffix);
        if let Err(error) = restrict(file.as_ref())
            && error.kind() != io::ErrorKind::NotFound
        {
            tracing::warn!("other users can read {}, and only its owner can change that: {error}", file.display());
        }
    }
}

/// When root restores a service's database, the new file gets the owner of the old one, or else that of its folder.
pub(in crate::store) fn take_owner(file: &File, database: &Path) -> io::Result<()> {
    let model = fs::metadata(database).or_else(|_| fs::metadata(database.with_file_name(".")))?;
    let is_roots = file.metadata()?.uid() == 0;
    if is_roots { fchown(file, Some(model.uid()), Some(model.gid())) } else { Ok(()) }
}

fn restrict(file: &Path) -> io::Result<()> {
    let mode = fs::metadata(file)?.permissions().mode();
    if mode & OTHERS_BITS == 0 { Ok(()) } else { fs::set_permissions(file, Permissions::from_mode(mode & OWNERS_BITS)) }
}
