//! The state folder, where each run keeps its session in a file of its own.
//!
//! While a run lasts it holds a lock on a second file, which the system lets go however the run ends. That is how a
//! session that was left behind is told from one that another copy of semoir is still using.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::app::{Autosave, hold_unsaved_drafts};
use crate::source::{Overwrite, io_reason, save};
use crate::text::{Result, msg};

const EXTENSION: &str = "json";
const LOCK: &str = "lock";

/// Beyond these, what was left behind is deleted when a run first saves, unless it holds unsaved drafts.
const MOST_KEPT: usize = 20;
const LONGEST_KEPT: Duration = Duration::from_secs(60 * 24 * 3600);

/// Three games and a lesson, each as large as a file may be, with room for JSON's escapes.
const MOST_BYTES: u64 = 16 << 20;

pub fn state_folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("semoir"))
}

pub struct StateFolder {
    folder: PathBuf,
    /// This run's file and its lock, once it has saved.
    own: Option<(PathBuf, File)>,
}

impl StateFolder {
    pub fn new() -> Option<StateFolder> {
        Some(StateFolder { folder: state_folder()?.join("sessions"), own: None })
    }

    fn claim(&self) -> std::io::Result<(PathBuf, File)> {
        fs::create_dir_all(&self.folder)?;
        self.prune();
        let path = self.folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        let lock = File::create_new(path.with_extension(LOCK))?;
        // Where the system has no locks, another copy may offer this session too, which harms neither.
        let _ = lock.try_lock();
        Ok((path, lock))
    }

    fn prune(&self) {
        let ended = self.ended();
        let is_old = |saved: &SystemTime| saved.elapsed().is_ok_and(|age| age > LONGEST_KEPT);
        let kept = ended.iter().take(MOST_KEPT).take_while(|(saved, _)| !is_old(saved)).count();
        if kept == ended.len() {
            return;
        }
        let spared = hold_unsaved_drafts(ended.iter().map(|(_, path)| read(path)));
        for ((_, path), is_spared) in ended.iter().zip(spared).skip(kept) {
            if !is_spared {
                remove(path);
            }
        }
    }

    /// The sessions whose run has ended, the latest first.
    fn ended(&self) -> Vec<(SystemTime, PathBuf)> {
        let is_in_use = |path: &Path| {
            let locked = |lock: File| matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock));
            self.own.as_ref().is_some_and(|(own, _)| own == path)
                || File::open(path.with_extension(LOCK)).is_ok_and(locked)
        };
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut ended: Vec<_> = paths
            .filter(|path| {
                path.extension().is_some_and(|found| found == EXTENSION) && path.is_file() && !is_in_use(path)
            })
            .filter_map(|path| Some((saved_at(&path)?, path)))
            .collect();
        ended.sort_by(|one, other| other.cmp(one));
        ended
    }
}

fn saved_at(session: &Path) -> Option<SystemTime> {
    session.metadata().ok()?.modified().ok()
}

fn read(session: &Path) -> Option<String> {
    session.metadata().ok().filter(|file| file.len() <= MOST_BYTES)?;
    fs::read_to_string(session).ok()
}

/// Removes a session, or leaves only its `remainder`. That keeps the time at which it was `saved`, because a folder's
/// drafts are those of its latest session.
fn reduce(session: &Path, remainder: Option<&str>, saved: Option<SystemTime>) {
    let Some(text) = remainder else { return remove(session) };
    if let (Ok(()), Some(saved)) = (save(session, text, Overwrite::Agreed), saved) {
        let _ = File::options().write(true).open(session).and_then(|file| file.set_modified(saved));
    }
}

/// What cannot be removed is only offered again.
fn remove(session: &Path) {
    let _ = (fs::remove_file(session), fs::remove_file(session.with_extension(LOCK)));
}

impl Autosave for StateFolder {
    fn keep(&mut self, text: &str) -> Result<()> {
        let unwritable = |error| {
            msg!("file-unwritable", file = self.folder.display().to_string(), reason = io_reason(&error))
        };
        let own = match self.own.take().filter(|(path, _)| path.with_extension(LOCK).exists()) {
            Some(own) => own,
            None => self.claim().map_err(unwritable)?,
        };
        save(&self.own.insert(own).0, text, Overwrite::Agreed)
    }

    fn left_behind(&self) -> Vec<(String, Option<String>)> {
        self.ended().into_iter().map(|(_, path)| (path.display().to_string(), read(&path))).collect()
    }

    fn forget(&mut self, name: &str, remainder: Option<&str>) {
        let session = Path::new(name);
        reduce(session, remainder, saved_at(session));
    }

    fn set_aside(&mut self, name: &str, remainder: Option<&str>) {
        let session = Path::new(name);
        let saved = saved_at(session);
        let _ = fs::rename(session, session.with_extension("damaged"));
        reduce(session, remainder, saved);
    }
}
