//! Replaces a file in one step, one program at a time.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use fs4::FileExt;
use same_file::Handle;

/// Writes a draft beside the file and then swaps them, so that a failure leaves the old one whole.
/// Returns false, and writes nothing, if a file is there that does not hold the `expected` bytes.
pub(crate) fn replace(path: &Path, expected: Option<&[u8]>, bytes: &[u8]) -> io::Result<bool> {
    let earlier = fs::metadata(path).ok();
    match &earlier {
        Some(it) if it.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(it) if !it.is_file() || it.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // The draft's lock keeps other copies of this program from changing the file between the check
    // of its bytes and the swap.
    let draft = draft_of(path);
    let mut file = loop {
        match File::create_new(&draft) {
            Ok(file) if lock(&file, &draft) => break file,
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::AlreadyExists => remove_draft(path)?,
            Err(error) => return Err(error),
        }
    };
    let mut swap = || {
        if path.exists() && Some(&fs::read(path)?[..]) != expected {
            return Ok(false);
        }
        earlier.as_ref().map_or(Ok(()), |it| file.set_permissions(it.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path).map(|()| true)
    };
    let swapped = swap();
    if !matches!(swapped, Ok(true)) {
        let _ = fs::remove_file(&draft);
    }
    swapped
}

/// Waits for a save that is under way, and removes the draft of one that was killed.
pub(crate) fn remove_draft(path: &Path) -> io::Result<()> {
    let draft = draft_of(path);
    match File::open(&draft) {
        Ok(file) if lock(&file, &draft) => fs::remove_file(&draft),
        Err(error) if error.kind() != ErrorKind::NotFound || draft.is_symlink() => Err(error),
        _ => Ok(()),
    }
}

/// `.game.xds.saving` for `game.xds`.
fn draft_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.saving", path.file_name().unwrap_or_default().display()))
}

/// Waits for a file's lock. Returns whether `name` still refers to this file, since the last holder
/// of the lock may have renamed or removed it.
fn lock(file: &File, name: &Path) -> bool {
    // Some network disks have no locks, and saving there is better than not saving.
    let _ = FileExt::lock(file);
    let held = file.try_clone().and_then(Handle::from_file);
    Handle::from_path(name).is_ok_and(|named| held.map_or(true, |held| held == named))
}
