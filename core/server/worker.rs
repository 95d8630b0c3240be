//! The thread that takes the page's calls, one after the other, and the means to stop the one in hand.

use std::io;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, mpsc};

use serde_json::{Value as Json, json};
use tokio::sync::oneshot;

use super::{Settings, SharedApp, lock};
use crate::search::{Interrupt, Progress};
use crate::web::{Call, Front};

pub struct Worker {
    calls: mpsc::Sender<(Call, oneshot::Sender<Json>)>,
    job: Arc<Mutex<Option<Job>>>,
}

/// The call in hand.
struct Job {
    interrupt: Interrupt,
    is_interruptible: bool,
    progress: Option<Progress>,
}

impl Worker {
    pub fn start(
        shared: Arc<SharedApp>,
        Settings { mut host, echo, open_file, stack_bytes, .. }: Settings,
    ) -> io::Result<Worker> {
        let (calls, queue) = mpsc::channel::<(Call, oneshot::Sender<Json>)>();
        let job = Arc::new(Mutex::new(None::<Job>));
        let (current, reported) = (job.clone(), job.clone());
        host.limits.on_progress = Some(Arc::new(move |progress| {
            reported
                .try_lock()
                .iter_mut()
                .flat_map(|job| job.as_mut())
                .for_each(|job| job.progress = Some(progress));
        }));
        let work = move || {
            let mut front = Front::new(open_file);
            for (call, reply_to) in queue {
                // A flag of its own, so that stopping one call can never stop the next.
                host.limits.interrupt = Interrupt::default();
                let (interrupt, is_interruptible) = (host.limits.interrupt.clone(), call.is_interruptible());
                *lock(&current) = Some(Job { interrupt, is_interruptible, progress: None });
                let mut app = shared.lock();
                let is_stale = call.revision != shared.revision.load(Ordering::SeqCst);
                let mut served = front.serve(&mut app, &host, &call, is_stale);
                if served.has_acted {
                    shared.announce(None);
                }
                served.reply["revision"] = json!(shared.revision.load(Ordering::SeqCst));
                drop(app);
                *lock(&current) = None;
                // The tab may have been closed meanwhile.
                let _ = reply_to.send(served.reply);
                echo(&served.outputs);
            }
        };
        std::thread::Builder::new().stack_size(stack_bytes).spawn(work)?;
        Ok(Worker { calls, job })
    }

    pub async fn call(&self, call: Call) -> Option<Json> {
        if call.is_urgent() {
            lock(&self.job).iter().filter(|job| job.is_interruptible).for_each(|job| job.interrupt.raise());
        }
        let (reply_to, reply) = oneshot::channel();
        self.calls.send((call, reply_to)).ok()?;
        reply.await.ok()
    }

    pub fn stop(&self) {
        lock(&self.job).iter().for_each(|job| job.interrupt.raise());
    }

    /// The share of the work in hand that is done, if that can be known.
    pub fn progress(&self) -> Option<f64> {
        lock(&self.job).as_ref()?.progress?.share()
    }
}
