//! A file that takes another's place is open to the same people.

use std::fs::{File, Metadata, Permissions};
use std::io;

/// Gives `new` the permissions of the file that it will replace, and its owner and group as far as is allowed.
pub fn inherit(new: &File, old: &Metadata) -> io::Result<()> {
    let permissions = inherit_owner(new, old)?;
    // A drive that has no permissions gives all files the same, and refuses to set any.
    if new.metadata()?.permissions() == permissions { Ok(()) } else { new.set_permissions(permissions) }
}

/// Returns the permissions that suit the group which `new` ends up with.
#[cfg(unix)]
fn inherit_owner(new: &File, old: &Metadata) -> io::Result<Permissions> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;

    // Only an administrator may give a file away; anyone may give it to a group of their own.
    let _ = fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid())));
    if new.metadata()?.gid() == old.gid() {
        return Ok(old.permissions());
    }
    // The members of this other group had only the rights of everybody else.
    Ok(Permissions::from_mode(old.mode() & !GROUP | (old.mode() & OTHERS) << 3))
}

#[cfg(not(unix))]
fn inherit_owner(_new: &File, old: &Metadata) -> io::Result<Permissions> {
    Ok(old.permissions())
}
