//! What positions cost, for the limits on work and memory. Counts of positions and moves say little by
//! themselves: a position is one number in take-away, and hundreds in a sum of Chomps.
//!
//! A unit of work is the handling of one number of a position.

use super::Position;

/// Making a position, apart from its numbers.
const MAKING: usize = 10;
/// Finding a position in a table that is too large for the processor's cache.
pub const LOOKING_UP: usize = 30;
/// Valuing one option of a heap, apart from its numbers.
pub const HEAP_OPTION: usize = 3;

/// The work of making `position`.
pub fn of_making(position: &Position) -> usize {
    MAKING + position.len()
}

/// The work of finding the least position that is equivalent to `position`.
pub fn of_symmetry(position: &Position) -> usize {
    MAKING + 3 * position.len()
}

/// The work of writing `position` as text.
pub fn of_naming(position: &Position) -> usize {
    MAKING + 5 * position.len()
}

/// The bytes of a `T` that holds `position`.
pub fn bytes<T>(position: &Position) -> usize {
    size_of::<T>() + if position.spilled() { position.capacity() * size_of::<u64>() } else { 0 }
}

/// The bytes of a position's name, with the copies that an answer makes of it.
pub fn name_bytes(name: &str) -> usize {
    const COPIES: usize = 3;
    COPIES * name.len()
}
