//! How far long work has come. It shows on a terminal only, and only once the work has taken a moment.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is done sooner shows no bar.
const FIRST_PAINT: Duration = Duration::from_millis(400);
const BETWEEN_PAINTS: Duration = Duration::from_millis(100);

/// Where a piece of work may show how far it has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// For the library, and for work inside other work that has a bar already.
    Hidden,
    Terminal,
}

impl Progress {
    /// On the standard error, if that is a terminal.
    pub fn on_stderr() -> Self {
        if std::io::stderr().is_terminal() { Self::Terminal } else { Self::Hidden }
    }

    /// Shows a spinner during `work`, whose end is not known beforehand.
    pub fn during<T>(self, name: &'static str, work: impl FnOnce() -> T) -> T {
        let _spinner = self.bar(name, None, "{msg} {spinner} {elapsed}");
        work()
    }

    /// A bar for work of `total` pieces.
    pub fn counting(self, name: &'static str, total: usize) -> Bar {
        self.bar(name, Some(total as u64), "{msg} {wide_bar} {human_pos}/{human_len}")
    }

    fn bar(self, name: &'static str, total: Option<u64>, template: &str) -> Bar {
        if self == Self::Hidden {
            return Bar::HIDDEN;
        }
        let style = ProgressStyle::with_template(template).expect("the template parses");
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style).with_message(name);
        let (stop, stopped) = mpsc::channel();
        let painted = bar.clone();
        let painter = std::thread::spawn(move || {
            let mut wait = FIRST_PAINT;
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if painted.is_hidden() {
                    painted.set_draw_target(ProgressDrawTarget::stderr());
                }
                painted.tick();
                wait = BETWEEN_PAINTS;
            }
            painted.finish_and_clear();
        });
        Bar(Some(Shown { bar, stop, painter }))
    }
}

/// The count of one piece of work. It leaves the terminal when it is dropped.
pub struct Bar(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    /// Dropping this ends the painter.
    stop: Sender<()>,
    painter: JoinHandle<()>,
}

impl Bar {
    /// For work that nobody watches.
    pub const HIDDEN: Self = Self(None);

    /// Counts one piece of the work as done, and hands its result on.
    pub fn after<T>(&self, result: T) -> T {
        if let Some(shown) = &self.0 {
            shown.bar.inc(1);
        }
        result
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(Shown { stop, painter, .. }) = self.0.take() {
            drop(stop);
            let _ = painter.join();
        }
    }
}
