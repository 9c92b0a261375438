//! How far long work has come. It shows on a terminal only, and only once the work has taken a moment.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Whether a bar may begin. The library never shows one, and work inside other work has none of its own.
static IS_FREE: AtomicBool = AtomicBool::new(false);

pub fn allow() {
    IS_FREE.store(std::io::stderr().is_terminal(), Ordering::Relaxed);
}

/// For work whose end is not known beforehand.
pub fn during<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
    let _shown = Progress::new(name, None, "{msg} {spinner} {elapsed}");
    work()
}

/// The bar goes when this is dropped.
pub struct Progress(Option<(ProgressBar, Sender<()>, JoinHandle<()>)>);

impl Progress {
    pub fn counting(work: &'static str, total: usize) -> Self {
        Self::new(work, Some(total as u64), "{msg} {wide_bar} {human_pos}/{human_len}")
    }

    fn new(work: &'static str, total: Option<u64>, template: &str) -> Self {
        if !IS_FREE.swap(false, Ordering::Relaxed) {
            return Self(None);
        }
        let style = ProgressStyle::with_template(template).expect("the template parses");
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style).with_message(work);
        let ((stop, stopped), shown) = (mpsc::channel(), bar.clone());
        let painter = std::thread::spawn(move || {
            let mut wait = Duration::from_millis(400);
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if shown.is_hidden() {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.tick();
                wait = Duration::from_millis(100);
            }
            shown.finish_and_clear();
        });
        Self(Some((bar, stop, painter)))
    }

    /// Counts one piece of the work as done, and hands its result on.
    pub fn after<T>(&self, result: T) -> T {
        self.0.iter().for_each(|(bar, ..)| bar.inc(1));
        result
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((_, stop, painter)) = self.0.take() {
            drop(stop);
            let _ = painter.join();
            IS_FREE.store(true, Ordering::Relaxed);
        }
    }
}
