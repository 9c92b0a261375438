//! `gamedeck serve`. The site is kept in memory, so there is no other file that a request could reach.

mod responses;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::Args;
use notify::{Event, EventKind, PollWatcher, RecursiveMode, Watcher};

use self::responses::Preview;
use super::build::{self, CourseArguments};
use super::terminal;
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::progress::Progress;
use crate::publish::site::Builder;

/// An editor saves a file in several steps, and this much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(25);
/// Without --port, the first free one of these is taken.
const USUAL_PORTS: std::ops::Range<u16> = 8000..8100;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    course: CourseArguments,
    /// The port on 127.0.0.1; 0 takes any [default: the first free one from 8000]
    #[arg(short, long)]
    port: Option<u16>,
}

impl Serve {
    pub fn run(self, limits: &Limits) -> Result<()> {
        let (changed, changes) = mpsc::channel();
        let _watcher = self.course.folder().map(|folder| watch(folder, changed.clone())).transpose()?;
        let (listener, port) = listen(self.port)?;
        let server = tiny_http::Server::from_listener(listener, None)
            .map_err(|cause| Error::new(format!("cannot serve: {cause}")))?;
        let (mut builder, preview) = (self.course.builder(limits), Arc::new(Mutex::new(Preview::default())));
        rebuild(&mut builder, &preview);
        terminal::print(&format!("Serving at http://127.0.0.1:{port}/ (Ctrl-C stops)\n"))?;
        let shared = Arc::clone(&preview);
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = shared.lock().unwrap_or_else(PoisonError::into_inner).answer(&request);
                // A browser that is slow to take one file must not hold up the others.
                std::thread::spawn(move || request.respond(response));
            }
        });
        while changes.recv().is_ok() {
            // Some other program may never stop writing in the folder.
            let began = Instant::now();
            while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < 20 * QUIET {}
            rebuild(&mut builder, &preview);
        }
        Ok(())
    }
}

fn rebuild(builder: &mut Builder, preview: &Mutex<Preview>) {
    let began = Instant::now();
    let outcome = builder.build(Progress::on_stderr());
    let message = match &outcome {
        Ok(site) => format!("Built {}, in {:.2} s", build::contents(site), began.elapsed().as_secs_f64()),
        Err(error) => error.to_string(),
    };
    let warnings = outcome.as_ref().map(|site| site.warnings.clone()).unwrap_or_default();
    if preview.lock().unwrap_or_else(PoisonError::into_inner).update(outcome) {
        terminal::warn(&warnings);
        terminal::say(&message);
    }
}

fn listen(wanted: Option<u16>) -> Result<(TcpListener, u16)> {
    let bind = |port| {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .and_then(|listener| Ok((listener.local_addr()?.port(), listener)))
    };
    let first = wanted.unwrap_or(USUAL_PORTS.start);
    let bound = match bind(first) {
        Err(cause) if wanted.is_none() => USUAL_PORTS.skip(1).find_map(|port| bind(port).ok()).ok_or(cause),
        outcome => outcome,
    };
    bound.map(|(port, listener)| (listener, port)).map_err(|cause| {
        Error::new(format!("cannot listen on port {first}: {cause}")).hint("choose another with --port")
    })
}

/// Where the system cannot report changes, the folder is looked at twice a second.
fn watch(folder: &Path, changed: Sender<()>) -> Result<Box<dyn Watcher>> {
    std::fs::read_dir(folder).map_err(|cause| Error::io("read the folder", folder, &cause))?;
    let handler = move |event: notify::Result<Event>| {
        // Building reads the files, which is no reason to build again.
        if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
            let _ = changed.send(());
        }
    };
    let start = |mut watcher: Box<dyn Watcher>| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher);
    let polling = notify::Config::default().with_poll_interval(Duration::from_millis(500));
    notify::recommended_watcher(handler.clone())
        .and_then(|watcher| start(Box::new(watcher)))
        .or_else(|_| start(Box::new(PollWatcher::new(handler, polling)?)))
        .map_err(|cause| Error::new(format!("cannot watch {}: {cause}", folder.display())))
}
