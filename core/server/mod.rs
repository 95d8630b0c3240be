//! Serves the page on 127.0.0.1, to a browser that knows the address's secret token.
//!
//! One thread answers HTTP and never waits for the engine. Another takes the page's calls in turn. The session is
//! shared with the terminal's prompt, so the page asks several times a second whether it has changed.

mod guard;
mod http;
mod tablet_file;
mod worker;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::{App, Host, Output};
use crate::source::{Access, Folder, io_reason};
use crate::text::{Result, msg};

/// The same port each time lets the browser keep the page's settings and a child's stars. If it is taken, any will do.
const USUAL_PORT: u16 = 7360;

/// A session that the terminal and the page both act on.
pub struct SharedApp {
    app: Mutex<App>,
    /// It goes up with each change.
    revision: AtomicU64,
    /// Where the terminal last led, and at which revision: the page goes there too.
    lead: Mutex<(u64, Option<String>)>,
}

impl SharedApp {
    pub fn new(app: App) -> Arc<SharedApp> {
        Arc::new(SharedApp { app: Mutex::new(app), revision: AtomicU64::new(0), lead: Mutex::default() })
    }

    pub fn lock(&self) -> MutexGuard<'_, App> {
        lock(&self.app)
    }

    /// Tells the page that the session may have changed; with an address, that it should show what is there.
    pub fn announce(&self, address: Option<String>) {
        let revision = self.revision.fetch_add(1, Ordering::SeqCst) + 1;
        if address.is_some() {
            *lock(&self.lead) = (revision, address);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows elsewhere what was done on the page.
pub type Echo = Box<dyn Fn(&[Output]) + Send>;

pub struct Settings {
    pub port: Option<u16>,
    /// Its language is the page's at first. Its files are replaced by those of the current folder.
    pub host: Host,
    pub echo: Echo,
    /// Opens a page that the console has printed.
    pub open_file: fn(&Path) -> bool,
    /// For the thread that runs the console's scripts.
    pub stack_bytes: usize,
}

/// Starts serving, until the program ends. Returns the page's address.
pub fn start(shared: Arc<SharedApp>, mut settings: Settings) -> Result<String> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let failed = |error: std::io::Error| match settings.port {
        Some(port) => msg!("web-port-taken", port),
        None => msg!("web-cannot-start", reason = io_reason(&error)),
    };
    let listener =
        settings.port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind).map_err(failed)?;
    let start = || {
        let guard = guard::Guard::new(listener.local_addr()?.port());
        let (address, lang) = (guard.address(), settings.host.style.lang);
        settings.host.access = Access::to(Arc::new(Folder::current()?));
        settings.host.chance = settings.host.chance.unannounced();
        let worker = worker::Worker::start(shared.clone(), settings)?;
        http::serve(listener, http::Site { guard, shared, worker, lang }).map(|()| address)
    };
    Ok(start().map_err(|error| msg!("web-cannot-start", reason = io_reason(&error)))?)
}
