//! A solution together with everything that it starts, so that all of it can be killed.
//!
//! Each solution leads a process group. No crate manages it, because on Linux we also adopt and reap
//! its orphans, which may have left the group. A variable in their environment tells whose they are.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::{fs, io, thread};

use nix::sys::signal::{SIGTSTP, SigSet, raise};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpgid, getpid, kill_process,
    kill_process_group, waitid, waitpid,
};
use wait4::{ResUse, Wait4};

use super::clock;
use super::peak::{Peak, forget_own_peak};
use super::stack::{self, TraceSignal};
use super::usage::{self, Usage, children};

const MARK: &str = "CHECKER_RUN";

/// Dropping it kills the processes.
pub struct ProcessTree {
    /// Not reaped until the end, so that its number stays its own.
    leader: Option<Child>,
    number: u64,
    peak: Peak,
}

struct Running {
    started: u64,
    leaders: Vec<Pid>,
    /// Children from before the first solution, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
}

/// Held while starting or killing, so that no process is ever seen half registered.
static RUNNING: Mutex<Running> =
    Mutex::new(Running { started: 0, leaders: Vec::new(), inherited: Vec::new() });

impl ProcessTree {
    /// Call this before each start, on a thread that is not confined.
    pub fn prepare_to_spawn() {
        // If the lock is taken, another process is running, and waiting would slow down each start.
        if let Ok(running) = RUNNING.try_lock()
            && running.leaders.is_empty()
        {
            forget_own_peak();
        }
    }

    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut running = RUNNING.lock().unwrap();
        if running.started == 0 {
            #[cfg(target_os = "linux")]
            rustix::process::set_child_subreaper(Some(getpid()))?;
            running.inherited = children(getpid());
            stack::raise_limit();
        }
        running.started += 1;
        let leader = command.env(MARK, running.started.to_string()).process_group(0).spawn()?;
        let pid = Pid::from_child(&leader);
        running.leaders.push(pid);
        Ok(Self { leader: Some(leader), number: running.started, peak: Peak::of(pid) })
    }

    /// Whether it must be called again very soon, because [`Self::end`] may not learn the peak.
    pub fn watch_memory(&mut self) -> bool {
        self.peak.watch()
    }

    pub fn leader_has_ended(&mut self) -> io::Result<bool> {
        let Some(leader) = &self.leader else { return Ok(true) };
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(leader)), options)?.is_some())
    }

    pub fn usage(&self, memory_limit: u64) -> Usage {
        let Some(leader) = self.leader.as_ref().map(Pid::from_child) else {
            return Usage::default();
        };
        let leaders = RUNNING.lock().unwrap().leaders.clone();
        let mut orphans = children(getpid());
        orphans.retain(|&child| {
            !leaders.contains(&child)
                && (getpgid(Some(child)) == Ok(leader) || self.has_marked(child))
        });
        usage::of_family(leader, orphans, memory_limit)
    }

    pub fn ask_for_trace(&self, signal: TraceSignal) {
        let signals: &[Signal] = match signal {
            TraceSignal::Abort => &[Signal::ABORT],
            TraceSignal::Quit => &[Signal::QUIT, Signal::TERM],
        };
        for leader in self.leader.iter().map(Pid::from_child) {
            signals.iter().for_each(|&signal| _ = kill_process(leader, signal));
        }
    }

    /// Kills what is left, and returns the leader's status and what it has used.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let mut leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        let pid = Pid::from_child(&leader);
        let mut running = RUNNING.lock().unwrap();
        let _ = kill_process_group(pid, Signal::KILL);
        // The leader too may have left its group.
        let _ = leader.kill();
        let used = leader.wait4();
        running.leaders.retain(|&other| other != pid);
        self.kill_orphans(&running);
        let ResUse { status, rusage } = used?;
        let processor_time = Some(rusage.utime + rusage.stime);
        let memory = self.peak.at_the_end(rusage.maxrss);
        Ok((status, Usage { processor_time, memory, ..Usage::default() }))
    }

    fn has_marked(&self, process: Pid) -> bool {
        let variables = fs::read(format!("/proc/{process}/environ")).unwrap_or_default();
        let mark = format!("{MARK}={}", self.number);
        variables.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
    }

    /// An orphan that cleared its environment may be another run's, so it lives until the last.
    /// A killed child's own children become ours, so this repeats until it finds none.
    fn kill_orphans(&self, running: &Running) {
        let is_ours = |child: Pid| {
            let is_inherited = running.inherited.contains(&child)
                || getpgid(Some(child)).is_ok_and(|group| running.inherited.contains(&group));
            !is_inherited
                && !running.leaders.contains(&child)
                && (running.leaders.is_empty() || self.has_marked(child))
        };
        loop {
            let mut strays = children(getpid());
            strays.retain(|&child| is_ours(child) && kill_process(child, Signal::KILL).is_ok());
            if strays.is_empty() {
                return;
            }
            for stray in strays {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Ctrl-Z reaches only our own process group, so we pass it on to the solutions.
///
/// Call this before any thread starts, so that all threads and children hold the signal back. A
/// child that it stopped halfway through [`ProcessTree::spawn`] would keep us waiting for ever.
pub fn pass_on_ctrl_z() {
    let ctrl_z = SigSet::from(SIGTSTP);
    let watch = move || {
        while ctrl_z.wait().is_ok() {
            // It is sent again at once, so that the system can cancel it if we are continued.
            let _ = raise(SIGTSTP);
            let running = RUNNING.lock().unwrap();
            let send = |signal| {
                running.leaders.iter().for_each(|&pid| _ = kill_process_group(pid, signal))
            };
            clock::stand_still_during(|| {
                send(Signal::STOP);
                // Here the system stops us, unless it ignores the signal, as without job control.
                let _ = ctrl_z.thread_unblock().and_then(|()| ctrl_z.thread_block());
                send(Signal::CONT);
            });
        }
    };
    if ctrl_z.thread_block().is_ok() && thread::Builder::new().spawn(watch).is_err() {
        let _ = ctrl_z.thread_unblock();
    }
}
