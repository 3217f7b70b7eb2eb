//! A solution together with everything that it starts, so that all of it can be killed.
//!
//! Each solution leads a process group. On Linux we also adopt its orphans, which catches the
//! processes that leave the group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::{fs, io, thread};

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, kill_process, kill_process_group, waitpid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Dropping it kills the processes.
pub struct Family {
    pub leader: Child,
}

struct Running {
    leaders: Vec<Pid>,
    /// Children from before the first solution, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
    watching_signals: bool,
}

/// Held while starting or killing, so that no process is ever seen half registered.
static RUNNING: Mutex<Running> =
    Mutex::new(Running { leaders: Vec::new(), inherited: Vec::new(), watching_signals: false });

pub fn spawn(command: &mut Command) -> io::Result<Family> {
    let mut running = RUNNING.lock().unwrap();
    if !running.watching_signals {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        kill_all_on_signal()?;
        running.inherited = children();
        running.watching_signals = true;
    }
    let leader = command.process_group(0).spawn()?;
    running.leaders.push(Pid::from_child(&leader));
    Ok(Family { leader })
}

impl Drop for Family {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().unwrap();
        let leader = Pid::from_child(&self.leader);
        let _ = kill_process_group(leader, Signal::KILL);
        // The leader too may have left its group.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        running.leaders.retain(|&other| other != leader);
        kill_children_outside(&[&running.leaders[..], &running.inherited].concat());
    }
}

/// Ctrl-C does not reach other process groups, so we pass it on, and then die of it.
fn kill_all_on_signal() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let running = RUNNING.lock().unwrap();
            for &leader in &running.leaders {
                let _ = kill_process_group(leader, Signal::KILL);
            }
            kill_children_outside(&running.inherited);
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Spares these processes and the groups that they lead.
/// A killed child's own children become ours, so this repeats until it finds none.
fn kill_children_outside(groups: &[Pid]) {
    let is_spared = |child: &Pid| {
        groups.contains(child) || getpgid(Some(*child)).is_ok_and(|group| groups.contains(&group))
    };
    loop {
        let mut strays = children();
        strays.retain(|child| !is_spared(child) && kill_process(*child, Signal::KILL).is_ok());
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            let _ = waitpid(Some(stray), WaitOptions::empty());
        }
    }
}

/// Empty on systems without Linux's `/proc`.
fn children() -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}
