//! Results go to standard output, and messages to standard error. Neither may panic.

use std::io::{ErrorKind, Write};

use crate::error::{Error, Result};

/// A reader that stops early, as `head` does, is no fault.
pub fn print(text: &str) -> Result<()> {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the result: {cause}")))
        }
        _ => Ok(()),
    }
}

/// Prints a message that is not the result.
pub fn say(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Prints each warning on a line.
pub fn warn(warnings: &[String]) {
    for warning in warnings {
        say(&format!("warning: {warning}"));
    }
}

/// "1 frame", "12 frames".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
