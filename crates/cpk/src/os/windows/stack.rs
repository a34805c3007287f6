//! The size of a program's stack, which Windows takes from the header of its file.
//!
//! Setting it there works with every linker, and needs no new build when a limit changes.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Where a PE file holds the position of its headers.
const POSITION_OF_HEADERS: u64 = 0x3c;
/// `SizeOfStackReserve` follows the signature, the file header and 72 bytes of the optional header.
const STACK_IN_HEADERS: u64 = 4 + 20 + 72;
/// Only the four bytes that 32-bit and 64-bit files share are written. A 32-bit program must also
/// find the addresses for its stack in one piece.
const MOST_MIB: u64 = if cfg!(target_pointer_width = "64") { 4095 } else { 512 };

/// A copy of `program` with a stack of this size, made once, in a new folder beside it.
pub(super) fn copy_with_stack(program: &Path, stack_mib: u64) -> io::Result<PathBuf> {
    static COPYING: Mutex<()> = Mutex::new(());
    let _turn = COPYING.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = program.with_file_name(format!("stack-{stack_mib}"));
    let copy = folder.join(program.file_name().unwrap_or_default());
    if !copy.exists() {
        fs::create_dir_all(folder)?;
        let unfinished = copy.with_extension("part");
        fs::copy(program, &unfinished)?;
        set_stack(&unfinished, (stack_mib.min(MOST_MIB) << 20) as u32)?;
        fs::rename(unfinished, &copy)?;
    }
    Ok(copy)
}

fn set_stack(program: &Path, bytes: u32) -> io::Result<()> {
    let file = File::options().read(true).write(true).open(program)?;
    let mut headers = [0; 4];
    file.seek_read(&mut headers, POSITION_OF_HEADERS)?;
    let position = u64::from(u32::from_le_bytes(headers)) + STACK_IN_HEADERS;
    file.seek_write(&bytes.to_le_bytes(), position).map(drop)
}
