//! What the games played on a board of any size have in common.

use crate::settings::{Holds, Key};

pub const ROWS: Key = Key::new("rows", "The number of rows", Holds::Natural(1), "3");
pub const COLUMNS: Key = Key::new("columns", "The number of columns", Holds::Natural(1), "3");
